"""The computer commanders that a naval scenario can name."""

from typing import Any, Final

from firecon.core.dice import SeededDice
from firecon.core.engine.captains import LOOK_AHEAD, RANDOM, Policies, PolicyCaptain, RandomCaptain
from firecon.core.engine.referee import Commander
from firecon.core.validation.names import match
from firecon.games.ogre.battle.charges import AIM_CHARGE
from firecon.games.ogre.battle.courses import MOVE, NEXT_UNIT
from firecon.games.ogre.battle.cruise import LAUNCH
from firecon.games.ogre.battle.lasers import INTERCEPT
from firecon.games.ogre.battle.targeting import FIRE
from firecon.games.ogre.captain.cruise import aim_missile
from firecon.games.ogre.captain.doctrine import DOCTRINES, NavalDoctrine
from firecon.games.ogre.captain.gunnery import aim_charge, intercept, next_attack
from firecon.games.ogre.captain.helm import next_unit, steer
from firecon.games.ogre.captain.plot import NavalPlot
from firecon.games.ogre.rulebook import NavalRulebook

CAPTAINS: Final = (*DOCTRINES, RANDOM)  # the quick ones

_POLICIES: Final[Policies] = {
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


def captain_named(name: str) -> str:
    return match(name, (*CAPTAINS, LOOK_AHEAD), "captain")


def policies_for(rulebook: NavalRulebook) -> Policies:
    return _POLICIES | rulebook.policies()


def appoint(name: str, policies: Policies, captain_dice: SeededDice) -> Commander:
    return (
        RandomCaptain(captain_dice) if name == RANDOM else NavalCaptain(DOCTRINES[name], policies)
    )
