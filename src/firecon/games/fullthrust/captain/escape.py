"""Saving a ship by FTL, where a scenario's victory conditions reward that."""

from typing import Final

from firecon.core.geometry import course_x, course_y, length
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.victory import percent_lost
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.table_edges import coast, stays_on
from firecon.games.fullthrust.captain.valuation import firepower
from firecon.games.fullthrust.movement.orders import JUMP, Order

_MARGIN_MU: Final = 1.5
_USEFUL: Final = 20.0  # the percentage of its points that a ship can win back by fighting on
_HELPLESS: Final = 0.5  # the least risk to a ship that does not fight back


def should_flee(plot: Plot, ship: Ship) -> bool:
    """When it is likely to cost more by staying."""
    terms = plot.terms
    if (
        terms.jumped_percent >= terms.lost_percent
        or not ship.can_jump
        or plot.view.turns_left() == 0
    ):
        return False
    now = percent_lost(ship, terms)
    fights = _fights(ship) and not plot.is_withdrawing(ship)
    by_staying = float(now) + _risk(plot, ship) * float(terms.lost_percent - now)
    by_jumping = float(max(now, terms.jumped_percent)) + (_USEFUL if fights else 0.0)
    return by_staying > by_jumping


def _fights(ship: Ship) -> bool:
    return len(ship.fire_controls) + len(ship.missiles) + len(ship.bays) > 0


def _risk(plot: Plot, ship: Ship) -> float:
    """Its chance of being destroyed: its share of hull lost, if the enemy has the guns and time."""
    hurt = float(ship.damage) / float(ship.design.hull)
    if (firepower(ship) == 0 and not _fights(ship)) or plot.is_withdrawing(ship):
        hurt = max(hurt, _HELPLESS)
    view = plot.view
    fire = sum([firepower(enemy) for enemy in view.enemies()], 0.0) * float(view.turns_left())
    fire += sum([m.raw_damage() for m in view.incoming() if m.ship.side != ship.side], 0.0)
    return hurt * min(1.0, fire / float(ship.armour + ship.hull_left()))


def flee(plot: Plot, ship: Ship) -> Order:
    """Jump if the point is clear of other ships, and until then draw away from them."""
    others = [other for other in plot.view.fleet() + plot.view.enemies() if other is not ship]
    run = 1.5 * float(ship.velocity)
    x, y = ship.x + run * course_x(ship.course), ship.y + run * course_y(ship.course)
    safe_mu: float = ship.rulebook.tables.jumps.radius_mu + _MARGIN_MU
    if plot.terms.on_table(x, y) and _clearance(x, y, others) > safe_mu:
        return JUMP
    choice, most = coast(plot.view, ship), -1.0
    movement = ship.rulebook.movement
    for order in movement.legal_orders(ship):
        x, y, course, velocity = movement.end(ship, order)
        speed = float(velocity)
        x, y = x + 1.5 * speed * course_x(course), y + 1.5 * speed * course_y(course)
        clearance = _clearance(x, y, others)
        if clearance > most and plot.terms.on_table(x, y) and stays_on(plot.view, ship, order):
            choice, most = order, clearance
    return choice


def _clearance(x: float, y: float, others: list[Ship]) -> float:
    """From the nearest of them, after two moves straight ahead."""
    least = 1e9
    for other in others:
        run = 2.0 * float(other.velocity)
        dx, dy = (
            other.x + run * course_x(other.course) - x,
            other.y + run * course_y(other.course) - y,
        )
        least = min(least, length(dx, dy))
    return least
