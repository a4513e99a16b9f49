"""A naval battle can stop anywhere."""

import json

import pytest

from firecon.core.dice import DieWanted
from firecon.core.validation.errors import IllegalAnswerError
from firecon.formats.saves import load_game, new_game, save_game
from tests.games.ogre.battle.test_invariants import Counting
from tests.games.ogre.board import RIV, Board, box, unit
from tests.games.ogre.random_scenarios import Chance


def new_captains_answer(game):
    """From a captain who has seen nothing of the battle but its present position."""
    decision, state = game.match.waiting, game.match.state
    captain = game.scenario.commanders(game.seed, game.number)[decision.side]
    return decision.write(captain.answer(state.view(decision.side), decision))


def between_people(chance):
    game = new_game(chance.scenario, chance.seed, chance.seed, people=[0, 1])
    game.match.advance()
    return game


@pytest.mark.parametrize("seed", [3, 10])
@pytest.mark.battles
def test_a_battle_saved_and_reloaded_at_every_decision_ends_as_its_twin(seed, tmp_path):
    chance, path = Chance(seed, turns=2), tmp_path / "game.json"
    game = between_people(chance)

    while game.match.waiting:
        save_game(game, path)
        game = load_game(path)
        game.match.answer(new_captains_answer(game))

    assert (game.match.state.to_json(), game.match.events) == chance.fight()


@pytest.mark.parametrize("seed", range(8))
def test_any_battle_paused_at_every_decision_ends_as_its_twin(seed):
    chance = Chance(seed, turns=4)
    game = between_people(chance)
    match = game.match

    while match.waiting:
        written = json.dumps(match.checkpoint.to_json())
        match.checkpoint = chance.scenario.start(0, 0)
        match.checkpoint.restore(json.loads(written))
        match.answer(json.loads(json.dumps(new_captains_answer(game))))

    assert (match.state.to_json(), match.events) == chance.fight()


@pytest.mark.parametrize("seed", range(6))
def test_the_same_dice_typed_in_give_the_same_battle(seed):
    chance, dice = Chance(seed, turns=4), Counting(seed)
    twin = chance.fight(dice)
    match = new_game(chance.scenario, seed, seed, typed_dice=True).match
    match.advance()

    for *_, face in dice.rolled:
        assert isinstance(match.waiting, DieWanted)
        match.answer(face)

    assert (match.state.to_json(), match.events) == twin


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ({"path": [[15, 10]]}, "ON-7"),
        ({"path": [[10, 18.1]]}, "OG-TURN-1"),
        ({"path": [[10, 11]] * 25}, "at most 24 points"),
        ({"path": [[10, float("nan")]]}, "not a list of points"),
        ({"path": [10, 11]}, "not a list of points"),
        ({"then": "fly"}, "not a course"),
        ({"then": ["stop"]}, "not a course"),
        ({"then": "ram", "target": 7}, "No enemy number 7"),
        ("north", "not a course"),
    ],
)
def test_a_refused_course_changes_nothing(answer, said):
    island = {"land": [box(12, 5, 20, 15)]}
    board = Board([unit("Boat", (10, 10), RIV)], [unit("Foe", (90, 90), RIV)], map=island)
    match = new_game(board.scenario, 1, 0, people=[0]).match
    match.advance()
    question = match.waiting

    with pytest.raises(IllegalAnswerError, match=said):
        match.answer(answer)

    assert (match.waiting, match.answers) == (question, [])
    assert question.question() == 'How does Boat move from (10.00, 10.00)? It has 8.00" left.'
