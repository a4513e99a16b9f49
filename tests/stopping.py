"""Stopping a real firecon in the middle of a run, as people and systems do."""

import os
import signal
import sys
from contextlib import suppress

import pytest

from firecon.lab.interrupts import STOPS

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


class Terminal:
    """For one process, which gets a process group of its own as it would from a shell."""

    def __init__(self):
        self._window, self.device = os.openpty()
        self.options = {"stderr": self.device, "start_new_session": True, "preexec_fn": _hearing}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.close(self.device)
        if self._window is not None:
            os.close(self._window)

    def read_until(self, text):
        shown = b""
        while text.encode() not in shown:
            shown += os.read(self._window, 4096)

    def stop(self, process, name):
        """The signal goes to the workers too. Once the window is closed, writes to it fail."""
        if name == "SIGHUP" and self._window is not None:
            os.close(self._window)
            self._window = None
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.Signals[name])


def _hearing():
    """A shell may have started the tests with some of these ignored, and children inherit that."""
    for stop in STOPS:
        signal.signal(stop, signal.SIG_DFL)
