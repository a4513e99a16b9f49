"""Cinematic movement, which is the base game's."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from firecon.core.geometry import course_x, course_y, heading, turned
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.movement.interface import Movement, jump_refusal
from firecon.games.fullthrust.movement.orders import HALF_CIRCLE, Order

if TYPE_CHECKING:
    from firecon.games.fullthrust.battle.ship import Ship


@mypyc_attr(allow_interpreted_subclasses=True)
class CinematicMovement(Movement):
    """A ship goes the way that it faces. Subclass this to change one part of that."""

    def most_turn(self, ship: Ship) -> int:
        """FT-MOVE-2"""
        if ship.design.advanced_drive or ship.thrust == 1:
            return ship.thrust
        return ship.thrust // 2

    def refusal(self, ship: Ship, order: Order) -> IllegalAnswerError | None:
        if order.jump:
            return jump_refusal(ship)
        points = abs(order.turn)
        if ship.velocity == 0 and order.change == 0 and points <= HALF_CIRCLE:
            return None  # FT-MOVE-5
        if ship.velocity + order.change < 0:
            reason = f"{ship.name} has velocity {ship.velocity}, and cannot go backwards."
            return IllegalAnswerError(reason, "FT-MOVE-1")
        most = self.most_turn(ship)
        if points > most:
            reason = f"{ship.name} has thrust {ship.thrust}, and turns {most} at most."
            return IllegalAnswerError(reason, "FT-MOVE-2")
        if points + abs(order.change) > ship.thrust:
            reason = f"{order.written()} needs more than {ship.name}'s thrust of {ship.thrust}."
            return IllegalAnswerError(reason, "FT-MOVE-2")
        return None

    def legal_orders(self, ship: Ship) -> list[Order]:
        widest = max(self.most_turn(ship), HALF_CIRCLE if ship.velocity == 0 else 0)
        orders = [
            Order(turn, change)
            for turn in range(-widest, widest + 1)
            for change in range(-ship.thrust, ship.thrust + 1)
        ]
        return [order for order in orders if self.refusal(ship, order) is None]

    def bends(self, ship: Ship, order: Order) -> list[tuple[float, float]]:
        return [_midpoint(ship.x, ship.y, ship.course, order.turn, ship.velocity + order.change)]

    def end(self, ship: Ship, order: Order) -> tuple[float, float, int, int]:
        velocity = ship.velocity + order.change
        x, y = end_of_move(ship.x, ship.y, ship.course, order.turn, velocity)
        return x, y, turned(ship.course, order.turn), velocity


def end_of_move(x: float, y: float, course: i64, turn: i64, velocity: i64) -> tuple[float, float]:
    """FT-MOVE-3: from the midpoint, the rest of the turn and then the rest of the move."""
    x, y = _midpoint(x, y, course, turn, velocity)
    run, along = last_leg_mu(velocity), heading(course + turn)
    return x + run * along.x, y + run * along.y


def last_leg_mu(velocity: i64) -> float:
    """FT-MOVE-3: the larger half of a move is made on the new course."""
    return float(velocity - velocity // 2)


def _midpoint(x: float, y: float, course: i64, turn: i64, velocity: i64) -> tuple[float, float]:
    """FT-MOVE-3: half the turn and then half the move, both rounded down."""
    along = heading(course + (turn // 2 if turn >= 0 else -(-turn // 2)))
    run = float(velocity) - last_leg_mu(velocity)
    return x + run * along.x, y + run * along.y


def midpoint_behind(x: float, y: float, course: int, velocity: int) -> tuple[float, float]:
    """Of the move that ended so."""
    run = last_leg_mu(velocity)
    return x - run * course_x(course), y - run * course_y(course)


CINEMATIC: Final = CinematicMovement()
