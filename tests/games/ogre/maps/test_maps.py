"""How a map's shapes lie on each other, and how units are put on them."""

import math
from random import Random

import pytest
from shapely import Point

from firecon.core.validation.errors import InputError
from tests.games.ogre.atlas import Atlas
from tests.games.ogre.board import RIV, SEA, SUB, Board, box, unit
from tests.games.ogre.random_scenarios import MODES, TABLE, any_map, any_unit, spot
from tests.games.ogre.trials import COAST, DEEP, DRY, Trial
from tests.table import of_kind

LAYERED = {
    "land": [box(10, 10, 50, 50)],
    "swamp": [box(20, 20, 60, 40)],
    "water": [box(30, 25, 40, 35)],
    "streams": [{"line": [(25, 5), (25, 30), (35, 30)], "width": 2}],
    "ice": [{"area": box(5, 5, 33, 28), "strength": 9}],
}


@pytest.mark.parametrize(
    ("at", "footing"),
    [
        ((70, 70), "on open water"),
        ((15, 45), "on land"),
        ((45, 30), "in swamp, at half rate"),
        pytest.param((55, 30), "in swamp, at half rate", id="swamp needs no land"),
        pytest.param((38, 33), "on open water", id="water lies over both"),
        ((25.9, 15), "crossing a stream"),
        ((26.1, 15), "on land"),
        ((25, 25), "crossing a stream"),
        pytest.param((34, 30), "on open water", id="a stream is not in a lake"),
        pytest.param((25, 7), "on ice", id="nor in the sea"),
        pytest.param((31, 26), "on ice", id="ice is on a lake"),
        pytest.param((15, 15), "on land", id="but not on land"),
    ],
)
def test_what_lies_on_top(at, footing):
    assert Trial("gev", at, LAYERED).unit.footing.name == footing


def test_of_two_sheets_of_ice_the_first_counts():
    thin, thick = ({"area": box(0, 0, 20, 20), "strength": strength} for strength in (1, 9))

    assert Trial("ogre-mk-v", (10, 10), {"ice": [thin, thick]}).unit.footing.submerged
    assert not Trial("ogre-mk-v", (10, 10), {"ice": [thick, thin]}).unit.footing.submerged


@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize("way", [1, -1], ids=["anticlockwise", "clockwise"])
def test_a_polygon_may_run_either_way_and_repeat_its_first_point(way, closed):
    corners = box(20, 0, 60, 90)[::way]

    assert Trial(RIV, (15, 10), {"land": [corners + corners[:closed]]}).goes_just(5, "ON-7")


def test_polygons_drawn_edge_to_edge_leave_no_water_between():
    chart = {"land": [[(0, 0), (30, 70), (0, 70)], [(3, 7), (60, 0), (10, 70 / 3)]]}

    assert Trial("light-tank", (4, 14), chart).go((9, 14)) == (9, 14)


@pytest.mark.parametrize("turns", range(4))
def test_land_that_ends_on_the_tables_edge_leaves_no_water_there(turns):
    def turned(x, y):
        for _ in range(turns):
            x, y = 100 - y, x
        return x, y

    chart = {"land": [[turned(*corner) for corner in box(40, 0, 60, 20)]]}

    assert Trial(RIV, turned(37, 0), chart).cannot_go("ON-7", turned(43, 0))
    assert Trial("light-tank", turned(45, 0), chart).go(turned(50, 0)) == turned(50, 0)


def test_a_stream_may_double_back_on_itself():
    chart = COAST | {"streams": [{"line": [(19, 10), (26, 14), (19, 10)]}]}

    assert Trial(RIV, (19, 10), chart).go((22.5, 12)) == (22.5, 12)


@pytest.mark.parametrize("seed", range(10))
def test_a_unit_may_be_placed_just_where_shapely_says_that_it_may(seed):
    randomness = Random(seed)
    chart = any_map(randomness)
    atlas, foe = Atlas(chart, TABLE), unit("Foe", (1, 1), "gev")

    def allowed(figures, at):
        try:
            return bool(Board([unit("Unit", at, figures)], [foe], size=TABLE, map=chart))
        except InputError as error:
            return "is placed at" not in str(error)

    for figures in (any_unit(randomness, mode) for mode in MODES):
        at, barred = spot(randomness), atlas.forbidden(figures, figures["mode"] == "sub")
        if not Point(at).dwithin(barred.boundary, 0.01):
            assert allowed(figures, at) != barred.contains(Point(at)), (figures, at)


def starts(board, battles=40):
    return [
        [(piece.x, piece.y) for piece in board.scenario.start(1, number).units]
        for number in range(battles)
    ]


def test_jitter_shifts_each_mobile_unit_by_up_to_that_much_each_way():
    ours = [unit("Tank", (10, 10), "heavy-tank"), unit("Gun", (20, 20), "howitzer")]
    tanks, guns, _ = zip(
        *starts(Board(ours, [unit("Foe", (99, 99), RIV)], map=DRY, jitter=2)), strict=True
    )

    for along in zip(*tanks, strict=True):
        assert 8 <= min(along) < 8.5
        assert 11.5 < max(along) <= 12
    assert set(guns) == {(20, 20)}


@pytest.mark.parametrize(
    ("kind", "chart", "least", "most"),
    [
        (DEEP, COAST, 0, 18),
        (RIV, {"land": [box(18.2, 0, 18.3, 99)]}, 0, 18.2),
        (SEA, {"ice": [{"area": box(18.5, 0, 30, 99), "strength": 1}]}, 0, 18.5),
        ("light-tank", DRY | {"swamp": [box(0, 0, 17.5, 90)]}, 17.5, 30),
    ],
    ids=["shoals", "a spit", "ice", "swamp"],
)
def test_jitter_keeps_a_unit_on_the_going_that_it_was_given(kind, chart, least, most):
    across = [units[0][0] for units in starts(Trial(kind, (18, 50), chart, plan={"jitter": 3}))]

    assert least <= min(across) < max(across) <= most


@pytest.mark.parametrize("kind", ["heavy-tank", "howitzer"])
def test_several_units_at_one_point_spread_out_round_it(kind):
    trial = Trial(kind, (20, 20), DRY, [unit(f"Other {n}", (20, 20), kind) for n in range(3)])

    [places] = starts(trial, 1)

    assert len(set(places[:4])) == 4
    assert max(math.dist(place, (20, 20)) for place in places[:4]) < 3


def test_units_with_no_place_line_up_3_inches_apart_6_inches_from_their_edge():
    ours = [unit("One", None, RIV), unit("Aside", (50, 5), RIV), unit("Two", None, SUB)]

    [places] = starts(Board(ours, [unit("Foe", None, RIV)]), 1)

    assert places == [(6, 48.5), (50, 5), (6, 51.5), (94, 50)]


def test_a_line_too_long_for_the_table_closes_up():
    ours = [unit(f"Boat {number}", None, RIV) for number in range(24)]

    [places] = starts(Board(ours, [unit("Foe", None, RIV)], size=(20, 12)), 1)

    assert [y for _, y in places[:24]] == pytest.approx([0.25 + 0.5 * n for n in range(24)])


def test_the_log_opens_with_where_everything_stands():
    chart = COAST | {"bridges": [{"line": [(10, 5), (21, 5)], "held_by": "A"}]}
    others = [unit("Gun", (30, 30), "howitzer"), unit("Sub", (5, 5), SUB)]

    events = Trial("gev", (10, 10), chart, others).play("begin 1")

    assert [event["text"] for event in of_kind(events, "deployed")] == [
        'Unit (A) starts at (10.00, 10.00), on open water. Move 8" and then 6", defence 2.',
        "Gun (A) stands at (30.00, 30.00), on land, with defence 1.",
        'Sub (A) starts at (5.00, 5.00), submerged. Move 6", hull 24.',
        'Foe (B) starts at (99.00, 99.00), on open water. Move 8", defence 2.',
        "Bridge (A) stands at (15.50, 5.00), over a river, with defence 8.",
    ]
