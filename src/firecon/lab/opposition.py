"""Making up varied fleets of about a given number of points."""

from collections.abc import Sequence

from firecon.core.dice import Purpose, SeededDice
from firecon.core.validation.limits import MOST_SHIPS

_OPPOSITION = Purpose("an opposing fleet")


def draw_fleet(prices: Sequence[int], points: float, seed: int, number: int) -> list[int]:
    """Draw designs by lot, as their places in the price list, until no more will fit.

    Each is drawn in inverse proportion to its price, so that every design has the same share of
    the points on average.
    """
    randomness = SeededDice(seed, number, "opposition").randomness(0, _OPPOSITION, 0)
    fleet: list[int] = []
    while len(fleet) < MOST_SHIPS:
        weights = [1 / price if price <= points + min(prices) / 2 else 0.0 for price in prices]
        if not any(weights):
            break
        lot = randomness.between(0.0, sum(weights))
        design = next(n for n in range(len(prices)) if lot < sum(weights[: n + 1]))
        fleet.append(design)
        points -= prices[design]
    return fleet or [prices.index(min(prices))]


def spread_of_points(middle: float, factor: float, count: int) -> list[float]:
    """From the middle over a factor to the middle times it, in equal ratios.

    >>> spread_of_points(100, 2, 3)
    [50.0, 100.0, 200.0]
    """
    return [middle * factor ** (2 * step / (count - 1) - 1) for step in range(count)]
