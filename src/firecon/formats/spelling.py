"""Spelling a design's keys as a form expects them. Whatever is not understood is left as it is."""

from collections.abc import Callable, Iterable, Mapping

from firecon.core.validation.names import find, fold
from firecon.formats import design_keys
from firecon.formats.design_keys import KeySetting, Parts

_OF_ANY_FILE = ("version", "game")


SpeltOut = Callable[[KeySetting, Mapping[str, object]], object]


def respelt_ship(
    data: Mapping[str, object], parts: Parts, spelt_out: SpeltOut
) -> dict[str, object]:
    ship = _respelt(data, parts.settings, spelt_out, (*_OF_ANY_FILE, "systems"))
    if isinstance(systems := ship.get("systems"), list):
        ship["systems"] = [
            _system(e, parts, spelt_out) if isinstance(e, dict) else e for e in systems
        ]
    return ship


def respelt_fleet(
    data: Mapping[str, object], parts: Parts, spelt_out: SpeltOut
) -> dict[str, object]:
    fleet = _renamed(data, (*_OF_ANY_FILE, "name", "notes", "ships"))
    if isinstance(entries := fleet.get("ships"), list):
        fleet["ships"] = [_fleet_entry(entry, parts, spelt_out) for entry in entries]
    return fleet


def _fleet_entry(written: object, parts: Parts, spelt_out: SpeltOut) -> dict[str, object]:
    if not isinstance(written, dict):
        return {"design": written}
    entry = _renamed(written, ("design", "count", "name"))
    if isinstance(design := entry.get("design"), dict):
        entry["design"] = respelt_ship(design, parts, spelt_out)
    return entry


def _system(written: Mapping[str, object], parts: Parts, spelt_out: SpeltOut) -> dict[str, object]:
    entry = _renamed(written, ["type"])
    for system in parts.systems:
        if fold(str(entry.get("type"))) == fold(system.type):
            return _respelt(entry, system.settings, spelt_out) | {"type": system.type}
    return entry


def _respelt(
    data: Mapping[str, object],
    settings: list[KeySetting],
    spelt_out: SpeltOut,
    also: Iterable[str] = (),
) -> dict[str, object]:
    by_key = {setting.key: setting for setting in settings}
    renamed = _renamed(data, [*by_key, *also])
    return renamed | {
        key: _value(spelt_out(setting, renamed), setting)
        for key, setting in by_key.items()
        if key in renamed
    }


def _value(value: object, setting: KeySetting) -> object:
    known = [str(choice.value) for choice in setting.choices]
    if isinstance(value, list):
        return [find(name, known) or name if isinstance(name, str) else name for name in value]
    if isinstance(value, dict):
        return _renamed(value, known)
    if isinstance(value, str) and setting.type == design_keys.TEXT:
        return find(value, known) or value
    return value


def _renamed(data: Mapping[str, object], known: Iterable[str]) -> dict[str, object]:
    """Two spellings of one key both stay, for the shipyard to refuse."""
    names = list(known)
    renamed = {find(key, names) or key: value for key, value in data.items()}
    return renamed if len(renamed) == len(data) else dict(data)
