"""Trying out a game that comes from a file, before anyone sits down to it.

A file's shape is checked as it is read, but only play can tell whether what a marker or a house
rule remembers makes sense.
"""

from contextlib import suppress

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from firecon.core.rules.plugins import blaming_plugins
from firecon.core.validation.errors import FireconError, InputError
from firecon.formats.saves import DAMAGE_ERRORS, DAMAGED, PlayedGame
from firecon.play import moves
from firecon.play.games import asker_for, sight_of

_TURNS_AHEAD = 2


def try_out(game: PlayedGame, source: str) -> None:
    """Refuse one that would fail in play. The game itself is left as it is."""
    try:
        # A refusal, such as a plug-in's, is no sign of damage, and the players will be told of it.
        with suppress(FireconError), blaming_plugins():
            _look(game)
            _play_on(game)
    except DAMAGE_ERRORS as error:
        fault = f"it cannot be played on ({type(error).__name__}: {error})."
        raise InputError(fault, "state", remedy=DAMAGED, source=source) from error


def _look(game: PlayedGame) -> None:
    sight = sight_of(game, None)
    sight.scene()
    if game.match.waiting is not None:
        asker_for(game, sight).question()


def _play_on(game: PlayedGame) -> None:
    battle = game.match.checkpoint.clone()
    last = battle.turn + _TURNS_AHEAD
    captains = [moves.adviser(game) for _ in range(battle.sides)]
    referee = Referee(battle, SeededDice(0, 0), captains, log=[])
    while not battle.over and battle.turn <= last:
        referee.play_step()
