"""Ships and fleets as the data of our own files, with every design written out."""

from itertools import groupby
from typing import Any

from firecon.core.validation.origins import Sourced
from firecon.formats.documents import VERSION
from firecon.formats.fleets import ORIGINAL, Fleet
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.formats.shipbuilder.writing import worth_keeping
from firecon.games.fullthrust.game import FULL_THRUST

_FIRST = ("name", "class", "notes", "stock")
_LAST = ("systems", "weapons", "magazine")


def ship_data(alone: Fleet) -> dict[str, Any]:
    return _heading(alone) | _design(alone.ships[0])


def fleet_data(fleet: Fleet) -> dict[str, Any]:
    berths = []
    for _, alike in groupby(fleet.ships, lambda ship: (ship.model_dump(), ship.origin.original)):
        ship, *sisters = alike
        berths.append({"design": _design(ship)} | ({"count": 1 + len(sisters)} if sisters else {}))
    notes = {"notes": fleet.notes} if fleet.notes else {}
    return _heading(fleet) | {"name": fleet.name, **notes, "ships": berths}


def _heading(fleet: Fleet) -> dict[str, Any]:
    return {"version": VERSION} | ({} if fleet.game is FULL_THRUST else {"game": fleet.game.name})


def _design(ship: Sourced) -> dict[str, Any]:
    keys = {"name": ship.name} | ship.model_dump(mode="json", exclude_defaults=True)
    design = _in_order(keys)
    if "systems" in design:
        design["systems"] = [_in_order(entry, ("type",), ("count",)) for entry in design["systems"]]
    if isinstance(ship, Blueprint) and worth_keeping(ship):
        design[ORIGINAL] = ship.origin.original
    return design


def _in_order(
    keys: dict[str, Any], first: tuple[str, ...] = _FIRST, last: tuple[str, ...] = _LAST
) -> dict[str, Any]:
    return {key: keys[key] for key in sorted(keys, key=lambda key: (key not in first, key in last))}
