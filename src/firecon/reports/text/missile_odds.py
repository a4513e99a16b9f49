"""The odds of one missile."""

from firecon.games.fullthrust.houserules.modular_missiles.questions import MissileOdds
from firecon.render.terminal import Screen
from firecon.reports.text.odds import percent, show_odds


def show_missile_odds(screen: Screen, odds: MissileOdds) -> None:
    illegal = "" if odds.legal else " (an illegal design)"
    screen.line(f"{odds.name.capitalize()}, mass {odds.mass}{illegal}", "bold")
    screen.line()
    effects = {
        "EMP makes every system check": odds.emp,
        "EMP knocks out any one system": odds.emp_system,
        "A needle wrecks the system named": odds.needle,
        "Its jump explodes": odds.mishap,
    }
    chances = {"It gets through": odds.through} | {k: p for k, p in effects.items() if p > 0}
    width = max(map(len, chances))
    for effect, chance in chances.items():
        screen.line(f"{effect:<{width}}  {percent(chance):>7}")
    screen.line()
    show_odds(screen, odds)
