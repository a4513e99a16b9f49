"""A game that was saved in format 3 opens whole, and plays on."""

import json

from firecon.formats.saves import load_game
from firecon.play import moves
from tests.formats.desk import FIXTURES


def test_layers_of_armour_an_aces_work_and_the_hits_by_each_side_are_kept():
    game = load_game(FIXTURES / "layers.json")
    battle = game.match.state
    own, foe = battle.ships

    assert (foe.layers, foe.damage, foe.fire_controls) == ([4, 0], 1, [])
    assert battle.hits == [[0, 3], [0, 0]]
    assert [group.left() for group in battle.incoming] == [4]
    added = [event["pieces"].pop("text") for event in game.match.history]
    assert added[0] == [[0, 0, len(own.name)]]
    assert game.match.history == json.loads((FIXTURES / "layers.json").read_bytes())["events"]


def test_it_is_won_by_share():
    game = load_game(FIXTURES / "layers.json")

    while game.match.waiting is not None:
        moves.answer(game, 0, moves.suggestion(game, 0))

    assert game.scenario.terms.victory_by == "share"
    assert game.match.state.outcome().winner == 0  # Red's only fire control is past repair
