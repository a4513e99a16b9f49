"""What a magazine holds if it is written as a number of salvos."""

from collections.abc import Mapping
from contextlib import suppress

from firecon.core.validation.errors import InputError
from firecon.core.validation.forms import validate_value
from firecon.games.fullthrust.design.blueprint import Entry
from firecon.games.fullthrust.design.fitting import Launcher
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.key_checks import type_name
from firecon.games.fullthrust.shipyard.ordnance import feeding_magazine, fit_magazine


def standard_loads(design: Mapping[str, object], rulebook: Rulebook) -> dict[int, str]:
    """By place in `systems`, for each magazine that has one. The ship need not be finished."""
    systems, loads = design.get("systems"), {}
    if not isinstance(systems, list):
        return {}
    launchers, magazines = (_entries(systems, kind, rulebook) for kind in ("launcher", "magazine"))
    with suppress(InputError):
        fed_by = {n: feeding_magazine(entry, magazines) for n, entry in launchers.items()}
        for place, magazine in magazines.items():
            with suppress(InputError):
                feeds = [rulebook.launcher(launchers[n]) for n in fed_by if fed_by[n] == place]
                loads[place] = _standard_load(type_name(magazine, rulebook), feeds, rulebook)
    return loads


def _standard_load(name: str, feeds: list[Launcher], rulebook: Rulebook) -> str:
    plain = validate_value(Entry, {"type": name, "salvos": 1})
    return (
        fit_magazine(name, rulebook.tables.systems[name], plain, feeds, rulebook, []).loads[0].name
    )


def _entries(systems: list[object], built_as: str, rulebook: Rulebook) -> dict[int, Entry]:
    entries = {}
    for place, written in enumerate(systems):
        with suppress(InputError):
            entry = validate_value(Entry, written)
            if rulebook.tables.systems[type_name(entry, rulebook)].built_as == built_as:
                entries[place] = entry
    return entries
