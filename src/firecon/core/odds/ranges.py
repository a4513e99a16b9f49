"""Finding the ranges at which an attack changes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from math import isclose

from firecon.core.geometry import TOLERANCE

LONGEST_RANGE_MU = 10_000

_EDGE_DIGITS = 9  # so that a rounded edge is still within TOLERANCE of the real one
_SHOWN_DIGITS = 6
_MOST_WORK = 10_000  # edges times weapons, which keeps a search to a second or two


@dataclass(frozen=True)
class RangeMean:
    """The mean damage between two ranges. The last band has no `to_mu`."""

    from_mu: float
    to_mu: float | None
    mean: float


def edges(state_at: Callable[[float], object], longest_mu: float) -> Iterator[float]:
    """Found by halving, so that they are right however a rule has moved them.

    A state that has been left must not come back further out.
    """
    near, outermost = 0.0, state_at(longest_mu)
    while (state := state_at(near)) != outermost:
        far = longest_mu
        while far - near > TOLERANCE / 100:
            middle = (near + far) / 2
            near, far = (middle, far) if state_at(middle) == state else (near, middle)
        yield round(near - TOLERANCE, _EDGE_DIGITS)
        near = far + TOLERANCE  # clear of other guns' edges that differ only by rounding


def means_by_range(
    state_at: Callable[[float], object], mean_at: Callable[[float], float], weapons: int
) -> list[RangeMean]:
    """Empty if range makes no difference, or if so many `weapons` change too often to follow.

    >>> means_by_range(lambda mu: mu <= 6, lambda mu: 2 if mu <= 6 else 0, weapons=1)
    [RangeMean(from_mu=0.0, to_mu=6.0, mean=2), RangeMean(from_mu=6.0, to_mu=None, mean=0)]
    """
    most = _MOST_WORK // max(1, weapons)
    found = list(islice(edges(state_at, LONGEST_RANGE_MU), most + 1))
    if len(found) > most:
        return []
    ends = sorted({0.0, *(round(edge, _SHOWN_DIGITS) for edge in found), LONGEST_RANGE_MU})
    means: list[RangeMean] = []
    for near, far in pairwise(ends):
        mean = mean_at((near + far) / 2)
        start = means.pop().from_mu if means and isclose(means[-1].mean, mean) else near
        means.append(RangeMean(start, far, mean))
    return [*means[:-1], replace(means[-1], to_mu=None)] if len(means) > 1 else []
