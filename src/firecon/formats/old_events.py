"""Giving pieces' ids to what was saved before it had them.

This is the only place where a piece is found by searching text for its name.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from firecon.core.engine.corrections import Correction
from firecon.core.events import MISREADINGS, PIECES, Record, each_text, from_record, with_marks
from firecon.core.mentions import Span, plain, spans_in
from firecon.core.state import State
from firecon.games.registry import GAMES

_NOT_OF_PIECES = ("kind", "rule", "text", "side", "sides", "winner")


class PieceFinder:
    """Any words that spell the name of one of a battle's pieces are taken to mean it."""

    def __init__(self, game: str, battle: State) -> None:
        self._game = game
        self._battle = battle

    def events(self, records: Iterable[Record]) -> list[Record]:
        return [self._event(record) for record in records]

    def correction(self, correction: Correction) -> Correction:
        if "spans" in correction.model_fields_set:
            return correction
        spans = list(map(tuple, self._spans(correction.name)))
        return correction.model_copy(update={"spans": spans})

    def _event(self, record: Record) -> Record:
        """Some have ids for their facts, but none for their text."""
        if PIECES not in record:
            facts = (key for key, fact in record.items() if self._names_a_piece(key, fact))
            record = record | {PIECES: {key: each_text(self._spans, record[key]) for key in facts}}
        if not isinstance(record[PIECES], dict) or "text" in record[PIECES]:
            return record
        return record | {PIECES: record[PIECES] | {"text": self._spans_in_text(record)}}

    def _names_a_piece(self, key: str, fact: object) -> bool:
        if isinstance(fact, list):
            return any(self._names_a_piece(key, item) for item in fact)
        return key not in _NOT_OF_PIECES and isinstance(fact, str) and bool(self._spans(fact))

    def _spans_in_text(self, record: Record) -> list[Span]:
        """By its facts' ids, if its kind of event is still worded as it was."""
        with suppress(*MISREADINGS):
            event = from_record(with_marks(record))
            if event is not None and plain(event.describe()) == record["text"]:
                return spans_in(event.describe())
        return self._spans(record["text"])

    def _spans(self, text: str) -> list[Span]:
        return [[self._ids[name[0]], *name.span()] for name in self._pattern.finditer(text)]

    @cached_property
    def _ids(self) -> dict[str, int]:
        play = GAMES[self._game].play
        names = [roller.name for roller in play.rollers(self._battle)] if play else []
        return {name: name.piece for name in names}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        names = "|".join(map(re.escape, sorted(self._ids, key=len, reverse=True)))
        return re.compile(rf"(?<!\w)(?:{names or '(?!)'})(?!\w)")
