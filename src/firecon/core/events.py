"""The record of a battle."""

import contextlib
import copy
import dataclasses
import re
from collections.abc import Callable
from typing import Any, ClassVar, Protocol, Self

from firecon.core import mentions
from firecon.core.state import Outcome
from firecon.core.victory import WINNING_LEAD

Record = dict[str, Any]

# A record's key for the ids of the pieces that its facts and text name, and where.
PIECES = "pieces"

# What reading a record may raise, for a file from elsewhere can hold any facts.
MISREADINGS = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)

_KINDS: dict[str, list[type["Event"]]] = {}  # the two games use some of the same names


class Reader(Protocol):
    """A side that is reading the log. Ask it about the pieces that are marked in some words."""

    def owns(self, words: str) -> bool:
        """Whether the first of them is its own."""

    def reads(self, words: str) -> bool:
        """Whether it may know all about every one: none is hidden, nor has a hidden sheet."""

    def trusts(self, words: str) -> bool:
        """Whether it knows that none is a decoy."""

    def calls(self, words: str) -> str:
        """The words with its own names for them."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Event:
    """Something that happened: under which rule, with which dice, and who may know of it.

    Unless it says otherwise, it is kept from any side that may not know all about what it names.
    """

    batch: ClassVar[str] = ""  # events of one batch that come together happen all at once

    rule: str
    dice: tuple[int, ...] = ()
    seen_by: int | None = None  # a side's number, or None for everyone

    _kind: ClassVar[str]

    def __init_subclass__(cls, kind: str = "") -> None:
        """Records store its `kind`, which is the class's name unless another is given."""
        cls._kind = kind or re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()
        _KINDS.setdefault(cls._kind, []).insert(0, cls)

    def describe(self) -> str:
        raise NotImplementedError

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        """Whether a side may read it all. It is `addressed` if `seen_by` takes it in."""
        return addressed and reader.reads(self.describe())

    def glimpse(self, reader: Reader) -> str:
        """If not, what that side would see across a real table. Its names are changed for it."""
        return ""

    @property
    def rolled(self) -> str:
        return f"[{' '.join(map(str, self.dice))}]"

    def record(self, turn: int) -> Record:
        """The event as plain data. It holds its own words, so it outlives changes to the rules."""
        marked = {name: _with_own_marks(fact) for name, fact in vars(self).items()}
        text = self._marked_text(marked)
        facts = {name: each_text(mentions.plain, fact) for name, fact in marked.items()}
        naming = {name: fact for name, fact in marked.items() if _names_a_piece(fact)}
        naming["text"] = text
        return {
            "turn": turn,
            "kind": self._kind,
            **facts,
            "text": mentions.plain(text),
            PIECES: {name: each_text(mentions.spans_in, fact) for name, fact in naming.items()},
        }

    def _marked_text(self, marked_facts: Record) -> str:
        """A name keeps its marks in a format, but in a `join` only if it has them already.

        Marks that are there already mislead code that looks into a name, so both ways are tried.
        """
        with mentions.marking():
            formatted = self.describe()
        twin = copy.copy(self)
        vars(twin).update(marked_facts)
        joined = twin.describe()
        return joined if mentions.plain(joined) == mentions.plain(formatted) else formatted


def _with_own_marks(fact: object) -> object:
    if isinstance(fact, tuple):
        return tuple(map(_with_own_marks, fact))
    if isinstance(fact, list):
        return list(map(_with_own_marks, fact))
    return mentions.marked(fact) if isinstance(fact, str) else fact


def each_text(change: Callable[[str], object], fact: object) -> Any:
    """Change a fact that is text, or the text in one that is a list."""
    if isinstance(fact, list | tuple):
        return [each_text(change, item) for item in fact]
    return change(fact) if isinstance(fact, str) else fact


def _names_a_piece(fact: object) -> bool:
    if isinstance(fact, list | tuple):
        return any(map(_names_a_piece, fact))
    return isinstance(fact, str) and bool(mentions.pieces_in(fact))


def with_marks(record: Record) -> Record:
    """A record with its facts and text marked again."""
    return record | {name: _marked(record[name], at) for name, at in record[PIECES].items()}


def _marked(fact: object, spans: Any) -> object:
    if isinstance(fact, list):
        return [_marked(*pair) for pair in zip(fact, spans, strict=True)]
    return mentions.with_spans(fact, spans) if isinstance(fact, str) else fact


def from_record(record: Record) -> Event | None:
    """The event that made a record, unless its kind is unknown or has changed since."""
    facts: Record = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in record.items()
        if name not in ("turn", "kind", "text", PIECES)
    }
    for kind in _KINDS.get(record["kind"], ()):
        with contextlib.suppress(TypeError):
            return kind(**facts)
    return None


@dataclasses.dataclass(frozen=True, kw_only=True)
class OpenEvent(Event):
    """One that tells nothing of any record sheet, so that `seen_by` alone says who reads it."""

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        return addressed


@dataclasses.dataclass(frozen=True, kw_only=True)
class Result(OpenEvent):
    winner: str | None
    sides: tuple[str, ...]
    points_lost: tuple[float, ...]
    percent_kept: tuple[float, ...] = ()  # these two only if the battle is judged by share
    scores: tuple[float, ...] = ()

    @classmethod
    def of(cls, outcome: Outcome, sides: list[str], rule: str) -> Self:
        return cls(
            rule=rule,
            winner=None if outcome.winner is None else sides[outcome.winner],
            sides=tuple(sides),
            points_lost=tuple(lost / 100 for lost in outcome.hundredths_lost),
            percent_kept=tuple(outcome.verdict.percent_kept),
            scores=tuple(outcome.verdict.scores),
        )

    def describe(self) -> str:
        words = [self._by_side("Points lost", self.points_lost, "{:.2f}")]
        if self.percent_kept:
            words.append(self._by_side("Share kept", self.percent_kept, "{:.1f}%"))
        if len(self.scores) > 2:
            words.append(self._by_side("Shares destroyed, less share lost", self.scores, "{:+.1f}"))
        if self.winner is not None:
            return " ".join([*words, f"{self.winner} wins."])
        why = f": no side that is left leads by {WINNING_LEAD:g}" if self.scores else ""
        return " ".join([*words, f"A draw{why}."])

    def _by_side(self, heading: str, figures: tuple[float, ...], form: str) -> str:
        pairs = zip(self.sides, figures, strict=True)
        return f"{heading}: {', '.join(f'{side} {form.format(n)}' for side, n in pairs)}."
