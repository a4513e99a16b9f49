"""The earlier turns of a game, as one side may look back on them."""

from bisect import bisect_left
from dataclasses import dataclass
from operator import itemgetter

from firecon.core.state import State
from firecon.core.validation.errors import InputError
from firecon.formats.saves import DAMAGE_ERRORS, DAMAGED, PlayedGame
from firecon.play.dice import noted_as_entered
from firecon.play.games import sight_of
from firecon.play.log import Transcript
from firecon.play.moves import Side
from firecon.play.scenes import LogLine, Scene
from firecon.play.sight import Sight

_TURN = itemgetter("turn")


@dataclass(frozen=True, kw_only=True)
class PastTurn:
    """The table as a turn began, and all that then happened in it."""

    turn: int
    scene: Scene
    log: list[LogLine]


def past_turn(game: PlayedGame, side: Side, turn: int) -> PastTurn:
    scene = sight_at(game, side, turn).scene()
    return PastTurn(turn=turn, scene=scene, log=log(game, sight_of(game, side), turn, turn))


def log(
    game: PlayedGame, sight: Sight[State], first: int, last: int, kept: Transcript | None = None
) -> list[LogLine]:
    """The `sight` is of the present, so ships have the names by which its side knows them now."""
    events = game.match.events
    start, stop = (bisect_left(events, turn, key=_TURN) for turn in (first, last + 1))
    shown = noted_as_entered(events[start:stop]) if game.typed_dice else events[start:stop]
    return sight.lines(shown, events[:start], kept)


def sight_at(game: PlayedGame, side: Side, turn: int | None) -> Sight[State]:
    """As a turn began, or with none as things stand."""
    match = game.match
    if turn is None:
        return sight_of(game, side)
    saved = next((start for start in match.turn_starts if start["turn"] == turn), None)
    if saved is None and turn == match.checkpoint.turn:  # its first step is not over
        return sight_of(game, side, match.checkpoint)
    if saved is None:
        raise InputError(
            f"the game has no turn {turn}.", "turn", remedy=f"Give 1 to {match.state.turn}."
        )
    battle = game.scenario.start(game.seed, game.number)
    try:
        battle.restore(saved)
        sight_of(game, None, battle).scene()  # opening a file tries only its last position
    except DAMAGE_ERRORS as error:
        raise InputError(f"turn {turn} does not fit the game.", remedy=DAMAGED) from error
    return sight_of(game, side, battle)
