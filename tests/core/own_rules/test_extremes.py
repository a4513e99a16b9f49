"""Whatever a rule set gives for a key, it is refused or the battle ends."""

import re

import pytest

import firecon
from tests.formats.desk import refusal
from tests.placing import fight
from tests.table import FORWARD, Table, part, rulebook, ship

# The other classes have the same keys.
VALUES = {
    key: value for key, value in firecon.tables().items() if not re.search(r"class-(?!1\.)", key)
}
HUGE = (10**30, 10_000, 2000, 1000, 200, 50, 30, 20, 10, 7, 6, 3, 2, 1)

GUNS = [
    part("beam", class_=1),
    part("k-gun", class_=1),
    *(part(kind, arcs=["F"]) for kind in ("pulse-torpedo", "needle-beam", "submunition-pack")),
    *(part(kind, arcs=FORWARD) for kind in ("salvo-launcher", "salvo-rack")),
    part("magazine", loads={"SM1": 1, "FB-ER": 1}),
    *map(part, ("scattergun", "pds", "adfc", "screen", "fire-control", "cargo", "passengers")),
]
HANGAR = [
    part("fighter-bay", 2),
    part("decoy"),
    *(part("missile", warhead=kind) for kind in ("normal", "emp", "needle")),
]


def fleet(y, course):
    latecomer, position = ship("Late", (100, y), mass=20, ftl=True)
    return [
        ship("Guns", (100, y), *GUNS, course=course, thrust=4, sensors=5, hull=200),
        ship("Carrier", (103, y), *HANGAR, course=course, thrust=2, sensors=4, mass=60, hull=200),
        (latecomer, position | {"arrives": 2}),
    ]


def allowed(key, value):
    try:
        rulebook(options={f"tables.{key}": value})
    except firecon.InputError:
        return False
    return True


def extreme(key, candidates):
    """The first of some numbers that the key takes, or the value that it has."""
    usual = VALUES[key]
    if isinstance(usual, bool):
        return candidates[0] > 0
    tries = ([n] * (len(usual) or 6) if isinstance(usual, list) else n for n in candidates)
    return next((value for value in tries if allowed(key, value)), usual)


@pytest.mark.parametrize("candidates", [(-1, 0, 1, 2), HUGE], ids=["least", "greatest"])
@pytest.mark.parametrize("table", ["fighters", "missiles", "sensors", "jumps", "loads"])
@pytest.mark.battles
def test_a_battle_ends_with_every_key_of_a_table_at_its_limit(table, candidates):
    keys = [key for key in VALUES if key.startswith(f"{table}.")]
    keys = [key for key in keys if not key.endswith(".die.reroll")]  # fixed damage has none
    options = {f"tables.{key}": extreme(key, candidates) for key in keys}
    battle = Table(fleet(95, 12), fleet(105, 6), options=options, turns=2, fighter_morale=True)

    assert fight(battle)[-1]["kind"] == "result"


@pytest.mark.parametrize("value", [-1, 10**30, float("nan"), "many", [[1]], {"a": 1}], ids=str)
def test_nonsense_is_refused_for_every_key(value):
    assert [key for key in VALUES if allowed(key, value)] == []


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("loads.SM1.warhead.radius_mu", 3),
        ("jumps.blast.upsets", [4] * 6),
        ("fighters.attack.needs", [4]),
        ("fighters.escort.covers_friends", True),
        ("missiles.standard.decoy", True),
        ("missiles.warheads.emp.radius_mu", 3),
        ("systems.fire-control.one_shot", True),
    ],
    ids=str,
)
def test_a_key_that_no_rule_reads_is_neither_listed_nor_accepted(key, value):
    assert key not in VALUES
    assert "has no effect" in refusal(rulebook, options={f"tables.{key}": value})
