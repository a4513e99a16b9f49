"""The commander who asks a user's own captain for moves, and a standard one for the rest."""

from typing import TypeVar, cast

from firecon.core.decisions import Decision
from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Commander
from firecon.core.own_captain import Captain, illegal_order, not_an_order, order_from, path_of
from firecon.core.state import SideView
from firecon.core.validation.errors import IllegalAnswerError
from firecon.core.validation.names import find, quote, suggest
from firecon.games.ogre.battle.courses import Course, Move
from firecon.games.ogre.battle.state import NavalView
from firecon.games.ogre.captain.own_pieces import SeenCourse, SeenUnit
from firecon.games.ogre.captain.own_view import OwnNavalView

A = TypeVar("A")


class OwnNavalCommander(Commander):
    def __init__(self, captain: Captain, standard: Commander, captain_dice: SeededDice) -> None:
        self._captain = captain
        self._standard = standard
        self._captain_dice = captain_dice

    def answer(self, view: SideView, decision: Decision[A]) -> A:
        if isinstance(decision, Move) and isinstance(view, NavalView):
            course = self._course(view, decision)
            if course is not None:
                return cast(A, course)
        return self._standard.answer(view, decision)

    def _course(self, view: NavalView, decision: Move) -> Course | None:
        seen = OwnNavalView(view, decision, self._standard, self._captain_dice)
        [unit] = [friend for friend in seen.friends if friend._index == decision.mover.index]
        given = order_from(self._captain, seen, unit)
        course = None if given is None else self._read(given, seen, unit)
        seen._decision = None  # or a view that was kept could look at later secrets
        refusal = None if course is None else decision.refusal(course)
        if refusal is not None:
            raise illegal_order(self._captain, refusal, unit.name, seen.turn)
        return course

    def _read(self, given: object, seen: OwnNavalView, unit: SeenUnit) -> Course:
        if isinstance(given, SeenCourse):
            return given._course
        if isinstance(given, str):
            orders = {order.text: order for order in seen.orders(unit)}
            text = find(given, orders)
            if text is None:
                fault = f"{quote(given)} is not among its orders."
                refusal = IllegalAnswerError(fault, remedy=suggest(given, orders))
                raise illegal_order(self._captain, refusal, unit.name, seen.turn)
            return orders[text]._course
        path = path_of(given)
        if path is None:
            raise not_an_order(self._captain, given, unit.name, seen.turn)
        return Course(path)
