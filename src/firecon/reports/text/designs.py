"""Ships' bills and fleet lists."""

from firecon.api.designs import FleetReport
from firecon.games.interface.designs import DesignReport
from firecon.games.registry import GAMES
from firecon.render.headings import show_heading
from firecon.render.legality import show_legality
from firecon.render.terminal import Screen


def show_ship(screen: Screen, ship: DesignReport) -> None:
    name = f"{ship.name} ({ship.ship_class})" if ship.ship_class else ship.name
    show_heading(screen, name, ship.run_with)
    GAMES[ship.game].designs.show_ship(screen, ship)
    show_legality(screen, ship.problems)


def show_fleet(screen: Screen, fleet: FleetReport) -> None:
    show_heading(screen, fleet.name, fleet.run_with)
    screen.line()
    total = GAMES[fleet.game].designs.show_fleet(screen, fleet.ships)
    screen.line(total if fleet.limit is None else f"{total} The limit is {fleet.limit}.")
    show_legality(screen, fleet.problems)
