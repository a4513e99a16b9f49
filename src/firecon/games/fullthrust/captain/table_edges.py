"""Keeping a ship on the table."""

from mypy_extensions import i64

from firecon.core.geometry import course_x, course_y
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import View
from firecon.games.fullthrust.battle.terms import Terms
from firecon.games.fullthrust.movement.orders import HOLD, Order


def stopping_run(velocity: i64, thrust: i64, turns: i64) -> float:
    """How far a ship goes if it brakes as hard as it can for `turns` turns."""
    run: i64 = 0
    while turns > 0 and velocity > thrust:
        velocity -= thrust
        run += velocity
        turns -= 1
    return float(run)


def overrun(
    x: float, y: float, course: i64, velocity: i64, thrust: i64, turns: i64, terms: Terms
) -> float:
    """How far off the table that leaves it."""
    run = stopping_run(velocity, thrust, turns)
    ahead_x, ahead_y = x + run * course_x(course), y + run * course_y(course)
    return _outside(x, y, terms) * 100.0 + _outside(ahead_x, ahead_y, terms)


def _outside(x: float, y: float, terms: Terms) -> float:
    return max(0.0, max(-x, x - terms.width)) + max(0.0, max(-y, y - terms.height))


def stays_on(view: View, ship: Ship, order: Order) -> bool:
    x, y, course, velocity = ship.rulebook.movement.end(ship, order)
    return overrun(x, y, course, velocity, ship.thrust, view.turns_left(), view.terms) == 0.0


def coast(view: View, ship: Ship) -> Order:
    """Never turn, and brake only for the table's edge."""
    if stays_on(view, ship, HOLD):
        return HOLD
    for braking in range(min(ship.thrust, ship.velocity), 0, -1):
        order = Order(0, -braking)
        if ship.rulebook.movement.refusal(ship, order) is None:
            return order
    return HOLD
