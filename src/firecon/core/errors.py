"""The errors that a user can cause, and can mend."""

from collections.abc import Iterator
from contextlib import contextmanager


class FireconError(Exception):
    """Something that firecon refuses, with a message fit to show to the user."""


class InputError(FireconError):
    """A file, flag or argument is wrong. The message gives the file, place, cause and remedy.

    >>> print(InputError("is too big. Use 2 at most.", "systems", 0, "level", source="a.toml"))
    a.toml: systems, entry 1, level: is too big. Use 2 at most.
    """

    def __init__(self, problem: str, *place: str | int, source: str = "") -> None:
        super().__init__(problem)
        self.problem = problem
        self.place = place
        self.source = source

    def __str__(self) -> str:
        parts = (self.source, describe_place(self.place), self.problem)
        return ": ".join(part for part in parts if part)


class RuleOffError(InputError):
    """Something written needs a house rule that is off, which `rule` names."""

    def __init__(self, problem: str, rule: str = "") -> None:
        super().__init__(problem)
        self.rule = rule


class IllegalAnswerError(FireconError):
    """A commander's answer breaks a rule, which `rule` names."""

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(f"{reason} ({rule})" if rule else reason)
        self.rule = rule


def describe_place(place: tuple[str | int, ...]) -> str:
    """Spell out a path of keys, counting list entries from 1 as people do."""
    return ", ".join(f"entry {step + 1}" if isinstance(step, int) else step for step in place)


@contextmanager
def within(*place: str | int, source: str = "") -> Iterator[None]:
    """Say where any input error raised inside was found, unless it already knows its file."""
    try:
        yield
    except InputError as error:
        if not error.source:
            error.place = (*place, *error.place)
            error.source = source
        raise
