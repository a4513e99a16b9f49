"""The errors that a user can cause, and can mend."""

from collections.abc import Iterator
from contextlib import contextmanager

MOST_LISTED = 20  # mistakes in one message

_LONGEST_KEY = 200


class FireconError(Exception):
    """Something that firecon refuses, with a message fit to show to the user."""

    def lines(self) -> list[str]:
        """The message, parted where we mean a new line and not where a user's text has one."""
        return [str(self)]


class InputError(FireconError):
    """A file, flag or argument is wrong. The message gives the file, place, cause and remedy.

    It has a line for each of `mistakes`: this one, and any `others` that were found with it.

    >>> print(InputError("is too big. Use 2 at most.", "systems", 0, "level", source="a.toml"))
    a.toml: systems, entry 1, level: is too big. Use 2 at most.
    """

    def __init__(
        self,
        problem: str,
        *place: str | int,
        source: str = "",
        unread: tuple[str, ...] | None = None,
    ) -> None:
        super().__init__(problem)
        self.problem = problem
        self.place = place
        self.source = source
        self.unread = unread  # the path from `place` to a value that could not be read, if any
        self.others: list[InputError] = []

    @property
    def mistakes(self) -> list["InputError"]:
        return [self, *self.others]

    def lines(self) -> list[str]:
        lines = [
            ": ".join(filter(None, (each.source, describe_place(each.place), each.problem)))
            for each in self.mistakes
        ]
        more = ["There are more mistakes. Mend these, and try again."] * (len(lines) > MOST_LISTED)
        return lines[:MOST_LISTED] + more

    def __str__(self) -> str:
        return "\n".join(self.lines())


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
    steps = (f"entry {step + 1}" if isinstance(step, int) else step for step in place)
    return ", ".join(s if len(s) <= _LONGEST_KEY else f"{s[:_LONGEST_KEY]}..." for s in steps)


@contextmanager
def within(*place: str | int, source: str = "") -> Iterator[None]:
    """Say where any input error raised inside was found, unless it already knows its file."""
    try:
        yield
    except InputError as error:
        for mistake in error.mistakes:
            if not mistake.source:
                mistake.place = (*place, *mistake.place)
                mistake.source = source
        raise
