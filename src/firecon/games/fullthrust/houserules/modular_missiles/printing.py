"""A missile's bill and odds, and lists of missiles, on a terminal."""

from collections import Counter

from firecon.core.validation.names import counted, tallied
from firecon.games.fullthrust.houserules.modular_missiles.odds import MissileOdds
from firecon.games.fullthrust.houserules.modular_missiles.pricing import (
    MissileList,
    MissileReport,
    MissileSummary,
)
from firecon.render.headings import show_heading
from firecon.render.legality import show_legality
from firecon.render.odds import show_chances, show_odds
from firecon.render.terminal import Screen

_MOST_ROWS = 300
_WORD_COLUMNS = 3
_HEADINGS = ("Warheads", "Drive", "Guidance", "Tanks", "Mass", "Points", "Turns", "Range", "Damage")


def show_price(screen: Screen, found: MissileReport | MissileList) -> None:
    if isinstance(found, MissileList):
        _show_list(screen, found)
    else:
        _show_bill(screen, found)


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
    show_chances(screen, chances)
    show_odds(screen, odds, odds.run_with)


def _show_bill(screen: Screen, missile: MissileReport) -> None:
    show_heading(screen, missile.name.capitalize(), missile.run_with)
    screen.line()
    rows = [(p.name, str(p.count), f"{p.mass:g}", f"{p.points:g}") for p in missile.parts]
    mass, points = sum(p.mass for p in missile.parts), sum(p.points for p in missile.parts)
    screen.table(
        ("Part", "Count", "Mass", "Points"), [*rows, ("total", "", f"{mass:g}", f"{points:g}")]
    )
    rounded = ", rounded up" if (mass, points) != (missile.mass, missile.points) else ""
    screen.line(f"Mass {missile.mass} and {counted(missile.points, 'point')}{rounded}.")
    screen.line(
        f"It flies {missile.speed_mu:g} MU a turn for {counted(missile.turns, 'turn')}: "
        f"{missile.range_mu:g} MU in all."
    )
    screen.line(f"Mean damage {round(missile.damage, 2):g}, if it gets through.")
    show_legality(screen, missile.problems)


def _show_list(screen: Screen, found: MissileList) -> None:
    """A long list stops after the last mass that fits, for the heaviest run to thousands."""
    missiles = found.missiles
    show_heading(screen, "Unbeaten missiles", found.run_with)
    screen.line()
    if not missiles:
        screen.line("No unbeaten missile fits that. Ask for fewer parts, or for another mass.")
        return
    cut = missiles[_MOST_ROWS].mass if len(missiles) > _MOST_ROWS else None
    shown = [m for m in missiles if cut is None or m.mass < cut or m.mass == missiles[0].mass]
    _show_rows(screen, [_HEADINGS, *map(_row, shown)])
    screen.line(f"{counted(len(missiles), 'legal missile')} that no other beats in every respect.")
    left_out = Counter(missile.mass for missile in missiles[len(shown) :])
    if left_out:
        counts = ", ".join(f"{number:,} of mass {mass}" for mass, number in left_out.items())
        screen.line(f"Not shown: {counts}. Pick some with --mass or --warhead, or use --json.")


def _row(missile: MissileSummary) -> tuple[str, ...]:
    words = (tallied(missile.warheads), missile.drive, missile.guidance)
    numbers = (missile.fuel, missile.mass, missile.points, missile.turns, missile.range_mu)
    return (*words, *(f"{number:g}" for number in numbers), f"{missile.damage:.1f}")


def _show_rows(screen: Screen, rows: list[tuple[str, ...]]) -> None:
    """By hand, for a `Screen.table` of thousands of rows takes many seconds."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        cells = [
            cell.ljust(widths[column]) if column < _WORD_COLUMNS else cell.rjust(widths[column])
            for column, cell in enumerate(row)
        ]
        screen.line("  ".join(cells), "" if number else "bold")
    screen.line()
