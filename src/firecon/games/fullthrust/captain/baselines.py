"""Two poor ways to steer, to measure the captain against.

Both stay on the table when they can, so that a win over them is won by fighting.
"""

from typing import TypeVar, cast

from firecon.core.decisions import Decision
from firecon.core.engine.captains import RandomCaptain
from firecon.core.state import SideView
from firecon.games.fullthrust.battle.state import View
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.table_edges import coast, stays_on
from firecon.games.fullthrust.movement.orders import Order, WriteOrder

A = TypeVar("A")


class RandomHelmsman(RandomCaptain):
    def answer(self, view: SideView, decision: Decision[A]) -> A:
        randomness = self.randomness(view, decision)
        if isinstance(decision, WriteOrder) and isinstance(view, View):
            ship = decision.ship
            legal = ship.rulebook.movement.legal_orders(ship)
            safe = [order for order in legal if stays_on(view, ship, order)]
            if safe:
                return cast(A, safe[randomness.below(len(safe))])
        return decision.at_random(randomness)


def hold_course(plot: Plot, decision: WriteOrder) -> Order:
    return coast(plot.view, decision.ship)
