"""The computer commanders that a scenario can name."""

from typing import Any, Final

from firecon.core.captains import LOOK_AHEAD, RANDOM, Policies, PolicyCaptain
from firecon.core.dice import SeededDice
from firecon.core.names import match
from firecon.core.referee import Commander
from firecon.fullthrust.battle.defence import DEFEND
from firecon.fullthrust.battle.fighters.aces import ACE_DUEL, ACE_SHOT
from firecon.fullthrust.battle.fighters.dogfights import DOGFIGHT
from firecon.fullthrust.battle.fighters.escorts import SCREEN_SHIP
from firecon.fullthrust.battle.fighters.group import STRIKE
from firecon.fullthrust.battle.fighters.sorties import MOVE_GROUP, SECOND_MOVE
from firecon.fullthrust.battle.missiles.flight import STEER
from firecon.fullthrust.battle.missiles.launching import LAUNCH_MISSILES
from firecon.fullthrust.battle.missiles.missile import MISSILE_TARGET
from firecon.fullthrust.battle.needles import NAME_SYSTEM
from firecon.fullthrust.battle.orders import DRONE_ORDER, ORDER
from firecon.fullthrust.battle.repairs import REPAIR
from firecon.fullthrust.battle.salvos import PLACE_SALVO
from firecon.fullthrust.battle.sensors.scans import SCAN
from firecon.fullthrust.battle.targeting import ACTIVATE, FIRE
from firecon.fullthrust.captain.baselines import RandomHelmsman, hold_course
from firecon.fullthrust.captain.damage_control import allot_parties
from firecon.fullthrust.captain.doctrine import DOCTRINES, Doctrine
from firecon.fullthrust.captain.fighters.aces import aim_ace, shun_duel
from firecon.fullthrust.captain.fighters.sorties import move_again, move_group
from firecon.fullthrust.captain.fighters.strikes import allot_escorts, pick_foe, pick_strike
from firecon.fullthrust.captain.gunnery import allot_fire, name_system, pick_ship
from firecon.fullthrust.captain.helm import steer
from firecon.fullthrust.captain.missiles import launch_missiles, pick_missile_target, steer_missile
from firecon.fullthrust.captain.plot import Plot
from firecon.fullthrust.captain.point_defence import allot_defence
from firecon.fullthrust.captain.salvos import lead_salvo
from firecon.fullthrust.captain.sensors import allot_scans, steer_drone
from firecon.fullthrust.rulebook import Rulebook

HOLD_COURSE: Final = "hold-course"
CAPTAINS: Final = (*DOCTRINES, HOLD_COURSE, RANDOM)  # the quick ones

_POLICIES: Final[Policies] = {
    ORDER: steer,
    DRONE_ORDER: steer_drone,
    MOVE_GROUP: move_group,
    LAUNCH_MISSILES: launch_missiles,
    STEER: steer_missile,
    PLACE_SALVO: lead_salvo,
    SCAN: allot_scans,
    SECOND_MOVE: move_again,
    STRIKE: pick_strike,
    MISSILE_TARGET: pick_missile_target,
    DOGFIGHT: pick_foe,
    ACE_DUEL: shun_duel,
    ACE_SHOT: aim_ace,
    SCREEN_SHIP: allot_escorts,
    DEFEND: allot_defence,
    ACTIVATE: pick_ship,
    FIRE: allot_fire,
    NAME_SYSTEM: name_system,
    REPAIR: allot_parties,
}


class Captain(PolicyCaptain):
    def __init__(self, doctrine: Doctrine, policies: Policies) -> None:
        super().__init__(policies)
        self._doctrine = doctrine

    def plot(self, view: Any) -> object:
        return Plot(view, self._doctrine)


def captain_named(name: str) -> str:
    return match(name, (*CAPTAINS, LOOK_AHEAD), "captain")


def policies_for(rulebook: Rulebook) -> Policies:
    return _POLICIES | rulebook.policies()


def appoint(name: str, policies: Policies, whims: SeededDice) -> Commander:
    if name == RANDOM:
        return RandomHelmsman(whims)
    if name == HOLD_COURSE:
        return Captain(DOCTRINES["balanced"], policies | {ORDER: hold_course})
    return Captain(DOCTRINES[name], policies)
