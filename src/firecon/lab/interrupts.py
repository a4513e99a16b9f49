"""Choosing the moments at which Ctrl-C, or another request to stop, may stop the work."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

# Ctrl-C, a plain `kill`, and the closing of the terminal, which Windows has no signal for.
STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def stops_as_interrupts() -> AbstractContextManager[None]:
    """For our own commands: every stop acts as Ctrl-C, unless it is ignored, as under `nohup`."""
    return _handled(signal.default_int_handler, lambda before: before is signal.SIG_DFL)


def on_interrupt(act: Callable[[int], None]) -> AbstractContextManager[None]:
    """`act` is told each signal that would have raised KeyboardInterrupt.

    A program that has a handler of its own, or ignores Ctrl-C, is left as it is.
    """
    return _handled(
        _Handler(act),
        lambda before: before is signal.default_int_handler or isinstance(before, _Handler),
    )


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Put any stop off until the end. A process started inside is deaf to them for good."""
    held: list[int] = []
    with on_interrupt(held.append), _masked():
        yield
    if held and callable(handler := signal.getsignal(held[0])):
        handler(held[0], None)  # not by a real signal, to which this process may be deaf


def spare_resource_tracker() -> None:
    """Start the helper process of `multiprocessing` so that it outlives the terminal.

    This comes before any other process is started, since starting the helper lifts a hold.
    """
    if sys.platform != "win32":
        from multiprocessing import resource_tracker

        with interrupts_held():
            resource_tracker.ensure_running()


class _Handler:
    def __init__(self, act: Callable[[int], None]) -> None:
        self._act = act

    def __call__(self, number: int, _: object) -> None:
        self._act(number)


@contextmanager
def _handled(handler: Callable[..., None], replaces: Callable[[object], bool]) -> Iterator[None]:
    with ExitStack() as restoring:
        if threading.current_thread() is threading.main_thread():
            for stop in STOPS:
                if replaces(signal.getsignal(stop)):
                    restoring.callback(signal.signal, stop, signal.signal(stop, handler))
        yield


@contextmanager
def _masked() -> Iterator[None]:
    """This guards only a child: here, any other thread could still take the signal."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOPS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
