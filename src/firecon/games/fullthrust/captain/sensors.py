"""Choosing scans, and steering decoy drones."""

from firecon.core.decisions import UNUSED, contains
from firecon.core.geometry import course_x, course_y, length
from firecon.games.fullthrust.battle.sensors.scans import Scan
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.table_edges import coast, stays_on
from firecon.games.fullthrust.movement.orders import Order, WriteOrder


def allot_scans(plot: Plot, decision: Scan) -> list[int]:
    """Best sensors first, each ship takes a near and little-known contact that is not yet taken."""
    answer, contacts = decision.nothing(), decision.contacts
    able = [(-ship.sensors, n) for n, ship in enumerate(decision.ships) if decision.options[n]]
    for _, item in sorted(able):
        ship = decision.ships[item]
        choice, least = UNUSED, 1e9
        for number in decision.options[item]:
            if contains(answer, number):
                continue
            known_mu = plot.doctrine.known_mu * float(decision.known[number])
            cost = ship.range_to(contacts[number]) + known_mu
            # Ties go by position, for the decision lists decoys last.
            if cost < least or (cost == least and _before(contacts[number], contacts[choice])):
                choice, least = number, cost
        answer[item] = choice
    return answer


def _before(ship: Ship, other: Ship) -> bool:
    return (ship.x, ship.y) < (other.x, other.y)


def steer_drone(plot: Plot, decision: WriteOrder) -> Order:
    """Keep station on the nearest ship, as an escort would, but outside enemy passive sensors."""
    drone, fleet, predictions = decision.ship, plot.view.fleet(), plot.predictions()
    choice, least = coast(plot.view, drone), 1e9
    if not fleet:
        return choice
    ranges = [drone.range_to(ship) for ship in fleet]
    guide = fleet[ranges.index(min(ranges))]
    guide_x, guide_y, course, velocity = plot.end_of_move(guide)
    speed = float(velocity)
    run_x, run_y = speed * course_x(course), speed * course_y(course)
    safe_mu: float = drone.rulebook.tables.sensors.passive_mu + plot.doctrine.drone_margin_mu
    movement = drone.rulebook.movement
    for order in movement.legal_orders(drone):
        x, y, course, velocity = movement.end(drone, order)
        speed = float(velocity)
        dx, dy = speed * course_x(course), speed * course_y(course)
        off = abs(length(guide_x - x, guide_y - y) - plot.doctrine.drone_station_mu)
        off += length(run_x - dx, run_y - dy)
        gaps = [
            length(prediction.next_x - x - dx, prediction.next_y - y - dy)
            for prediction in predictions
        ]
        off += plot.doctrine.drone_secrecy * max(0.0, safe_mu - min(gaps, default=safe_mu))
        if off < least and stays_on(plot.view, drone, order):
            choice, least = order, off
    return choice
