"""The odds of naval fire, on a terminal."""

from collections import Counter

from firecon.core.validation.names import tallied
from firecon.games.ogre.odds.attacks import KILLS, NavalAttack, NavalOdds
from firecon.render.odds import mean_damage, show_rows
from firecon.render.terminal import Screen

_NO_ROLL = {"X": "certain", "NE": "hopeless"}


def show_naval_odds(screen: Screen, odds: NavalOdds) -> None:
    if odds.counts == KILLS:
        disabled = f", disabled {odds.disabled:.2%}" if odds.disabled else ""
        screen.line(f"Destroyed {odds.hit:.2%}{disabled}", "bold")
    else:
        screen.line(mean_damage(odds), "bold")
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
        show_rows(screen, rows, "Damage")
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
