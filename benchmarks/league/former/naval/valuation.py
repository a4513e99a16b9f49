"""What a shot is expected to gain, in victory points."""

from typing import Final

from firecon.core.decisions import contains
from firecon.games.ogre.battle.aim import BODY, may_pick_mounts, roll_for, share_of_attack
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.unit import Battery, Unit
from firecon.games.ogre.design.design import Weapon

MEAN_CHARGE: Final = 3.5

_THREAT: Final = 1.0  # points saved by silencing one point of attack
_OBJECTIVE_POINTS: Final = 150.0  # points put on an objective
_STUNNED: Final = 0.4  # the share of a kill that a D is worth


def is_objective(terms: NavalTerms, index: int) -> bool:
    return terms.objective is not None and contains(terms.objective.units, index)


def objective_value(terms: NavalTerms, unit: Unit) -> float:
    """What it means to the objective: as one of its units, or as a threat to them."""
    objective = terms.objective
    if objective is None:
        return 0.0
    points = float(unit.design.points)
    if contains(objective.units, unit.index):
        return (_OBJECTIVE_POINTS + points) / float(len(objective.units))
    raider = unit.side == objective.side and not objective.deliver
    return (
        _OBJECTIVE_POINTS * points / float(max(1, terms.side_points[unit.side])) if raider else 0.0
    )


def kill_value(terms: NavalTerms, unit: Unit) -> float:
    """What destroying it is worth."""
    points = float(unit.design.points) - float(unit.mounts_lost + unit.missiles_spent) / 100.0
    return max(1.0, points) + _THREAT * unit.power + objective_value(terms, unit)


def attack_value(
    terms: NavalTerms, weapon: Weapon, strength: float, target: Unit, part: int
) -> float:
    roll, table, gait = roll_for(weapon, strength, target, part), terms.combat, target.gait
    destroys, disables = table.destroys[roll.column], table.disables[roll.column]
    if part != BODY:
        mount = target.mounts[part]
        stun = 0.0 if gait.ogre else 1.0 if mount.disabled > 0 else _STUNNED
        reward = float(mount.fitting.hundredths) / 100.0 + _THREAT * target.attack_of(mount)
        return (destroys + stun * disables) * reward
    if target.design.hull > 0:
        hits = destroys + roll.doubling_chance(table, terms.torpedo_second_die)
        return hits * float(min(roll.boxes, target.hull_left())) * box_value(terms, target)
    stun = 1.0 / float(target.squads) if gait.on_foot else 1.0 if target.is_disabled() else _STUNNED
    return (destroys + (0.0 if gait.bridge else stun) * disables) * kill_value(terms, target)


def box_value(terms: NavalTerms, target: Unit) -> float:
    """A ship's last boxes pay most, for they sink it. An Ogre's only stop it."""
    hull = float(target.design.hull)
    if target.gait.ogre:
        return float(target.design.box_hundredths) / 100.0 + objective_value(terms, target) / hull
    return kill_value(terms, target) / (0.5 * hull + 0.5 * float(target.hull_left()))


def best_part(terms: NavalTerms, weapon: Weapon, attack: float, target: Unit) -> tuple[int, float]:
    """Where one shot does most, and what it is worth there."""
    strength = attack * share_of_attack(weapon, target)
    if strength == 0.0:
        return BODY, 0.0
    part, most = BODY, attack_value(terms, weapon, strength, target, BODY)
    if may_pick_mounts(weapon, target):
        for battery in target.batteries:
            value = attack_value(terms, weapon, strength, target, battery.mount.index)
            if value > most:
                part, most = battery.mount.index, value
    return part, most


def battery_value(terms: NavalTerms, unit: Unit, battery: Battery, target: Unit) -> float:
    """A turn's fire, range aside. Weak guns can still join others, so they count for something."""
    weapon = battery.weapon
    attack = MEAN_CHARGE if weapon.depth_charge else unit.attack_of(battery.mount)
    if battery.shots == 0 or attack == 0.0 or share_of_attack(weapon, target) == 0.0:
        return 0.0
    _, value = best_part(terms, weapon, attack, target)
    return float(battery.shots) * max(value, 0.05 * attack)
