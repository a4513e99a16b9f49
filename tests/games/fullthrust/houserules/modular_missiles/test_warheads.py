"""MM-2: several warheads, one attack."""

import pytest

from tests.games.fullthrust.houserules.modular_missiles.firing_range import (
    closing,
    in_flight,
    missile,
)
from tests.table import choose, of_kind, only, part, target


def strike(table, dice, *named):
    return table.play("missile attacks", dice, {"name system": choose(*named)})


def test_mm_2_two_normal_warheads_do_4d6():
    table = closing([missile("normal", "normal")], target(20, part("screen", level=2)))

    assert only(strike(table, [1, 2, 4, 6]), "detonated")["points"] == 13
    assert (table["Target"].damage, in_flight(table)) == (13, [])


def test_mm_2_armour_takes_half_of_the_total_and_not_of_each_warhead():
    table = closing([missile("normal", "normal")], target(20, armour=20))

    hit = only(strike(table, [1, 2, 1, 2]), "damaged")

    assert (hit["on_armour"], hit["on_hull"]) == (3, 3)


def test_mm_2_the_whole_attack_causes_one_check():
    table = closing([missile("normal", "normal")], target(20, part("pds"), hull=40))

    check = only(strike(table, [5, 5, 5, 5, 1]), "threshold-check")

    assert check["fails_on"] == 4  # row 2, and one more row in the same attack


@pytest.mark.parametrize(("faces", "lost"), [([4, 3], [1, 0]), ([3, 6], [0, 1]), ([4, 4], [1, 1])])
def test_mm_2_each_needle_adds_1d6_and_rolls_for_its_own_system(faces, lost):
    table = closing([missile("needle", "needle")], target(20, part("pds"), part("fire-control")))
    strike(table, [2, 3, *faces], "PDS", "fire control")

    assert table["Target"].damage == 5
    assert [system.lost for system in table["Target"].systems] == lost


def test_mm_2_each_emp_warhead_rolls_its_own_effect():
    table = closing([missile("emp", "emp", "emp")], target(20, part("pds")))

    events = strike(table, [2, 3, 4, 5, 4])

    assert [pulse["fails_on"] for pulse in of_kind(events, "pulsed")] == [0, 5, 4]
    assert (table.system("Target", "PDS").lost, table["Target"].damage) == (1, 0)


def test_mm_2_emp_meets_the_screens_that_the_missile_met():
    table = closing([missile("needle", "emp")], target(20, part("screen")))

    pulse = only(strike(table, [1, 6, 3]), "pulsed")

    assert table["Target"].screen == 0
    assert (pulse["screen"], pulse["fails_on"]) == (1, 0)


def test_mm_2_a_mixed_load_does_all_its_parts():
    table = closing([missile("emp", "needle", "normal")], target(20, part("pds", 2)))
    strike(table, [1, 2, 3, 4, 6, 4], "PDS #2")

    assert table["Target"].damage == 6
    assert [(s.lost, s.wrecked) for s in table["Target"].systems] == [(1, 0), (1, 1)]
