"""Record sheets that better stealth or ECM hides (SE-8)."""

import pytest

from tests.games.fullthrust.battle import test_sensors as sensors
from tests.games.fullthrust.houserules.stealth_ecm.levels import RULE
from tests.placing import fight, uses
from tests.table import CENTRE, FORWARD, Table, choose, of_kind, only, part, ship, target

CONTROL = part("fire-control")
BEAM = part("beam", class_=2)
NEEDLE = part("needle-beam", arcs=["F"])
TORPEDO = part("pulse-torpedo", arcs=FORWARD)


def watching(*enemies, systems=(BEAM, CONTROL), friends=(), also=(), hide_data=True, **keys):
    fleet = [ship("Watcher", CENTRE, *systems, **keys), *friends]
    return Table(fleet, enemies, rules=[RULE, *also], options={f"{RULE}.hide_data": hide_data})


def seen(table, side=0):
    return table.battle.view(side).enemies()[-1]


def reads_sheet(table, side=0):
    return seen(table, side) is table["Target"]


@pytest.mark.parametrize(
    ("sensors", "stealth", "ecm", "reads"),
    [
        (3, 3, 3, True),
        (3, 4, 0, False),
        (3, 0, 4, False),
        (4, 4, 4, True),
        (4, 5, 4, False),
        (5, 5, 5, True),
        (2, 3, 3, False),
        (2, 2, 2, True),
        (0, 1, 0, False),
        (0, 0, 0, True),
    ],
)
def test_se_8_sensors_must_match_the_higher_of_stealth_and_ecm(sensors, stealth, ecm, reads):
    assert reads_sheet(watching(target(10, stealth=stealth, ecm=ecm), sensors=sensors)) == reads


def test_se_8_with_hide_data_off_every_sheet_is_open():
    assert reads_sheet(watching(target(10, stealth=5), sensors=0, hide_data=False))


@pytest.mark.parametrize("loss", ["sensors", "ship"])
def test_se_8_the_sides_best_working_sensors_count_at_any_range(loss):
    table = watching(target(10, ecm=5), friends=[ship("Scout", (1, 1), sensors=5)])
    assert reads_sheet(table)

    if loss == "ship":
        table["Scout"].leave_play("withdrawn")
    else:
        table.knock_out("Scout", "superior sensors")

    assert not reads_sheet(table)


def test_se_8_current_levels_count_so_a_repair_hides_the_sheet_again():
    table = watching(target(10, ecm=4))
    table.knock_out("Target", "level 4 ECM")
    assert reads_sheet(table)

    table["Target"].repair(table.system("Target", "level 4 ECM"))

    assert not reads_sheet(table)


def test_se_8_each_side_has_its_own_sensors():
    sides = [ship("Dim", CENTRE)], [ship("Keen", (1, 1), sensors=4)], [target(10, stealth=4)]
    table = Table(*sides, rules=[RULE])

    assert (reads_sheet(table, 0), reads_sheet(table, 1)) == (False, True)


def test_se_8_a_hidden_ship_is_still_seen_to_be_there():
    table = watching(target(10, TORPEDO, stealth=5, ecm=5, velocity=7), sensors=0)

    contact = seen(table)

    assert (contact.name, contact.x, contact.y) == ("Target", 100, 110)
    assert (contact.course, contact.velocity) == (6, 7)
    assert "pulse-torpedo" not in [system.fitting.type for system in contact.systems]


def test_se_8_no_firing_solution_is_bands_of_zero():
    poor = CONTROL | {"level": 2}

    def fires(ecm):
        table = watching(target(0.5, stealth=5, ecm=ecm), systems=(BEAM, poor))
        return bool(of_kind(table.play("fire", 0), "shot"))

    assert (fires(4), fires(5)) == (True, False)


def test_se_8_fire_at_a_hidden_ship_meets_its_real_screens_armour_and_stealth():
    table = watching(target(11, part("screen", 2), stealth=4, armour=5))

    shot = only(table.fire([6, 1]), "shot")

    assert (shot["band"], table["Target"].armour) == (2, 4)


@pytest.mark.parametrize(("hide_data", "seen_by"), [(True, 1), (False, None)])
def test_se_8_marks_on_a_hidden_sheet_are_for_its_own_sides_eyes(hide_data, seen_by):
    table = watching(target(5, CONTROL, stealth=5, hull=8), hide_data=hide_data)

    events = table.fire([4, 4, 6, 1, 1, 1, 1, 1, 1]) + table.play("damage control", [1])

    assert {event["kind"]: event["seen_by"] for event in events} == {
        "shot": None,
        "damaged": seen_by,
        "threshold-check": seen_by,
        "repair": seen_by,
    }


def test_se_8_everyone_sees_a_hidden_ship_destroyed():
    table = watching(target(5, stealth=5, hull=2))

    assert only(table.fire([4, 4]), "damaged")["seen_by"] is None


@pytest.mark.parametrize(("fitted", "lost"), [([part("pds")], ["PDS"]), ([TORPEDO], [])])
def test_se_8_a_needle_names_a_kind_of_system_and_finds_one_if_it_is_there(fitted, lost):
    table = watching(target(5, *fitted, stealth=4), systems=(NEEDLE, CONTROL))

    table.play("fire", [6], {"name system": choose("PDS #2")})

    assert "pulse torpedo" not in table.asked[-1].option_names()
    assert [system.label for system in table["Target"].systems if system.lost] == lost


@pytest.mark.parametrize(("hide_data", "times"), [(True, 1), (False, 0)])
def test_se_8_counts_a_needle_that_is_named_blind(hide_data, times):
    enemy = target(5, CONTROL, part("pds"), stealth=4)
    table = watching(enemy, systems=(NEEDLE, CONTROL), hide_data=hide_data)

    table.play("orders", 0)
    table.play("fire", [1])

    assert uses(table, RULE) == times


def decisions_against(systems, hide_data, **keys):
    """All that Watcher's side does in a turn, with two hidden ships to choose between."""
    rack = part("salvo-rack", arcs=FORWARD)
    arms = BEAM, rack, part("missile"), part("fighter-bay"), CONTROL
    plain = target(14, name="Plain", bearing=-20, stealth=4, mass=150)
    enemy = target(14, *systems, bearing=20, stealth=4, **keys)
    table = watching(
        plain, enemy, systems=arms, also=["revised-salvos"], hide_data=hide_data, thrust=4
    )
    steps = "orders", "tracking", "fighters", "missiles", "launch volleys", "find targets", "fire"
    answers = {"fire": lambda decision: _own_fire(table, decision)}
    events = [event for step in steps for event in table.play(step, 0, answers)]
    ours = [event for event in events if event["text"].startswith("Watcher")]
    return [(e["kind"], e.get("order"), e.get("target"), e.get("x"), e.get("y")) for e in ours]


def _own_fire(table, decision):
    if decision.side == 1:
        return decision.nothing()
    return table.scenario.commanders(0, 0)[0].answer(table.battle.view(0), decision)


@pytest.mark.parametrize("hide_data", [True, False])
def test_se_8_the_captain_is_swayed_by_a_sheet_only_if_it_can_read_it(hide_data):
    soft = decisions_against([part("beam", 4, class_=3), CONTROL], hide_data, mass=120, hull=12)
    hard = decisions_against([part("pds", 20), part("screen", 2)], hide_data, mass=900, armour=50)

    assert len(soft) >= 5
    assert (soft == hard) == hide_data


def test_se_8_the_captain_hunts_down_a_ship_that_it_cannot_read():
    hunter = ship("Hunter", (100, 70), part("beam", 6, class_=2), CONTROL, thrust=4)
    table = Table([hunter], [target(0, stealth=5, ecm=5, mass=20, hull=6)], rules=[RULE])

    fight(table)

    assert table["Target"].fate == "destroyed"


def test_se_8_the_log_says_when_a_scan_is_hidden():
    table = sensors.watching(target(40, stealth=5), level=4, rules=[RULE])

    assert sensors.lines(sensors.scan(table, [6]))[1].endswith(
        "[6] would show its whole record sheet, but stealth-ecm hides it."
    )
    assert sensors.seen(table) is not table["Target"]
