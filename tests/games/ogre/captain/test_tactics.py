"""The captain fights as a practised player would. Distances come from the units' own figures."""

import math
from collections import Counter

import pytest

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from firecon.games.ogre.captain.doctrine import DOCTRINES
from firecon.games.ogre.captain.hazards import hazard_of
from firecon.games.ogre.captain.plot import NavalPlot
from firecon.games.ogre.maps.footing import ON_ICE
from tests.games.ogre.board import RIV, SEA, Board, box, unit
from tests.table import of_kind

SIZE = (72, 48)
GUNS = {"medium-naval-gun": 2}  # of range 12
STRIKE = SEA["move"] + 12  # a move and a shot
ALL_LAND = {"land": [box(0, 0, *SIZE)]}


def warship(name, at, weapons=GUNS, **figures):
    return unit(name, at, SEA, weapons=weapons, **figures)


def board_of(ours, theirs, turn=1, **plan):
    board = Board(ours, theirs, size=SIZE, **plan)
    board.battle.turn = turn
    return board


def play(board, until=None, captains=("balanced", "balanced"), seed=1):
    """To the end of a step, or of the battle."""
    dice, battle = SeededDice(seed, 0, "captains"), board.battle
    commanders = [board.scenario.appoint(name, dice) for name in captains]
    referee = Referee(battle, SeededDice(seed, 0), commanders, board.log)
    while not battle.over:
        name = battle.steps[battle.step].name
        referee.play_step()
        if name == until:
            break
    return board


def apart(board, first, second):
    return board[first].range_to(board[second])


def place(board, name):
    return board[name].x, board[name].y


def targets(board):
    return [e["target"] for e in of_kind(board.log, "attacked") if not e["glancing"]]


def test_it_stops_short_of_giving_an_equal_ship_the_first_shot():
    board = play(board_of([warship("Ours", (20, 24))], [warship("Foe", (45, 24))]), "end 1")

    assert STRIKE < apart(board, "Ours", "Foe") < 25


@pytest.mark.parametrize("captain", ["balanced", "look-ahead"])
def test_it_takes_the_first_shot_when_it_is_offered(captain):
    board = board_of([warship("Ours", (20, 24))], [warship("Foe", (39, 24))])

    assert len(targets(play(board, "end 1", (captain, "balanced")))) == 2


def test_a_faster_ship_lies_where_it_could_strike_and_the_enemy_could_not():
    board = board_of([warship("Ours", (20, 24), move=12)], [warship("Foe", (48, 24), move=4)])

    assert 4 + 12 < apart(play(board, "end 1"), "Ours", "Foe") <= 12 + 12


def test_it_fires_from_beyond_the_reach_of_a_shorter_weapon():
    ours = warship("Ours", (20, 24), {"superheavy-naval-gun": 2})  # of range 16
    board = play(board_of([ours], [warship("Foe", (30, 24), {"torpedo": 4}, move=6)]), "end 1")

    assert 6 + 8 < apart(board, "Ours", "Foe") <= 16


def test_a_ship_waits_for_the_rest_before_it_attacks_a_fleet():
    ours = [warship("Van", (31, 24)), warship("Rear", (8, 20)), warship("Last", (8, 28))]
    theirs = [warship(f"Foe {name}", (50, y)) for name, y in zip("ABC", (22, 24, 26), strict=True)]

    board = play(board_of(ours, theirs), "end 1")

    assert apart(board, "Van", "Foe B") > STRIKE
    assert board["Rear"].x > 15


@pytest.mark.parametrize(("hurt", "closes"), [("Foe", False), ("Ours", True)])
def test_late_on_it_plays_for_time_if_ahead_and_attacks_if_behind(hurt, closes):
    board = board_of([warship("Ours", (25, 24))], [warship("Foe", (47, 24))], turn=10)
    board[hurt].damage = 5

    assert (apart(play(board, "end 1"), "Ours", "Foe") <= STRIKE) == closes


def test_waiting_does_not_win_a_duel():
    winners = Counter()
    for seed in range(4):
        for captains in (("balanced", "stand-off"), ("stand-off", "balanced")):
            board = board_of([warship("Ours", (6, 24))], [warship("Foe", (66, 24))])
            winner = play(board, captains=captains, seed=seed).battle.outcome().winner
            winners[None if winner is None else captains[winner]] += 1

    assert winners["stand-off"] <= winners["balanced"]


def test_it_silences_a_second_gun_before_it_finishes_a_disabled_one():
    board = board_of([warship("Ours", (20, 24))], [warship("Foe", (30, 24))])
    board.mount("Foe", "medium naval gun #1").disabled = 2
    board["Foe"].recount()

    assert targets(play(board, "fire 1"))[0] == "Foe's medium naval gun #2"


def test_it_fears_a_gun_that_is_about_to_recover():
    board = board_of([warship("Ours", (30, 24), {})], [warship("Foe", (45, 24))])
    for mount in board["Foe"].mounts:
        mount.disabled = 1
    board["Foe"].recount()

    assert apart(play(board, "end 1"), "Ours", "Foe") > STRIKE


def test_a_raider_passes_by_an_easy_prize_for_the_objective():
    theirs = [unit("Post", (66, 24), "command-post"), unit("Lure", (6, 40), "howitzer", range=1)]
    victory = {"side": "A", "destroy": ["Post"]}
    board = board_of(
        [unit("Tank", (10, 24), "heavy-tank")], theirs, map=ALL_LAND, victory=victory, turns=9
    )

    assert play(board).battle.outcome().winner == 0  # 52" to cover, at 6" a turn


def test_a_raider_with_no_time_to_spare_runs_the_gauntlet():
    theirs = [unit("Post", (50, 24), "command-post"), unit("Gun", (48, 24), "howitzer")]
    victory = {"side": "A", "destroy": ["Post"]}
    ours = [unit("Tank", (29, 24), "heavy-tank")]
    board = board_of(ours, theirs, turn=10, map=ALL_LAND, victory=victory)

    assert apart(play(board, "end 1"), "Tank", "Post") == pytest.approx(21 - 6)


def test_raiders_combine_against_a_bridge_that_none_could_harm_alone():
    chart = {
        "land": [box(0, 0, 72, 20), box(0, 28, 72, 48)],
        "bridges": [{"name": "Bridge", "line": [(50, 19), (50, 29)], "held_by": "B"}],
    }
    gevs = [unit("GEV", (10, y), "gev") for y in (21, 23, 25, 27)]
    victory = {"side": "A", "destroy": ["Bridge"]}
    board = board_of(gevs, [unit("Post", (5, 45), "command-post")], map=chart, victory=victory)

    assert set(targets(play(board))) == {"Bridge"}


DELIVERY = {"side": "B", "deliver": ["Cargo"], "to": (68, 24)}


def test_a_hunter_heads_off_a_faster_ship():
    cargo = warship("Cargo", (10, 24), {})
    board = board_of([warship("Ours", (40, 2), {"torpedo": 4}, move=4)], [cargo], victory=DELIVERY)

    x, y = place(play(board, "end 1"), "Ours")

    assert (x > 38, y > 5.5) == (True, True)  # straight at it would be (36.8, 4.4)


def test_it_leaves_a_cripple_that_cannot_arrive_in_time():
    convoy = [warship("Cargo", (40, y), {}) for y in (20, 28)]
    board = board_of([warship("Ours", (44, 21))], convoy, turn=8, victory=DELIVERY | {"count": 1})
    board["Cargo 1"].damage = 20  # 2" a turn for 5 turns, with 25" to go

    assert set(targets(play(board, "fire 1"))) == {"Cargo 2's hull"}


def test_an_escort_puts_itself_between_its_convoy_and_the_enemy():
    ours = [warship("Cargo", (10, 24), {}, move=4), warship("Escort", (8, 28))]
    victory = DELIVERY | {"side": "A"}
    board = board_of(ours, [warship("Foe", (70, 40), move=2)], victory=victory, turns=20)

    for _ in range(2):
        play(board, "end 1")

    assert apart(board, "Escort", "Foe") < apart(board, "Cargo", "Foe") - 3


ISLAND = {"land": [box(30, 20, 38, 28)]}


def ashore(board, name):
    return [e for e in of_kind(board.log, "moved") if e["unit"] == name and "shore" in e["text"]]


def test_a_gev_goes_round_an_island_that_would_stop_it_twice():
    board = board_of(
        [unit("GEV", (22, 24), "gev")], [unit("Foe", (56, 24), RIV, move=0)], map=ISLAND
    )

    assert ashore(play(board), "GEV") == []
    assert targets(board)


def test_a_gev_does_not_take_up_a_post_on_an_island():
    ours = [warship("Cargo", (20, 24), {}, move=2), unit("GEV", (24, 24), "gev")]
    board = board_of(
        ours,
        [unit("Foe", (70, 2), RIV, move=0)],
        map={"land": [box(25, 17, 48, 31)]},
        victory=DELIVERY | {"side": "A"},
        turns=40,
    )

    for _ in range(3):
        assert not play(board, "end 1")["GEV"].footing.ashore


def test_a_ship_does_not_run_into_a_bay():
    bay = [(0, 14), (22, 14), (22, 20), (11, 20), (11, 28), (22, 28), (22, 34), (0, 34)]
    board = board_of(
        [warship("Ours", (25, 24), {})], [warship("Foe", (50, 24))], map={"land": [bay]}
    )

    x, y = place(play(board, "end 1"), "Ours")

    assert not (x < 22 and 20 < y < 28)


def test_a_ship_steers_for_an_enemy_that_it_can_reach():
    theirs = [unit("Inland", (20, 46), "howitzer", range=1), unit("Boat", (66, 6), RIV, move=0)]
    board = board_of([warship("Ours", (20, 20))], theirs, map={"land": [box(0, 28, 72, 48)]})

    assert apart(play(board, "end 1"), "Ours", "Boat") == pytest.approx(math.hypot(46, 14) - 8)


def test_a_tank_keeps_off_ice_that_an_icebreaker_is_about_to_reach():
    chart = {"land": [box(0, 0, 30, 48)], "ice": [{"area": box(30, 0, 60, 48), "strength": 9}]}

    def hazard(x):
        foe = warship("Foe", (x, 24), {})
        board = board_of([unit("Tank", (29, 24), "light-tank")], [foe], map=chart)
        plot = NavalPlot(board.battle.view(0), DOCTRINES["balanced"])
        return hazard_of(plot, board["Tank"], ON_ICE, 33.0, 24.0)

    assert (hazard(36.5) > 0, hazard(37.5) > 0) == (True, False)  # it breaks 4" a turn
