"""Where results and warnings go, and the exit codes."""

import errno
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr
from typing import TYPE_CHECKING, Protocol, TextIO, TypeVar, cast

import typer

if TYPE_CHECKING:
    from firecon.render.terminal import Screen

ILLEGAL_DESIGN = 1
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


class Printable(Protocol):
    def to_json(self) -> object: ...


R = TypeVar("R", bound=Printable)


def screen(*, stderr: bool = False) -> "Screen":
    from firecon.render.terminal import Screen

    return Screen(stderr=stderr)


@contextmanager
def quiet_if_pipe_closes() -> Iterator[None]:
    """As in `firecon battle | head`, or when the terminal is closed."""
    notes = cast(TextIO, _Unfailing(sys.stderr))
    try:
        with redirect_stderr(notes):
            yield
        sys.stdout.flush()
    except OSError as error:
        if not (isinstance(error, BrokenPipeError) or error.errno == errno.EIO):
            raise
        _discard(sys.stdout)
        raise typer.Exit(PIPE_CLOSED) from None


class _Unfailing:
    """A stream for progress and notices, which are not worth losing the work for."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError:
            _discard(self._stream)
        return len(text)


def _discard(stream: TextIO) -> None:
    """All that is written to it from now on, and what it has failed to write."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2, allow_nan=False))


def present(result: R, as_json: bool, show: Callable[["Screen", R], None]) -> None:
    if as_json:
        print_json(result.to_json())
    else:
        show(screen(), result)


def warn(kind: str, *messages: str) -> None:
    errors = screen(stderr=True)
    for message in messages:
        errors.hanging(f"{kind}: ", message)


def finish(notices: Iterable[str], problems: Iterable[str], legal: bool) -> None:
    warn("notice", *notices)
    warn("illegal design", *problems)
    if not legal:
        raise typer.Exit(ILLEGAL_DESIGN)
