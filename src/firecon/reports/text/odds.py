"""A distribution, as a table with bars."""

from collections import Counter
from itertools import accumulate

from firecon.core.odds import DescribedOdds, Odds
from firecon.core.validation.names import tallied
from firecon.games.ogre.odds.attacks import KILLS, NavalAttack
from firecon.games.ogre.odds.questions import NavalOdds
from firecon.render.terminal import Screen

_RARE = 0.0005  # results rarer than this, at either end, share a row
_MOST_ROWS = 40
_BAR = 30
_NO_ROLL = {"X": "certain", "NE": "hopeless"}


def show_odds(screen: Screen, odds: DescribedOdds) -> None:
    screen.line(_mean(odds), "bold")
    screen.hanging("Rules: ", odds.run_with["rules"])
    if odds.mean == 0:
        screen.line("This attack can do no damage.")
        return
    screen.line()
    show_distribution(screen, odds, "Damage")


def show_naval_odds(screen: Screen, odds: NavalOdds) -> None:
    if odds.counts == KILLS:
        disabled = f", disabled {odds.disabled:.2%}" if odds.disabled else ""
        screen.line(f"Destroyed {odds.hit:.2%}{disabled}", "bold")
    else:
        screen.line(_mean(odds), "bold")
    screen.hanging("Rules: ", odds.run_with["rules"])
    if len(odds.attacks) > 1 or odds.groupings:
        screen.line(f"Attacks: {_attacks(odds.attacks)}.")
    elif len(set(odds.columns)) > 1:
        screen.line(f"Odds at strengths 1 to 6: {', '.join(map(_column, odds.columns))}.")
    elif odds.columns:
        screen.line(f"Odds: {_column(odds.columns[0])}.")
    if odds.note:
        screen.line(odds.note)
    if odds.counts != KILLS and odds.mean > 0:
        screen.line()
        rows = [(str(boxes), p, odds.at_least(boxes)) for boxes, p in odds.distribution.items()]
        _show_rows(screen, rows, "Damage")
    if odds.groupings:
        _show_groupings(screen, odds)


def _show_groupings(screen: Screen, odds: NavalOdds) -> None:
    kills = odds.counts == KILLS
    screen.line()
    screen.line(
        f"{'Destroyed' if kills else 'Mean':>9}  Ways to group the fire, best first", "bold"
    )
    for way in odds.groupings:
        figure = f"{way.hit:9.2%}" if kills else f"{way.mean:9.2f}"
        screen.hanging(f"{figure}  ", _attacks(way.attacks))


def _attacks(attacks: list[NavalAttack]) -> str:
    """
    >>> _attacks([NavalAttack(["gev"] * 2, ["1-1"]), *[NavalAttack(["gev"], ["1-2"])] * 2])
    '2 x gev (1-1); gev (1-2) twice'
    """
    alike = Counter(map(_attack, attacks))
    times = {1: "", 2: " twice"}
    return "; ".join(words + times.get(n, f" {n} times") for words, n in alike.items())


def _attack(attack: NavalAttack) -> str:
    span = dict.fromkeys(map(_column, (attack.columns[0], attack.columns[-1])))
    return f"{tallied(attack.weapons)} ({' to '.join(span)})"


def _column(name: str) -> str:
    return _NO_ROLL.get(name, name)


def _mean(odds: Odds) -> str:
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
    _show_rows(screen, rows, heading)


def _show_rows(screen: Screen, rows: list[tuple[str, float, float]], heading: str) -> None:
    tallest = max(chance for _, chance, _ in rows)
    screen.line(f"{heading:>9}   Chance  At least", "bold")
    for label, chance, or_more in rows:
        screen.line(f"{label:>9}  {chance:7.2%}  {or_more:8.2%}  {bar(chance, tallest)}".rstrip())


def _at_least(odds: Odds) -> list[float]:
    """`Odds.at_least` for every result from 0, in one pass."""
    downwards = (odds.distribution.get(n, 0.0) for n in range(max(odds.distribution), -1, -1))
    return list(accumulate(downwards, initial=odds.tail))[::-1]
