"""What each side loses, and who wins by it."""

import pytest

from tests.table import Table, of_kind, only, part, ship

WARSHIP = (
    part("beam", class_=1),
    part("submunition-pack", arcs=["F"]),
    part("scattergun"),
    part("pds"),
    part("fire-control"),
)
PLAIN = {"by": "Points"}


def hulk(name, points):
    """A bare hull of 8 boxes that costs exactly this much."""
    return ship(name, (50, 50), mass=points - 16, hull=8)


def last_turn(*sides, **plan):
    return Table(*sides, turns=1, **plan)


def percent_lost(table):
    return of_kind(table.play("end"), "scored")[0]["percent"]


def warship():
    return last_turn([ship("Ship", (0, 0), *WARSHIP, hull=8, armour=2, thrust=4)], [hulk("B", 99)])


def result(table, **damage):
    for name, boxes in damage.items():
        table[name].damage = boxes
        if boxes == 8:
            table[name].leave_play("destroyed")
    ending = only(table.play("end"), "result")
    return ending["winner"], ending["points_lost"]


@pytest.mark.parametrize(("boxes", "percent"), [(0, 0), (1, 25), (3, 25), (4, 50), (7, 50)])
def test_ft_vic_2_hull_damage_costs_a_quarter_and_two_rows_a_half(boxes, percent):
    table = warship()
    table["Ship"].armour, table["Ship"].damage = 0, boxes

    assert percent_lost(table) == percent


@pytest.mark.parametrize(
    ("system", "stages", "percent"),
    [
        ("class 1 beam", 1, 50),
        ("fire control", 1, 50),
        ("main drive", 2, 50),
        ("main drive", 1, 0),
        ("PDS", 1, 0),
        ("scattergun", 1, 0),
    ],
)
def test_ft_vic_2_no_reusable_weapon_fire_control_or_thrust_cripples(system, stages, percent):
    table = warship()
    table.knock_out("Ship", system, stages)

    assert percent_lost(table) == percent


def test_ft_vic_2_a_ship_is_not_crippled_by_what_it_was_built_without():
    assert percent_lost(last_turn([hulk("A", 100)], [hulk("B", 100)])) == 0


def test_ft_vic_2_a_ship_that_flees_is_a_total_loss():
    table = last_turn([ship("Runner", (0, 0), course=6, velocity=1)], [hulk("B", 100)])
    table.play("movement")

    assert percent_lost(table) == 100


@pytest.mark.parametrize(
    ("damage", "winner", "lost"),
    [
        ({}, None, [0, 0]),
        ({"Small": 1}, "B", [12.5, 0]),
        ({"Small": 8, "Big": 1, "Enemy": 4}, "A", [50 + 25, 100]),
        ({"Big": 8, "Enemy": 1}, "B", [100, 50]),
        ({"Big": 4, "Enemy": 1}, None, [50, 50]),
    ],
)
def test_ft_vic_2_by_points_the_side_that_loses_fewer_wins(damage, winner, lost):
    table = last_turn([hulk("Small", 50), hulk("Big", 100)], [hulk("Enemy", 200)], victory=PLAIN)

    assert result(table, **damage) == (winner, lost)


@pytest.mark.parametrize(
    ("damage", "winner", "lost"),
    [
        ({"X": 8, "Y": 4, "Z": 1}, "C", [100, 50, 25]),
        ({"X": 4, "Z": 4}, "B", [50, 0, 50]),
        ({"X": 1, "Y": 1, "Z": 8}, None, [25, 25, 100]),
    ],
)
def test_ft_vic_2_by_points_each_of_three_sides_scores_what_the_others_lose(damage, winner, lost):
    table = last_turn([hulk("X", 100)], [hulk("Y", 100)], [hulk("Z", 100)], victory=PLAIN)

    assert result(table, **damage) == (winner, lost)


def test_ft_vic_2_a_scenario_may_score_in_cpv_and_set_its_own_shares():
    victory = {"by": "points", "points": "cpv", "damaged": 10, "crippled": 40}
    table = last_turn([hulk("X", 66)], [hulk("Y", 216)], victory=victory)

    assert result(table, X=4, Y=1) == ("A", pytest.approx([0.4 * (25 + 16), 0.1 * (400 + 16)]))


def test_ft_vic_2_a_battle_ends_early_only_when_one_side_is_left():
    table = Table([hulk("X", 100)], [hulk("Y", 100)], [hulk("Z", 100)])
    table["X"].leave_play("destroyed")

    assert table.play("end") == []
    assert result(table, Y=8) == ("C", [100, 100, 0])
