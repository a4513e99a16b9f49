"""Spelling a design's keys as a form expects them. Whatever is not understood is left as it is."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from firecon.api.shipyard import settings as types
from firecon.api.shipyard.settings import KeySetting, Parts
from firecon.core.validation.errors import InputError
from firecon.core.validation.forms import validate_value
from firecon.core.validation.names import find, fold
from firecon.games.fullthrust.design import keys
from firecon.games.fullthrust.design.blueprint import hull_boxes

_LISTS = {types.ARCS: keys.ARCS.kind, types.NAMES: keys.Names}
_OF_ANY_FILE = ("version", "game")


def respelt_ship(data: dict[str, Any], parts: Parts) -> dict[str, Any]:
    ship = _respelt(data, parts.settings, (*_OF_ANY_FILE, "systems"))
    if "hull" in ship and isinstance(ship.get("mass"), int):
        ship["hull"] = hull_boxes(ship["hull"], ship["mass"])
    if isinstance(ship.get("systems"), list):
        ship["systems"] = [_entry(e, parts) if isinstance(e, dict) else e for e in ship["systems"]]
    return ship


def respelt_fleet(data: dict[str, Any], parts: Parts) -> dict[str, Any]:
    fleet = _renamed(data, (*_OF_ANY_FILE, "name", "notes", "ships"))
    if isinstance(fleet.get("ships"), list):
        fleet["ships"] = [_berth(berth, parts) for berth in fleet["ships"]]
    return fleet


def _berth(written: object, parts: Parts) -> dict[str, Any]:
    if not isinstance(written, dict):
        return {"design": written}
    berth = _renamed(written, ("design", "count", "name"))
    if isinstance(berth.get("design"), dict):
        berth["design"] = respelt_ship(berth["design"], parts)
    return berth


def _entry(written: dict[str, Any], parts: Parts) -> dict[str, Any]:
    entry = _renamed(written, ["type"])
    for system in parts.systems:
        if fold(str(entry.get("type"))) == fold(system.type):
            return _respelt(entry, system.settings) | {"type": system.type}
    return entry


def _respelt(
    data: dict[str, Any], settings: list[KeySetting], also: Iterable[str] = ()
) -> dict[str, Any]:
    by_key = {setting.key: setting for setting in settings}
    renamed = _renamed(data, [*by_key, *also])
    return {k: _value(v, by_key[k]) if k in by_key else v for k, v in renamed.items()}


def _value(value: object, setting: KeySetting) -> object:
    known = [str(choice.value) for choice in setting.choices]
    if setting.type in _LISTS:
        with suppress(InputError):
            return [find(n, known) or n for n in validate_value(_LISTS[setting.type], value)]
    if isinstance(value, dict):
        return _renamed(value, known)
    if isinstance(value, str) and setting.type == types.TEXT:
        return find(value, known) or value
    return value


def _renamed(data: dict[str, Any], known: Iterable[str]) -> dict[str, Any]:
    """Two spellings of one key both stay, for the shipyard to refuse."""
    names = list(known)
    renamed = {find(key, names) or key: value for key, value in data.items()}
    return renamed if len(renamed) == len(data) else dict(data)
