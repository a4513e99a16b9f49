"""What `price` prices: a ship, or the difference that a change makes to one."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field

from firecon.api.designs import ShipReport, reports
from firecon.core.validation.arguments import Options
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import ByName, Form, Name, Whole, validate, validate_value
from firecon.core.validation.names import find, listed, spelt
from firecon.formats.alterations import altered, with_system
from firecon.formats.fleets import Fleet
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.ogre.design.outline import outline
from firecon.games.ogre.design.report import UnitReport
from firecon.games.ogre.game import OGRE_NAVAL

Addition = str | Mapping[str, object]  # a type of system, or a whole entry


class _Mounts(Form):
    type: Name
    count: Annotated[Whole, Field(ge=1)] = 1


@dataclass(frozen=True, kw_only=True)
class Versions:
    """`designs` are the changed ship and then the original, or just the ship."""

    name: str
    designs: list[Fleet]
    points: list[int]  # of each, with its fighters
    part_points: int  # the change's price, before any mass is added to make room for it


def versions_of(
    ship: Fleet, add: Sequence[Addition], change: Options, request: RuleSelection
) -> Versions:
    before = points_of(ship, request)[0]
    if not add and not change:
        return Versions(name=ship.name, designs=[ship], points=[before], part_points=before)
    changed, words = ship, []
    for addition in add:
        with within("add"):
            entry = validate_value(
                ByName[Any], {"type": addition} if isinstance(addition, str) else addition
            )
            changed = _with(changed, _added(changed, entry, request))
        words.append(
            " ".join(str(v) if find(k, ["type"]) else f"{k}={spelt(v)}" for k, v in entry.items())
        )
    for key, value in change.items():
        with within("change", key):
            changed = _with(changed, altered(changed.ships[0], key.split("."), value))
        words.append(f"{key}={spelt(value)}")
    with within("add" if add else "change"):
        bare = points_of(changed, request)[0]
    if not find(_size_key(ship), change):
        changed = _with_room(changed, ship, request)
    return Versions(
        name=f"{listed(words)} on {ship.name}",
        designs=[changed, ship],
        points=[points_of(changed, request)[0], before],
        part_points=bare - before,
    )


def points_of(fleet: Fleet, request: RuleSelection) -> list[int]:
    return [report.npv + report.fighter_points for report in reports(fleet, request)]


def _with(fleet: Fleet, design: Any) -> Fleet:
    return replace(fleet, ships=[design])


def _report(fleet: Fleet, request: RuleSelection) -> ShipReport | UnitReport:
    return reports(fleet, request)[0]


def _added(fleet: Fleet, entry: dict[str, Any], request: RuleSelection) -> Any:
    design = fleet.ships[0]
    if fleet.game is not OGRE_NAVAL:
        return with_system(design, entry)
    weapon = validate(_Mounts, entry)
    fitted = outline(design, load_rulebook(OGRE_NAVAL, request).tables).weapons  # or its stock's
    count = fitted.get(find(weapon.type, fitted) or "", 0) + weapon.count
    return altered(design, ["weapons", weapon.type], count)


def _size_key(fleet: Fleet) -> str:
    return "size" if fleet.game is OGRE_NAVAL else "mass"


def _with_room(changed: Fleet, original: Fleet, request: RuleSelection) -> Fleet:
    """Grow the ship until the change fits, for that is part of what it costs."""
    was = _report(original, request)
    allowed = max(0, was.mass_used - was.mass)
    while (report := _report(changed, request)).mass_used - report.mass > allowed:
        grown = math.ceil(report.mass_used - allowed)
        try:
            changed = _with(changed, altered(changed.ships[0], [_size_key(changed)], grown))
        except InputError:
            raise InputError("no ship is big enough to hold that. Ask for less.") from None
    return changed
