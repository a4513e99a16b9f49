"""Judging from some battles how long more of them will take."""

from collections.abc import Sequence

from firecon.core.engine.time_limit import TooSlowError
from firecon.lab.arms import Series

MOST_WAIT_SECONDS = 30.0  # for the fewest battles that give any answer

_EVIDENCE_SECONDS = 2.0  # the first battles are slow, while caches fill


def seconds_for(battles: int, like: Sequence[Series], workers: int) -> float:
    """
    >>> from firecon.lab.totals import Totals
    >>> seconds_for(100, [Series(Totals(4), seconds=1), Series(Totals(4), seconds=3)], workers=2)
    25.0
    """
    each = sum(series.seconds for series in like) / sum(series.totals.battles for series in like)
    return each * battles / workers


def refuse_long_wait(needed: int, fought: Sequence[Series], workers: int) -> None:
    """`needed` battles, with those `fought` among them, come before there is any answer."""
    left = needed - sum(series.totals.battles for series in fought)
    sure = sum(series.seconds for series in fought) >= _EVIDENCE_SECONDS
    if sure and seconds_for(left, fought, workers) > MOST_WAIT_SECONDS:
        seconds = seconds_for(needed, fought, workers)
        cause = f"any answer needs {needed:,} battles, which take about {seconds:,.0f} seconds here"
        raise TooSlowError(cause)
