"""Which arc a target lies in, when nobody knows just where either ship will be."""

from typing import Final

from mypy_extensions import i64

from firecon.core.geometry import COS_30

# Arcs are numbered clockwise from the bow.
_FORE: Final = 0
_AFT: Final = 3


def blurred_arcs(
    ahead: float, abeam: float, range_mu: float, doubt_mu: float
) -> tuple[i64, i64, float]:
    """The arcs on each side of the nearest edge, and the chance that it is in the second.

    The target is so far ahead and to starboard, give or take `doubt_mu`.

    >>> blurred_arcs(10, 0, 10, 2), blurred_arcs(1, -9.95, 10, 2)
    ((0, 5, 0.0), (5, 4, 0.25))
    """
    bow: i64 = 1
    quarter: i64 = 2
    if abeam <= 0.0:
        bow, quarter, abeam = 5, 4, -abeam
    first, second, past_mu = bow, quarter, -ahead
    if ahead > 0.5 * range_mu:
        first, second, past_mu = _FORE, bow, COS_30 * abeam - 0.5 * ahead
    elif ahead < -0.5 * range_mu:
        first, second, past_mu = quarter, _AFT, -COS_30 * abeam - 0.5 * ahead
    if past_mu <= -doubt_mu:
        return first, second, 0.0
    if past_mu >= doubt_mu:
        return second, first, 0.0
    return first, second, 0.5 + 0.5 * past_mu / doubt_mu
