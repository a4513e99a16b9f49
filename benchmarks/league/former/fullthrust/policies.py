"""Its own policies, and today's for every decision that it has none for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Final

from firecon.core.dice import SeededDice
from firecon.core.engine.captains import BALANCED, Policies, PolicyCaptain
from firecon.core.state import SideView
from firecon.games.fullthrust.battle.salvos import PLACE_SALVO
from firecon.games.fullthrust.battle.state import View
from firecon.games.fullthrust.battle.targeting import ACTIVATE, FIRE
from firecon.games.fullthrust.captain import doctrine as today
from firecon.games.fullthrust.captain.armament import Armaments
from firecon.games.fullthrust.captain.plot import Plot as PlotToday
from firecon.games.fullthrust.movement.orders import ORDER
from league.former.fullthrust.doctrine import Doctrine
from league.former.fullthrust.gunnery import allot_fire, pick_ship
from league.former.fullthrust.helm import steer
from league.former.fullthrust.plot import Plot
from league.former.fullthrust.salvos import lead_salvo
from league.former.ordnance.policies import POLICIES, WEIGHTS

_OWN: Final[Policies] = {
    ORDER: steer,
    PLACE_SALVO: lead_salvo,
    ACTIVATE: pick_ship,
    FIRE: allot_fire,
}
# Today's policies value damage as it did.
_VALUES: Final = replace(
    today.DOCTRINES[BALANCED],
    threat=25.0,
    threat_turns=0.01,
    first_blood=0.2,
    last_blood=0.0,
    patience=0.25,
    **WEIGHTS,
)
_NO_DICE: Final = SeededDice(0, 0, "unused")


def former_policies(policies: Policies) -> Policies:
    rest = policies | POLICIES
    return {topic: partial(_as_today, policy) for topic, policy in rest.items()} | _OWN


def _as_today(policy: Callable[[Any, Any], Any], plot: Plot, decision: object) -> object:
    return policy(plot.today, decision)


class FleetCaptain(PolicyCaptain):
    def __init__(self, doctrine: Doctrine, policies: Policies) -> None:
        super().__init__(policies)
        self._doctrine = doctrine

    def plot(self, view: SideView) -> object:
        assert isinstance(view, View)
        armaments = Armaments(view.side, view.terms, _VALUES)
        return Plot(view, self._doctrine, PlotToday(view, _VALUES, _NO_DICE, armaments))
