"""Correcting a game that has paused in the middle of a step, without rewriting what has happened.

A step is replayed from its start. A correction goes in at that start, or else at one of the step's
latest correction points, if the step then runs as it did. Otherwise it waits for the next point.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from firecon.core.decisions import Allot, Choose, Decision, Place
from firecon.core.engine.corrections import (
    POSITION,
    Correctable,
    Corrected,
    Correction,
    SheetEntry,
)
from firecon.core.engine.match import Played
from firecon.core.mentions import marking, plain, spans_in
from firecon.core.state import State
from firecon.core.validation.errors import IllegalAnswerError
from firecon.formats.saves import PlayedGame
from firecon.play import moves
from firecon.play.games import sight_of
from firecon.play.scenes import PieceId
from firecon.render.maps.scenes import Spot


@dataclass(frozen=True, kw_only=True)
class Correctables:
    """What may be corrected of one piece. `held` tells of corrections that have yet to show."""

    name: str
    at: Spot
    entries: list[SheetEntry]
    held: list[str]


def correctables(game: PlayedGame, piece: PieceId) -> Correctables:
    found, match = _found(game, piece), game.match
    held = [
        correction.make_if_possible(game.scenario.correctables(match.state.clone()))
        for correction in match.held
        if correction.piece == found.key
    ]
    return Correctables(
        name=found.name,
        at=(found.thing.x, found.thing.y),
        entries=found.entries(),
        held=[
            plain((replace(e, held=True) if isinstance(e, Corrected) else e).describe())
            for e in held
        ],
    )


def correct(game: PlayedGame, piece: PieceId, at: Spot | None, entries: Mapping[str, int]) -> None:
    """A refusal may leave the game part of the way, so the caller must take it back."""
    if game.match.state.over:
        raise IllegalAnswerError("The game is over.", remedy="Undo its last move to correct it.")
    found = _found(game, piece)
    with marking():
        name = _found(game, piece).name  # a marker's name has its ship's in it
    spans = [(named, start, end) for named, start, end in spans_in(name)]
    correction_of = partial(Correction, piece=found.key, name=plain(name), spans=spans)
    corrections = [] if at is None else [correction_of(key=POSITION, at=at)]
    for key, value in entries.items():
        change = value - found.checked(key, value).value
        corrections.append(correction_of(key=key, value=value, change=change))
    if not any([_make(game, correction, found.known_to) for correction in corrections]):  # noqa: C419
        raise IllegalAnswerError(f"That would change nothing of {found.name}.")
    moves.settle(game)


def _found(game: PlayedGame, piece: PieceId) -> Correctable:
    thing = sight_of(game, None).find(piece)
    for found in game.scenario.correctables(game.match.state):
        if found.thing is thing:
            return found
    raise IllegalAnswerError("No such piece is on the table.")


def _make(game: PlayedGame, correction: Correction, known_to: int | None) -> bool:
    """Return whether anything has changed."""
    match, pieces = game.match, game.scenario.correctables
    replaced = [c for c in match.held if (c.piece, c.key) == (correction.piece, correction.key)]
    if replaced:
        match.corrections.remove(replaced[0])
        match.note(correction.dropped("The referee has thought again.", known_to))
    corrected = match.state.clone()
    with marking():
        event = correction.make(pieces(corrected))
    if event.before == event.after:
        return bool(replaced)
    made = _fit_in(game, correction, correction.reading(pieces(corrected)))
    match.note(replace(event, held=not made))
    if made:
        match.advance()
    else:
        match.corrections.append(correction.model_copy(update={"due": len(match.points)}))
    return True


def _fit_in(game: PlayedGame, correction: Correction, wanted: object) -> bool:
    """Put it in as early as it changes only what is yet to come, and return whether it went in."""
    match, pieces = game.match, game.scenario.correctables
    before = match.rehearse(match.checkpoint)

    def fits(start: State, corrections: list[Correction]) -> bool:
        now = match.rehearse(start, corrections=corrections)
        return _same_past(before, now) and correction.reading(pieces(now.state)) == wanted

    # One that went in before an earlier correction could change the number of that one's point.
    passed = [c.due for c in match.corrections if c.due is not None and c not in match.held]
    if not passed:
        start = match.checkpoint.clone()
        with suppress(IllegalAnswerError):
            correction.make(pieces(start))
            if fits(start, match.corrections):
                match.checkpoint = start
                return True
    latest = {kind: number for number, kind in enumerate(match.points)}
    for due in sorted({max([number, *passed]) for number in latest.values()}):
        amended = [*match.corrections, correction.model_copy(update={"due": due, "noted": True})]
        with suppress(IllegalAnswerError):
            if fits(match.checkpoint, amended):
                match.corrections = amended
                return True
    return False


def _same_past(before: Played, now: Played) -> bool:
    return (
        now.log[: len(before.log)] == before.log
        and now.throws == before.throws
        and [*map(_gist, now.answered)] == [*map(_gist, before.answered)]
    )


def _gist(decision: Decision[Any]) -> list[object]:
    """All that gives an answer its meaning."""
    gist: list[object] = [decision.topic, decision.side, decision.unit]
    if isinstance(decision, Choose | Place):
        gist += decision.option_names()
    if isinstance(decision, Allot):
        gist += [decision.item_names(), decision.target_names()]
    return gist
