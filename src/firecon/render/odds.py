"""A distribution, as a table with bars."""

from collections.abc import Mapping
from itertools import accumulate

from firecon.core.odds import Odds
from firecon.render.terminal import Screen

_RARE = 0.0005  # results rarer than this, at either end, share a row
_MOST_ROWS = 40
_BAR = 30


def show_odds(screen: Screen, odds: Odds, run_with: Mapping[str, str]) -> None:
    screen.line(mean_damage(odds), "bold")
    screen.hanging("Rules: ", run_with["rules"])
    if odds.mean == 0:
        screen.line("This attack can do no damage.")
        return
    screen.line()
    show_distribution(screen, odds, "Damage")


def show_chances(screen: Screen, chances: Mapping[str, float]) -> None:
    width = max(map(len, chances), default=0)
    for event, chance in chances.items():
        screen.line(f"{event:<{width}}  {percent(chance):>7}")
    if chances:
        screen.line()


def mean_damage(odds: Odds) -> str:
    return f"Mean damage {round(odds.mean, 5):.10g}"


def bar(value: float, largest: float, longest: int = _BAR) -> str:
    return "#" * round(longest * value / largest) if largest > 0 else ""


def percent(chance: float) -> str:
    """A long shot is not shown as impossible.

    >>> percent(0), percent(1e-7), percent(0.5)
    ('0.00%', '<0.01%', '50.00%')
    """
    return "<0.01%" if 0 < chance < 0.0001 else f"{chance:.2%}"


def show_distribution(screen: Screen, odds: Odds, heading: str) -> None:
    at_least = _at_least(odds)
    lowest, highest = min(odds.distribution), max(odds.distribution)
    first = max(value for value in odds.distribution if at_least[value] > 1 - _RARE)
    last = max(value for value in odds.distribution if at_least[value] >= _RARE)
    width = (last - first) // _MOST_ROWS + 1
    starts = list(range(first, last + 1, width))
    starts[0] = lowest
    rows = []
    for start, after in zip(starts, [*starts[1:], None], strict=True):
        chance = at_least[start] - (0 if after is None else at_least[after])
        if after is None:
            label = f"{start}+" if start < highest else str(start)
        else:
            label = f"{start}-{after - 1}" if after - start > 1 else str(start)
        rows.append((label, chance, at_least[start]))
    show_rows(screen, rows, heading)


def show_rows(screen: Screen, rows: list[tuple[str, float, float]], heading: str) -> None:
    tallest = max(chance for _, chance, _ in rows)
    screen.line(f"{heading:>9}   Chance  At least", "bold")
    for label, chance, or_more in rows:
        screen.line(f"{label:>9}  {chance:7.2%}  {or_more:8.2%}  {bar(chance, tallest)}".rstrip())


def _at_least(odds: Odds) -> list[float]:
    """`Odds.at_least` for every result from 0, in one pass."""
    downwards = (odds.distribution.get(n, 0.0) for n in range(max(odds.distribution), -1, -1))
    return list(accumulate(downwards, initial=odds.tail))[::-1]
