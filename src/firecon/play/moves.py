"""A seat's moves. After each, whatever leaves nothing to decide passes by itself."""

from collections.abc import Callable

from firecon.core.decisions import Decision
from firecon.core.dice import SeededDice
from firecon.core.engine.captains import BALANCED
from firecon.core.engine.referee import Commander
from firecon.core.validation.errors import IllegalAnswerError
from firecon.formats.saves import PlayedGame
from firecon.play.asking import Answer, Asker, FollowUp, Preview, Written
from firecon.play.games import asker_for, sight_of

Side = int | None  # a seat's: the referee has none, and answers for every person

ADVISER = BALANCED


def is_asked(game: PlayedGame, side: Side) -> bool:
    waiting = game.match.waiting
    if side is None:
        return waiting is not None
    return isinstance(waiting, Decision) and waiting.side == side


def asker(game: PlayedGame, side: Side) -> Asker:
    if not is_asked(game, side):
        raise IllegalAnswerError("There is nothing for you to decide now.")
    return asker_for(game, sight_of(game, side))


def preview(game: PlayedGame, side: Side, given: Answer) -> Preview:
    return asker(game, side).preview(given)


def suggestion(game: PlayedGame, side: Side) -> Answer:
    return asker(game, side).suggestion(adviser(game))


def answer(game: PlayedGame, side: Side, given: Answer) -> None:
    """A refused answer may leave the game part of the way, so the caller must take it back."""
    with sight_of(game, side).wording():
        _give(game, asker(game, side).written(given))


def pass_one(game: PlayedGame, side: Side) -> None:
    _give(game, _passing(game, side))


def pass_the_rest(game: PlayedGame, side: Side) -> None:
    """Do nothing for this question, and for any like it that follow in this step."""
    _passing(game, side)
    topics = (_topic(game), *asker(game, side).related_topics)
    _repeat(game, side, lambda asking: asking.passing() if _topic(game) in topics else None)


def leave_to_captain(game: PlayedGame, side: Side) -> None:
    """He takes over until this step ends, or it waits for another side or for dice."""
    asker(game, side)
    whose = _whose(game)

    def his_choice(asking: Asker) -> Written | None:
        return asking.written(asking.suggestion(adviser(game))) if _whose(game) == whose else None

    _repeat(game, side, his_choice)


def settle(game: PlayedGame) -> None:
    while isinstance(waiting := game.match.waiting, Decision):
        forced = asker_for(game, sight_of(game, waiting.side)).forced()
        if not forced:
            return
        for written in forced:
            game.match.answer(written)


def adviser(game: PlayedGame) -> Commander:
    """His random choices owe nothing to the game's seed."""
    return game.scenario.appoint(ADVISER, SeededDice(0, 0, "advice"))


def _passing(game: PlayedGame, side: Side) -> Written:
    nothing = asker(game, side).passing()
    if nothing is None:
        raise IllegalAnswerError("This question needs an answer.")
    return nothing


def _repeat(game: PlayedGame, side: Side, choose: Callable[[Asker], Written | None]) -> None:
    began = _step(game)
    while is_asked(game, side) and _step(game) == began and (written := choose(asker(game, side))):
        _give(game, written)


def _give(game: PlayedGame, answers: Written) -> None:
    began = _step(game), _whose(game)
    for written in answers:
        waiting = game.match.waiting
        if not isinstance(written, FollowUp):
            game.match.answer(written)
        elif isinstance(waiting, Decision) and (_step(game), waiting.side) == began:
            for due in written.written(waiting):
                game.match.answer(due)
    settle(game)


def _step(game: PlayedGame) -> tuple[int, int]:
    return game.match.state.turn, game.match.state.step


def _topic(game: PlayedGame) -> str | None:
    return getattr(game.match.waiting, "topic", None)


def _whose(game: PlayedGame) -> int | None:
    return getattr(game.match.waiting, "side", None)
