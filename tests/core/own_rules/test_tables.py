"""Changing prices and tables from a rule set."""

import dataclasses
import tomllib
from fractions import Fraction
from pathlib import Path

import pytest

from firecon.api.tables import tables
from firecon.games.fullthrust.ruleset.changes import changed
from tests.formats.desk import BARE_NPV, FIXTURES, write

WASP_NPV = BARE_NPV + 3 * 3 + 4  # a class 2 beam of mass 3, and a fire control


def club(text):
    return write("club.toml", f"[tables]\n{text}")


def mean(firecon, flags):
    return firecon(f"odds {flags} --rules club.toml --json").json["mean"]


@pytest.mark.parametrize(
    ("text", "extra"),
    [
        ("systems.beam.points_per_mass = 5", 3 * 2),
        ('"Systems.Beam.Points per mass" = 5.0', 3 * 2),
        ("systems.beam.class-2.points_by_arcs.6 = 10", 1),
        ("systems.fire-control.mass_by_arcs.6 = 2", 4),
        ("construction.points_per_box = 3", 15),
        *((f"construction.ftl_share = {share}", 5 * 2) for share in ("0.2", '"20%"', '"1/5"')),
    ],
)
def test_a_price_reaches_the_bill(firecon, text, extra):
    assert firecon("ship wasp.toml --json --rules", club(text)).json["npv"] == WASP_NPV + extra


def test_a_class_goes_over_the_key_for_every_class(firecon):
    club("systems.beam.class-2.attack.band_mu = 5\nsystems.beam.attack.band_mu = 20")

    assert mean(firecon, "beam --class 3 --range 19") == pytest.approx(3 * 0.8)
    assert mean(firecon, "beam --class 2 --range 6") == pytest.approx(0.8)


@pytest.mark.parametrize(
    ("reroll", "extra"),
    [("", 6 / 5), ("reroll = [0, 0, 0, 1, 1, 2]", 4 / 5), ("reroll = []", 0)],
)
def test_beams_roll_the_changed_beam_dice(firecon, reroll, extra):
    write("club.toml", f"[tables.beam_dice.screen-0]\nscores = [0, 0, 1, 1, 2, 2]\n{reroll}")

    assert mean(firecon, "beam --class 1 --range 1") == pytest.approx(1 + extra / 6)
    assert mean(firecon, "beam --class 1 --range 1 --screens 2") == pytest.approx((2 + extra) / 6)


def test_a_screen_level_can_be_added_to_a_weapon():
    key = "systems.pulse-torpedo.attack.by_screen"

    dice = tables([key, "scores"], options={f"tables.{key}.screen-2.scores": [1] * 6})

    assert list(dice.values()) == [[1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6], [1] * 6]


def test_threshold_numbers_reach_the_battle(firecon):
    club(
        "construction.hull_rows = 5\nthreshold_needs = [2, 2, 2, 2]\n"
        "beam_dice.screen-0 = { scores = [2, 2, 2, 2, 2, 2], reroll = [] }"
    )

    events = firecon("battle duel.toml --rules club.toml --json").json["events"]

    # Two dice do 4 damage, which is one row of 3 boxes.
    assert {(event["cause"], event["fails_on"]) for event in events if "fails_on" in event} == {
        ("row 1", 2)
    }


@pytest.mark.parametrize(
    ("text", "uses"),
    [("systems.beam.points_per_mass = 4", 1), ("systems.beam.attack.band_mu = 9", 3)],
)
def test_changed_tables_count_once_a_battle_and_for_each_changed_shot(firecon, text, uses):
    run = firecon("playtest duel.toml --battles 5 --workers 1 --json --rules", club(text))

    assert run.json["rule_uses"] == {"your-rules": 5 * uses}


def test_the_whole_listing_is_a_rule_set_that_changes_nothing(firecon):
    listing = firecon("tables").out
    write("club.toml", listing)

    assert tomllib.loads(listing)["tables"]["fighters"]["endurance"] == 6
    assert tables(rules="club.toml", changed=True) == {}


def test_a_field_that_is_added_later_is_reached():
    @dataclasses.dataclass(frozen=True)
    class Mines:
        radius_mu: float = 3.0
        dud_share: Fraction = Fraction(1, 6)
        by_size: tuple[int, ...] = (1, 2)

    written = {"Radius MU": 4.5, "dud-share": "1/3", "by_size": [2, 4]}

    assert changed(Mines(), written) == Mines(4.5, Fraction(1, 3), (2, 4))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("beam.points_per_mass = 4", "unknown key 'beam'. Did you mean 'systems.beam'?"),
        ("systems.beam.band_mu = 9", "beam: unknown key 'band_mu'. Did you mean 'attack.band_mu'?"),
        ("fighters.endurence = 4", "fighters: unknown key 'endurence'. Did you mean 'endurance'?"),
        ("systems.beam.attack.band_mu = 0", "beam, attack, band_mu: 0 is too small"),
        ("systems.beam.attack.band_mu = 100", "would reach past 1,000 MU"),
        ("systems.beam.class-2.attack.dice = [0, 1]", "dice: every band rolls at least one die"),
        ("salvo_radius_mu = nan", "salvo_radius_mu: nan is not a finite number"),
        ("launcher.mass = -1", "launcher, mass: -1 is too small"),
        ("launcher.mass = 1e30", "is too big"),
        ("launcher.mass = true", "true is not a whole number"),
        (
            "launcher = 3",
            "launcher: is a table of keys, not one value. Add a dot and one of: missiles",
        ),
        ("construction.mass_per_crew = 0", "0 is too small"),
        ("construction.ftl_share = 10", "10 is not a share from 0 to 1"),
        ('construction.ftl_share = "1/0"', "'1/0' is not a share"),
        (
            "construction.hull_rows = 5",
            "threshold_needs: has 3 entries, and construction.hull_rows",
        ),
        ("most_screens = 4", "most_screens: beam_dice ends at screen level 3"),
        ("lock_on.scores = [1, 2]", "lock_on, scores: has too few entries"),
        ("lock_on.reroll = [1, 1, 1, 1, 1, 1]", "a salvo locks on with one die"),
        ("beam_dice.screen-1.reroll = [1]", "screen-1, reroll: has too few entries"),
        (
            "systems.pulse-torpedo.attack.dice = [1]",
            "dice for 1 range band, and rolls to hit for 5",
        ),
        ("systems.pds.points_by_arcs.3 = 1", "points for 3 arcs, but no mass"),
        ("systems.missile.points_per_mass = 4", "Set missiles.standard.points"),
        ("systems.salvo-launcher.mass_by_arcs.3 = 4", "Set launcher.mass"),
        ('mishap_mode = "halve"', "unknown damage mode 'halve'. Did you mean 'half'?"),
        ("most_screens = 1\nmost-screens = 2", "are the same key"),
        ("a." * 20 + "a = 1", "too many keys"),
    ],
    ids=lambda text: text[:30],
)
def test_a_value_that_a_battle_cannot_use_is_refused(firecon, text, said):
    message = firecon("ship wasp.toml --rules", club(text)).refusal

    assert message.startswith("club.toml: tables")
    assert said in message


def test_set_may_complete_a_file_and_is_not_blamed_for_its_faults(firecon):
    ship = f"ship wasp.toml --json --rules {club('construction.hull_rows = 3')} --set"

    assert firecon(ship, "tables.threshold_needs=[6, 4]").json["hull_rows"] == [5, 5, 5]
    assert firecon(ship, "tables.most_screens=1").refusal.startswith("club.toml: tables")
    assert firecon(ship, "tables.most_screens=x").refusal.startswith("tables, most_screens")


@pytest.mark.parametrize(
    ("flags", "values"),
    [
        ("", {"most_screens": 1, "cover_range_mu": 9}),
        ("--rules your-rules,stealth-ecm", {"most_screens": 1, "cover_range_mu": 9}),
        ("--rules all --set tables.most_screens=3", {"most_screens": 3, "cover_range_mu": 9}),
        ("--rules stealth-ecm,sub/club.toml", {"most_screens": 1, "cover_range_mu": 8}),
        ("--rules none", None),
    ],
)
def test_a_scenarios_keys_go_over_the_rule_set_beside_it(firecon, flags, values):
    write("sub/club.toml", "tables = { most_screens = 1, cover_range_mu = 8 }")
    keys = 'rules = ["club.toml"]\ntables.cover_range_mu = 9'
    write("sub/duel.toml", keys + Path("duel.toml").read_text().replace("wasp", "../wasp"))

    rules = firecon(f"battle sub/duel.toml --json {flags}").json["rules"]

    assert rules.get("your-rules", {}).get("tables") == values


def test_a_rule_set_named_without_its_ending_is_suggested(firecon):
    club("most_screens = 1")

    assert "Did you mean 'club.toml'?" in firecon("ship wasp.toml --rules club").refusal


def test_rule_sets_cannot_name_each_other_in_a_ring(firecon):
    write("a.toml", 'rules = ["b.toml"]')
    write("b.toml", 'rules = ["a.toml"]')

    assert "b.toml: rules: 'a.toml' leads back" in firecon("ship wasp.toml --rules a.toml").refusal


def test_the_version_1_fixture_opens_whole(firecon):
    path = FIXTURES / "own-rules.toml"
    expected = {
        "systems.beam.points_per_mass": 4,
        "systems.beam.class-1.attack.band_mu": 10.5,
        "systems.beam.class-2.attack.band_mu": 9,
        "systems.pds.points_by_arcs.6": 5,
        "systems.pulse-torpedo.attack.mode": "ignores armour",
        "construction.ftl_share": "1/20",
        "construction.screen_share": "1/25",
        "threshold_needs": [6, 4],
        "lock_on.scores": [2, 2, 3, 4, 5, 6],
        "fighters.endurance": 4,
        "systems.lance.one_shot": True,
        "systems.lance.class-2.points_by_arcs.3": 17,
        "systems.lance.class-2.attack.needs": [3, 5],
        "systems.lance.class-2.attack.needs_fire_control": False,
        "systems.lance.class-2.attack.by_screen.screen-1.scores": [0, 1, 2, 3, 4, 5],
        "systems.lance.class-2.attack.by_screen.screen-1.reroll": [1, 2, 3, 4, 5, 6],
        "systems.graser.class-1.mass_by_arcs.6": 2,
        "systems.graser.class-2.mass_by_arcs.3": 9,
    }

    values = tables(rules=path)
    salvos = firecon("battle duel.toml --json --rules", str(path)).json["rules"]["revised-salvos"]

    assert {key: values[key] for key in expected} == expected
    assert (salvos["salvo_size"], salvos["guidance_cost"]) == (5, 0.5)


@pytest.mark.parametrize("key", ["beam_dice", "systems.beam.attack.by_screen"])
def test_rerolls_follow_screen_0_unless_a_level_gives_its_own(firecon, key):
    club(f"{key}.screen-0.reroll = []\n{key}.screen-2.reroll = [1, 1, 1, 1, 1, 1]")

    means = [mean(firecon, f"beam --class 1 --range 5 --screens {level}") for level in range(3)]

    assert means == pytest.approx([4 / 6, 3 / 6, (2 + 6 / 5) / 6])
