"""The commander who asks a user's own captain for orders, and a standard one for the rest."""

from typing import TypeVar, cast

from firecon.core.decisions import Decision
from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Commander
from firecon.core.own_captain import Captain, illegal_order, not_an_order, order_from
from firecon.core.state import SideView
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.battle.state import View
from firecon.games.fullthrust.captain.own_pieces import SeenOrder
from firecon.games.fullthrust.captain.own_view import OwnView
from firecon.games.fullthrust.movement.orders import Order, WriteOrder

A = TypeVar("A")


class OwnCommander(Commander):
    def __init__(self, captain: Captain, standard: Commander, captain_dice: SeededDice) -> None:
        self._captain = captain
        self._standard = standard
        self._captain_dice = captain_dice
        self._seen: OwnView | None = None

    def answer(self, view: SideView, decision: Decision[A]) -> A:
        if isinstance(decision, WriteOrder) and isinstance(view, View) and not decision.ship.decoy:
            seen = self._view_of(view)
            order = self._order(seen, decision)
            if order is None:
                order = self._standard.answer(view, decision)
            seen._written[decision.ship.index] = order
            return cast(A, order)
        return self._standard.answer(view, decision)

    def _view_of(self, view: View) -> OwnView:
        seen = self._seen
        if seen is None or seen._view is not view or seen.turn != view.turn():
            if seen is not None:
                seen._close()
            seen = OwnView(view, self._standard, self._captain_dice)
            self._seen = seen
        return seen

    def _order(self, seen: OwnView, decision: WriteOrder) -> Order | None:
        ship = seen._friend(decision.ship)
        given = order_from(self._captain, seen, ship)
        if given is None:
            return None
        try:
            if isinstance(given, SeenOrder):
                order = given._order
            elif isinstance(given, str):
                order = decision.read(given)
            else:
                raise not_an_order(self._captain, given, ship.name, seen.turn)
            refusal = decision.refusal(order)
        except IllegalAnswerError as unreadable:
            raise illegal_order(self._captain, unreadable, ship.name, seen.turn) from None
        if refusal is not None:
            raise illegal_order(self._captain, refusal, ship.name, seen.turn)
        return order
