"""The guide to each of the base game's decisions, by topic."""

from collections.abc import Callable
from typing import Any

from firecon.core.guides import Guide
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
from firecon.fullthrust.battle.repairs import REPAIR
from firecon.fullthrust.battle.salvos import PLACE_SALVO
from firecon.fullthrust.battle.sensors.scans import SCAN
from firecon.fullthrust.battle.targeting import ACTIVATE, FIRE
from firecon.fullthrust.guides import aces, crew, defence, gunnery, ordnance

GUIDES: dict[str, Callable[[Any, Any], Guide[Any]]] = {
    MOVE_GROUP: ordnance.SortieGuide,
    LAUNCH_MISSILES: ordnance.LaunchGuide,
    STEER: ordnance.SteerGuide,
    PLACE_SALVO: ordnance.SalvoGuide,
    SCAN: crew.ScanGuide,
    SECOND_MOVE: ordnance.SortieGuide,
    STRIKE: ordnance.EngageGuide,
    MISSILE_TARGET: ordnance.EngageGuide,
    DOGFIGHT: defence.FoeGuide,
    ACE_DUEL: aces.DuelGuide,
    ACE_SHOT: aces.AimGuide,
    SCREEN_SHIP: defence.EscortGuide,
    DEFEND: defence.DefendGuide,
    ACTIVATE: gunnery.ActivateGuide,
    FIRE: gunnery.FireGuide,
    NAME_SYSTEM: gunnery.NeedleGuide,
    REPAIR: crew.RepairGuide,
}
