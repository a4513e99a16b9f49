"""Ships and fleets as the data of our own files, with every design written out."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from firecon.core.validation.origins import Sourced
from firecon.formats.documents import VERSION
from firecon.formats.fleets import Fleet
from firecon.games.interface import AnyGame
from firecon.games.registry import default_game

_FIRST = ("name", "class", "notes")


def ship_data(alone: Fleet) -> dict[str, object]:
    return _heading(alone) | _design(alone.ships[0], alone.game)


def fleet_data(fleet: Fleet) -> dict[str, object]:
    entries = []
    for _, alike in groupby(fleet.ships, lambda ship: (ship.model_dump(), ship.origin.original)):
        ship, *sisters = alike
        count = {"count": 1 + len(sisters)} if sisters else {}
        entries.append({"design": _design(ship, fleet.game), **count})
    notes = {"notes": fleet.notes} if fleet.notes else {}
    return _heading(fleet) | {"name": fleet.name, **notes, "ships": entries}


def _heading(fleet: Fleet) -> dict[str, object]:
    game = {} if fleet.game is default_game() else {"game": fleet.game.name}
    return {"version": VERSION, **game}


def _design(ship: Sourced, game: AnyGame) -> dict[str, object]:
    designs = game.designs
    keys = {"name": ship.name, **ship.model_dump(mode="json", exclude_defaults=True)}
    design = _in_order(keys, (*_FIRST, *designs.first_keys), designs.last_keys)
    for key, value in design.items():
        if isinstance(value, list):
            design[key] = list(map(_entry_in_order, value))
    if designs.foreign and designs.foreign.needs_original(ship):
        design[designs.foreign.key] = ship.origin.original
    return design


def _entry_in_order(entry: object) -> object:
    return _in_order(entry, ["type"], ["count"]) if isinstance(entry, dict) else entry


def _in_order(
    keys: Mapping[str, object], first: Sequence[str], last: Sequence[str]
) -> dict[str, object]:
    return {key: keys[key] for key in sorted(keys, key=lambda key: (key not in first, key in last))}
