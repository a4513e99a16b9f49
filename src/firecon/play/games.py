"""Asking a battle's own game for what people need in order to play it."""

import hashlib

from firecon.core.dice import DieWanted, SeededDice
from firecon.core.state import State
from firecon.core.validation.errors import InputError
from firecon.formats.saves import PlayedGame
from firecon.games.interface.play import AnyPlay
from firecon.games.registry import GAMES
from firecon.play.asking import Asker
from firecon.play.dice import DiceAsker
from firecon.play.sight import Sight


def play_of(name: str) -> AnyPlay:
    game = GAMES[name]
    if game.play is None:
        raise InputError(
            f"only the computer can play {game.title}.", "game", remedy="Try it in the lab."
        )
    return game.play


def sight_of(game: PlayedGame, side: int | None, battle: State | None = None) -> Sight[State]:
    """Of the game as it stands, or of one of its earlier positions."""
    salt = hashlib.blake2s(f"pieces {game.seed} {game.number}".encode()).digest()
    return play_of(game.scenario.plan.game).sight(battle or game.match.state, side, salt)


def asker_for(game: PlayedGame, sight: Sight[State]) -> Asker:
    match, play = game.match, play_of(game.scenario.plan.game)
    assert match.waiting is not None
    if isinstance(match.waiting, DieWanted):
        seeded = SeededDice(game.seed, game.number)
        sides = [side.name for side in game.scenario.plan.sides]
        return DiceAsker(match, seeded, sides, play, sight)
    return play.asker(match.waiting, sight)
