"""Laying one table of keys over another, as a scenario's go over its rule set's."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import ByName, validate_value
from firecon.core.validation.names import find

Keys = Mapping[str, object]

_DEEPEST = 12
_MOST_KEYS = 200
_MOST_IN_ALL = 500  # in one table, from all of its layers


def merged(under: Keys, over: Keys, depth: int = 0) -> dict[str, object]:
    """Tables are merged, and any other value is replaced. A key with dots in it is a path.

    >>> merged({"beam": {"band_mu": 9, "mass": 1}}, {"Beam.Band MU": 10})
    {'beam': {'band_mu': 10, 'mass': 1}}
    """
    if depth > _DEEPEST or len(over) > _MOST_KEYS or len(under) > _MOST_IN_ALL:
        raise InputError("it holds too many keys.", remedy="Take some out.")
    result = dict(under)
    for spelling, value in validate_value(ByName[object], over).items():
        first, dot, rest = spelling.partition(".")
        key = find(first, result) or first
        inner = {rest: value} if dot else value
        if isinstance(inner, Mapping):
            beneath = result.get(key)
            with within(first):
                inner = merged(beneath if isinstance(beneath, Mapping) else {}, inner, depth + 1)
        result[key] = inner
    return result


def flattened(table: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """Each value of some nested tables, with its path.

    >>> dict(flattened({"beam": {"band_mu": 12.0, "dice": (2, 1)}}))
    {'beam.band_mu': 12, 'beam.dice': [2, 1]}
    """
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from ((f"{key}.{path}", inner) for path, inner in flattened(value))
        else:
            yield key, as_written(value)


def as_written(value: object) -> object:
    """A table's value, as a rule set would write it."""
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return list(value) if isinstance(value, tuple) else value
