"""A ship's totals as ftShipBuilder works them out, and what it would object to."""

import math
from dataclasses import dataclass

from firecon.fullthrust.design.blueprint import Blueprint
from firecon.fullthrust.design.shipyard import build
from firecon.fullthrust.rulebook import Rulebook

_MASSES = range(5, 301)


@dataclass(frozen=True)
class Totals:
    """Without fighters, as in the library that ftShipBuilder 3 uses."""

    mass: int
    points: int
    cpv: int


def totals(shown: Blueprint) -> Totals:
    """The Fleet Book's, but for how the drives and each screen generator are rounded."""
    rulebook = Rulebook()
    design = build(shown, rulebook)
    prices = rulebook.tables.construction
    # In floating point and in their order, so that a half falls the way that it does there.
    drive = _rounded(shown.mass * float(prices.drive_per_thrust) * shown.thrust)
    generator = max(prices.screen_least_mass, _rounded(shown.mass * float(prices.screen_share)))
    ftl = _rounded(shown.mass * float(prices.ftl_share))
    theirs = {"drive": drive, "ftl": ftl, "screen": generator}
    mass = points = 0
    for fitting in design.fittings:
        if fitting.type in theirs:
            more = theirs[fitting.type] - fitting.mass
            mass += more
            points += int(more * fitting.points / fitting.mass)
    bill = design.bill
    return Totals(bill.mass_used + mass, bill.npv + points, bill.cpv + points)


def objections(shown: Blueprint, used: int) -> list[str]:
    checks = {
        f"a mass outside {_MASSES[0]} to {_MASSES[-1]}": shown.mass not in _MASSES,
        "hull boxes under a tenth of its mass": shown.hull < shown.mass * 0.1,
        f"parts that it weighs at {used}, in a mass of {shown.mass}": used > shown.mass,
    }
    return [objection for objection, found in checks.items() if found]


def _rounded(mass: float) -> int:
    return math.floor(mass + 0.5)
