"""The asker for each kind of decision."""

from collections.abc import Callable
from typing import Any

from firecon.core.decisions import Choose, Decision
from firecon.games.ogre.battle.charges import AimCharge
from firecon.games.ogre.battle.courses import Move, NextUnit
from firecon.games.ogre.battle.cruise import LaunchCruiseMissile
from firecon.games.ogre.battle.lasers import Intercept
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.targeting import DeclareAttack
from firecon.games.ogre.play import choices
from firecon.games.ogre.play.firing import AttackAsker
from firecon.games.ogre.play.missiles import RouteAsker
from firecon.games.ogre.play.moving import CourseAsker
from firecon.play.asking import Asker
from firecon.play.choosing import ChooseAsker
from firecon.play.sight import Sight
from firecon.play.written_answers import WrittenAsker

_ASKERS: dict[type, Callable[..., Asker]] = {
    NextUnit: CourseAsker,
    Move: CourseAsker,
    AimCharge: choices.aim_charge,
    LaunchCruiseMissile: RouteAsker,
    Intercept: choices.intercept,
    DeclareAttack: AttackAsker,
    Choose: ChooseAsker,
}


def asker_for(decision: Decision[Any], sight: Sight[NavalBattle]) -> Asker:
    asker = next((a for kind, a in _ASKERS.items() if isinstance(decision, kind)), WrittenAsker)
    return asker(decision, sight)
