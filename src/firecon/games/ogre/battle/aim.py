"""What an attack needs to roll, and what it does. Battle, odds and captain all ask here."""

from typing import Final

from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.combat_table import (
    CERTAIN,
    HOPELESS,
    ONE_TO_ONE,
    TWO_TO_ONE,
    CombatTable,
    column_for,
)
from firecon.games.ogre.design.design import Weapon

BODY: Final = -1  # the unit itself, or its hull; any other part is a mount's number

_SQUADS_ON_TREADS: Final = 3


class Roll:
    """An X takes `boxes` off a hull. With none, the result falls on the part as a whole."""

    def __init__(self, rule: str, column: int, boxes: int = 0, may_double: bool = False) -> None:
        self.rule = rule
        self.column = column
        self.boxes = boxes
        self.may_double = may_double

    def doubling_chance(self, table: CombatTable, second_die: bool) -> float:
        """ON-4"""
        if not self.may_double:
            return 0.0
        return table.destroys[self.column] / 6.0 if second_die else table.doubles[self.column]


def share_of_attack(weapon: Weapon, target: Unit) -> float:
    """How much of a weapon's strength counts against a unit: 0 if it cannot attack it."""
    footing = target.footing
    if weapon.antipersonnel:
        soft = target.gait.on_foot or (target.design.hull == 0 and target.design.defence == 0)
        return 1.0 if soft else 0.0
    if footing.submerged:
        return weapon.at_submerged
    if weapon.depth_charge or (weapon.torpedo and not footing.wet):
        return 0.0
    return weapon.at_gev if target.gait.gev else 1.0


def may_pick_mounts(weapon: Weapon, target: Unit) -> bool:
    """ON-1, ON-4, ON-5"""
    gait = target.gait
    if gait.vessel and target.design.hull > 0:
        return not (weapon.torpedo or weapon.depth_charge)
    return gait.ogre


def why_immune(weapon: Weapon, target: Unit, part: int) -> IllegalAnswerError | None:
    """Why a weapon cannot attack part of a unit, at any range."""
    if share_of_attack(weapon, target) == 0.0:
        return _no_share(weapon, target)
    if part == BODY or may_pick_mounts(weapon, target):
        return None
    if target.gait.building:
        return IllegalAnswerError("A building is attacked as a whole.", "OG-LAS-3")
    if target.design.hull == 0:
        return IllegalAnswerError("A small unit is attacked as a whole.", "ON-1")
    rule = "ON-4" if weapon.torpedo else "ON-5"
    return IllegalAnswerError(f"The {weapon.name} attacks only the hull of a ship.", rule)


def _no_share(weapon: Weapon, target: Unit) -> IllegalAnswerError:
    if weapon.antipersonnel:
        reason, rule = "harms only infantry and units of defence 0", "OG-OGR-6"
    elif target.footing.submerged:
        reason, rule = "cannot harm a submerged unit", "OG-WAT-2"
    elif weapon.depth_charge:
        reason, rule = "attacks only a submerged unit", "ON-5"
    elif weapon.torpedo and not target.footing.wet:
        reason, rule = "attacks only a unit in water", "ON-4"
    else:
        reason, rule = "has no strength against a GEV", "OG-CRT-2"
    return IllegalAnswerError(f"The {weapon.name} {reason}.", rule)


def why_uncombined(squads: list[int], target: Unit, part: int) -> IllegalAnswerError | None:
    """OG-CMB-1: why weapons cannot add up. Each has the `squads` that fire it: 0 if no infantry."""
    if len(squads) == 1 or not is_hull(target, part) or target.gait.building:
        return None
    if not target.gait.ogre:
        return IllegalAnswerError("Each weapon attacks a hull by itself.", "ON-2")
    if min(squads) == 0 or sum(squads) > _SQUADS_ON_TREADS:
        return IllegalAnswerError("Only squads join against treads, three at most.", "OG-OGR-3")
    return None


def is_hull(target: Unit, part: int) -> bool:
    return part == BODY and target.design.hull > 0


def minds_a_d(target: Unit, part: int) -> bool:
    """OG-CRT-3, OG-LND-1, OG-TER-3"""
    return not (target.gait.ogre or target.gait.bridge or is_hull(target, part))


def defence_of(target: Unit, part: int) -> int:
    return target.defence() if part == BODY else target.mounts[part].fitting.defence


def roll_for(weapon: Weapon, strength: float, target: Unit, part: int) -> Roll:
    """`strength` is after any halving. For a combined attack, `weapon` is any one of them."""
    if not is_hull(target, part):
        return Roll("OG-CRT-2", column_for(strength, defence_of(target, part)))
    gait, boxes = target.gait, max(1, int(strength))
    if strength <= 0.0:
        return Roll("ON-2", HOPELESS)
    if gait.building:
        return Roll("OG-LAS-3", CERTAIN, max(1, int(2.0 * strength)))
    if gait.ogre:
        return Roll("OG-OGR-3", ONE_TO_ONE, boxes)
    if weapon.torpedo:
        return Roll("ON-4", TWO_TO_ONE, boxes, True)
    if weapon.depth_charge:
        return Roll("ON-5", column_for(strength, 1), boxes)
    return Roll("ON-3" if target.footing.submerged else "ON-2", ONE_TO_ONE, boxes)


def part_name(target: Unit, part: int) -> str:
    if part != BODY:
        return f"{target.name}'s {target.mounts[part].label}"
    return f"{target.name}'s {target.design.body_name()}" if target.design.hull else target.name
