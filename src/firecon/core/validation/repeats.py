"""Refusing a key that is given twice, of which a dict would keep only the last value."""

from collections.abc import Iterable

from firecon.core.validation.errors import InputError
from firecon.core.validation.names import fold


def refuse_repeats(keys: Iterable[str]) -> None:
    """However each is spelt."""
    seen = set()
    for key in keys:
        if fold(key) in seen:
            raise InputError("it is given twice.", key, remedy="Keep the value that you mean.")
        seen.add(fold(key))
