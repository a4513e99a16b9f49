"""What the captain does where land meets sea."""

import pytest

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from tests.games.ogre.board import RIV, SEA, SUB, Board, box, unit

COAST = {"size": (72, 48), "map": {"land": [box(40, 0, 72, 48)]}}


def steps_of(board):
    captain_dice = SeededDice(1, 0, "captains")
    captains = [board.scenario.appoint("balanced", captain_dice) for _ in "AB"]
    referee = Referee(board.battle, SeededDice(1, 0, "battle"), captains)
    while not board.battle.over:
        referee.play_step()
        yield


@pytest.mark.parametrize("kind", ["ogre-mk-v", "infantry"])
def test_a_unit_that_cannot_fire_in_water_comes_to_the_shore_and_no_further(kind):
    board = Board([unit("Army", (52, 24), kind)], [unit("Hulk", (20, 24), SEA, move=0)], **COAST)

    nearest = min(board["Army"].x for _ in steps_of(board))

    assert 40 <= nearest < 42


def test_a_submarine_surfaces_to_shell_what_its_torpedoes_cannot_reach():
    arms = {"weapons": {"torpedo-tube": 1, "light-naval-gun": 1}, "magazine": {"torpedo": 4}}
    post = unit("Post", (44, 24), "command-post")
    board = Board([unit("Sub", (20, 24), SUB, **arms)], [post], **COAST)

    list(steps_of(board))

    assert not board["Post"].in_play


@pytest.mark.parametrize(("escort_size", "warned"), [(6, True), (7, False)])
def test_a_delivery_across_ice_that_no_ship_can_break_gets_a_notice(escort_size, warned):
    convoy = [
        unit("Barge", (20, 24), RIV),
        unit("Escort", (20, 30), RIV, size=escort_size),
    ]
    board = Board(
        convoy,
        [unit("Foe", (5, 5), "gev")],
        size=(72, 48),
        map={"ice": [{"area": box(30, 0, 40, 48), "strength": 5}]},
        victory={"side": "A", "deliver": ["Barge"], "to": (60, 24)},
    )

    assert any("through ice" in notice for notice in board.scenario.notices) == warned
