"""Text that says which pieces it names, so that nothing has to be guessed from the words.

While `marking` is on, a piece's name that is put into text brings the piece's id with it:

>>> wasp = PieceName("Wasp", 3)
>>> with marking():
...     text = f"Wasp fleet loses {wasp}."
>>> pieces_in(text), plain(text), renamed(text, lambda _, after: f"a bogey{after}")
([3], 'Wasp fleet loses Wasp.', 'Wasp fleet loses a bogey.')
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Self

from firecon.core.validation.errors import FireconError

Span = Sequence[int]  # a piece's id, and where its name starts and ends in plain text

_MENTION = re.compile("\x01(\\d+)\x02([^\x03]*)\x03")
_marking = ContextVar("marking", default=False)


class PieceName(str):
    """It compares, sorts and saves as plain text. Before joining several, take `str` of each.

    Compiled code calls `__str__` only on what is declared to be of this class.
    """

    piece: int  # its index in the battle

    def __new__(cls, name: str, piece: int) -> Self:
        made = super().__new__(cls, name)
        made.piece = piece
        return made

    def __reduce__(self) -> tuple[type[Self], tuple[str, int]]:
        return type(self), (plain(self), self.piece)

    def __str__(self) -> str:
        return marked(self) if _marking.get() else plain(self)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __add__(self, other: str) -> str:
        return f"{self}{other}"

    def __radd__(self, other: str) -> str:
        return f"{other}{self}"


@contextmanager
def marking(on: bool = True) -> Iterator[None]:
    """An error that leaves it for code that expects no marks is made plain."""
    outside = _marking.get()
    _marking.set(on)
    try:
        yield
    except FireconError as error:
        if not outside:
            error.reword(plain)
        raise
    finally:
        _marking.set(outside)


def mention(piece: int, name: str) -> str:
    return "".join(("\x01", str(piece), "\x02", name, "\x03"))


def marked(text: str) -> str:
    """A bare name gets its marks, whether `marking` is on or not."""
    return mention(text.piece, text) if isinstance(text, PieceName) else text


def plain(text: str) -> str:
    return _MENTION.sub(r"\2", text) if "\x01" in text else str.__str__(text)


def pieces_in(text: str) -> list[int]:
    return [int(found[1]) for found in _MENTION.finditer(marked(text))]


def renamed(text: str, call: Callable[[int, str], str]) -> str:
    """`call` is given each piece and the words up to the next, and words them both."""
    first, *rest = _MENTION.split(marked(text))
    pairs = zip(rest[::3], rest[2::3], strict=True)
    return first + "".join(call(int(piece), after) for piece, after in pairs)


def spans_in(text: str) -> list[Span]:
    """With the plain text, they are the form in which marked text is stored."""
    spans: list[Span] = []
    marks = 0
    for found in _MENTION.finditer(marked(text)):
        start = found.start() - marks
        spans.append([int(found[1]), start, start + len(found[2])])
        marks += len(found[0]) - len(found[2])
    return spans


def with_spans(text: str, spans: Iterable[Span]) -> str:
    """The other way from `spans_in`."""
    parts, done = [], 0
    for piece, start, end in spans:
        parts += [text[done:start], mention(piece, text[start:end])]
        done = end
    return "".join([*parts, text[done:]])
