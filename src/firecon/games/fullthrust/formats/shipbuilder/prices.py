"""A ship's totals as ftShipBuilder works them out, and what it would object to."""

import math
from dataclasses import dataclass

from firecon.games.fullthrust.design import keys
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.design.fitting import BAY
from firecon.games.fullthrust.fleet_book import FLEET_BOOK
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.building import build

_MASSES = range(5, 301)
_TOP_K_GUN = 6  # in the library's schema, though it prices and draws any class
_PRICES = FLEET_BOOK.construction


@dataclass(frozen=True)
class BuilderTotals:
    """`points` and `cpv` leave out the fighter `groups`, as before ftLibShip 5."""

    mass: int
    points: int
    cpv: int
    groups: int

    @property
    def stated(self) -> dict[str, int]:
        """The keys of a file for ftLibShip 5, which charges for every group as a full one."""
        return {
            "points": self.points + self.groups * _PRICES.fighter_points,
            "cpv": self.cpv + self.groups * _PRICES.fighter_cpv,
        }


def totals(shown: Blueprint) -> BuilderTotals:
    """The Fleet Book's, but for how the drives and each screen generator are rounded."""
    design = build(shown, Rulebook())
    # In floating point and in their order, so that a half falls the way that it does there.
    drive = _rounded(shown.mass * float(_PRICES.drive_per_thrust) * shown.thrust)
    generator = max(_PRICES.screen_least_mass, _rounded(shown.mass * float(_PRICES.screen_share)))
    ftl = _rounded(shown.mass * float(_PRICES.ftl_share))
    theirs = {"drive": drive, "ftl": ftl, "screen": generator}
    mass = points = 0
    for fitting in design.fittings:
        if fitting.type in theirs:
            more = theirs[fitting.type] - fitting.mass
            mass += more
            points += int(more * fitting.points / fitting.mass)
    groups = sum(fitting.role == BAY and bool(fitting.stock) for fitting in design.fittings)
    bill = design.bill
    return BuilderTotals(bill.mass_used + mass, bill.npv + points, bill.cpv + points, groups)


def objections(shown: Blueprint, used: int) -> list[str]:
    k_guns = [keys.CLASS.read(entry) for entry in shown.systems if entry.type == "k-gun"]
    checks = {
        f"a K-gun above class {_TOP_K_GUN} (in ftLibShip 5)": max(k_guns, default=0) > _TOP_K_GUN,
        f"a mass outside {_MASSES[0]} to {_MASSES[-1]}": shown.mass not in _MASSES,
        "hull boxes under a tenth of its mass": shown.hull < shown.mass * 0.1,
        f"parts that it weighs at {used}, in a mass of {shown.mass}": used > shown.mass,
    }
    return [objection for objection, found in checks.items() if found]


def _rounded(mass: float) -> int:
    return max(1, math.floor(mass + 0.5))
