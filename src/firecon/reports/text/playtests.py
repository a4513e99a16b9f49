"""The tables of a playtest."""

from firecon.api.playtests import Playtest
from firecon.games.interface.battles import DamageUnit
from firecon.games.registry import GAMES
from firecon.render.figures import FigureTable
from firecon.render.terminal import Screen

_USUAL_FATES = 3  # the others get a column only if they happened


def show_playtest(screen: Screen, result: Playtest) -> None:
    screen.table(*sides_table(result))
    screen.table(*losses_table(result))
    screen.table(*damage_table(result))
    if result.rule_uses:
        screen.table(*uses_table(result))


def uses_table(result: Playtest) -> FigureTable:
    rows = [
        (rule, f"{uses:,}", f"{uses / result.battles:.1f}" if uses else "never acted")
        for rule, uses in result.rule_uses.items()
    ]
    return FigureTable(("House rule", "Times it acted", "Per battle"), rows)


def sides_table(result: Playtest) -> FigureTable:
    rows = [
        (
            side.name,
            side.captain,
            f"{side.points:,}",
            f"{side.wins:,}",
            f"{side.win_rate:.1%}",
            f"{side.interval[0]:.1%} to {side.interval[1]:.1%}",
            f"{side.points_lost:,.0f}",
        )
        for side in result.sides
    ]
    rows.append(
        ("Draws", "", "", f"{result.draws:,}", f"{result.draws / result.battles:.1%}", "", "")
    )
    headings = ("Side", "Captain", "Points", "Wins", "Rate", "95% interval", "Points lost")
    return FigureTable(headings, rows, left=2)


def losses_table(result: Playtest) -> FigureTable:
    ships = [(side.name, ship) for side in result.sides for ship in side.ships]
    fates = [*ships[0][1].fates][1:]
    fates = fates[:_USUAL_FATES] + [
        f for f in fates[_USUAL_FATES:] if any(s.fates[f] for _, s in ships)
    ]
    rows = [
        (side, ship.name, str(ship.points), *(f"{ship.fates[fate]:.0%}" for fate in fates))
        for side, ship in ships
    ]
    return FigureTable(("Losses", "Ship", "Points", *map(str.capitalize, fates)), rows, left=2)


def damage_unit(result: Playtest) -> DamageUnit:
    return GAMES[result.game].battles.damage_unit


def damage_table(result: Playtest) -> FigureTable:
    by_side = [side.damage_by_weapon for side in result.sides]
    weapons = sorted({weapon for damage in by_side for weapon in damage})
    weapons.sort(key=lambda weapon: -sum(damage.get(weapon, 0) for damage in by_side))
    rows = [
        (weapon, *(f"{damage[weapon]:.1f}" if weapon in damage else "-" for damage in by_side))
        for weapon in weapons
    ]
    rows.append(("all weapons", *(f"{sum(damage.values()):.1f}" for damage in by_side)))
    heading = damage_unit(result).per_battle
    return FigureTable((heading, *(side.name for side in result.sides)), rows)
