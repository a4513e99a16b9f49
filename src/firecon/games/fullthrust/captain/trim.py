"""Trimming a fleet's orders to the edges of range bands and arcs, given a guess at the enemy's.

The helm blurs those edges, because it does not know just where the enemy will be.
"""

from typing import Final

from firecon.core.geometry import length
from firecon.games.fullthrust.arcs import arcs_towards
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.table_edges import overrun
from firecon.games.fullthrust.movement.orders import Order

_PASSES: Final = 2
_DRAG: Final = 0.002  # of a ship's points, for each point of thrust by which its order is changed
_TURNS: Final = (0, -1, 1)
_CHANGES: Final = (0, -1, 1, -2, 2, -3, 3)


class _Berth:
    """Where an order leaves a ship."""

    def __init__(self, ship: Ship, order: Order, per_point: float) -> None:
        self.ship = ship
        self.order = order
        self.per_point = per_point  # of damage done to it
        self.x, self.y, self.course, self.velocity = ship.rulebook.movement.end(ship, order)

    def shot_at(self, target: "_Berth") -> float:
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
        self._fleet = [self._berth(ship) for ship in plot.view.fleet()]
        self._enemies = [self._berth(ship) for ship in plot.view.enemies()]
        self._replies = [self._shots_at(berth) for berth in self._fleet]

    def trimmed(self) -> list[Order]:
        """One ship at a time, with the others as they stand."""
        orders = list(self._orders)
        for _ in range(_PASSES):
            for place, berth in enumerate(self._fleet):
                ship = berth.ship
                if not (ship.warming or berth.order.jump or len(ship.bays) > 0):
                    best = self._best_berth(place)
                    self._fleet[place], self._replies[place] = best, self._shots_at(best)
                    orders[ship.index] = best.order
        return orders

    def _berth(self, ship: Ship) -> _Berth:
        return _Berth(ship, self._orders[ship.index], self._plot.prize(ship).per_point)

    def _shots_at(self, berth: _Berth) -> list[float]:
        return [enemy.shot_at(berth) for enemy in self._enemies]

    def _best_berth(self, place: int) -> _Berth:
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
                berth = _Berth(ship, order, best.per_point)
                score = self._score(berth, elsewhere)
                if score > most and movement.refusal(ship, order) is None and self._is_safe(berth):
                    best, most = berth, score
        return best

    def _score(self, berth: _Berth, elsewhere: list[float]) -> float:
        given = taken = 0.0
        for number, enemy in enumerate(self._enemies):
            given = max(given, berth.shot_at(enemy))
            taken += max(0.0, enemy.shot_at(berth) - elsewhere[number])
        order, first = berth.order, self._orders[berth.ship.index]
        strayed = abs(order.turn - first.turn) + abs(order.change - first.change)
        return given - taken - _DRAG * float(strayed * berth.ship.points)

    def _is_safe(self, berth: _Berth) -> bool:
        """Clear of its friends, and able to stop on the table even if its drive is hit."""
        ship, plot = berth.ship, self._plot
        for friend in self._fleet:
            apart = length(friend.x - berth.x, friend.y - berth.y)
            if friend.ship is not ship and apart < self._gap_mu:
                return False
        speed, turns = berth.velocity, plot.view.turns_left()
        run = overrun(berth.x, berth.y, berth.course, speed, ship.thrust // 2, turns, plot.terms)
        return run == 0.0
