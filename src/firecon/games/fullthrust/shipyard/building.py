"""Building a design from a blueprint under a rule set."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from firecon.core.dice import stable_code
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import numbered
from firecon.core.validation.origins import Origin
from firecon.games.fullthrust.arcs import offensive
from firecon.games.fullthrust.design.bill import Bill
from firecon.games.fullthrust.design.blueprint import MOST_SYSTEMS, Blueprint
from firecon.games.fullthrust.design.fitting import (
    BAY,
    FIRE_CONTROL,
    MISSILE,
    Design,
    Fitting,
    HoldSpace,
)
from firecon.games.fullthrust.design.hull import crew_boxes, row_ends, row_lengths
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.key_checks import vet
from firecon.games.fullthrust.shipyard.outfit import outfit
from firecon.games.fullthrust.shipyard.pricing import price


def build(blueprint: Blueprint, rulebook: Rulebook) -> Design:
    """An illegal design is still built, with its problems on the bill."""
    origin = blueprint.origin
    with within(*origin.place, source=origin.source), Mistakes() as mistakes:
        with mistakes.noted():
            notices = [*origin.notices, *(key.notice() for key in vet(blueprint, rulebook))]
        fitted = outfit(blueprint, rulebook)
        if sum(f.type in rulebook.tables.systems for f in fitted.fittings) > MOST_SYSTEMS:
            raise InputError(
                "there are too many.", "systems", remedy=f"Fit at most {MOST_SYSTEMS}."
            )
    bill = price(blueprint, fitted, rulebook, notices + _idle_weapons(fitted.fittings, rulebook))
    bill = replace(bill, useless=_is_useless(fitted.fittings, rulebook))
    if not rulebook.rules:
        bill = _checked_against_print(bill, blueprint, fitted.fittings, rulebook)

    prices = rulebook.construction(blueprint)
    per_crew = prices.civilian_mass_per_crew if blueprint.civilian else prices.mass_per_crew
    types = [fitting.type for fitting in fitted.fittings]
    in_bays = sum(fitting.mass for fitting in fitted.fittings if fitting.role == BAY)
    return Design(
        name=blueprint.name,
        ship_class=blueprint.ship_class,
        mass=blueprint.mass,
        hull=blueprint.hull,
        armour=sum(blueprint.armour_layers),
        armour_layers=blueprint.armour_layers,
        thrust=blueprint.thrust,
        advanced_drive=blueprint.advanced_drive,
        civilian=blueprint.civilian,
        sensors=blueprint.sensors,
        carrier=in_bays >= blueprint.mass * rulebook.tables.fighters.carrier_share,
        fighters=sum(sum(fitting.stock) for fitting in fitted.fittings if fitting.role == BAY),
        drones=fitted.drones,
        row_ends=row_ends(blueprint.hull, prices.hull_rows),
        crew_boxes=crew_boxes(blueprint.mass, blueprint.hull, per_crew),
        hold_spaces=_hold_spaces(fitted.holds, prices.hull_rows),
        fittings=tuple(fitted.fittings),
        labels=tuple(numbered((fitting.title for fitting in fitted.fittings), "{} #{}")),
        codes=tuple(stable_code(f"{name} {types[:n].count(name)}") for n, name in enumerate(types)),
        bill=bill,
    )


def build_all(blueprints: Sequence[Blueprint], rulebook: Rulebook) -> list[Design]:
    """Build a fleet, in which sister ships share one design."""
    built = _built_under(rulebook)
    designs: dict[str, Design] = {}
    written = [blueprint.model_dump_json() for blueprint in blueprints]
    tried = set()
    with Mistakes() as mistakes:
        for text, blueprint in zip(written, blueprints, strict=True):
            key = (text, blueprint.origin)
            if text not in designs and key not in tried:
                tried.add(key)
                with mistakes.noted():
                    designs[text] = built[key] = built.get(key) or build(blueprint, rulebook)
    return [designs[text] for text in written]


@lru_cache(maxsize=4)
def _built_under(rulebook: Rulebook) -> dict[tuple[str, Origin], Design]:
    """Designs never change, and the lab fields the same few in hundreds of scenarios."""
    return {}


def _hold_spaces(stowed: list[Fitting], rows: int) -> tuple[HoldSpace, ...]:
    """FX-BAY-2: each kind of space is split as the hull is."""
    masses: Counter[str] = Counter()
    for space in stowed:
        masses[space.title] += space.mass
    return tuple(
        HoldSpace(title, tuple(filter(None, row_lengths(row_ends(mass, rows)))))
        for title, mass in masses.items()
        if mass
    )


def _checked_against_print(
    bill: Bill, blueprint: Blueprint, fittings: list[Fitting], rulebook: Rulebook
) -> Bill:
    """Printed totals come with or without full fighter groups. The oldest lack the basic hull."""
    printed = blueprint.origin.printed_points
    groups = sum(fitting.role == BAY and bool(fitting.stock) for fitting in fittings)
    fighters = groups * rulebook.tables.construction.fighter_points
    if printed in (None, bill.npv, bill.npv + fighters, bill.npv - blueprint.mass):
        return bill
    notice = f"the file says {printed} points, but Fleet Book prices make it {bill.npv}."
    return replace(bill, notices=(*bill.notices, notice))


def _is_directed(fitting: Fitting) -> bool:
    return bool(fitting.launcher or (fitting.attack and fitting.attack.needs_fire_control))


def _bears(weapon: Fitting, rulebook: Rulebook) -> bool:
    """Whether it could ever fire at a ship, as it may if a house rule changes its arcs."""
    return bool(offensive(weapon.arcs) or (weapon.attack and rulebook.fire_arcs.in_use))


def _can_aim(fittings: list[Fitting], rulebook: Rulebook) -> bool:
    return rulebook.shared_controls is not None or any(f.role == FIRE_CONTROL for f in fittings)


def _is_useless(fittings: list[Fitting], rulebook: Rulebook) -> bool:
    """A ship whose only weapons serve as point defence, such as a freighter, is not."""
    weapons = [f for f in fittings if not f.defence and (f.attack or f.launcher)]
    can_aim = _can_aim(fittings, rulebook)
    guns = (f for f in fittings if f.attack or f.launcher)
    fires = any(_bears(f, rulebook) and (can_aim or not _is_directed(f)) for f in guns)
    return bool(weapons) and not fires and not any(f.role in (BAY, MISSILE) for f in fittings)


def _idle_weapons(fittings: list[Fitting], rulebook: Rulebook) -> list[str]:
    """Notices of weapons that are legal, but could never fire at a ship."""
    directed = list(filter(_is_directed, fittings))
    notices = [
        f"its {weapon.title} bears only aft, where it cannot fire at ships (FT-ARC-2)."
        for weapon in directed
        if not _bears(weapon, rulebook)
    ]
    if directed and not _can_aim(fittings, rulebook):
        notices.append("it has no fire control to direct its weapons (FT-FC-1).")
    return list(dict.fromkeys(notices))
