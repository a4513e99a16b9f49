"""The line that a written order draws on the map."""

from firecon.core.geometry import course_x, course_y
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.movement.orders import Order, destination
from firecon.render.maps.scenes import Spot


def order_path(ship: Ship, order: Order) -> list[Spot]:
    """FT-MOVE-3: from the ship to where it makes the rest of its turn, and on to the end."""
    x, y = destination(ship, order.turn, order.change)
    final, second_leg = ship.course + order.turn, (ship.velocity + order.change + 1) // 2
    bend = (x - second_leg * course_x(final), y - second_leg * course_y(final))
    return [(ship.x, ship.y), bend, (x, y)]
