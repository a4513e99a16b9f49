"""Making sure that a job which is told to stop still writes what it has found."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from firecon.lab.interrupts import on_interrupt, stops_as_interrupts

_STDERR = 2
_WAIT = b"\nnotice: The results are being written. Ctrl-C again gives them up.\n"


class InterruptGuard:
    """What a stop does outside the battles, which the lab guards itself."""

    def __init__(self) -> None:
        self.has_results = False
        self._warned = False

    def take(self, number: int) -> None:
        """A closing terminal signals more than once, so only a person's Ctrl-C can insist."""
        if not self.has_results or (number == signal.SIGINT and self._warned):
            raise KeyboardInterrupt
        if number == signal.SIGINT:
            self._warned = True
            with suppress(OSError):
                os.write(_STDERR, _WAIT)  # the stream itself may be in the middle of a write


@contextmanager
def results_guarded() -> Iterator[InterruptGuard]:
    guard = InterruptGuard()
    with stops_as_interrupts(), on_interrupt(guard.take):
        yield guard
