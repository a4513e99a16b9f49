"""Trimming a fleet's orders to the edges of range bands and arcs, given a guess at the enemy's.

The helm blurs those edges, because it does not know just where the enemy will be.
"""

from typing import Final

from firecon.core.geometry import length
from firecon.games.fullthrust.arcs import arcs_towards
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.captain.table_edges import overrun
from firecon.games.fullthrust.movement.orders import Order
from league.former.fullthrust.plot import Plot

_PASSES: Final = 2
_DRAG: Final = 0.002  # of a ship's points, for each point of thrust by which its order is changed
_TURNS: Final = (0, -1, 1)
_CHANGES: Final = (0, -1, 1, -2, 2, -3, 3)


class _MoveEnd:
    """Where an order leaves a ship."""

    def __init__(self, ship: Ship, order: Order, per_point: float) -> None:
        self.ship = ship
        self.order = order
        self.per_point = per_point  # of damage done to it
        self.x, self.y, self.course, self.velocity = ship.rulebook.movement.end(ship, order)

    def shot_at(self, target: "_MoveEnd") -> float:
        """What its guns can expect to gain, in points."""
        ship, dx, dy = self.ship, target.x - self.x, target.y - self.y
        range_mu, arcs = length(dx, dy), arcs_towards(self.course, dx, dy)
        sight = ship.sight(target.ship)
        damage = 0.0
        for gun in ship.guns:
            if gun.fire_arcs() & arcs and sight.allows(gun):
                attack = ship.attack_on(gun, target.ship)
                band = attack.band(range_mu, sight.sixths_for(attack))
                damage += attack.mean(band, target.ship.screen)
        return damage * target.per_point


class Trim:
    """`orders` has one for each of the battle's ships."""

    def __init__(self, plot: Plot, orders: list[Order]) -> None:
        self._plot = plot
        self._orders = orders
        self._gap_mu = plot.intent().gap_mu
        self._fleet = [self._end_of(ship) for ship in plot.view.fleet()]
        self._enemies = [self._end_of(ship) for ship in plot.view.enemies()]
        self._replies = [self._shots_at(end) for end in self._fleet]

    def trimmed(self) -> list[Order]:
        """One ship at a time, with the others as they stand."""
        orders = list(self._orders)
        for _ in range(_PASSES):
            for place, end in enumerate(self._fleet):
                ship = end.ship
                if not (ship.warming or end.order.jump or len(ship.bays) > 0):
                    best = self._best_end(place)
                    self._fleet[place], self._replies[place] = best, self._shots_at(best)
                    orders[ship.index] = best.order
        return orders

    def _end_of(self, ship: Ship) -> _MoveEnd:
        return _MoveEnd(ship, self._orders[ship.index], self._plot.prize(ship).per_point)

    def _shots_at(self, end: _MoveEnd) -> list[float]:
        return [enemy.shot_at(end) for enemy in self._enemies]

    def _best_end(self, place: int) -> _MoveEnd:
        best = self._fleet[place]
        ship, given = best.ship, self._orders[best.ship.index]
        elsewhere = [0.0] * len(self._enemies)  # each enemy's best shot at our other ships
        for other, replies in enumerate(self._replies):
            if other != place:
                for number, reply in enumerate(replies):
                    elsewhere[number] = max(elsewhere[number], reply)
        most, movement = self._score(best, elsewhere), ship.rulebook.movement
        for turn in _TURNS:
            for change in _CHANGES:
                order = Order(given.turn + turn, given.change + change)
                if abs(order.turn) + abs(order.change) > ship.thrust:
                    continue
                end = _MoveEnd(ship, order, best.per_point)
                score = self._score(end, elsewhere)
                if score > most and movement.refusal(ship, order) is None and self._is_safe(end):
                    best, most = end, score
        return best

    def _score(self, end: _MoveEnd, elsewhere: list[float]) -> float:
        given = taken = 0.0
        for number, enemy in enumerate(self._enemies):
            given = max(given, end.shot_at(enemy))
            taken += max(0.0, enemy.shot_at(end) - elsewhere[number])
        order, first = end.order, self._orders[end.ship.index]
        strayed = abs(order.turn - first.turn) + abs(order.change - first.change)
        return given - taken - _DRAG * float(strayed * end.ship.points)

    def _is_safe(self, end: _MoveEnd) -> bool:
        """Clear of its friends, and able to stop on the table even if its drive is hit."""
        ship, plot = end.ship, self._plot
        for friend in self._fleet:
            apart = length(friend.x - end.x, friend.y - end.y)
            if friend.ship is not ship and apart < self._gap_mu:
                return False
        speed, turns = end.velocity, plot.view.turns_left()
        run = overrun(end.x, end.y, end.course, speed, ship.thrust // 2, turns, plot.terms)
        return run == 0.0
