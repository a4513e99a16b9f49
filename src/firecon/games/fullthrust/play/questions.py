"""The asker for each kind of decision."""

from collections.abc import Callable
from typing import Any

from firecon.core.decisions import Allot, Choose, Decision, Place
from firecon.core.guides import Guide
from firecon.games.fullthrust.battle.missiles.flight import Steer
from firecon.games.fullthrust.battle.movement import write_orders
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.movement.orders import WriteOrder
from firecon.games.fullthrust.play.default_guide import DefaultGuide
from firecon.games.fullthrust.play.guides.topics import GUIDES
from firecon.games.fullthrust.play.marked_names import MarkingAsker
from firecon.games.fullthrust.play.ordering import OrdersAsker
from firecon.games.fullthrust.play.steering import SteerAsker
from firecon.play.allotting import AllotAsker
from firecon.play.asking import Asker
from firecon.play.guided import GuidedChoice
from firecon.play.placing import PlaceAsker
from firecon.play.sight import Sight
from firecon.play.written_answers import WrittenAsker, is_worded

_ASKERS: dict[type, Callable[..., Asker]] = {
    Allot: AllotAsker,
    Choose: GuidedChoice,
    Place: PlaceAsker,
    Steer: SteerAsker,
}


def asker_for(decision: Decision[Any], sight: Sight[Battle]) -> Asker:
    return MarkingAsker(lambda: _asker_for(decision, sight), sight)


def _asker_for(decision: Decision[Any], sight: Sight[Battle]) -> Asker:
    battle = sight.battle
    if isinstance(decision, WriteOrder):
        # A rule's own step may ask for orders, and we cannot tell whose it will want next.
        return OrdersAsker(decision, sight, battle.steps[battle.step].play is write_orders)
    for kind, asker in _ASKERS.items():
        if isinstance(decision, kind) and is_worded(decision):
            return asker(decision, sight, _guide(decision, battle))
    return WrittenAsker(decision, sight)


def _guide(decision: Decision[Any], battle: Battle) -> Guide[Any]:
    view = battle.view(decision.side)
    for guides in [*(rule.guides() for rule in battle.terms.rulebook.rules), GUIDES]:
        if decision.topic in guides:
            guide: Guide[Any] = guides[decision.topic](view, decision)
            return guide
    return DefaultGuide(battle, view, decision)
