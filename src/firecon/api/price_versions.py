"""What `price` prices: a ship, or the difference that a change makes to one."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from firecon.api.designs import reports
from firecon.core.validation.arguments import Options
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import ByName, validate_value
from firecon.core.validation.names import as_typed, find, listed
from firecon.core.validation.origins import Sourced
from firecon.formats.fleets import Fleet
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.interface.designs import DesignReport

Added = str | Mapping[str, object]  # a type of system, or a whole entry


@dataclass(frozen=True, kw_only=True)
class Versions:
    """`designs` are the changed ship and then the original, or just the ship."""

    name: str
    designs: list[Fleet]
    points: list[int]  # of each, with its fighters
    part_points: int  # the change's price, before any mass is added to fit it in


def versions_of(
    ship: Fleet, add: Sequence[Added], change: Options, selection: RuleSelection
) -> Versions:
    before = points_of(ship, selection)[0]
    if not add and not change:
        return Versions(name=ship.name, designs=[ship], points=[before], part_points=before)
    alterations, rulebook = ship.game.designs.alterations, load_rulebook(ship.game, selection)
    changed, words = ship, []
    for addition in add:
        with within("add"):
            entry = validate_value(
                ByName[object], {"type": addition} if isinstance(addition, str) else addition
            )
            changed = _with(changed, alterations.added(changed.ships[0], entry, rulebook))
        words.append(
            " ".join(
                str(v) if find(k, ["type"]) else f"{k}={as_typed(v)}" for k, v in entry.items()
            )
        )
    for key, value in change.items():
        with within("change", key):
            changed = _with(changed, alterations.changed(changed.ships[0], key.split("."), value))
        words.append(f"{key}={as_typed(value)}")
    with within("add" if add else "change"):
        bare = points_of(changed, selection)[0]
    if alterations.size_key and not find(alterations.size_key, change):
        changed = _grown_to_fit(changed, ship, alterations.size_key, selection)
    return Versions(
        name=f"{listed(words)} on {ship.name}",
        designs=[changed, ship],
        points=[points_of(changed, selection)[0], before],
        part_points=bare - before,
    )


def points_of(fleet: Fleet, selection: RuleSelection) -> list[int]:
    return [report.npv + report.fighter_points for report in reports(fleet, selection)]


def _with(fleet: Fleet, design: Sourced) -> Fleet:
    return replace(fleet, ships=[design])


def _report(fleet: Fleet, selection: RuleSelection) -> DesignReport:
    return reports(fleet, selection)[0]


def _grown_to_fit(
    changed: Fleet, original: Fleet, size_key: str, selection: RuleSelection
) -> Fleet:
    """Grow the ship until the change fits, for that is part of what it costs."""
    alterations = changed.game.designs.alterations
    was = _report(original, selection)
    allowed = max(0, was.mass_used - was.mass)
    while (report := _report(changed, selection)).mass_used - report.mass > allowed:
        grown = math.ceil(report.mass_used - allowed)
        try:
            changed = _with(changed, alterations.changed(changed.ships[0], [size_key], grown))
        except InputError:
            raise InputError(
                "no ship is big enough to hold that.", remedy="Ask for less."
            ) from None
    return changed
