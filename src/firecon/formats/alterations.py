"""Changing one thing about a scenario's ships, for the lab to measure."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import Field

from firecon.core.engine.plan import BasePlan, BaseSide
from firecon.core.validation.errors import InputError
from firecon.core.validation.forms import Whole, validate, validate_value
from firecon.core.validation.limits import MOST_SHIPS
from firecon.core.validation.names import find, fold, match, quote
from firecon.games.registry import GAMES

_COUNT = "count"
_Count = Annotated[Whole, Field(ge=0, le=MOST_SHIPS)]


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
    sides = [
        _with_ships(side, name, keys, value, plan.game) if side in changing else side
        for side in plan.sides
    ]
    return validate(type(plan), dict(plan) | {"sides": sides})


def _with_ships(
    side: BaseSide, name: str, keys: Sequence[str], value: object, game: str
) -> dict[str, object]:
    places = list(range(len(side.ships)))
    named = [place for place in places if fold(side.ships[place].name) == fold(name)]
    ships = list(side.ships)
    if [fold(key) for key in keys] != [_COUNT]:
        changed = GAMES[game].designs.alterations.changed
        ships = [changed(s, keys, value) if n in named else s for n, s in enumerate(ships)]
    elif named:
        count = validate_value(_Count, value)
        kept = named[:count] + named[-1:] * (count - len(named))
        places = sorted([place for place in places if place not in named] + kept)
    if not places:
        raise InputError(f"{quote(side.name)} would have no ships.", remedy="Start the count at 1.")
    return side.with_ships([ships[place] for place in places], places)
