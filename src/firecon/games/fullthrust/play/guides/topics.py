"""The guide to each of the base game's decisions, by topic."""

from collections.abc import Callable
from typing import Any

from firecon.core.guides import Guide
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
from firecon.games.fullthrust.battle.targeting import ACTIVATE, FIRE
from firecon.games.fullthrust.play.guides import aces, crew, defence, gunnery, ordnance

GUIDES: dict[str, Callable[[Any, Any], Guide[Any]]] = {
    MOVE_GROUP: ordnance.SortieGuide,
    LAUNCH_MISSILES: ordnance.MissileLaunchGuide,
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
