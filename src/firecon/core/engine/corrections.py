"""A referee's corrections, which bring a battle into line with the miniatures on a real table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from firecon.core.events import Event
from firecon.core.mentions import with_spans
from firecon.core.state import State
from firecon.core.validation.errors import IllegalAnswerError
from firecon.core.validation.forms import Flag, Form, Name, Number, Whole
from firecon.core.validation.names import quote

POSITION = "position"
WORKING_OR_LOST = ("working", "lost")
READY_OR_FIRED = ("ready", "fired")


@dataclass(frozen=True, kw_only=True)
class SheetEntry:
    """One figure that can be corrected. Its `key` follows the record sheet's `data-` attributes."""

    key: str
    label: str
    value: int
    most: int
    least: int = 0
    states: tuple[str, ...] = ()  # a word for each value, if it is no count
    tally: bool = True  # a count of losses, to which a battle goes on adding
    drawn: bool = True  # the record sheet has a mark for it

    def words(self, value: int) -> str:
        return self.states[value] if self.states else str(value)


Writer = Callable[[int], None]


class Correctable:
    """A piece of one position. Its `key` finds it again in a copy, or later in the step."""

    def __init__(self, thing: Any, key: str, name: str, known_to: int | None) -> None:
        self.thing = thing
        self.key = key
        self.name = name
        self.known_to = known_to  # the side that alone may know of it, if any
        self.upshot: list[str] = []  # what has followed from its corrections, in sentences

    def writers(self) -> Iterable[tuple[SheetEntry, Writer]]:
        """In an order in which all can be written to a new piece."""
        raise NotImplementedError

    def place(self, x: float, y: float) -> None:
        raise NotImplementedError

    def entries(self) -> list[SheetEntry]:
        return [entry for entry, _ in self.writers()]

    def entry(self, key: str) -> SheetEntry:
        return self._writer(key)[0]

    def checked(self, key: str, value: int) -> SheetEntry:
        """The entry, if it can have the value."""
        entry = self.entry(key)
        if not entry.least <= value <= entry.most:
            fault = f"{self.name} cannot have {value} for {entry.label}"
            raise IllegalAnswerError(f"{fault}.", remedy=f"Give {entry.least} to {entry.most}.")
        return entry

    def write(self, key: str, value: int) -> None:
        if value != self.checked(key, value).value:
            self._writer(key)[1](value)

    def _writer(self, key: str) -> tuple[SheetEntry, Writer]:
        for entry, writer in self.writers():
            if entry.key == key:
                return entry, writer
        raise IllegalAnswerError(f"{self.name} has no {quote(key)} that can be corrected now.")


Pieces = Callable[[State], list[Correctable]]  # of a position


@dataclass(frozen=True, kw_only=True)
class Corrected(Event):
    rule: str = "referee"
    piece: str
    what: str
    before: str
    after: str
    at: tuple[float, float] | None = None
    upshot: tuple[str, ...] = ()
    held: bool = False

    def describe(self) -> str:
        change = f"{self.piece}: {self.what} from {self.before} to {self.after}."
        if self.held:
            return f"When this action is over, the referee will correct {change}"
        return " ".join([f"The referee corrects {change}", *self.upshot])


@dataclass(frozen=True, kw_only=True)
class CorrectionDropped(Event):
    rule: str = "referee"
    piece: str
    why: str

    def describe(self) -> str:
        return f"A correction to {self.piece} is dropped. {self.why}"


class Correction(Form):
    """A new position, or else a new value for one entry.

    A tally moves by `change`, so that a correction that has to wait keeps the harm done meanwhile.
    """

    piece: Name
    name: str
    spans: list[tuple[Whole, Whole, Whole]] = []  # of the pieces that its name names
    key: Name
    at: tuple[Number, Number] | None = None
    value: Whole = 0
    change: Whole = 0
    due: Whole | None = None  # the number of a correction point of its step, or else the step's end
    noted: Flag = False  # the log has told of it as made

    def make(self, pieces: list[Correctable]) -> Corrected:
        piece = self._among(pieces)
        if self.at is not None:
            what, before, after = POSITION, _spot(piece.thing.x, piece.thing.y), _spot(*self.at)
            piece.place(*self.at)
        else:
            entry = piece.entry(self.key)
            moved = max(entry.least, min(entry.most, entry.value + self.change))
            value = moved if entry.tally else self.value
            piece.write(self.key, value)
            what, before, after = entry.label, entry.words(entry.value), entry.words(value)
        return Corrected(
            piece=piece.name,
            what=what,
            before=before,
            after=after,
            at=self.at,
            upshot=tuple(piece.upshot),
            seen_by=piece.known_to,
        )

    def make_if_possible(self, pieces: list[Correctable]) -> Event:
        try:
            return self.make(pieces)
        except IllegalAnswerError as error:
            known_to = next((piece.known_to for piece in pieces if piece.key == self.piece), None)
            return self.dropped(str(error), known_to)

    def dropped(self, why: str, seen_by: int | None) -> CorrectionDropped:
        return CorrectionDropped(piece=with_spans(self.name, self.spans), why=why, seen_by=seen_by)

    def reading(self, pieces: list[Correctable]) -> object:
        """What a position has for the figure that this corrects, or None if it is gone."""
        try:
            piece = self._among(pieces)
            return (piece.thing.x, piece.thing.y) if self.at else piece.entry(self.key).value
        except IllegalAnswerError:
            return None

    def _among(self, pieces: list[Correctable]) -> Correctable:
        for piece in pieces:
            if piece.key == self.piece:
                return piece
        raise IllegalAnswerError("It is no longer on the table.")


def _spot(x: float, y: float) -> str:
    return f"({x:.2f}, {y:.2f})"
