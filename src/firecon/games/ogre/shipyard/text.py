"""Naval units' figures and bills."""

from collections.abc import Sequence

from firecon.core.validation.names import counted
from firecon.games.ogre.shipyard.report import Armament, UnitReport
from firecon.render.terminal import Screen


def show_unit(screen: Screen, unit: UnitReport) -> None:
    screen.line(", ".join(_figures(unit)) + ".")
    screen.line()
    if unit.weapons:
        headings = ("Weapon", "Count", "Attack", "Range", "Defence", "Rounds")
        screen.table(headings, map(_weapon_row, unit.weapons))
    rows = [(p.name, str(p.count), f"{p.space:g}", f"{p.points:.1f}") for p in unit.parts]
    screen.table(("Part", "Count", "Space", "Points"), rows)
    each = f", at {round(unit.points / unit.squads, 1):g} a squad" if unit.squads > 1 else ""
    space = f" It uses {unit.mass_used:g} of {unit.space_limit} space." if unit.space_limit else ""
    screen.line(f"{counted(unit.points, 'point')}{each}.{space}")


def show_force(screen: Screen, units: Sequence[UnitReport]) -> str:
    rows = [(u.name, u.mode, str(u.size), str(u.points), "yes" if u.legal else "NO") for u in units]
    screen.table(("Unit", "Mode", "Size", "Points", "Legal"), rows, left=2)
    return f"{counted(len(units), 'unit')}: {sum(unit.points for unit in units)} points."


def _figures(unit: UnitReport) -> list[str]:
    second = f' and {unit.second_move}"' if unit.second_move else ""
    body = {"ogre": "treads", "building": "structure"}.get(unit.mode, "hull")
    figures = (
        f"Mode {unit.mode}",
        f"size {unit.size}",
        unit.draft and f"{unit.draft} draft",
        f'move {unit.move}"{second}' if unit.move or second else "",
        f"{body} {unit.hull}" if unit.hull else f"defence {unit.defence}",
        f"{unit.squads} squads" if unit.squads > 1 else "",
    )
    return [figure for figure in figures if figure]


def _weapon_row(weapon: Armament) -> tuple[str, ...]:
    reach = f'{weapon.range:g}"' if weapon.range else None
    cells = (weapon.count, weapon.attack or None, reach, weapon.defence, weapon.rounds)
    return weapon.name, *("-" if cell is None else str(cell) for cell in cells)
