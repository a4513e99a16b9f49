"""The errors that a user can cause, and can mend."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from firecon.core.validation.advice import Advice

MOST_LISTED = 20  # mistakes in one message

_LONGEST_KEY = 200


class FireconError(Exception):
    """Something that firecon refuses, with a message fit to show to the user.

    `cause` and `remedy` are whole sentences. `rule` is the id or name of the rule concerned.
    """

    def __init__(self, cause: str, *, remedy: str | Advice = "", rule: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.advice = remedy if isinstance(remedy, Advice) else Advice(remedy)
        self.rule = rule

    @property
    def remedy(self) -> str:
        return str(self.advice)

    @property
    def argument(self) -> str:
        """The argument that the remedy says to give, if any."""
        return self.advice.argument

    @property
    def problem(self) -> str:
        """The cause and the remedy."""
        return f"{self.cause} {self.remedy}" if self.remedy else self.cause

    def reword(self, change: Callable[[str], str]) -> None:
        self.cause = change(self.cause)
        self.advice = Advice(*(change(p) if isinstance(p, str) else p for p in self.advice.parts))
        self.args = (self.cause,)

    def lines(self) -> list[str]:
        """The message, parted where we mean a new line and not where a user's text has one."""
        return [self.problem]

    def __str__(self) -> str:
        return "\n".join(self.lines())


class InputError(FireconError):
    """A file, flag or argument is wrong. The message gives the file, place, cause and remedy.

    It has a line for each of `mistakes`: this one, and any `others` that were found with it.

    >>> print(InputError("is too big.", "systems", 0, remedy="Use 2 at most.", source="a.toml"))
    a.toml: systems, entry 1: is too big. Use 2 at most.
    """

    def __init__(
        self,
        cause: str,
        *place: str | int,
        remedy: str | Advice = "",
        rule: str = "",
        source: str = "",
        unread: tuple[str, ...] | None = None,
    ) -> None:
        super().__init__(cause, remedy=remedy, rule=rule)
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


class RuleOffError(InputError):
    """Something written needs a house rule that is off, which `rule` names."""


class IllegalAnswerError(FireconError):
    """A commander's answer breaks a rule, which the message cites."""

    def __init__(self, cause: str, rule: str = "", *, remedy: str = "") -> None:
        super().__init__(cause, remedy=remedy, rule=rule)

    def lines(self) -> list[str]:
        return [f"{self.problem} ({self.rule})" if self.rule else self.problem]


class BadValueError(ValueError):
    """What a pydantic validator raises. It reaches the user as an `InputError`, with its place."""

    def __init__(self, cause: str, *, remedy: str = "") -> None:
        super().__init__(f"{cause} {remedy}" if remedy else cause)
        self.cause = cause
        self.remedy = remedy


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
