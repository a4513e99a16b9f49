"""Finding which of some trials comes nearest to a difference of nothing."""

from collections.abc import Sequence
from itertools import pairwise

from firecon.lab.statistics import Estimate


def nearest(differences: Sequence[Estimate]) -> int:
    """Of equals, the surest: it matches battle by battle, and not by luck."""
    sizes = [(round(abs(each.value), 12), each.margin) for each in differences]
    return sizes.index(min(sizes))


def not_ruled_out(differences: Sequence[Estimate], over_best: Sequence[Estimate]) -> list[int]:
    """A trial is ruled out only if another is nearer, wherever in their intervals the truth lies.

    `over_best` has each trial's score less the nearest one's. These hold none of the target's luck,
    so they can part two trials that miss on the same side.

    >>> trials = [Estimate(value, value - 0.06, value + 0.06) for value in (-0.3, -0.1, -0.2, 0.2)]
    >>> over_best = [Estimate(each, each - 0.02, each + 0.02) for each in (-0.2, 0, -0.1, 0.3)]
    >>> nearest(trials), not_ruled_out(trials, over_best)
    (1, [1, 3])
    """
    best = differences[nearest(differences)]
    at_worst = min(max(-difference.low, difference.high) for difference in differences)

    def may_be_nearest(gap: Estimate, step: Estimate) -> bool:
        further_up = step.low > 0 and gap.low > max(0.0, -best.low)
        further_down = step.high < 0 and gap.high < min(0.0, -best.high)
        return max(gap.low, -gap.high, 0) <= at_worst and not (further_up or further_down)

    return [
        n
        for n, pair in enumerate(zip(differences, over_best, strict=True))
        if may_be_nearest(*pair)
    ]


def crossing(values: Sequence[float], differences: Sequence[Estimate]) -> Estimate | None:
    """Where straight lines between trials reach nothing, and where their band does.

    >>> found = crossing([2, 4], [Estimate(-0.25, -0.375, -0.125), Estimate(0.25, 0.125, 0.375)])
    >>> found.value, found.interval
    (3.0, (2.5, 3.5))
    """
    middles = _zeros(values, [difference.value for difference in differences])
    if not middles:
        return None
    inside = [value for value, d in zip(values, differences, strict=True) if d.low <= 0 <= d.high]
    inside += _zeros(values, [d.low for d in differences])
    inside += _zeros(values, [d.high for d in differences])
    best = values[nearest(differences)]
    return Estimate(min(middles, key=lambda value: abs(value - best)), min(inside), max(inside))


def _zeros(values: Sequence[float], heights: Sequence[float]) -> list[float]:
    zeros = [float(value) for value, height in zip(values, heights, strict=True) if height == 0]
    for (left, before), (right, after) in pairwise(zip(values, heights, strict=True)):
        if before * after < 0:
            zeros.append(left + (right - left) * before / (before - after))
    return zeros
