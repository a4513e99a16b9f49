"""Changing one thing about a design or a scenario's ships, for the lab to measure."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, TypeVar

from pydantic import Field

from firecon.core.engine.plan import BasePlan, BaseSide
from firecon.core.rules.layers import overlaid
from firecon.core.validation.errors import InputError
from firecon.core.validation.forms import Whole, validate, validate_value
from firecon.core.validation.limits import MOST_SHIPS
from firecon.core.validation.names import find, fold, match, quote
from firecon.core.validation.origins import Origin, Sourced
from firecon.games.fullthrust.design.blueprint import MOST_SYSTEMS, Blueprint

D = TypeVar("D", bound=Sourced)

_COUNT = "count"
_Count = Annotated[Whole, Field(ge=0, le=MOST_SHIPS)]
_SystemCount = Annotated[Whole, Field(ge=0, le=MOST_SYSTEMS)]


def altered(design: D, path: Sequence[str], value: object) -> D:
    """A path is a ship's key, or a type of system and one of its keys, or a naval table's key."""
    keys = design.model_dump(mode="json", exclude_none=True)
    if isinstance(design, Blueprint) and len(path) == 2:
        keys["systems"] = _with_system_key(keys["systems"], path[0], path[1], value)
    else:
        keys = overlaid(keys, {".".join(path): value})
    return _rebuilt(design, keys)


def with_system(design: D, entry: Mapping[str, Any]) -> D:
    """A ship with one more entry among its systems."""
    keys = design.model_dump(mode="json", exclude_none=True)
    return _rebuilt(design, keys | {"systems": [*keys["systems"], dict(entry)]})


def _rebuilt(design: D, keys: dict[str, Any]) -> D:
    return validate(type(design), keys).came_from(Origin("", (design.name,)))


def _with_system_key(
    systems: list[dict[str, Any]], kind: str, key: str, value: object
) -> list[dict[str, Any]]:
    if fold(key) == _COUNT:
        return _with_count(systems, kind, validate_value(_SystemCount, value))
    kind = match(kind, dict.fromkeys(entry["type"] for entry in systems), "system on this ship")
    return [overlaid(e, {key: value}) if find(kind, [e["type"]]) else e for e in systems]


def _with_count(systems: list[dict[str, Any]], kind: str, count: int) -> list[dict[str, Any]]:
    """A count is for the whole ship. Those listed last are the ones copied or taken off."""
    entries = [dict(entry) for entry in systems]
    if not find(kind, [entry["type"] for entry in entries]):
        entries.append({"type": kind, _COUNT: 0})
    alike = [entry for entry in entries if fold(entry["type"]) == fold(kind)]
    for entry in alike:
        entry[_COUNT] = count if entry is alike[-1] else min(count, entry[_COUNT])
        count -= entry[_COUNT]
    return [entry for entry in entries if entry[_COUNT]]


def ships_and_sides(plan: BasePlan) -> list[str]:
    return [*_ship_names(plan.sides), *(side.name for side in plan.sides)]


def _ship_names(sides: Iterable[BaseSide]) -> list[str]:
    return list(dict.fromkeys(ship.name for side in sides for ship in side.ships))


def split_name(path: Sequence[str], names: Sequence[str]) -> tuple[str | None, Sequence[str]]:
    """The longest name that a path starts with, for a name may hold dots, and the rest.

    >>> split_name("st.elmo.hull".split("."), ["St", "St. Elmo"])
    ('St. Elmo', ['hull'])
    """
    for length in range(min(len(path), 1 + max(name.count(".") for name in names)), 0, -1):
        if name := find(".".join(path[:length]), names):
            return name, path[length:]
    return None, path


def with_ships_altered(plan: BasePlan, path: Sequence[str], value: object) -> BasePlan:
    """A path is [SIDE.]SHIP.KEY, in which `count` is the number of such ships."""
    owner, rest = split_name(path, [side.name for side in plan.sides])
    changing = [side for side in plan.sides if owner in (None, side.name)]
    name, keys = split_name(rest, _ship_names(changing))
    if name is None and split_name(path, _ship_names(plan.sides))[0]:  # a side named after a ship
        changing = list(plan.sides)
        name, keys = split_name(path, _ship_names(changing))
    if len(keys) < (1 if name else 2):
        raise InputError("name a ship and a key, as in gale.count=1..4 or Blue.gale.stealth=2..5.")
    name = name or match(keys[0], _ship_names(changing), "ship")
    sides = [_with_ships(s, name, keys, value) if s in changing else s for s in plan.sides]
    return validate(type(plan), plan.model_dump() | {"sides": sides})


def _with_ships(side: BaseSide, name: str, keys: Sequence[str], value: object) -> dict[str, object]:
    places = list(range(len(side.ships)))
    named = [place for place in places if fold(side.ships[place].name) == fold(name)]
    ships = list(side.ships)
    if [fold(key) for key in keys] != [_COUNT]:
        ships = [altered(s, keys, value) if n in named else s for n, s in enumerate(ships)]
    elif named:
        count = validate_value(_Count, value)
        kept = named[:count] + named[-1:] * (count - len(named))
        places = sorted([place for place in places if place not in named] + kept)
    if not places:
        raise InputError(f"{quote(side.name)} would have no ships. Start the count at 1.")
    return side.with_ships([ships[place] for place in places], places)
