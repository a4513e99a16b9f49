"""Going on past a mistake, so that all of a file's are reported at once."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Self

from firecon.core.validation.errors import MOST_LISTED, InputError, within


class Mistakes:
    """Gathers input errors, and raises them as one when its block ends or it has enough.

    >>> with Mistakes() as mistakes:
    ...     for key in ("mass", "hull"):
    ...         with mistakes.noted(key):
    ...             raise InputError("is missing.")
    Traceback (most recent call last):
    firecon.core.validation.errors.InputError: mass: is missing.
    hull: is missing.
    """

    def __init__(self) -> None:
        self._found: list[InputError] = []

    def __bool__(self) -> bool:
        return bool(self._found)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, InputError):
            self.add(error)
        if self._found and (error is None or isinstance(error, InputError)):
            raise self._as_one() from None

    @contextmanager
    def noted(self, *place: str | int, source: str = "") -> Iterator[None]:
        """Like `within`, but an input error ends only this block."""
        try:
            with within(*place, source=source):
                yield
        except InputError as error:
            self.add(error)

    def add(self, error: InputError) -> None:
        for mistake in error.mistakes:
            if not any(_follows_from(mistake, earlier) for earlier in self._found):
                self._found.append(mistake)
            if len(self._found) > MOST_LISTED:
                raise self._as_one() from None

    def _as_one(self) -> InputError:
        first, *others = self._found[: MOST_LISTED + 1]
        for other in others:
            other.others = []
        first.others = others
        return first


def refuse(errors: Iterable[InputError]) -> None:
    """Raise these as one, if there are any. No more are made than can be listed."""
    with Mistakes() as mistakes:
        for error in errors:
            mistakes.add(error)


def _follows_from(later: InputError, earlier: InputError) -> bool:
    """A key that could not be read is not also missing, and leaves its table in doubt."""
    if later.source != earlier.source:
        return False
    if (later.place, later.problem) == (earlier.place, earlier.problem):
        return True
    if earlier.unread is None:
        return False
    unread = (*earlier.place, *earlier.unread)
    in_its_table = later.unread is None and later.place == unread[:-1]
    return in_its_table or (bool(unread) and later.place[: len(unread)] == unread)
