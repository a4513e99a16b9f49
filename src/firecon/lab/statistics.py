"""Confidence intervals."""

import math
from dataclasses import dataclass

from firecon.lab.arms import DRAW

Z_95 = 1.959963984540054

# Half-points: 2 for the first side's win, 1 for a draw and 0 for anything else.
_HALF_POINTS = bytes(2 if winner == 0 else 1 if winner == DRAW else 0 for winner in range(256))
_HALF_POINTS_DROPPED = bytes(2 - half_points for half_points in _HALF_POINTS)

# The mean count at which so many rare events, or more, are seen one time in 20.
_RAREST = {1: 0.0513, 2: 0.3554, 3: 0.8177}


@dataclass(frozen=True)
class Estimate:
    """A figure, and its 95% interval."""

    value: float
    low: float
    high: float

    @property
    def interval(self) -> tuple[float, float]:
        return self.low, self.high

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    def scaled(self, factor: float, plus: float = 0.0) -> "Estimate":
        low, high = sorted(factor * end + plus for end in self.interval)
        return Estimate(factor * self.value + plus, low, high)

    def overlaps(self, other: "Estimate") -> bool:
        return self.low <= other.high and other.low <= self.high


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays honest when every result is the same.

    It is widened for one to three rare events, as Brown, Cai and DasGupta advise. Without that it
    covers some rates only 84 times in 100.

    >>> [round(end, 4) for end in wilson_interval(0, 100)]
    [0.0, 0.037]
    """
    if trials == 0:
        return 0.0, 1.0
    squared = Z_95**2
    centre = (successes + squared / 2) / (trials + squared)
    variance = successes * (trials - successes) / trials + squared / 4
    margin = Z_95 * math.sqrt(variance) / (trials + squared)
    failures = trials - successes
    low = min(centre - margin, _RAREST.get(successes, successes) / trials)
    high = max(centre + margin, 1 - _RAREST.get(failures, failures) / trials)
    return max(0.0, low), min(1.0, high)


def clearly_differ(wins: int, other_wins: int) -> bool:
    """Whether two sides' wins differ by more than chance would, at 95%: a sign test.

    >>> clearly_differ(60, 40), clearly_differ(61, 39), clearly_differ(5, 0), clearly_differ(6, 0)
    (False, True, False, True)
    """
    return abs(wins - other_wins) - 1 > Z_95 * math.sqrt(wins + other_wins)


def t_95(freedom: int) -> float:
    """Student's 97.5% point, by the Cornish-Fisher series: within 1% from 3 degrees of freedom.

    >>> round(t_95(10), 3), round(t_95(30), 3)
    (2.228, 2.042)
    """
    z, n = Z_95, max(1, freedom)
    first, second = (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96
    third = (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384
    return z + first / n + second / n**2 + third / n**3


def total_score(winners: bytes) -> float:
    """The first side's: 1 for each win, and a half for each draw."""
    return winners.count(0) + winners.count(DRAW) / 2


def mean_score(winners: bytes, in_pairs: bool) -> Estimate:
    return _mean(winners.translate(_HALF_POINTS), 2, in_pairs).scaled(0.5)


def score_difference(winners: bytes, others: bytes, in_pairs: bool) -> Estimate:
    """The first side's mean score in one arm less that in another, battle by battle."""
    differences = _added(winners.translate(_HALF_POINTS), others.translate(_HALF_POINTS_DROPPED))
    return _mean(differences, 4, in_pairs).scaled(0.5, plus=-1.0)


def _added(first: bytes, second: bytes) -> bytes:
    """Byte by byte, for small values. A long run does this to millions at every checkpoint."""
    return (int.from_bytes(first) + int.from_bytes(second)).to_bytes(len(first))


def _mean(values: bytes, most: int, in_pairs: bool) -> Estimate:
    """Student's interval, over swapped pairs if there are any, stretched where results are skewed.

    Where results are rare, a higher mean has a higher variance. Each end allows for that as a
    score interval does, and supposes one more result at its own extreme. So results that happen
    to be all alike still leave room for doubt.
    """
    if not values:
        return Estimate(most / 2, 0, most)
    paired = len(values) // 2 * 2 if in_pairs else 0
    pairs, singles = _added(values[0:paired:2], values[1:paired:2]), values[paired:]
    counts = [  # of the samples of each size that have each total
        (size, total, samples.count(total))
        for size, samples in ((2, pairs), (1, singles))
        for total in range(size * most + 1)
    ]
    mean = sum(total * count for _, total, count in counts) / len(values)
    squares, cubes = (
        sum(count * (total - size * mean) ** power for size, total, count in counts)
        for power in (2, 3)
    )
    freedom = max(1, len(pairs) + len(singles) - 1)
    t, spread = t_95(freedom), squares * (freedom + 1) / freedom

    def reach(to_limit: float, skew: float) -> float:
        lean = (
            Z_95**2 * max(0.0, skew + to_limit**3) / (squares + to_limit**2) / 2
            if to_limit
            else 0.0
        )
        return min(to_limit, (lean + math.sqrt(lean**2 + t**2 * spread)) / len(values))

    return Estimate(mean, mean - reach(mean, -cubes), mean + reach(most - mean, cubes))
