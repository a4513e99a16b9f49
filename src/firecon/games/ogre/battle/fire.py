"""The fire phase."""

from typing import Final

from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE
from firecon.core.validation.names import tallied
from firecon.games.ogre.battle.aim import BODY, roll_for
from firecon.games.ogre.battle.damage import NavalBlow, retire_if_spent
from firecon.games.ogre.battle.lasers import stops_missile
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.targeting import DeclareAttack, DeclaredAttack, MountShot
from firecon.games.ogre.battle.unit import Unit

COMBINED: Final = "combined fire"

_ATTACK: Final = Purpose("an attack")
_SPILLOVER: Final = Purpose("spillover")


def fire_weapons(referee: Referee[NavalBattle]) -> None:
    battle = referee.state
    side = battle.mover()
    for observer in battle.terms.rulebook.observers:
        observer.fire_begins(referee)
    while True:
        referee.correction_point("an attack")
        decision = DeclareAttack(battle, side)
        attack = referee.ask(decision) if _has_shot(decision) else None
        if attack is None:
            return
        _resolve(referee, attack)


def _has_shot(decision: DeclareAttack) -> bool:
    for unit in decision.shooters:
        for mount in unit.mounts:
            if decision.is_ready(unit, mount):
                for target in decision.targets:
                    if decision.bears(unit, mount, target):
                        return True
    return False


def _resolve(referee: Referee[NavalBattle], attack: DeclaredAttack) -> None:
    lead = attack.shots[0]
    key = referee.state.part(lead.mount.code, lead.mount.fired)
    arriving = [shot for shot in attack.shots if _discharge(referee, shot, attack.target)]
    if arriving:
        _strike(referee, DeclaredAttack(arriving, attack.target, attack.part), lead.unit, key)
    for shot in attack.shots:
        retire_if_spent(referee, shot.unit)


def _strike(referee: Referee[NavalBattle], attack: DeclaredAttack, leader: Unit, key: int) -> None:
    shots, target = attack.shots, attack.target
    weapon = shots[0].mount.weapon
    alike = all(shot.mount.weapon.name == weapon.name for shot in shots)
    by = _names(shots, target) if referee.listening else ""
    blow = NavalBlow(referee, leader.side, weapon.name if alike else COMBINED, by)
    if referee.listening:
        blow.full_strength = sum([shot.unit.attack_of(shot.mount) for shot in shots], 0.0)
    bystanders = bystanders_of(referee.state, attack)
    strength = strength_of(shots, target)
    roll = roll_for(weapon, strength, target, attack.part)
    blow.attack(roll, strength, target, attack.part, referee.hand(_ATTACK, leader.number, key))

    blow.glancing = True
    spilling = [shot for shot in shots if not shot.mount.weapon.laser] if bystanders else []
    for unit in bystanders:
        strength = strength_of(spilling, unit) / 2.0
        if strength > 0.0 and unit.in_play:
            hand = referee.hand(_SPILLOVER, unit.number, key + 1000 * leader.number)
            blow.attack(roll_for(weapon, strength, unit, BODY), strength, unit, BODY, hand)


def _discharge(referee: Referee[NavalBattle], shot: MountShot, target: Unit) -> bool:
    """Fire one weapon, and return whether its shot gets there."""
    unit, mount = shot.unit, shot.mount
    mount.fired += 1
    unit.use_round(mount)
    for observer in referee.state.terms.rulebook.observers:
        observer.fired(referee, unit)
    if mount.weapon.antipersonnel:
        unit.swept.append(target.index)
    return not (mount.weapon.missile and stops_missile(referee, unit, mount, target))


def strength_of(shots: list[MountShot], target: Unit) -> float:
    strength = 0.0
    for shot in shots:
        strength += shot.strength(target)
    return strength


def bystanders_of(battle: NavalBattle, attack: DeclaredAttack) -> list[Unit]:
    """OG-CMB-2: ordinary units in the target's hex, friend or foe, but not those that fire."""
    target, reach = attack.target, battle.terms.same_hex + TOLERANCE
    near = [
        unit
        for unit in battle.units
        if unit.in_play and unit is not target and unit.design.hull == 0 and not unit.gait.bridge
        if unit.range_to(target) <= reach
    ]
    return [unit for unit in near if not any(shot.unit is unit for shot in attack.shots)]


def _names(shots: list[MountShot], target: Unit) -> str:
    """Each unit once, with its weapons and its range."""
    names: list[str] = []
    for unit in dict.fromkeys([shot.unit for shot in shots]):
        mounts = [shot.mount for shot in shots if shot.unit is unit]
        weapons = tallied([m.fitting.name if len(mounts) > 1 else m.label for m in mounts])
        names.append(f"{unit.name}'s {weapons} ({unit.range_to(target):.1f}\")")
    return " + ".join(names)
