"""The policy by which the computer answers each decision of the base game."""

from typing import Final, cast

from firecon.core.decisions import Decision
from firecon.core.engine.captains import A, Policies
from firecon.core.engine.referee import Commander
from firecon.core.state import SideView
from firecon.games.ogre.battle.charges import AIM_CHARGE
from firecon.games.ogre.battle.courses import MOVE, NEXT_UNIT
from firecon.games.ogre.battle.cruise import LAUNCH
from firecon.games.ogre.battle.lasers import INTERCEPT
from firecon.games.ogre.battle.state import NavalView
from firecon.games.ogre.battle.targeting import FIRE
from league.former.naval.cruise import aim_missile
from league.former.naval.doctrine import NavalDoctrine
from league.former.naval.gunnery import aim_charge, intercept, next_attack
from league.former.naval.helm import next_unit, steer
from league.former.naval.plot import NavalPlot

POLICIES: Final[Policies] = {
    NEXT_UNIT: next_unit,
    MOVE: steer,
    AIM_CHARGE: aim_charge,
    LAUNCH: aim_missile,
    INTERCEPT: intercept,
    FIRE: next_attack,
}


class NavalCaptain(Commander):
    """It is no `PolicyCaptain`, which only compiled code may derive from."""

    def __init__(self, doctrine: NavalDoctrine) -> None:
        self._doctrine = doctrine

    def answer(self, view: SideView, decision: Decision[A]) -> A:
        plot = NavalPlot(cast(NavalView, view), self._doctrine)
        return cast(A, POLICIES[decision.topic](plot, decision))
