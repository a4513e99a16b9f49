"""The `look-ahead` captain: the plans that it tries, and what it makes of how they turn out."""

from functools import partial
from typing import Final

from firecon.core.decisions import Decision
from firecon.core.dice import Purpose, SeededDice
from firecon.core.engine.captains import BALANCED
from firecon.core.engine.look_ahead import A, LookAhead
from firecon.core.engine.referee import Commander
from firecon.core.geometry import length
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.captain.armament import Armaments
from firecon.games.fullthrust.captain.doctrine import DOCTRINES
from firecon.games.fullthrust.captain.helm.forecast import FleetForecast
from firecon.games.fullthrust.captain.helm.orders import fleet_orders, steer
from firecon.games.fullthrust.captain.motion import Motion
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.policies import FleetCaptain
from firecon.games.fullthrust.captain.valuation import firepower
from firecon.games.fullthrust.movement.orders import HOLD, ORDER, Order, WriteOrder

_STANDARD: Final = DOCTRINES[BALANCED]
_DRAFTS: Final = Purpose("drafting the enemy's orders")
_DRAFTED: Final = 3  # how many times it writes the enemy's orders, for they mix their moves
_LEAST_DOUBT_MU: Final = 0.3
_PLANS: Final = 4

_HORIZON: Final = 2  # turns
_DOUBT: Final = 0.2  # of its fleet's points
_HULL: Final = 0.5  # of a ship's points, for all of its boxes
_FIREPOWER: Final = 3.0  # points, for each point of damage a turn
_LAST_TURNS: Final = 3  # over which strength comes to count for nothing, and points for all


class FleetLookAhead(LookAhead[Battle]):
    """It writes the orders that it would give in the enemy's place, and plans its answer to them.

    A plan is this turn's orders. After that, the fleet is taken to fight as usual.
    """

    heats = (4, 3, 2)

    def standard(self) -> Commander:
        return FleetCaptain(_STANDARD, self.policies, self._guessed_dice(0, 0))

    def is_planned(self, decision: Decision[A]) -> bool:
        return decision.topic == ORDER

    def plans(self, position: Battle, side: int) -> list[Commander]:
        if not position.enemies(side):
            return [self.standard()]
        forecast = _forecast(position, side, self.captain_dice)
        guessed = [self._guessed_dice(position.turn, number) for number in range(_DRAFTED)]
        _expect(forecast, [_draft(position, side, dice) for dice in guessed])
        plans = [fleet_orders(forecast, rank, {}) for rank in range(_PLANS)]
        distinct = {tuple(order.written() for order in plan.values()): plan for plan in plans}
        return [self._following(position.turn, orders) for orders in distinct.values()]

    def far_enough(self, position: Battle, start: Battle) -> bool:
        return position.turn >= start.turn + _HORIZON

    def value(self, position: Battle, side: int) -> float:
        """Its lead over the best of the other sides."""
        losses = [hundredths / 100 for hundredths in position.outcome().hundredths_lost]
        time_left = min(1.0, (position.terms.turns - position.turn + 1) / _LAST_TURNS)
        for ship in () if position.over else position.in_play():
            hurt = ship.points * ship.hits_taken / (ship.design.hull + ship.design.armour)
            losses[ship.side] += time_left * (_HULL * hurt - _FIREPOWER * firepower(ship))
        losses = [a * b for a, b in zip(losses, position.loss_weights(side), strict=True)]
        own = losses.pop(side)
        return min(losses) - own

    def doubt(self, position: Battle, side: int) -> float:
        return _DOUBT * sum(ship.points for ship in position.fleet(side))

    def _guessed_dice(self, turn: int, number: int) -> SeededDice:
        """Not the captains' own, which would give away how the enemy mixes its moves."""
        seed = self.captain_dice.randomness(turn, _DRAFTS, number).below(2**32)
        return SeededDice(seed, 0, _DRAFTS.name)

    def _following(self, turn: int, orders: dict[int, Order]) -> Commander:
        policies = self.policies | {ORDER: partial(_follow_orders, turn, orders)}
        return FleetCaptain(_STANDARD, policies, self.captain_dice)


def _forecast(position: Battle, side: int, dice: SeededDice) -> FleetForecast:
    armaments = Armaments(side, position.terms, _STANDARD)
    return FleetForecast(Plot(position.view(side), _STANDARD, dice, armaments))


def _expect(forecast: FleetForecast, drafts: list[dict[int, Order]]) -> None:
    """Each enemy goes to the drafted end that is nearest the others, give or take their scatter."""
    for enemy in forecast.enemies:
        ends = [Motion() for _ in drafts]
        for end, orders in zip(ends, drafts, strict=True):
            end.obey(enemy.ship, orders.get(enemy.ship.index, HOLD))
        scatter = [sum(length(a.x - b.x, a.y - b.y) for b in ends) / len(ends) for a in ends]
        enemy.expect(ends[scatter.index(min(scatter))], _LEAST_DOUBT_MU + min(scatter))


def _draft(position: Battle, side: int, dice: SeededDice) -> dict[int, Order]:
    """The orders that it would write for the other sides."""
    orders: dict[int, Order] = {}
    for other in range(position.sides):
        if other != side and position.fleet(other):
            orders |= fleet_orders(_forecast(position, other, dice), 0, {})
    return orders


def _follow_orders(turn: int, orders: dict[int, Order], plot: Plot, decision: WriteOrder) -> Order:
    order = orders.get(decision.ship.index) if plot.turn == turn else None
    return order if order and decision.refusal(order) is None else steer(plot, decision)
