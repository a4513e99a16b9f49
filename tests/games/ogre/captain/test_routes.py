"""The captain finds its way, without sticking or dithering."""

import math
from itertools import pairwise
from random import Random

import pytest
import shapely
from shapely import LineString, Point

from firecon.core.dice import Dice
from firecon.core.engine.referee import Referee
from firecon.games.ogre.maps.shapes import Segment
from tests.games.ogre.atlas import Atlas
from tests.games.ogre.board import RIV, SEA, SUB, Board, box, unit
from tests.games.ogre.random_scenarios import MODES, TABLE, any_map, any_unit, spot
from tests.table import of_kind

SIZE = (60, 40)
DEEP = SEA | {"draft": "deep"}
BARGE = RIV | {"size": 6}
TANK = {"mode": "heavy-tank", "size": 3, "move": 6, "defence": 3}
MARK = {"mode": "gev", "size": 1, "move": 0, "defence": 100}  # it can stand anywhere, harmlessly
ALL_LAND = [box(0, 0, *SIZE)]


class Sixes(Dice):
    """Nothing sticks."""

    def face(self, hand):
        return 6


def play_out(board):
    captains = board.scenario.commanders(0, 0)
    Referee(board.battle, Sixes(), captains, board.log).play_out()
    return board


def voyage(kind, start, goal, chart, turns=60, others=(), size=SIZE):
    """Traveller has to be delivered."""
    victory = {"side": "A", "deliver": ["Traveller"], "to": goal, "within": 0.5}
    ours = [*others, unit("Traveller", start, kind)]
    mark = unit("Mark", (0, size[1]), MARK)
    return Board(ours, [mark], size=size, map=chart, victory=victory, turns=turns)


def hunt(kind, start, goal, chart, turns=60):
    """Traveller has only its liking for a fight to draw it on."""
    arms = {"weapons": {"light-naval-gun": 1}} if "hull" in kind else {"attack": 4, "range": 2}
    quarry = unit("Quarry", goal, MARK | {"defence": 1})
    return Board(
        [unit("Traveller", start, kind | arms)], [quarry], size=SIZE, map=chart, turns=turns
    )


def track(board):
    [start] = [e for e in of_kind(board.log, "deployed") if e["unit"] == "Traveller"]
    moves = [e for e in of_kind(board.log, "moved") if e["unit"] == "Traveller"]
    return LineString([(start["x"], start["y"])] * 2 + [p for e in moves for p in e["path"]])


def arrives(board, by_way_of, spare_turns=0):
    """It does no worse than a way that was drawn by hand, at its full move throughout."""
    play_out(board)
    drawn = LineString([track(board).coords[0], *by_way_of]).length
    assert board.battle.outcome().winner == 0
    assert track(board).length <= drawn + 0.01
    assert board.battle.turn <= math.ceil(drawn / board["Traveller"].design.move) + spare_turns
    return True


BAY = {"land": [[(20, 8), (40, 8), (40, 32), (20, 32), (20, 28), (36, 28), (36, 12), (20, 12)]]}
SPIRAL = {
    "land": [
        *(box(10, 8, 50, 8.2), box(49.8, 8, 50, 32), box(18, 31.8, 50, 32), box(18, 16, 18.2, 32)),
        *(box(18, 16, 42, 16.2), box(41.8, 16, 42, 25), box(10, 8, 10.2, 40)),
    ]
}
STRAIT = {"land": [box(25, 0, 35, 30), box(25, 34.2, 35, 40)]}
ISLANDS = {"land": [box(x, y, x + 3, y + 14) for x, y in ((15, 10), (26, 0), (26, 22), (38, 12))]}
BENDS = [(9, 5), (20, 5), (20, 35), (32, 35), (32, 5), (44, 5), (44, 30)]
RIVER = {
    "land": [box(10, 0, 60, 40)],
    "water": [
        list(LineString(BENDS).buffer(2.2, cap_style="square", join_style="mitre").exterior.coords)
    ],
}
STREAM = {
    "land": [[(11, 0), (60, 0), (60, 40), (8, 40)]],
    "streams": [{"line": BENDS, "width": 0.5}],
}
COASTS = {
    "bay": (BAY, (30, 20), (50, 20), [(17.5, 25.5), (17.5, 34.5), (42.5, 34.5)]),
    "spiral": (
        SPIRAL,
        (38, 20),
        (54, 20),
        [(39, 28), (45, 28), (45, 13), (15, 13), (15, 35), (53, 35)],
    ),
    "strait": (STRAIT, (20, 5), (40, 5), [(22.5, 32.1), (37.5, 32.1)]),
    "islands": (
        ISLANDS,
        (5, 17),
        (55, 19),
        [(12.5, 26.5), (20.5, 26.5), (23.5, 19), (35, 9), (44, 9)],
    ),
    "river": (RIVER, (3, 20), (44, 30), [(7, 5), *BENDS[1:-1]]),
}


@pytest.mark.parametrize("kind", [RIV, SEA, DEEP, SUB], ids=["riv", "shallow", "deep", "sub"])
@pytest.mark.parametrize("coast", COASTS)
def test_a_vessel_finds_its_way_round_a_coast(coast, kind):
    chart, start, goal, way = COASTS[coast]

    assert arrives(voyage(kind, start, goal, chart), [*way, goal])


@pytest.mark.parametrize("coast", COASTS)
def test_a_boat_finds_its_way_to_an_enemy(coast):
    chart, start, goal, way = COASTS[coast]

    assert arrives(hunt(RIV, start, goal, chart), [*way, goal])


@pytest.mark.parametrize("errand", [voyage, hunt])
@pytest.mark.parametrize(("kind", "spare_turns"), [(RIV, 0), (BARGE, 18)], ids=["small", "big"])
def test_a_river_craft_goes_up_a_winding_stream(kind, spare_turns, errand):
    chart = STREAM | {"water": [box(41, 27, 47, 33)]}

    assert arrives(errand(kind, (3, 20), (44, 30), chart), BENDS, spare_turns)


def test_a_big_river_craft_keeps_out_of_a_stream_if_the_sea_will_do():
    chart = {"land": [box(20, 12, 30, 28)], "streams": [{"line": [(19, 20), (31, 20)]}]}

    small, big = (play_out(voyage(kind, (15, 20), (35, 20), chart)) for kind in (RIV, BARGE))

    assert track(small).length == pytest.approx(19.6)
    assert not track(big).intersects(shapely.box(20, 12, 30, 28))
    assert big.battle.outcome().winner == 0


def test_a_ship_leaves_its_pier_and_comes_to_another():
    chart = {"land": [box(20, 10, 40, 30)], "piers": [box(17, 18, 20, 22), box(40, 18, 43, 22)]}
    way = [(17.5, 20), (17.5, 32.5), (42.5, 32.5), (42.5, 20), (40.2, 20)]

    assert arrives(voyage(DEEP, (19.8, 20), (40.2, 20), chart), way)


def test_a_ship_goes_round_a_low_bridge_and_a_boat_under_it():
    chart = {"land": [box(28, 0, 32, 14), box(28, 24, 32, 32)]}
    chart["bridges"] = [{"line": [(30, 13), (30, 25)], "clears": 9}]

    assert arrives(voyage(RIV, (20, 19), (40, 19), chart), [(40, 19)])
    assert arrives(voyage(SEA, (20, 19), (40, 19), chart), [(26, 34), (34, 34), (40, 19)])


def test_a_ship_comes_within_range_of_a_target_inland():
    chart = {"land": [[(0, 40), (0, 30), (60, 5), (60, 40)]]}

    board = play_out(hunt(DEEP, (5, 5), (42, 21), chart))

    assert board.battle.outcome().winner == 0


def test_a_ship_that_cannot_get_there_stops_at_the_nearest_point():
    board = play_out(voyage(DEEP, (5, 5), (50, 30), {"land": [box(30, 0, 60, 40)]}, turns=9))

    assert math.dist(track(board).coords[-1], (50, 30)) == pytest.approx(22, abs=0.1)
    assert of_kind(board.log, "moved")[-1]["turn"] <= math.ceil(math.dist((5, 5), (28, 30)) / 8)


TWO_BRIDGES = {
    "land": [box(0, 0, 28, 40), box(32, 0, 60, 40)],
    "bridges": [{"line": [(27, 15), (33, 15)]}, {"line": [(27, 35), (33, 35)]}],
}


@pytest.mark.parametrize("errand", [voyage, hunt])
def test_a_tank_takes_the_nearer_bridge(errand):
    assert arrives(errand(TANK, (20, 5), (40, 5), TWO_BRIDGES), [(28, 15), (32, 15), (40, 5)])


@pytest.mark.parametrize("errand", [voyage, hunt])
def test_a_tank_takes_the_other_bridge_when_one_has_fallen(errand):
    board = errand(TANK, (20, 5), (40, 5), TWO_BRIDGES)
    board.battle.terrain.fallen[0] = True

    assert arrives(board, [(28, 35), (32, 35), (40, 5)])


def test_a_tank_goes_round_craters():
    board = voyage(TANK, (10, 20), (40, 20), {"land": ALL_LAND})
    board.battle.terrain.craters += [Segment(20, y, 20, y) for y in (18.5, 20, 21.5)]

    assert arrives(board, [(19, 23), (21, 23), (40, 20)])


@pytest.mark.parametrize("errand", [voyage, hunt])
@pytest.mark.parametrize("mode", ["heavy-tank", "light-tank", "gev"])
def test_a_vehicle_goes_round_a_swamp(mode, errand):
    chart = {"land": ALL_LAND, "swamp": [box(20, 12, 30, 28)]}

    board = errand(TANK | {"mode": mode}, (10, 20), (40, 20), chart)

    assert arrives(board, [(19.9, 28.1), (30.1, 28.1), (40, 20)])
    assert of_kind(board.log, "tested") == []


@pytest.mark.parametrize("errand", [voyage, hunt])
@pytest.mark.parametrize("start", [10, 13.9, 14.1, 16.1, 19.99])
@pytest.mark.parametrize("move", [4, 6])
def test_a_tank_crosses_a_swamp_that_there_is_no_way_round(move, start, errand):
    chart = {"land": ALL_LAND, "swamp": [box(20, 0, 25, 40)]}

    assert arrives(errand(TANK | {"move": move}, (start, 20), (40, 20), chart), [(40, 20)], 3)


def test_a_tank_crosses_by_the_ice_that_will_bear_it():
    chart = {"land": TWO_BRIDGES["land"]}
    chart["ice"] = [
        {"area": box(28, 0, 32, 20), "strength": 3},
        {"area": box(28, 0, 32, 40), "strength": 4},
    ]

    assert arrives(voyage(TANK, (20, 5), (40, 5), chart), [(28, 20.1), (32, 20.1), (40, 5)])


def test_a_tank_goes_round_the_end_of_a_lane():
    board = voyage(TANK, (20, 5), (40, 5), {"ice": [{"area": ALL_LAND[0], "strength": 9}]})
    board.battle.terrain.lanes += [Segment(30, 0, 30, 10), Segment(30, 10.5, 30, 20)]

    assert arrives(board, [(29.2, 20.8), (30.8, 20.8), (40, 5)])


def test_a_gev_crosses_an_island_and_a_stream():
    chart = {"land": [box(15, 0, 40, 40)], "streams": [{"line": [(30, 0), (26, 40)]}]}

    assert arrives(voyage(TANK | {"mode": "gev"}, (5, 5), (50, 30), chart), [(50, 30)], 3)


PACK = {"ice": [{"area": box(15, 0, 45, 40), "strength": 5}]}


@pytest.mark.parametrize("errand", [voyage, hunt])
def test_a_boat_goes_round_ice_that_it_cannot_break(errand):
    floe = {"ice": [{"area": box(20, 0, 30, 35), "strength": 1}]}

    assert arrives(errand(RIV, (10, 5), (40, 5), floe), [(19.9, 35.1), (30.1, 35.1), (40, 5)])


@pytest.mark.parametrize("errand", [voyage, hunt])
def test_a_boat_follows_a_lane_that_doubles_back_and_passes_by_a_dead_end(errand):
    bends = [(15, 35), (35, 35), (35, 25), (20, 25), (20, 15), (45, 15)]
    board = errand(RIV, (5, 5), (55, 5), PACK)
    lanes = [Segment(*map(float, a + b)) for a, b in pairwise(bends)]
    board.battle.terrain.lanes += [Segment(15, 5, 43, 5), *lanes]

    assert arrives(board, [*bends, (55, 5)])


def test_a_boat_changes_lanes_where_two_cross():
    board = voyage(RIV, (5, 5), (55, 5), PACK)
    board.battle.terrain.lanes += [Segment(15, 10, 35, 30), Segment(45, 10, 30.4, 24.6)]

    assert arrives(board, [(15, 10), (30, 25), (45, 10), (55, 5)])


@pytest.mark.parametrize("start", [(5, 20), (14, 2), (12, 38)])
def test_a_barge_follows_its_icebreaker_through_a_crooked_strait(start):
    chart = PACK | {"land": [box(22, 0, 24, 25), box(34, 15, 36, 40)]}
    breaker = unit("Breaker", (10, 20), SEA)

    board = play_out(voyage(BARGE, start, (55, 20), chart, turns=16, others=[breaker]))

    assert board.battle.outcome().winner == 0


def test_an_icebreaker_uses_a_lane_that_is_handy():
    board = voyage(SEA, (10, 20), (50, 20), PACK)
    board.battle.terrain.lanes.append(Segment(15, 24, 45, 24))

    assert arrives(board, [(15, 24), (45, 24), (50, 20)])


def any_voyage(seed):
    """Between two points that Shapely says are joined, with a little room, but not in a line."""
    randomness = Random(seed)
    while True:
        chart, figures = any_map(randomness), any_unit(randomness, randomness.choice(MODES[:-2]))
        figures |= {"move": randomness.randint(4, 8), "weapons": None, "magazine": None}
        for bridge in chart["bridges"]:
            bridge.pop("held_by", None)
        atlas = Atlas(chart, TABLE)
        barred = atlas.forbidden(figures, figures["mode"] == "sub")
        regions = shapely.get_parts((atlas.table - barred).buffer(-0.22))
        for start, goal in ((spot(randomness), spot(randomness)) for _ in range(20)):
            line = LineString([start, goal])
            joined = any(r.contains(Point(start)) and r.contains(Point(goal)) for r in regions)
            worth_a_roll = not Point(goal).dwithin(atlas.swamp | atlas.streams, 1.5)
            if joined and worth_a_roll and line.intersects(barred | atlas.swamp):
                return voyage(figures, start, goal, chart, size=TABLE)


@pytest.mark.parametrize("seed", range(30))
def test_any_unit_gets_wherever_there_is_a_way_to(seed):
    board = play_out(any_voyage(seed))

    assert board.battle.outcome().winner == 0
    assert track(board).length < 4 * math.hypot(*TABLE)


def test_a_map_of_400_points_can_be_crossed_among_every_kind_of_unit():
    randomness = Random(1)
    islands = [
        [
            (x + randomness.uniform(1, 3) * dx, y + randomness.uniform(1, 3) * dy)
            for dx, dy in box(-1, -1, 1, 1)
        ]
        for x in range(20, 140, 12)
        for y in range(8, 116, 12)
    ]
    chart = {"land": islands, "swamp": islands[:5]}
    chart["ice"] = [{"area": points, "strength": 4} for points in [box(50, 50, 80, 80)] * 5]
    others = [unit(f"Other {n}", (5, 10 + n), kind) for n, kind in enumerate((RIV, SEA, "gev"))]
    others += [unit(name, (32, 20), name) for name in ("heavy-tank", "infantry")]

    board = voyage(DEEP, (5, 5), (145, 110), chart, others=others, size=(150, 120))

    assert play_out(board).battle.outcome().winner == 0
