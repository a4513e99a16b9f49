"""Scaling the formula so that it gives each stock unit its printed price, however it is written."""

import math
from bisect import bisect_right

from firecon.games.ogre.design.blueprint import NavalBlueprint
from firecon.games.ogre.shipyard.armament import arm
from firecon.games.ogre.shipyard.outline import outline
from firecon.games.ogre.shipyard.pricing import bill, rounded
from firecon.games.ogre.tables import NavalTables

_HAIR = 1e-9


class PrintedPrices:
    """Those of one mode's stock units, by what the formula makes of each."""

    def __init__(self, mode: str, tables: NavalTables, stock: str = "") -> None:
        self._printed: dict[float, int] = {}
        # If a rule set makes two alike by the formula, the one that was asked for counts.
        for name in sorted(tables.units, key=lambda name: name == stock):
            figures = tables.units[name]
            if figures.mode == mode and figures.points is not None:
                unit = outline(NavalBlueprint(stock=name), tables)
                formula = sum(line.points for line in bill(unit, arm(unit, tables), tables))
                self._printed[round(formula, 9)] = rounded(figures.points)

    def scaled(self, formula: float) -> float:
        """On straight lines from nothing through each stock unit, so no change makes a jump."""
        known = sorted(({0.0: 0} | self._printed).items())
        place = bisect_right(known, (formula + _HAIR, math.inf))
        low, price = known[place - 1]
        if place < len(known):
            high, dearer = known[place]
            return price + (formula - low) * (dearer - price) / (high - low)
        # Past the dearest, a surcharge goes on in proportion, but a discount does not.
        return price + (formula - low) * (max(1.0, price / low) if low else 1.0)

    def points(self, each: float, squads: int) -> int:
        """To the nearest point, but never down to a stock unit's price, or a gain would be free."""
        total = each * squads
        nearest = rounded(total)
        if nearest not in [price * squads for price in self._printed.values()]:
            return max(squads, nearest)
        return nearest + 1 if total > nearest + 1e-6 else nearest
