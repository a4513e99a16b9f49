"""Giving up on a battle that is too slow to wait for. The limit never changes how one is fought."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from firecon.core.validation.advice import Advice, Using
from firecon.core.validation.errors import FireconError

MOST_BATTLE_SECONDS = 15.0  # unless the user has said that they will wait

# Not an argument, because it must also reach the trial battles that a captain plays.
_DEADLINE = ContextVar("deadline", default=float("inf"))


class TooSlowError(FireconError):
    """It has no remedy yet, for that depends on the job."""


@contextmanager
def time_limit(seconds: float | None) -> Iterator[None]:
    """Once the time is up, a referee appointed inside raises `overdue()` at its next question."""
    token = _DEADLINE.set(float("inf") if seconds is None else time.monotonic() + seconds)
    try:
        yield
    finally:
        _DEADLINE.reset(token)


def deadline() -> float:
    """On the clock of `time.monotonic`."""
    return _DEADLINE.get()


def overdue() -> TooSlowError:
    return TooSlowError(f"one battle takes over {MOST_BATTLE_SECONDS:g} seconds here.")


@contextmanager
def refused_if_slow(*way_to_wait: str | Using) -> Iterator[None]:
    try:
        yield
    except TooSlowError as error:
        remedy = Advice("Use fewer units or turns, or ", *way_to_wait, ".")
        raise FireconError(error.cause, remedy=remedy) from None
