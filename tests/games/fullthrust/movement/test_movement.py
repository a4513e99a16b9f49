"""Cinematic movement and written orders."""

import math

import pytest

from tests.table import CENTRE, Table, only, refused, ship, towards


def under_way(at=CENTRE, thrust=6, **keys):
    return Table([ship("Mover", at, thrust=thrust, **keys)], [ship("Buoy", (5, 5))])


def move(table, order):
    table.play("orders", answers={"order": [order, None]})
    table.play("movement")
    return table["Mover"]


def after_legs(*legs):
    """Where a ship from the centre ends, after some (course, MU) legs."""
    x = sum(mu * math.sin(math.radians(30 * course)) for course, mu in legs)
    y = sum(mu * math.cos(math.radians(30 * course)) for course, mu in legs)
    return pytest.approx((CENTRE[0] + x, CENTRE[1] + y))


@pytest.mark.parametrize("course", range(1, 13))
def test_ft_move_1_a_course_is_a_point_of_the_clock(course):
    mover = move(under_way(course=course, velocity=10), "+0")

    assert (mover.x, mover.y) == pytest.approx(towards(30 * course, 10))


@pytest.mark.parametrize(
    ("course", "order", "new_course"), [(3, "S2", 5), (3, "P2", 1), (11, "S3", 2), (1, "P1", 12)]
)
def test_ft_move_1_starboard_adds_and_port_subtracts(course, order, new_course):
    assert move(under_way(course=course, velocity=4), order).course == new_course


@pytest.mark.parametrize(("velocity", "order", "new_velocity"), [(90, "+6", 96), (3, "-3", 0)])
def test_ft_move_1_velocity_runs_from_zero_without_limit(velocity, order, new_velocity):
    mover = move(under_way(velocity=velocity), order)

    assert (mover.velocity, mover.y) == (new_velocity, 100 + new_velocity)


def test_ft_move_1_velocity_is_never_negative():
    with refused("FT-MOVE-1"):
        move(under_way(velocity=3), "-4")


@pytest.mark.parametrize(
    ("thrust", "advanced", "order", "course", "velocity"),
    [
        (4, False, "+4", 12, 14),
        (4, False, "S2,-2", 2, 8),
        (5, False, "P2,+3", 10, 13),
        (1, False, "S1", 1, 10),
        (4, True, "S4", 4, 10),
    ],
)
def test_ft_move_2_an_order_may_use_all_the_thrust(thrust, advanced, order, course, velocity):
    mover = move(under_way(thrust=thrust, advanced_drive=advanced, velocity=10), order)

    assert (mover.course, mover.velocity) == (course, velocity)


@pytest.mark.parametrize(
    ("thrust", "advanced", "order"),
    [
        (4, False, "+5"),
        (4, False, "-5"),
        (4, False, "S2,-3"),
        (4, False, "S3"),
        (5, False, "P3"),
        (3, False, "P2"),
        (1, False, "S1,+1"),
        (0, False, "S1"),
        (4, True, "S5"),
        (4, True, "S4,+1"),
    ],
)
def test_ft_move_2_an_order_beyond_the_thrust_or_the_turn_cap_is_refused(thrust, advanced, order):
    with refused("FT-MOVE-2"):
        move(under_way(thrust=thrust, advanced_drive=advanced, velocity=10), order)


def test_ft_move_2_current_thrust_sets_the_limit():
    table = under_way(thrust=6, velocity=10)
    table.knock_out("Mover", "main drive")

    assert move(table, "S1,+2").velocity == 12
    with refused("FT-MOVE-2"):
        move(table, "S2")


@pytest.mark.parametrize(
    ("course", "velocity", "order", "legs"),
    [
        pytest.param(3, 10, "P3", [(2, 5), (12, 5)], id="worked example"),
        pytest.param(12, 8, "S2", [(1, 4), (2, 4)], id="even turn"),
        pytest.param(12, 8, "S1", [(12, 4), (1, 4)], id="one point comes at the midpoint"),
        pytest.param(12, 8, "P1", [(12, 4), (11, 4)], id="the same to port"),
        pytest.param(6, 7, "S3", [(7, 3), (9, 4)], id="the first leg is the shorter"),
        pytest.param(9, 5, "P2,+4", [(8, 4), (7, 5)], id="the new velocity is flown"),
    ],
)
def test_ft_move_3_a_turn_is_flown_in_two_legs(course, velocity, order, legs):
    mover = move(under_way(course=course, velocity=velocity), order)

    assert (mover.x, mover.y) == after_legs(*legs)
    assert mover.course == legs[-1][0]


@pytest.mark.parametrize("order", ["P2,+4", "p2 +4", "P2+4", "8P2+4:12"])
def test_ft_move_4_each_notation_spells_the_same_order(order):
    mover = move(under_way(velocity=8), order)

    assert (mover.course, mover.velocity) == (10, 12)


@pytest.mark.parametrize("order", [None, ""])
def test_ft_move_4_a_missing_order_keeps_course_and_speed(order):
    mover = move(under_way(course=3, velocity=8), order)

    assert (mover.x, mover.y, mover.course, mover.velocity) == (108, 100, 3, 8)


@pytest.mark.parametrize("order", ["hard a-port", "L2", "P", "4", "+2,P1", "P1,S1"])
def test_ft_move_4_what_is_not_an_order_is_refused(order):
    with refused("FT-MOVE-4"):
        move(under_way(velocity=8), order)


@pytest.mark.parametrize(("order", "course"), [("S6", 6), ("P5", 7), ("S3", 3)])
def test_ft_move_5_a_ship_that_stays_at_rest_pivots_to_any_course(order, course):
    mover = move(under_way(thrust=2), order)

    assert (mover.x, mover.y, mover.course) == (*CENTRE, course)


@pytest.mark.parametrize(("velocity", "order"), [(0, "S3,+1"), (1, "S3,-1")])
def test_ft_move_5_a_ship_that_starts_or_stops_has_the_usual_cap(velocity, order):
    with refused("FT-MOVE-2"):
        move(under_way(thrust=4, velocity=velocity), order)


@pytest.mark.parametrize("course", [12, 3, 6, 9])
@pytest.mark.parametrize(("velocity", "fate"), [(100, "in play"), (101, "withdrawn")])
def test_ft_move_6_a_ship_past_any_edge_has_withdrawn(course, velocity, fate):
    assert move(under_way(course=course, velocity=velocity), "+0").fate == fate


def test_ft_move_6_a_withdrawn_ship_takes_no_more_orders():
    table = under_way(velocity=101)
    move(table, "+0")

    assert only(table.play("orders", answers={"order": [None]}), "ordered")["ship"] == "Buoy"


def test_ft_move_6_ships_do_not_collide():
    table = under_way(at=(5, 0), velocity=5)

    mover = move(table, "+0")

    assert mover.range_to(table["Buoy"]) == 0
    assert [(each.fate, each.damage) for each in table.battle.ships] == [("in play", 0)] * 2
