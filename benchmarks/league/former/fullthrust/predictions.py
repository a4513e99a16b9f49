"""Where ships are expected to go. It takes only their positions, courses and thrust."""

from typing import Final

from firecon.core.geometry import course_x, course_y, nearest_course
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.terms import Terms
from firecon.games.fullthrust.movement.orders import HALF_CIRCLE, Order

LIKELIHOOD: Final = [0.3, 0.2, 0.2, 0.15, 0.15]  # of each of a prediction's `ends`

_ANTICIPATION: Final = 0.7  # how much of the turn towards its enemies a ship is expected to make


class Prediction:
    """A guess at a ship's next two moves: it turns towards its enemies and keeps its speed."""

    def __init__(self, ship: Ship, terms: Terms, towards: tuple[float, float]) -> None:
        self.ship = ship
        towards_x, towards_y = towards
        wanted = (nearest_course(towards_x - ship.x, towards_y - ship.y) - ship.course + 6) % 12 - 6
        movement = ship.rulebook.movement
        limit = HALF_CIRCLE if ship.velocity == 0 else movement.most_turn(ship)
        self.turn = round(_ANTICIPATION * float(max(-limit, min(limit, wanted))))
        self.x, self.y, course, _ = movement.end(ship, Order(self.turn, 0))
        self.heading_x = course_x(course)
        self.heading_y = course_y(course)
        self._terms = terms
        self.next_x, self.next_y = self.after(2)

    def after(self, moves: int) -> tuple[float, float]:
        if moves == 0:
            return self.ship.x, self.ship.y
        run = float(self.ship.velocity * (moves - 1))
        return self._terms.nearest_on_table(
            self.x + run * self.heading_x, self.y + run * self.heading_y
        )

    def ends(self) -> list[tuple[float, float]]:
        """Where it is after one move if it does as expected, brakes, speeds up or swerves."""
        ship, turn = self.ship, self.turn
        limit = ship.rulebook.movement.most_turn(ship)
        spare = max(0, ship.thrust - abs(turn))
        return [
            (self.x, self.y),
            self._after_order(turn, -min(spare, ship.velocity)),
            self._after_order(turn, spare),
            self._after_order(-limit, 0),
            self._after_order(limit, 0),
        ]

    def _after_order(self, turn: int, change: int) -> tuple[float, float]:
        x, y, _, _ = self.ship.rulebook.movement.end(self.ship, Order(turn, change))
        return x, y


def centre_of(ships: list[Ship], terms: Terms, moves: float) -> tuple[float, float]:
    """The ships' centre of mass after some moves straight ahead."""
    weight = x = y = 0.0
    for ship in ships:
        mass = float(ship.design.mass)
        weight += mass
        x += mass * (ship.x + moves * float(ship.velocity) * course_x(ship.course))
        y += mass * (ship.y + moves * float(ship.velocity) * course_y(ship.course))
    return (x / weight, y / weight) if ships else (terms.width / 2, terms.height / 2)
