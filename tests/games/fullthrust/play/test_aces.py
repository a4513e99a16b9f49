"""An ace's choices, as they are put to a person."""

from firecon.formats.saves import load_game, save_game
from tests.play.asking import give, reach, with_groups_at


def words(asking):
    return [
        (option.name, option.odds.words if option.odds else option.note)
        for option in asking.question().options
    ]


def test_a_strike_counts_the_aces_die_and_he_is_then_asked_how_he_attacks(tmp_path):
    game = with_groups_at((38.0, 20.0))

    assert words(reach(game, "fighter strike"))[1][1].startswith("4.0 damage")  # 5 dice at 0.8
    give(game, 1)
    reach(game, "ace's shot")
    save_game(game, tmp_path / "game.json")
    options = words(reach(load_game(tmp_path / "game.json"), "ace's shot"))

    assert options[0] == ("with the group", "his dice add 1.6 damage")
    assert ("needle shot at fire control", "0.3 damage, 17% to wreck it") in options


def test_aces_who_meet_are_offered_a_duel():
    game = with_groups_at((25.0, 20.0), (25.0, 20.0))

    assert words(reach(game, "ace's duel")) == [
        ("with the group", "his dice add 1.6 kills"),
        ("one die at their ace", "50% to kill him"),
    ]
