"""Telling the age of an ftShipBuilder file, which states no version.

It matters for passengers. A bay's capacity was its mass before library 2.0, and now counts berths.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from firecon.core.validation.names import counted, find, fold
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.formats.shipbuilder import schema
from firecon.games.fullthrust.formats.shipbuilder.extras import KEY
from firecon.games.fullthrust.formats.shipbuilder.prices import BuilderTotals, totals

_KEYS_SINCE_2 = ("orientation", "flawed", "gunboatSquadrons", "hashseed", KEY)
_POINTS_A_HULL_BOX = 2


def read_for_its_age(
    ship: schema.BuilderShip,
    written: dict[str, Any],
    read: Callable[[schema.BuilderShip], Blueprint],
) -> Blueprint:
    """Read a ship as the library that wrote it did. If nothing tells which, as today's does."""
    current = read(ship)
    berths = [item for item in ship.systems if _is_berths(item)]
    if not berths or _has_later_keys(ship, written):
        return current
    by_mass = [i.model_copy(update={"ratio": 1}) if _is_berths(i) else i for i in ship.systems]
    early = read(ship.model_copy(update={"systems": by_mass}))
    now, then = totals(current), totals(early)
    if has_bare_armour(written) or _has_early_totals(ship, now, then):
        return early
    if _has_later_totals(ship, now) or then.mass > ship.mass or then.mass == now.mass:
        return current
    count = round(sum(item.capacity or 1 for item in berths))
    notice = (
        f"its passenger space is read as {counted(count, 'berth')}, at four to a mass. A file from "
        f'before April 2023 would mean {count} mass: if so, add "ratio": 1 to each passenger bay.'
    )
    return current.came_from(replace(current.origin, notices=(*current.origin.notices, notice)))


def has_bare_armour(written: dict[str, Any]) -> bool:
    layers = written.get(find("armour", written) or "") or []
    return not all(isinstance(layer, list) for layer in layers)


def _is_berths(item: schema.BuilderItem) -> bool:
    return item.kind == "bay" and fold(item.type) == "passenger"


def _has_later_keys(ship: schema.BuilderShip, written: dict[str, Any]) -> bool:
    return (
        any(find(key, written) for key in _KEYS_SINCE_2)
        or any(item.ratio or "transfer_mass" in item.model_fields_set for item in ship.systems)
        or any(item.left_arc for item in ship.ordnance if item.kind != "salvoLauncher")
    )


def _has_early_totals(ship: schema.BuilderShip, now: BuilderTotals, then: BuilderTotals) -> bool:
    """CPV lacked the hull boxes until 2.0, and NPV the basic hull until 1.3.1."""
    early_cpv = then.cpv - _POINTS_A_HULL_BOX * ship.hull.points
    early = ship.cpv == early_cpv or ship.points == then.points - ship.mass
    return early and not _has_later_totals(ship, now)


def _has_later_totals(ship: schema.BuilderShip, now: BuilderTotals) -> bool:
    """Berths cost nothing, so NPV tells only where it counts fighters, as it does from 5.0."""
    counts_fighters = now.groups > 0 and ship.points == now.stated["points"]
    return counts_fighters or ship.cpv in (now.cpv, now.stated["cpv"])
