"""The policy by which the computer answers each decision of the base game."""

from typing import Final

from firecon.core.dice import SeededDice
from firecon.core.engine.captains import Policies, PolicyCaptain
from firecon.core.state import SideView
from firecon.games.fullthrust.battle.defence import DEFEND
from firecon.games.fullthrust.battle.fighters.aces import ACE_DUEL, ACE_SHOT
from firecon.games.fullthrust.battle.fighters.dogfights import DOGFIGHT
from firecon.games.fullthrust.battle.fighters.escorts import SCREEN_SHIP
from firecon.games.fullthrust.battle.fighters.group import STRIKE
from firecon.games.fullthrust.battle.fighters.sorties import MOVE_GROUP, SECOND_MOVE
from firecon.games.fullthrust.battle.missiles.flight import STEER
from firecon.games.fullthrust.battle.missiles.launching import LAUNCH_MISSILES
from firecon.games.fullthrust.battle.missiles.missile import MISSILE_TARGET
from firecon.games.fullthrust.battle.needles import NAME_SYSTEM
from firecon.games.fullthrust.battle.repairs import REPAIR
from firecon.games.fullthrust.battle.salvos import PLACE_SALVO
from firecon.games.fullthrust.battle.sensors.scans import SCAN
from firecon.games.fullthrust.battle.state import View
from firecon.games.fullthrust.battle.targeting import ACTIVATE, FIRE
from firecon.games.fullthrust.captain.armament import Armaments
from firecon.games.fullthrust.captain.damage_control import allot_parties
from firecon.games.fullthrust.captain.doctrine import Doctrine
from firecon.games.fullthrust.captain.fighters.aces import aim_ace, weigh_duel
from firecon.games.fullthrust.captain.fighters.dogfights import pick_foe
from firecon.games.fullthrust.captain.fighters.escorts import allot_escorts
from firecon.games.fullthrust.captain.fighters.sorties import move_again, move_group
from firecon.games.fullthrust.captain.fighters.strikes import pick_strike
from firecon.games.fullthrust.captain.gunnery import allot_fire, name_system, pick_ship
from firecon.games.fullthrust.captain.helm.orders import steer
from firecon.games.fullthrust.captain.missiles import (
    launch_missiles,
    pick_missile_target,
    steer_missile,
)
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.point_defence import allot_defence
from firecon.games.fullthrust.captain.salvos import lead_salvo
from firecon.games.fullthrust.captain.sensors import allot_scans, steer_drone
from firecon.games.fullthrust.movement.orders import DRONE_ORDER, ORDER

POLICIES: Final[Policies] = {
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
    ACE_DUEL: weigh_duel,
    ACE_SHOT: aim_ace,
    SCREEN_SHIP: allot_escorts,
    DEFEND: allot_defence,
    ACTIVATE: pick_ship,
    FIRE: allot_fire,
    NAME_SYSTEM: name_system,
    REPAIR: allot_parties,
}


class FleetCaptain(PolicyCaptain):
    def __init__(self, doctrine: Doctrine, policies: Policies, dice: SeededDice) -> None:
        super().__init__(policies)
        self._doctrine = doctrine
        self._dice = dice
        self._armaments: Armaments | None = None

    def plot(self, view: SideView) -> object:
        assert isinstance(view, View)
        if self._armaments is None or self._armaments.side != view.side:
            self._armaments = Armaments(view.side, view.terms, self._doctrine)
        return Plot(view, self._doctrine, self._dice, self._armaments)
