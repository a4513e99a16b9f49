"""The positions that a side could be in, for all that it knows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from firecon.core.state import State


@dataclass(frozen=True)
class Guesses:
    """Between them, the `positions` run from the best that the side could hope for to the worst.

    Each is made only when it is wanted. With no `doubts` there is one, and it is no guess.
    """

    positions: Sequence[Callable[[], State]]
    doubts: list[str] = field(default_factory=list)  # what had to be guessed at, in words
