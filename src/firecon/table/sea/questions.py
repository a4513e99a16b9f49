"""The asker for each kind of decision."""

from collections.abc import Callable
from typing import Any

from firecon.core.decisions import Choose, Decision
from firecon.ogre.battle.charges import AimCharge
from firecon.ogre.battle.courses import Move, NextUnit
from firecon.ogre.battle.cruise import Launch
from firecon.ogre.battle.lasers import Intercept
from firecon.ogre.battle.targeting import Fire
from firecon.table.asking import Asker
from firecon.table.choosing import ChooseAsker
from firecon.table.sea import choices
from firecon.table.sea.firing import AttackAsker, AttackQuestion
from firecon.table.sea.missiles import RouteAsker, RouteQuestion
from firecon.table.sea.moving import CourseAsker, CourseQuestion
from firecon.table.sight import Sight
from firecon.table.writing import WrittenAsker

SeaQuestion = CourseQuestion | AttackQuestion | RouteQuestion  # beside those of both games

_ASKERS: dict[type, Callable[..., Asker]] = {
    NextUnit: CourseAsker,
    Move: CourseAsker,
    AimCharge: choices.aim_charge,
    Launch: RouteAsker,
    Intercept: choices.intercept,
    Fire: AttackAsker,
    Choose: ChooseAsker,
}


def asker_for(decision: Decision[Any], sight: Sight[Any]) -> Asker:
    asker = next((a for kind, a in _ASKERS.items() if isinstance(decision, kind)), WrittenAsker)
    return asker(decision, sight)
