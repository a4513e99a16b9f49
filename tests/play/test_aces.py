"""An ace's choices, as they are put to a person."""

from firecon.formats.saves import load_game, save_game
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from tests.play.asking import CONTROL, begin, give, reach, scenario, ship

BAY = {"type": "fighter-bay", "fighters": 4, "pilots": "ace"}


def with_groups_at(*spots):
    blue, red = ship("Ark", BAY, at=(10, 20)), ship("Foe", BAY, CONTROL, at=(40, 20), armour=[2, 2])
    game = begin(scenario([blue], [red]))
    battle = game.match.checkpoint
    for carrier, spot in zip(battle.ships, spots, strict=False):
        (bay,) = carrier.bays
        bay.stock[0] = 0
        battle.incoming.append(FighterGroup(carrier, bay, 4, *spot))
    game.match.advance()
    return game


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
