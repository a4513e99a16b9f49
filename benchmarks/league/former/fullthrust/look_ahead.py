"""The `look-ahead` captain: the plans that it tries, and what it makes of how they turn out."""

from collections.abc import Callable
from functools import partial
from typing import Final

from firecon.core.decisions import Decision
from firecon.core.engine.look_ahead import A, LookAhead
from firecon.core.engine.referee import Commander, Referee
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.captain.escape import should_flee
from firecon.games.fullthrust.captain.table_edges import stays_on
from firecon.games.fullthrust.movement.orders import ORDER, Order, WriteOrder
from league.former.fullthrust.doctrine import DOCTRINES
from league.former.fullthrust.helm import steer
from league.former.fullthrust.plot import Plot
from league.former.fullthrust.policies import FleetCaptain
from league.former.fullthrust.trim import Trim
from league.former.fullthrust.valuation import firepower

_STANDARD: Final = DOCTRINES["balanced"]
# For the flagship: helm to port (-1) or starboard (1), and thrust astern (-1) or ahead (1).
_SIGNALS: Final = ((0, 1), (0, -1), (-1, 1), (1, 1))
_DOCTRINES: Final = (DOCTRINES["stand-off"],)

_HORIZON: Final = 2  # turns
_DOUBT: Final = 0.12  # of its fleet's points
_HULL: Final = 0.5  # of a ship's points, for all of its boxes
_FIREPOWER: Final = 3.0  # points, for each point of damage a turn
_LAST_TURNS: Final = 3  # over which strength comes to count for nothing, and points for all


class FleetLookAhead(LookAhead[Battle]):
    """A plan is this turn's orders. After that, the fleet is taken to fight as usual."""

    heats = (6, 3, 2)

    def standard(self) -> Commander:
        return FleetCaptain(_STANDARD, self.policies)

    def is_planned(self, decision: Decision[A]) -> bool:
        return decision.topic == ORDER

    def plans(self, position: Battle, side: int) -> list[Commander]:
        if not position.enemies(side):
            return [self.standard()]
        helmsmen = [FleetCaptain(doctrine, self.policies) for doctrine in (_STANDARD, *_DOCTRINES)]
        helmsmen += [self._steering_by(partial(_follow_signal, *signal)) for signal in _SIGNALS]
        plot = FleetCaptain(_STANDARD, self.policies).plot(position.view(side))
        assert isinstance(plot, Plot)
        drafts = _distinct([self._draft(position, side, helmsman) for helmsman in helmsmen])
        return [
            self._steering_by(partial(_follow_orders, position.turn, orders))
            for orders in _distinct([Trim(plot, draft).trimmed() for draft in drafts])
        ]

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

    def _steering_by(self, policy: Callable[[Plot, WriteOrder], Order]) -> FleetCaptain:
        return FleetCaptain(_STANDARD, self.policies | {ORDER: policy})

    def _draft(self, position: Battle, side: int, helmsman: Commander) -> list[Order]:
        """The orders that a helmsman writes, with those that standard captains would write."""
        battle = position.clone()
        commanders = [helmsman if n == side else self.standard() for n in range(battle.sides)]
        Referee(battle, self.captain_dice, commanders).play_step()
        return battle.orders


def _distinct(plans: list[list[Order]]) -> list[list[Order]]:
    return list({tuple(order.written() for order in plan): plan for plan in plans}.values())


def _follow_signal(helm: int, throttle: int, plot: Plot, decision: WriteOrder) -> Order:
    """The flagship does as it is told, if that is safe, and the fleet keeps with it."""
    intent = plot.intent()
    flagship = intent.flagship
    if intent.flagship_order is None and not should_flee(plot.today, flagship):
        movement = flagship.rulebook.movement
        turn = helm * min(2, movement.most_turn(flagship))
        order = Order(turn, max(-flagship.velocity, throttle * (flagship.thrust - abs(turn))))
        if movement.refusal(flagship, order) is None and stays_on(plot.view, flagship, order):
            intent.flagship_order = order
    return steer(plot, decision)


def _follow_orders(turn: int, orders: list[Order], plot: Plot, decision: WriteOrder) -> Order:
    order = orders[decision.ship.index]
    return order if plot.turn == turn and decision.refusal(order) is None else steer(plot, decision)
