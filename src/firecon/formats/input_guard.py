"""Keeping a job from writing over a file that it reads, however indirectly that is named."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from firecon.core.validation.errors import InputError

_outputs: ContextVar[tuple[Path, ...]] = ContextVar("outputs", default=())


@contextmanager
def never_reading(*outputs: Path) -> Iterator[None]:
    token = _outputs.set(outputs)
    try:
        yield
    finally:
        _outputs.reset(token)


def check_input(path: Path) -> None:
    """For each reader to call before it opens a user's file."""
    for output in _outputs.get():
        if os.path.lexists(output) and same_file(path, output):
            raise InputError(
                "it is an input.", remedy="Choose another name to write to.", source=str(output)
            )


def same_file(first: Path, second: Path) -> bool:
    """Neither need exist. Names that differ only in case are one file on many discs."""
    try:
        return first.samefile(second)
    except OSError:
        return os.path.realpath(first).casefold() == os.path.realpath(second).casefold()
    except ValueError:
        return False
