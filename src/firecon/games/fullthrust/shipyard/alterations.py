"""Changing one thing about a ship, for the lab to measure."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from firecon.core.rules.merging import merged
from firecon.core.validation.forms import Whole, validate_value
from firecon.core.validation.names import fold, match
from firecon.games.fullthrust.arcs import ALL_ARCS, arc_names
from firecon.games.fullthrust.design import keys
from firecon.games.fullthrust.design.blueprint import MOST_SYSTEMS, SHIP, Blueprint, Entry
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.mounts import forward_arcs, title_of
from firecon.games.interface.alterations import (
    Addition,
    Alterations,
    KeyValues,
    rebuilt,
    written_keys,
)

_USUALLY_VARIED = ("armour", "hull", "mass", "thrust", "sensors", "advanced_drive", "ftl")
_Count = Annotated[Whole, Field(ge=0, le=MOST_SYSTEMS)]

_Systems = Sequence[Mapping[str, object]]


class ShipAlterations(Alterations[Blueprint, Rulebook]):
    size_key = "mass"
    opposition = ("bulwark", "tempest")
    tested_points = 700

    def changed(self, design: Blueprint, path: Sequence[str], value: object) -> Blueprint:
        """A path is a ship's key, or a type of system and one of its keys."""
        if len(path) != 2:
            return super().changed(design, path, value)
        kind, key = path
        if fold(key) == "count":
            systems = _with_count(design.systems, kind, validate_value(_Count, value))
        else:
            systems = _with_key(design.systems, kind, key, value)
        return _with_systems(design, systems)

    def added(
        self, design: Blueprint, entry: Mapping[str, object], rulebook: Rulebook
    ) -> Blueprint:
        return _with_systems(design, [*map(written_keys, design.systems), dict(entry)])

    def figures(self, design: Blueprint, rulebook: Rulebook) -> KeyValues:
        added = [key for rule in rulebook.rules for key in rule.design_keys]
        yield from ((name, getattr(design, name)) for name in _USUALLY_VARIED)
        yield from ((key.name, key.read(design)) for key in added if SHIP in key.on)
        for kind, entry in {entry.type: entry for entry in design.systems}.items():
            yield f"{kind}.count", sum(each.count for each in design.systems if each.type == kind)
            own = [key for key in (keys.CLASS, keys.LEVEL, keys.SALVOS) if key.given(entry)]
            by_name = {key.name: key for key in (*own, *(k for k in added if kind in k.on))}
            yield from ((f"{kind}.{name}", key.read(entry)) for name, key in by_name.items())

    def additions(self, rulebook: Rulebook) -> Iterator[Addition]:
        """Every class of each system, with each number of arcs that it can be bought with."""
        for name, kind in rulebook.tables.systems.items():
            entry: dict[str, object] = {"type": name}
            entry |= {"salvos": 1} if keys.SALVOS in kind.keys else {}
            if not kind.models:
                yield Addition(label=kind.title, entry=entry)
            for rank, model in kind.models.items():
                for count in model.mass_by_arcs:
                    mask = forward_arcs(count)
                    arcs = [] if mask == ALL_ARCS else arc_names(mask)
                    given = {"class": rank, "arcs": arcs}
                    yield Addition(
                        label=title_of(kind, rank) + (f" ({', '.join(arcs)})" if arcs else ""),
                        entry=entry | {key: value for key, value in given.items() if value},
                    )


def _with_systems(ship: Blueprint, systems: _Systems) -> Blueprint:
    return rebuilt(ship, written_keys(ship) | {"systems": systems})


def _with_key(systems: Sequence[Entry], kind: str, key: str, value: object) -> _Systems:
    kind = match(kind, dict.fromkeys(entry.type for entry in systems), "system on this ship")
    return [
        merged(written_keys(entry), {key: value} if fold(entry.type) == fold(kind) else {})
        for entry in systems
    ]


def _with_count(systems: Sequence[Entry], kind: str, count: int) -> _Systems:
    """A count is for the whole ship. Those listed last are the ones copied or taken off."""
    entries = [written_keys(entry) for entry in systems]
    alike = [n for n, entry in enumerate(systems) if fold(entry.type) == fold(kind)]
    if not alike:
        entries.append({"type": kind, "count": count})
    for n in alike:
        entries[n]["count"] = kept = count if n == alike[-1] else min(count, systems[n].count)
        count -= kept
    return [entry for entry in entries if entry["count"]]
