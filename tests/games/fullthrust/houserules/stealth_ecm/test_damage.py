"""Losing and repairing stealth and ECM (SE-3, SE-4)."""

import json

import pytest

import firecon
from tests.games.fullthrust.houserules.stealth_ecm.levels import RULE, levelled_duel, levels_of
from tests.table import all_on_first, choose, of_kind, only, part, refused, target

TORPEDO = part("pulse-torpedo", arcs=["F"])
NEEDLE = part("needle-beam", arcs=["F"])


def checked(dice, rows=1, **keys):
    """Finish some rows of a target's hull. Its dice go to any sensors, stealth and then ECM."""
    table = levelled_duel([TORPEDO], target(1, hull=8, **keys))
    table.fire([2, 2 * rows, *dice])
    return table


def repair(table, dice=(), answer=all_on_first):
    return table.play("damage control", dice, {"repair": answer})


def with_ecm_lost(levels, parties):
    table = levelled_duel([], target(10, ecm=4, mass=20 * parties))
    table.knock_out("Target", "level 4 ECM", levels)
    return table


def imported(tmp_path, stealth="0", systems=()):
    """The report on an ftShipBuilder ship."""
    hull = {"points": 6, "rows": 4, "stealth": stealth, "streamlining": "none"}
    fitted = [{"name": "drive", "thrust": 4}, *systems]
    path = tmp_path / "ship.json"
    path.write_text(json.dumps({"mass": 20, "hull": hull, "armour": [], "systems": fitted}))
    return firecon.ship(path, rules=[RULE])


def test_se_3_a_stock_ship_rolls_three_stealth_dice_and_one_for_ecm():
    check = only(checked([1, 1, 1, 1]).log, "threshold-check")

    assert check["systems"] == ["stealth #1", "stealth #2", "stealth #3", "level 3 ECM"]


@pytest.mark.parametrize(
    ("dice", "left"), [([], 0), ([6], 0), ([5, 6, 5], 2), ([6, 1, 6, 2, 3], 3), ([6] * 5, 0)]
)
def test_se_3_each_level_of_stealth_rolls_and_those_that_survive_are_the_level(dice, left):
    assert levels_of(checked(dice, stealth=len(dice), ecm=0)["Target"]) == (left, 0)


def test_se_3_extra_rows_count_against_stealth_and_ecm():
    assert levels_of(checked([3, 4, 5, 4, 1], rows=2)["Target"]) == (1, 2)


def test_se_3_a_level_already_lost_does_not_roll_again():
    table = checked([6, 1, 1, 1])
    table.play("end")

    table.fire([2, 2, 5, 4, 4])

    assert levels_of(table["Target"]) == (1, 3)


def test_se_3_stealth_is_never_repaired():
    table = checked([6, 6, 6, 1])

    assert repair(table) == []
    assert levels_of(table["Target"]) == (0, 3)


def test_se_3_a_needle_may_name_the_ecm_but_not_stealth():
    table = levelled_duel([NEEDLE], target(6, part("pds")))

    table.play("fire", [1], {"fire": all_on_first, "name system": choose("level 3 ECM")})

    assert table.asked[-1].option_names() == ["PDS", "level 3 ECM"]


@pytest.mark.parametrize(("sensors", "dice"), [(0, []), (2, []), (3, []), (4, [6]), (5, [6])])
def test_se_3_only_sensors_above_standard_roll_and_one_failure_ends_them(sensors, dice):
    table = checked(dice, sensors=sensors, stealth=0, ecm=0)

    assert only(table.log, "threshold-check")["dice"] == dice
    assert table["Target"].working_stages("sensors") == 0


def test_se_3_ftshipbuilder_s_stealth_0_is_the_standard_level(tmp_path):
    report = imported(tmp_path)

    assert [line.count for line in report.parts if line.name == "stealth"] == [3]


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ({"stealth": "1"}, "stealth"),
        ({"stealth": "2"}, "stealth"),
        ({"systems": [{"name": "ecm"}]}, "ecm"),
    ],
)
def test_se_3_ftshipbuilder_s_own_stealth_and_ecm_are_refused_by_name(tmp_path, written, name):
    with pytest.raises(firecon.InputError) as refusal:
        imported(tmp_path, **written)

    assert name in refusal.value.problem


@pytest.mark.parametrize(
    ("dice", "lost"),
    [
        ([1], 1),
        ([2], 1),
        ([3], 1),
        ([4], 2),
        ([5], 2),
        ([6, 3], 3),
        ([6, 4], 4),
        ([6, 6, 1], 5),
        pytest.param([6, 6, 6, 5], 5, id="never below level 0"),
    ],
)
def test_se_4_the_post_s_table_of_levels_lost(dice, lost):
    table = checked([6, *dice], stealth=0, ecm=5)

    logged = only(table.log, "system-hit")
    assert levels_of(table["Target"]) == (0, 5 - lost)
    assert (logged["rule"], logged["dice"], logged["stages"]) == ("SE-4", dice, lost)


def test_se_4_ecm_that_passes_its_one_roll_loses_nothing():
    assert levels_of(checked([5], stealth=0, ecm=5)["Target"]) == (0, 5)


def test_se_4_one_repair_restores_one_level():
    table = with_ecm_lost(3, parties=3)

    repair(table, [4])

    assert levels_of(table["Target"]) == (3, 2)


def test_se_4_several_levels_may_be_tried_in_a_turn_with_three_parties_on_each():
    table = with_ecm_lost(3, parties=7)

    events = repair(table, [4, 4, 5], [[0, 0, 0, 1, 1, 1, 2]])

    assert [job["needs"] for job in events] == [4, 4, 6]
    assert levels_of(table["Target"]) == (3, 3)


def test_se_4_a_fourth_party_on_one_level_is_refused():
    with refused("FT-CREW-2"):
        repair(with_ecm_lost(3, parties=4))


def test_se_4_repairs_stop_at_the_level_built():
    table = with_ecm_lost(1, parties=3)

    events = repair(table, [6]) + repair(table)

    assert len(events) == 1
    assert levels_of(table["Target"]) == (3, 4)


def test_se_4_a_needle_hit_rolls_for_levels_that_are_then_past_repair():
    table = levelled_duel([NEEDLE], target(6, ecm=4, mass=20))
    table.knock_out("Target", "level 4 ECM")

    table.fire([6, 4])
    assert levels_of(table["Target"]) == (3, 1)

    events = repair(table, [6]) + repair(table)
    assert len(of_kind(events, "repair")) == 1
    assert levels_of(table["Target"]) == (3, 2)
