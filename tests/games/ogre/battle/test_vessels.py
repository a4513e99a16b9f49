"""River craft and seagoing ships: shores, streams, piers and bridges."""

import math

import pytest

from tests.games.ogre.board import RIV, SEA, Board, box, unit
from tests.games.ogre.trials import COAST, DEEP, Trial
from tests.table import of_kind, only

CREEK = COAST | {"streams": [{"line": [(19, 50), (61, 50)]}]}
ISLET = {"land": [box(14, 9, 15, 11)]}


def bridged(clears):
    return {"bridges": [{"line": [(14, 0), (14, 20)], "clears": clears}]}


@pytest.mark.parametrize("ground", ["land", "swamp"])
def test_on_7_a_river_craft_may_touch_the_shore_but_not_cross_it(ground):
    assert Trial(RIV, (15, 10), {ground: COAST["land"]}).goes_just(5, "ON-7")


def test_on_7_it_cannot_jump_a_spit():
    trial = Trial(RIV, (10, 10), {"land": [box(14, 0, 14.01, 20)]})

    assert trial.cannot_go("ON-7", (18, 10))


def test_on_7_up_to_size_3_a_craft_goes_up_a_stream_at_full_rate_with_no_roll():
    trial = Trial(RIV, (18, 50), CREEK, size=3)

    assert trial.goes_just(8, "OG-TURN-1")
    assert trial.play("recovery 1") == []
    assert trial.cannot_go("ON-7", (27, 50.6))


@pytest.mark.parametrize("size", [4, 9])
def test_on_7_from_size_4_a_stream_is_half_rate(size):
    trial = Trial(RIV, (18, 50), CREEK, size=size)

    assert trial.goes_just(2 + 3, "ON-7", dice=[3])
    assert trial.goes_just(4, "ON-7")


@pytest.mark.parametrize("face", range(1, 7))
def test_on_7_it_rolls_on_entering_and_sticks_there_on_1_or_2(face):
    trial = Trial(RIV, (18, 50), CREEK, size=4)

    assert trial.go((23, 50), dice=[face]) == ((20, 50) if face <= 2 else (23, 50))
    assert trial.unit.stuck == (face <= 2)
    assert only(trial.log, "tested")["rule"] == "ON-7"


@pytest.mark.parametrize("face", range(1, 7))
def test_on_7_it_rolls_again_at_the_start_of_each_of_its_own_turns_there(face):
    trial = Trial(RIV, (30, 50), CREEK, size=4)

    assert trial.play("recovery 2") == []
    trial.play("recovery 1", [face])

    assert trial.is_asked("movement 1") == (face > 2)


def test_on_7_it_rolls_each_time_that_it_enters_and_not_on_leaving():
    trial = Trial(RIV, (19.5, 50), CREEK, size=4)

    trial.go((20.5, 50), (19.5, 50), (20.5, 50), (19.5, 50), dice=[3, 4])

    assert trial.play("recovery 1") == []


def test_on_7_two_entries_in_one_move_have_dice_of_their_own():
    def faces(seed):
        trial = Trial(RIV, (19.5, 50), CREEK, size=4)
        trial.go((20.5, 50), (19.5, 50), (20.5, 50), dice=seed)
        return {event["dice"][0] for event in of_kind(trial.log, "tested")}

    assert any(len(faces(seed)) == 2 for seed in range(8))


def test_on_7_stopping_at_the_mouth_needs_no_roll():
    trial = Trial(RIV, (18, 50), CREEK, size=4)

    assert trial.go((20, 50)) == (20, 50)
    assert trial.play("recovery 1") == []


def test_on_7_a_stuck_craft_is_stuck_for_good_but_still_fires():
    barge = unit("Barge", (30, 50), RIV, size=4, attack=2, range=4)
    board = Board([barge], [unit("Tank", (30, 53), "light-tank")], map=CREEK)
    board.play("recovery 1", [1])

    assert board.play("recovery 1") == []
    assert board.move("Barge", [(31, 50)]) == []
    board.fire([6], board.attack("Tank", ("Barge", "gun")))
    assert not board["Tank"].in_play


@pytest.mark.parametrize("degrees", range(5, 90, 7))
def test_on_7_a_streams_mouth_is_open_on_a_coast_at_any_angle(degrees):
    dx, dy = 30 * math.cos(math.radians(degrees)), 30 * math.sin(math.radians(degrees))
    coast = [(50 - dx, 50 - dy), (50 + dx, 50 + dy), (90, 10)]
    chart = {"land": [coast], "streams": [{"line": [(48, 52), (55, 45)]}]}

    for aside in (0, 0.1, 0.23):
        assert Trial(RIV, (48 + aside, 52), chart).go((53 + aside, 47)) == (53 + aside, 47)


@pytest.mark.parametrize(("size", "clears"), [(3, 3), (9, 9)])
def test_on_7_the_scenario_says_what_passes_under_a_bridge(size, clears):
    assert Trial(RIV, (10, 10), bridged(clears), size=size).goes_just(8, "OG-TURN-1")
    assert Trial(RIV, (10, 10), bridged(clears - 1), size=size).goes_just(3.5, "ON-7")


def test_on_7_of_two_bridges_the_lower_counts():
    chart = {"bridges": bridged(9)["bridges"] + bridged(2)["bridges"]}

    assert Trial(RIV, (10, 10), chart).cannot_go("ON-7", (18, 10))


def test_on_7_a_crater_blocks_a_stream():
    trial = Trial(RIV, (25, 50), CREEK)
    trial.battle.terrain.restore({"lanes": [], "craters": [[30, 50, 30, 50]], "fallen": []})

    assert trial.goes_just(3.99, "OG-CM-3")


@pytest.mark.parametrize("ground", ["land", "swamp"])
@pytest.mark.parametrize(("kind", "clearance"), [(SEA, 1), (DEEP, 2)], ids=["shallow", "deep"])
def test_on_8_a_ship_keeps_its_distance_from_the_shore(kind, clearance, ground):
    trial = Trial(kind, (14, 10), {ground: COAST["land"]})

    assert trial.goes_just(6 - clearance, "ON-8")
    assert trial.go((20 - clearance, 18)) == (20 - clearance, 18)


def test_on_8_and_from_a_streams_mouth():
    assert Trial(SEA, (14, 50), CREEK).goes_just(5, "ON-8")


def test_on_8_the_clearance_holds_along_the_whole_path():
    assert Trial(SEA, (10.5, 11.99), ISLET).cannot_go("ON-8", (18.5, 11.99))
    assert Trial(SEA, (10.5, 12), ISLET).goes_just(8, "OG-TURN-1")


def test_on_8_the_clearance_is_round_at_a_headland():
    trial = Trial(DEEP, (20, 20), {"land": [box(5, 5, 15, 15)]})

    assert trial.cannot_go("ON-8", (16.19, 16.59))
    assert trial.go((16.2, 16.6)) == (16.2, 16.6)


@pytest.mark.parametrize(("kind", "width"), [(SEA, 2), (DEEP, 4)], ids=["shallow", "deep"])
def test_on_8_a_strait_must_be_twice_the_clearance_wide(kind, width):
    def strait(gap):
        return {"land": [box(13, 0, 15, 20 - gap / 2), box(13, 20 + gap / 2, 15, 40)]}

    assert Trial(kind, (10, 20), strait(width)).go((18, 20)) == (18, 20)
    assert Trial(kind, (10, 20), strait(width - 0.01)).cannot_go("ON-8", (18, 20))


def test_on_8_at_a_pier_it_may_come_up_to_the_shore_but_no_further():
    trial = Trial(DEEP, (14, 50), CREEK | {"piers": [box(17, 48, 25, 52)]})

    assert trial.goes_just(6, "ON-8")
    assert "alongside a pier (ON-8)" in trial.last_move()
    assert trial.cannot_go("ON-8", (19, 52.1))


def test_on_8_the_tables_edge_is_no_shore():
    assert Trial(DEEP, (5, 5)).go((0, 0)) == (0, 0)


def test_on_8_a_ship_passes_under_a_bridge_only_if_the_scenario_says_so():
    unsaid = {"bridges": [{"line": [(14, 0), (14, 20)]}]}
    trial = Trial(SEA, (10, 10), bridged(12))

    assert Trial(SEA, (10, 10), unsaid, size=10).goes_just(3.5, "ON-8")
    assert trial.goes_just(8, "OG-TURN-1")
    assert "under a bridge (ON-8)" in trial.last_move()


def test_on_8_a_fallen_bridge_bars_nothing():
    trial = Trial(SEA, (10, 10), bridged(0))
    trial.battle.terrain.fallen[0] = True

    assert trial.go((18, 10)) == (18, 10)
