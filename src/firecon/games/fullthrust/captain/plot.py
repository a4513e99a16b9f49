"""What a policy is given to think with."""

from typing import Final

from firecon.core.dice import SeededDice
from firecon.core.standing_orders import NEVER
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import View
from firecon.games.fullthrust.battle.victory import percent_lost
from firecon.games.fullthrust.captain.armament import Armaments
from firecon.games.fullthrust.captain.doctrine import Doctrine
from firecon.games.fullthrust.captain.predictions import Centre, Prediction
from firecon.games.fullthrust.captain.valuation import Prize, Rates
from firecon.games.fullthrust.movement.orders import HOLD, Order

_NEXT_IN_PRIORITY: Final = 0.02


class Plot:
    """A side's view and doctrine for one turn.

    It remembers nothing that the position does not show, so a captain who takes over a saved
    battle decides just as the first one would have.
    """

    def __init__(
        self, view: View, doctrine: Doctrine, dice: SeededDice, armaments: Armaments
    ) -> None:
        self.view = view
        self.terms = view.terms
        self.turn = view.turn()
        self.doctrine = doctrine
        self.dice = dice  # the captain's own, for mixing its moves
        self.armaments = armaments
        self.orders: dict[int, Order] = {}  # by ship; the helm plans them all at once
        self._rates = Rates(doctrine, view.turns_left(), view.terms.turns)
        self._prizes: list[Prize | None] = [None] * len(view.terms.arrivals)  # by ship
        self._predictions: list[Prediction] = []
        self._predicted_in = -1

    def prize(self, ship: Ship) -> Prize:
        power = self.armaments.of(ship).power * (1.0 if ship.fire_controls else 0.5)
        shared = ship.rulebook.shared_controls
        if shared is not None and shared.range_mu([ship]) > 0.0:
            ships = self.view.fleet() + self.view.enemies()
            power += shared.firepower_enabled(ship, [s for s in ships if s.side == ship.side])
        prize = self._prizes[ship.index]
        if prize is None or not prize.holds_for(ship, power):
            prize = Prize(ship, self.terms, self._rates, power)
            self._prizes[ship.index] = prize
        return prize

    def priority(self, own: Ship, enemy: Ship) -> float:
        """What standing orders multiply a target's worth by. A bogey is on no list."""
        orders = self.terms.standing_orders[own.index]
        if not orders.targets:
            return 1.0
        unknown = enemy.is_stand_in and enemy.stands_for is None
        priority = 1.0
        for _ in range(len(orders.targets) if unknown else orders.rank(enemy.index)):
            priority *= _NEXT_IN_PRIORITY
        return priority

    def is_withdrawing(self, ship: Ship) -> bool:
        """Under its standing orders."""
        orders = self.terms.standing_orders[ship.index]
        if orders.withdraw_at_hull == orders.withdraw_at_points == NEVER:
            return False
        roster = self.view.roster()
        lost = sum([own.points * percent_lost(own, self.terms) for own in roster]) / 100
        points = float(sum([own.points for own in roster]))
        return orders.withdraws(ship.damage, ship.design.hull, lost, points)

    def predictions(self) -> list[Prediction]:
        """The enemies, for decisions made before ships move."""
        view = self.view
        enemies, kept = view.enemies(), self._predictions
        if self._predicted_in != view.step() or [p.ship for p in kept] != enemies:
            ours = Centre(view.fleet(), self.terms)
            self._predictions = [Prediction(e, self.terms, ours, self.doctrine) for e in enemies]
            self._predicted_in = view.step()
        return self._predictions

    def predictions_by_position(self) -> list[Prediction]:
        """So that ties go against neither decoys, which are listed last, nor any one side."""
        predictions = self.predictions()
        if not self.terms.bogeys and len(self.terms.side_names) == 2:
            return predictions
        ranked = sorted([(p.ship.x, p.ship.y, n) for n, p in enumerate(predictions)])
        return [predictions[place] for _, _, place in ranked]

    def destination_of(self, ship: Ship) -> tuple[float, float]:
        """Where one of the side's own ships is ordered to."""
        x, y, _, _ = self.end_of_move(ship)
        return x, y

    def end_of_move(self, ship: Ship) -> tuple[float, float, int, int]:
        """That, with its course and velocity there."""
        return ship.rulebook.movement.end(ship, self.view.order_of(ship) or HOLD)
