"""Armour, hull rows and threshold checks."""

import pytest

from firecon.games.fullthrust.design.hull import row_lengths
from tests.table import (
    FORWARD,
    Table,
    all_on_first,
    design,
    duel,
    of_kind,
    only,
    part,
    ship,
    target,
)

TORPEDO = part("pulse-torpedo", arcs=["F"])
K_GUN = part("k-gun", class_=3, arcs=["F"])
PDS = part("pds")


def torpedoed(table, points, checks=()):
    """Hit the target for some DP in a new turn, and roll any threshold check."""
    table.play("end")
    return table.fire([6, points, *checks])


@pytest.mark.parametrize(
    ("weapons", "dice", "armour", "on_armour", "on_hull"),
    [
        pytest.param([part("beam", class_=3)], [4, 4, 4], 5, 3, 0, id="beam"),
        pytest.param([part("beam", class_=3)], [4, 4, 4], 2, 2, 1, id="beam overflows"),
        pytest.param([part("submunition-pack", arcs="F")], [4, 4, 4], 5, 3, 0, id="submunitions"),
        pytest.param([part("scattergun")], [6], 5, 2, 0, id="scattergun"),
        pytest.param([TORPEDO], [2, 4], 5, 2, 2, id="torpedo, even"),
        pytest.param([TORPEDO], [2, 5], 5, 3, 2, id="torpedo, odd"),
        pytest.param([TORPEDO], [2, 6], 1, 1, 5, id="torpedo overflows"),
        pytest.param([TORPEDO] * 2, [2, 3, 2, 3], 5, 4, 2, id="each torpedo is split by itself"),
        pytest.param([K_GUN], [2, 1], 5, 1, 5, id="K-gun"),
        pytest.param([K_GUN] * 2, [2, 6, 2, 6], 5, 2, 4, id="each K-gun hit takes one box"),
    ],
)
def test_ft_arm_1_armour_takes_its_share_of_each_mode(weapons, dice, armour, on_armour, on_hull):
    table = duel(weapons, target(6, armour=armour))

    logged = only(table.fire(dice), "damaged")

    assert (table["Target"].armour, table["Target"].damage) == (armour - on_armour, on_hull)
    assert (logged["on_armour"], logged["on_hull"]) == (on_armour, on_hull)


def test_ft_arm_1_armour_takes_no_checks_and_is_not_repaired():
    table = duel([TORPEDO], target(6, hull=8, armour=6))

    events = torpedoed(table, 4) + table.play("damage control")

    assert only(events, "threshold-check")["systems"] == []
    assert table["Target"].armour == 4


@pytest.mark.parametrize(
    ("boxes", "rows"),
    [(16, [4, 4, 4, 4]), (15, [4, 4, 4, 3]), (13, [4, 3, 3, 3]), (2, [1, 1, 0, 0])],
)
def test_ft_hull_1_spare_boxes_go_in_the_earliest_rows(boxes, rows):
    assert row_lengths(design(hull=boxes).row_ends) == rows


def test_ft_hull_1_rows_fill_in_order_and_the_last_box_destroys_the_ship():
    table = duel([TORPEDO], target(6, hull=15))
    checked_at = []

    for box in range(1, 16):
        assert table["Target"].fate == "in play"
        if of_kind(torpedoed(table, 1), "threshold-check"):
            checked_at.append(box)

    assert checked_at == [4, 8, 12]
    assert table["Target"].fate == "destroyed"


def test_ft_hull_1_a_destroyed_ship_takes_no_check():
    table = duel([TORPEDO], target(6, PDS, hull=4))

    events = torpedoed(table, 6)

    assert only(events, "damaged")["hull_left"] == 0
    assert of_kind(events, "threshold-check") == []


def survivors(rows_before, rows):
    """Which of six PDS, rolling 1 to 6, are left when an attack finishes some rows of 2 boxes."""
    table = duel([TORPEDO], target(6, part("pds", 6), hull=8))
    table["Target"].damage = 2 * rows_before
    torpedoed(table, 2 * rows, checks=range(1, 7))
    return [face for face, pds in enumerate(table["Target"].systems, start=1) if pds.works()]


@pytest.mark.parametrize(("row", "lost_on"), [(1, 6), (2, 5), (3, 4)])
def test_ft_thr_1_each_row_makes_the_check_harder(row, lost_on):
    assert survivors(row - 1, 1) == list(range(1, lost_on))


def test_ft_thr_1_all_of_one_ship_s_fire_is_one_attack():
    table = duel([TORPEDO] * 2, target(6, PDS, hull=8))

    check = only(table.fire([2, 2, 2, 2, 1]), "threshold-check")

    assert check["fails_on"] == 4


def test_ft_thr_1_each_ship_s_fire_is_a_separate_attack():
    shooters = [ship(name, (100, 100), TORPEDO, part("fire-control")) for name in ("One", "Two")]
    table = Table(shooters, [target(6, PDS, hull=8)])

    events = table.play("fire", [2, 2, 1] * 2, {"activate": [0], "fire": all_on_first})

    assert [check["fails_on"] for check in of_kind(events, "threshold-check")] == [6, 5]


@pytest.mark.parametrize(("first", "last", "lost_on"), [(1, 2, 4), (2, 3, 3), (1, 3, 2)])
def test_ft_thr_2_each_extra_row_adds_one_to_a_single_check(first, last, lost_on):
    assert survivors(first - 1, last - first + 1) == list(range(1, lost_on))


def test_ft_thr_2_the_log_gives_the_rows_the_number_and_each_system_s_die():
    table = duel([TORPEDO], target(6, PDS, part("adfc"), hull=8))

    check = only(torpedoed(table, 4, checks=[3, 4]), "threshold-check")

    for fact in ("rows 1-2", "4+", "PDS [3],", "ADFC [4] FAILS"):
        assert fact in check["text"]


def test_ft_thr_3_every_system_rolls_its_own_die():
    systems = {
        "class 1 beam": part("beam", class_=1),
        "PDS": PDS,
        "ADFC": part("adfc"),
        "fire control": part("fire-control"),
        "salvo launcher": part("salvo-launcher", arcs=FORWARD),
        "magazine": part("magazine", salvos=2),
        "fighter bay": part("fighter-bay"),
    }
    unlisted = ["main drive", "FTL drive", "enhanced sensors", "screen #1", "screen #2"]
    fitted = [*systems.values(), part("screen", level=2), part("cargo", mass=5)]
    table = duel([TORPEDO], target(20, *fitted, hull=8, thrust=4, ftl=True, sensors=4))

    check = only(torpedoed(table, 2, checks=[1] * 12), "threshold-check")

    assert sorted(check["systems"]) == sorted([*systems, *unlisted])


def test_ft_thr_3_lost_systems_and_spent_weapons_do_not_roll():
    table = duel([TORPEDO], target(20, part("scattergun", 2), PDS, hull=8))
    table["Target"].use(table.system("Target", "scattergun #1"))
    table.knock_out("Target", "PDS")

    check = only(torpedoed(table, 2, checks=[1]), "threshold-check")

    assert check["systems"] == ["scattergun #2"]


@pytest.mark.parametrize(("thrust", "halved"), [(6, 3), (5, 2), (2, 1)])
def test_ft_thr_4_a_drive_is_halved_and_then_dead(thrust, halved):
    table = duel([TORPEDO], target(6, hull=8, thrust=thrust))

    torpedoed(table, 2, checks=[6])
    assert table["Target"].thrust == halved

    torpedoed(table, 2, checks=[6])
    assert table["Target"].thrust == 0


def test_ft_thr_4_thrust_1_dies_at_once():
    table = duel([TORPEDO], target(6, hull=8, thrust=1))

    torpedoed(table, 2, checks=[6])

    assert table["Target"].thrust == 0
    assert only(torpedoed(table, 2), "threshold-check")["systems"] == []
