"""The tables as a tree of keys. It is found by looking, so a new field needs no code here.

It goes by values and not by annotations, which compiling erases.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from firecon.core.scoring import Die
from firecon.games.fullthrust.arcs import ARC_NAMES
from firecon.games.fullthrust.attack import DamageMode
from firecon.games.fullthrust.design.blueprint import DesignKey
from firecon.games.fullthrust.fleet_book import FLEET_BOOK
from firecon.games.fullthrust.ruleset.limits import LIST_LENGTHS
from firecon.games.fullthrust.tables import CLASSLESS, SystemType

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Parts = dict[str, Any]  # of whatever types the tables hold

_SENSOR_COLUMNS = ("title", "mass", "points")


@dataclass(frozen=True)
class Branch:
    """A table's parts by key, and how to make it again with some of them changed."""

    parts: Parts
    rebuilt: Callable[[Parts], object]
    vacant: Parts = field(default_factory=dict)  # keys that may be added, and what they start as


def class_key(rank: int) -> str:
    return f"class-{rank}"


def screen_key(level: int) -> str:
    return f"screen-{level}"


def key_for(path: str) -> str:
    """The key for a path of fields.

    >>> key_for("systems.beam.models.2.attack.by_screen.1.scores")
    'systems.beam.class-2.attack.by_screen.screen-1.scores'
    """
    path = path.replace(f".models.{CLASSLESS}.", ".").replace(".models.", ".class-")
    return re.sub(r"\b(by_screen|beam_dice)\.", r"\1.screen-", path)


def field_name(name: str, key: str) -> str:
    """What a part is: a numbered one, such as mass_by_arcs.3, is whatever its table holds."""
    return name if key[-1:].isdigit() else key


def is_value(node: object, name: str) -> bool:
    if isinstance(node, tuple):
        return all(isinstance(item, int) for item in node) if node else name in LIST_LENGTHS
    return isinstance(node, int | float | Fraction)


def branch(node: object, name: str = "") -> Branch:
    """Text is left out: it labels things, and ties them to the code."""
    whole = _opened(node, name)
    parts = {
        key: part
        for key, part in whole.parts.items()
        if is_value(part, field_name(name, key)) or _has_keys(part, field_name(name, key))
    }
    return replace(whole, parts=parts)


def walk(node: object, name: str = "") -> Iterator[tuple[tuple[str, ...], object]]:
    """Every value with its path. A damage mode counts as one value."""
    for key, part in branch(node, name).parts.items():
        inner = field_name(name, key)
        if is_value(part, inner) or isinstance(part, DamageMode):
            yield (key,), part
        else:
            yield from (((key, *path), value) for path, value in walk(part, inner))


def _has_keys(node: object, name: str) -> bool:
    opened = _opened(node, name)
    return bool(opened.parts or opened.vacant)


def _opened(node: object, name: str) -> Branch:
    if isinstance(node, SystemType):
        return _system(node)
    if isinstance(node, Die):
        die = {"scores": node.scores, "reroll": node.reroll}
        return Branch(die, lambda changed: Die(**(die | changed)))
    if isinstance(node, Mapping):
        return _mapping(node, name)
    if isinstance(node, tuple) and node and not isinstance(node[0], DesignKey):
        return _by_screen(node) if isinstance(node[0], Die) else _row(node, name)
    if is_dataclass(node) and not isinstance(node, type):
        return _record(node)
    return Branch({}, lambda changed: node)


def _record(node: "DataclassInstance") -> Branch:
    parts = {column.name: getattr(node, column.name) for column in fields(node) if column.init}
    return Branch(parts, lambda changed: replace(node, **changed))


def _system(kind: SystemType) -> Branch:
    """Its classes are keys of its own. So are the keys of a lone model, which has no class."""
    own = {key: part for key, part in _record(kind).parts.items() if key != "models"}
    lone = _record(kind.models[CLASSLESS]).parts if CLASSLESS in kind.models else {}
    classes = {class_key(rank): model for rank, model in kind.models.items() if rank != CLASSLESS}

    def rebuilt(changed: Parts) -> SystemType:
        models = {rank: changed.get(class_key(rank), model) for rank, model in kind.models.items()}
        if lone:
            models[CLASSLESS] = replace(models[CLASSLESS], **_among(changed, lone))
        return replace(kind, models=models, **_among(changed, own))

    return Branch(own | lone | classes, rebuilt)


def _among(changed: Parts, keys: Parts) -> Parts:
    return {key: part for key, part in changed.items() if key in keys}


def _mapping(node: Mapping[object, object], name: str) -> Branch:
    counts = range(1, len(ARC_NAMES) + 1) if name.endswith("_by_arcs") else ()
    keys = {str(key): key for key in (*node, *counts)}
    return Branch(
        {str(key): part for key, part in node.items()},
        lambda changed: {**node, **{keys[key]: part for key, part in changed.items()}},
        {str(count): -1 for count in counts if count not in node},
    )


def _by_screen(dice: tuple[Die, ...]) -> Branch:
    """The last die serves every higher level, so a level that is added starts as that one."""
    keys = [screen_key(level) for level in range(max(len(dice), len(FLEET_BOOK.beam_dice)))]

    def rebuilt(changed: Parts) -> tuple[Die, ...]:
        row: list[Die] = []
        for level in range(max(len(dice), *(keys.index(key) + 1 for key in changed))):
            row.append(changed.get(keys[level], dice[level] if level < len(dice) else row[-1]))
        return tuple(row)

    vacant = dict.fromkeys(keys[len(dice) :], dice[-1])
    return Branch(dict(zip(keys, dice, strict=False)), rebuilt, vacant)


def _row(items: tuple[object, ...], name: str) -> Branch:
    named = (getattr(item, "name", str(number)) for number, item in enumerate(items, 1))
    parts = dict(zip(_SENSOR_COLUMNS if name == "sensors" else named, items, strict=True))
    return Branch(parts, lambda changed: tuple((parts | changed).values()))
