"""A ship's bill and a fleet's list, on a terminal."""

from collections.abc import Sequence

from firecon.core.validation.names import counted
from firecon.games.fullthrust.shipyard.report import ShipReport
from firecon.render.terminal import Screen


def show_ship(screen: Screen, ship: ShipReport) -> None:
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


def show_fleet(screen: Screen, ships: Sequence[ShipReport]) -> str:
    rows = [
        (s.name, s.ship_class, str(s.mass), str(s.npv), str(s.cpv), "yes" if s.legal else "NO")
        for s in ships
    ]
    screen.table(("Ship", "Class", "Mass", "NPV", "CPV", "Legal"), rows, left=2)
    npv, cpv = sum(ship.npv for ship in ships), sum(ship.cpv for ship in ships)
    total = f"{counted(len(ships), 'ship')}: NPV {npv}, CPV {cpv}."
    fighters = sum(ship.fighter_points for ship in ships)
    return f"{total} Fighters add {fighters} NPV." if fighters else total
