"""The record of a battle."""

import contextlib
import dataclasses
import re
from typing import Any, ClassVar, Protocol

Record = dict[str, Any]

_KINDS: dict[str, list[type["Event"]]] = {}  # the two games use some of the same names


class Reader(Protocol):
    """A side that is reading the log. Ask it about the ships or units that some words name."""

    def owns(self, words: str) -> bool:
        """Whether the first of them is its own."""

    def reads(self, words: str) -> bool:
        """Whether it may know all about every one: none is hidden, nor has a hidden sheet."""

    def identifies(self, words: str) -> bool:
        """Whether none is a bogey."""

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

    def __init_subclass__(cls) -> None:
        _KINDS.setdefault(_kind(cls), []).insert(0, cls)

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
        facts = {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in vars(self).items()
        }
        return {"turn": turn, "kind": _kind(type(self)), **facts, "text": self.describe()}


def _kind(event: type[Event]) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", event.__name__).lower()


def revived(record: Record) -> Event | None:
    """The event that made a record, unless its kind is unknown or has changed since."""
    facts: Record = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in record.items()
        if name not in ("turn", "kind", "text")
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

    def describe(self) -> str:
        losses = zip(self.sides, self.points_lost, strict=True)
        verdict = "A draw." if self.winner is None else f"{self.winner} wins."
        return f"Points lost: {', '.join(f'{side} {lost:.2f}' for side, lost in losses)}. {verdict}"
