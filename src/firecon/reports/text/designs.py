"""Ships' bills and fleet lists."""

from firecon.api.designs import FleetReport, ShipReport
from firecon.core.validation.names import counted
from firecon.games.ogre.design.report import UnitReport
from firecon.render.headings import show_heading
from firecon.render.terminal import Screen
from firecon.reports.text.units import show_force, show_unit


def show_ship(screen: Screen, ship: ShipReport | UnitReport) -> None:
    name = f"{ship.name} ({ship.ship_class})" if ship.ship_class else ship.name
    show_heading(screen, name, ship.run_with)
    if isinstance(ship, UnitReport):
        show_unit(screen, ship)
    else:
        _show_bill(screen, ship)
    show_legality(screen, ship.problems)


def _show_bill(screen: Screen, ship: ShipReport) -> None:
    armour = " under ".join(map(str, ship.armour_layers)) or 0
    screen.line(
        f"Mass {ship.mass}, thrust {ship.thrust}, armour {armour}, "
        f"hull {'/'.join(map(str, ship.hull_rows))}, {counted(ship.crew_factors, 'crew factor')}."
    )
    screen.line(f"Crew stars by hull box: {', '.join(map(str, ship.crew_boxes))}.")
    screen.line()
    rows = [(p.name, str(p.count), str(p.mass), f"{round(p.points, 2):g}") for p in ship.parts]
    screen.table(("Part", "Count", "Mass", "Points"), rows)
    screen.line(f"NPV {ship.npv}, CPV {ship.cpv}. It uses {ship.mass_used} of {ship.mass} mass.")
    if ship.fighter_points:
        screen.line(f"Its fighters add {ship.fighter_points} NPV, or {ship.fighter_cpv} CPV.")


def show_fleet(screen: Screen, fleet: FleetReport) -> None:
    show_heading(screen, fleet.name, fleet.run_with)
    screen.line()
    limit = "" if fleet.limit is None else f" The limit is {fleet.limit}."
    units = [ship for ship in fleet.ships if isinstance(ship, UnitReport)]
    if units:
        show_force(screen, units)
        screen.line(f"{counted(len(units), 'unit')}: {fleet.npv} points.{limit}")
    else:
        _show_ships(screen, fleet, limit)
    show_legality(screen, fleet.problems)


def _show_ships(screen: Screen, fleet: FleetReport, limit: str) -> None:
    rows = [
        (s.name, s.ship_class, str(s.mass), str(s.npv), str(s.cpv), "yes" if s.legal else "NO")
        for s in fleet.ships
    ]
    screen.table(("Ship", "Class", "Mass", "NPV", "CPV", "Legal"), rows, left=2)
    fighters = f" Fighters add {fleet.fighter_points} NPV." if fleet.fighter_points else ""
    screen.line(f"{counted(len(rows), 'ship')}: NPV {fleet.npv}, CPV {fleet.cpv}.{fighters}{limit}")


def show_legality(screen: Screen, problems: list[str]) -> None:
    screen.line("Not legal:" if problems else "Legal.", "bold")
    for problem in problems:
        screen.hanging("- ", problem)
