"""The policy by which the computer answers each decision of the base game."""

from typing import Any, Final

from firecon.core.engine.captains import Policies, PolicyCaptain
from firecon.games.ogre.battle.charges import AIM_CHARGE
from firecon.games.ogre.battle.courses import MOVE, NEXT_UNIT
from firecon.games.ogre.battle.cruise import LAUNCH
from firecon.games.ogre.battle.lasers import INTERCEPT
from firecon.games.ogre.battle.targeting import FIRE
from firecon.games.ogre.captain.cruise import aim_missile
from firecon.games.ogre.captain.doctrine import NavalDoctrine
from firecon.games.ogre.captain.gunnery import aim_charge, intercept, next_attack
from firecon.games.ogre.captain.helm import next_unit, steer
from firecon.games.ogre.captain.plot import NavalPlot

POLICIES: Final[Policies] = {
    NEXT_UNIT: next_unit,
    MOVE: steer,
    AIM_CHARGE: aim_charge,
    LAUNCH: aim_missile,
    INTERCEPT: intercept,
    FIRE: next_attack,
}


class NavalCaptain(PolicyCaptain):
    def __init__(self, doctrine: NavalDoctrine, policies: Policies) -> None:
        super().__init__(policies)
        self._doctrine = doctrine

    def plot(self, view: Any) -> object:
        return NavalPlot(view, self._doctrine)
