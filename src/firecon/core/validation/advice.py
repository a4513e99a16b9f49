"""Advice that names an argument: as a flag, as a Python keyword, or on the site not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import Enum, auto


class FrontEnd(Enum):
    PYTHON = auto()
    COMMAND_LINE = auto()
    SITE = auto()


# Like a locale. It is not an argument because notices are worded deep inside every job.
_front_end = ContextVar("front_end", default=FrontEnd.PYTHON)


@contextmanager
def worded_for(front_end: FrontEnd) -> Iterator[None]:
    token = _front_end.set(front_end)
    try:
        yield
    finally:
        _front_end.reset(token)


@dataclass(frozen=True)
class Using:
    """How to do what some advice says. It is left out on the site, where a page has controls."""

    command_line: str
    python: str
    argument: str = ""  # its name in Python and in the JSON API, if it is one

    def __str__(self) -> str:
        ways = {FrontEnd.COMMAND_LINE: self.command_line, FrontEnd.PYTHON: self.python}
        way = ways.get(_front_end.get())
        return f" with {way}" if way else ""


def using(argument: str, value: str | bool = "", *, flag: str = "") -> Using:
    """An argument of the public functions. Its flag has the same name, unless `flag` is given."""
    flag = flag or f"--{argument}"
    typed = f"{flag} {value}" if value and isinstance(value, str) else flag
    return Using(typed, f"{argument}={value!r}" if value else f"`{argument}=`", argument)


class Advice:
    """It is worded when it is shown, so it may be made in a worker that knows no front end.

    >>> advice = Advice("Switch it on", using("rules", "storms"), ", or take this out.")
    >>> for front_end in FrontEnd:
    ...     with worded_for(front_end):
    ...         print(advice)
    Switch it on with rules='storms', or take this out.
    Switch it on with --rules storms, or take this out.
    Switch it on, or take this out.
    """

    def __init__(self, *parts: str | Using) -> None:
        self.parts = parts

    @property
    def argument(self) -> str:
        """The first that it names."""
        return next((part.argument for part in self.parts if isinstance(part, Using)), "")

    def __str__(self) -> str:
        return "".join(map(str, self.parts))
