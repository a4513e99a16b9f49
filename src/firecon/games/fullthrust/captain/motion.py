"""Where a ship or a squadron is, or would be after a move."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from firecon.core.geometry import heading, length
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.movement.cinematic import CINEMATIC, end_of_move
from firecon.games.fullthrust.movement.orders import Order


@mypyc_attr(acyclic=True)
class Motion:
    """The helm tries many moves, so it changes these in place."""

    def __init__(self) -> None:
        self.x = self.y = self.heading_x = self.heading_y = self.speed = 0.0
        self.course: i64 = 0
        self.velocity: i64 = 0

    def put(self, x: float, y: float, course: i64, velocity: i64) -> None:
        self.x, self.y, self.course, self.velocity = x, y, course, velocity
        along = heading(course)
        self.heading_x, self.heading_y, self.speed = along.x, along.y, float(velocity)

    def copy(self, other: Motion) -> None:
        self.x, self.y, self.course, self.velocity = other.x, other.y, other.course, other.velocity
        self.heading_x, self.heading_y, self.speed = other.heading_x, other.heading_y, other.speed

    def make(self, move: Motion, x: float, y: float) -> None:
        """Make a move whose end is measured from its start, starting at a point."""
        self.copy(move)
        self.x, self.y = x + move.x, y + move.y

    def obey(self, ship: Ship, order: Order) -> None:
        """Go where an order would take a ship, under the movement rules in force."""
        x, y, course, velocity = ship.rulebook.movement.end(ship, order)
        self.put(x, y, course, velocity)

    def steer(self, ship: Ship, turn: i64, change: i64) -> None:
        """The same, without the cost of making an order."""
        if ship.rulebook.movement is CINEMATIC:
            course: i64 = ship.course
            velocity: i64 = ship.velocity + change
            x, y = end_of_move(ship.x, ship.y, course, turn, velocity)
            self.put(x, y, course + turn, velocity)
        else:
            self.obey(ship, Order(turn, change))

    def follow(self, start: Motion, turn: i64, change: i64) -> None:
        """A later move, which is taken to be cinematic."""
        velocity = start.velocity + change
        x, y = end_of_move(start.x, start.y, start.course, turn, velocity)
        self.put(x, y, start.course + turn, velocity)

    def bearing(self, dx: float, dy: float) -> tuple[float, float]:
        """How far ahead and to starboard a line leads."""
        return dx * self.heading_x + dy * self.heading_y, dx * self.heading_y - dy * self.heading_x

    def points_to(self, x: float, y: float) -> i64:
        return points_off(self.heading_x, self.heading_y, x - self.x, y - self.y)


def points_off(heading_x: float, heading_y: float, dx: float, dy: float) -> i64:
    """The turn that would point a heading most nearly along a line.

    >>> points_off(0, 1, 1, 2), points_off(0, 1, -5, -1), points_off(0, 1, 0, 0)
    (1, -3, 0)
    """
    ahead, distance = dx * heading_x + dy * heading_y, length(dx, dy)
    points: i64 = 0
    # The cosines of 15, 45 and 75 degrees, and of their opposites.
    if ahead < -0.259 * distance:
        points = 6 if ahead < -0.966 * distance else 5 if ahead < -0.707 * distance else 4
    elif ahead < 0.966 * distance:
        points = 3 if ahead < 0.259 * distance else 2 if ahead < 0.707 * distance else 1
    return points if dx * heading_y >= dy * heading_x else -points


def within(value: i64, most: i64) -> i64:
    return most if value > most else -most if value < -most else value


def size(value: i64) -> i64:
    return -value if value < 0 else value


def nearest(value: float) -> i64:
    """The nearest whole number. Compiled, this is much quicker than `round`."""
    whole: i64 = int(value + 0.5 if value > 0.0 else value - 0.5)
    return whole
