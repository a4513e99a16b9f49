"""The keys of a design, described so that a form can be drawn with no knowledge of the rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from firecon.core.validation.forms import Form
from firecon.core.validation.schemas import Schema, inline_references

WHOLE, NUMBER, FLAG, TEXT, NOTES = "whole", "number", "flag", "text", "notes"
ARCS, NAMES, COUNTS = "arcs", "names", "counts"

_BY_JSON_TYPE = {
    "integer": WHOLE,
    "number": NUMBER,
    "boolean": FLAG,
    "array": NAMES,
    "object": COUNTS,
}


@dataclass(frozen=True)
class Choice:
    value: int | str
    label: str
    group: str = ""


@dataclass(frozen=True, kw_only=True)
class KeySetting:
    """One key. `type` is whole, number, flag, text, notes, arcs, names or counts (by name).

    With `others`, a value need not be among the `choices`.
    """

    key: str
    title: str
    type: str
    default: object = None
    least: float | None = None
    most: float | None = None
    choices: list[Choice] = field(default_factory=list)
    others: bool = False
    listed_as: str = ""  # what each number is, if a list of them may stand for the one
    rule: str = ""  # the house rule that it belongs to
    instead_of: str = ""  # a key that cannot be given with it
    modes: list[str] = field(default_factory=list)  # of the units that have it, if not all


@dataclass(frozen=True, kw_only=True)
class MountOffer:
    """The arcs that one class of a weapon may cover."""

    counts: list[int]
    usual: list[str]


@dataclass(frozen=True, kw_only=True)
class SystemOffer:
    type: str
    title: str
    group: str
    settings: list[KeySetting]
    start: dict[str, object]  # a new entry
    mounts: dict[int, MountOffer]  # by class, which is 0 if it has none


@dataclass(frozen=True, kw_only=True)
class Parts:
    """All that a design may have under some rules, with the keys of rules that are off."""

    settings: list[KeySetting]
    start: dict[str, object]  # a new design
    systems: list[SystemOffer] = field(default_factory=list)
    arcs: list[str] = field(default_factory=list)  # clockwise from dead ahead
    stock: dict[str, dict[str, object]] = field(default_factory=dict)  # figures that show through
    rounds: dict[str, str] = field(default_factory=dict)  # each launcher's key in the magazine
    new_rounds: int = 0  # that come with a launcher when it is added


def setting(key: str, kind: Any, default: object, title: str = "") -> KeySetting:
    return _described(key, _schema(kind), default, title)


def settings_of(form: type[Form], titles: dict[str, str]) -> dict[str, KeySetting]:
    """Those in `titles`, in that order. An empty title is the key itself."""
    described = _schema(form)["properties"]
    return {
        key: _described(key, described[key], described[key].get("default"), title)
        for key, title in titles.items()
    }


def choices(values: Iterable[str], group: str = "") -> list[Choice]:
    return [Choice(value, value, group) for value in dict.fromkeys(values)]


def levels(names: Iterable[str], least: float | None) -> list[Choice]:
    return [Choice(n, f"{n} {name}") for n, name in enumerate(names, int(least or 0))]


@cache
def _schema(kind: Any) -> Schema:
    return inline_references(TypeAdapter[object](kind).json_schema())


def _described(key: str, schema: Schema, default: object, title: str) -> KeySetting:
    schema = schema.get("anyOf", [schema])[0]  # the other is null
    kind = NOTES if key == "notes" else _BY_JSON_TYPE.get(schema.get("type", ""), TEXT)
    limits = schema["additionalProperties"] if kind == COUNTS else schema
    limits = limits if isinstance(limits, dict) else {}
    return KeySetting(
        key=key,
        title=title or key.replace("_", " "),
        type=kind,
        default=default,
        least=limits.get("minimum"),
        most=limits.get("maximum"),
        choices=choices(schema.get("enum", ())),
    )
