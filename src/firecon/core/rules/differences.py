"""Finding where two tables, or two fitted systems, differ."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass

from pydantic import BaseModel

_CREDIT = "house_rule"  # says which rule to count a use for, and has no part in the battle


@dataclass(frozen=True)
class Difference:
    path: tuple[str, ...]
    first: object
    second: object

    @property
    def key(self) -> str:
        return ".".join(self.path)


def differences(first: object, second: object, *path: str) -> Iterator[Difference]:
    """It goes by content, since most records in the tables compare by identity.

    >>> [each.key for each in differences({"pds": {"mass": 1}}, {"pds": {"mass": 2}, "adfc": {}})]
    ['pds.mass', 'adfc']
    """
    if first is second:
        return
    ours, theirs = _parts(first), _parts(second)
    if ours is None or theirs is None:
        if _content(first) != _content(second):
            yield Difference(path, first, second)
        return
    for key in ours | theirs:
        if key != _CREDIT:
            yield from differences(ours.get(key), theirs.get(key), *path, key)


def _parts(value: object) -> dict[str, object] | None:
    """What it holds, by key, unless it is a single value. A row of numbers is one."""
    if isinstance(value, BaseModel):
        return value.model_dump()
    if isinstance(value, Mapping):
        return {str(key): part for key, part in value.items()}
    if isinstance(value, tuple | list):
        if all(isinstance(item, int | float | str) for item in value):
            return None
        return {str(getattr(item, "name", place)): item for place, item in enumerate(value)}
    if value is None or callable(value):
        return None
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    if type(value).__eq__ is object.__eq__:
        public = {name: getattr(value, name) for name in dir(value) if not name.startswith("_")}
        rows_first = sorted(public.items(), key=lambda item: not isinstance(item[1], tuple))
        return {name: part for name, part in rows_first if not callable(part)}
    return None


def _content(value: object) -> object:
    """A rule may make a function or a type afresh each time that it is asked."""
    return getattr(value, "__code__", None) if callable(value) else value
