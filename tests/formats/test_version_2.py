"""A game that was saved in format 2 goes on under the rules that it began with."""

from firecon.formats.saves import load_game, save_game
from tests.formats.desk import FIXTURES


def test_a_torpedo_that_has_been_declared_with_a_beam_under_one_fire_control_still_fires(tmp_path):
    save_game(load_game(FIXTURES / "torpedo.json"), tmp_path / "again.json")
    game = load_game(tmp_path / "again.json")

    game.match.answer([4, 2, 3])

    assert game.match.state.ships[1].damage == 1 + 3
    assert game.scenario.terms.victory_by == "points"
