"""The decision of the fire phase: the next attack, by one weapon or several (OG-CMB-1)."""

from typing import Final

from firecon.core.decisions import Decision, contains
from firecon.core.dice import Randomness
from firecon.core.geometry import TOLERANCE
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.ogre.battle.aim import (
    BODY,
    part_name,
    share_of_attack,
    why_immune,
    why_uncombined,
)
from firecon.games.ogre.battle.lasers import in_action, in_sight
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import Mount, Unit

FIRE: Final = "fire"


class MountShot:
    def __init__(self, unit: Unit, mount: Mount) -> None:
        self.unit = unit
        self.mount = mount

    def name(self) -> str:
        return f"{self.unit.name}'s {self.mount.label}"

    def strength(self, target: Unit) -> float:
        return self.unit.attack_of(self.mount) * share_of_attack(self.mount.weapon, target)


class DeclaredAttack:
    """A VLS is listed once for each missile."""

    def __init__(self, shots: list[MountShot], target: Unit, part: int) -> None:
        self.shots = shots
        self.target = target
        self.part = part


class DeclareAttack(Decision[DeclaredAttack | None]):
    """Attacks are made one at a time, and None ends the phase."""

    def __init__(self, battle: NavalBattle, side: int) -> None:
        super().__init__(FIRE, side, side)
        self._terms = battle.terms
        self.targets = battle.enemies_seen(side)
        self._force = battle.force(side)
        self.shooters = [unit for unit in self._force if _any_in_reach(unit, self.targets)]

    def question(self) -> str:
        ready = sum([unit.shots_left(mount) for unit in self.shooters for mount in unit.mounts])
        return f"What is the next attack? Shots left to units with an enemy in reach: {ready}."

    def is_ready(self, unit: Unit, mount: Mount) -> bool:
        if not mount.weapon.aimed or unit.shots_left(mount) == 0 or unit.fire_barred_by(mount):
            return False
        return not mount.weapon.laser or (in_action(self._terms, unit) and not unit.guarded)

    def bears(self, unit: Unit, mount: Mount, target: Unit) -> bool:
        """Whether a ready weapon can attack some part of a unit."""
        weapon = mount.weapon
        if unit.range_to(target) > weapon.range + TOLERANCE:
            return False
        if weapon.antipersonnel and contains(unit.swept, target.index):
            return False
        if weapon.laser and not in_sight(self._terms, unit, weapon, target.x, target.y):
            return False
        return share_of_attack(weapon, target) > 0.0

    def refusal(self, answer: DeclaredAttack | None) -> IllegalAnswerError | None:
        if answer is None:
            return None
        target, part = answer.target, answer.part
        if not answer.shots:
            return IllegalAnswerError("An attack needs at least one weapon.")
        gone = target.design.hull > 0 and target.hull_left() == 0
        if gone if part == BODY else not target.stands(target.mounts[part]):
            rule = "OG-OGR-2" if target.gait.ogre else "ON-1"
            return IllegalAnswerError(f"Nothing is left of {part_name(target, part)}.", rule)
        for shot in answer.shots:
            refusal = self._no_shot(shot, answer)
            if refusal is not None:
                return refusal
        return _no_combining(answer) if len(answer.shots) > 1 else None

    def _no_shot(self, shot: MountShot, attack: DeclaredAttack) -> IllegalAnswerError | None:
        unit, mount, target = shot.unit, shot.mount, attack.target
        weapon = mount.weapon
        if not self.is_ready(unit, mount):
            reason, rule = _why_unready(unit, mount, in_action(self._terms, unit))
            return IllegalAnswerError(f"{shot.name()} {reason}.", rule)
        immune = why_immune(weapon, target, attack.part)
        if immune is not None or self.bears(unit, mount, target):
            return immune
        if unit.range_to(target) > weapon.range + TOLERANCE:
            away = f'{target.name} is {unit.range_to(target):.2f}" away'
            reason, rule = f'{away}, and {shot.name()} reaches {weapon.range:g}"', "OG-TURN-3"
        elif weapon.laser:
            reason, rule = f"Swamp hides {target.name} from {shot.name()}", "OG-LAS-1"
        else:
            reason, rule = f"{unit.name} has made its one such attack on {target.name}", "OG-OGR-6"
        return IllegalAnswerError(f"{reason}.", rule)

    def at_random(self, randomness: Randomness) -> DeclaredAttack | None:
        attacks = [
            DeclaredAttack([MountShot(unit, mount)], target, BODY)
            for unit in self.shooters
            for mount in unit.mounts
            if self.is_ready(unit, mount)
            for target in self.targets
            if self.bears(unit, mount, target)
        ]
        for pick in randomness.shuffled(len(attacks)):
            attack = attacks[pick]
            for part in (randomness.below(len(attack.target.mounts) + 1) - 1, BODY):
                attack.part = part
                if self.refusal(attack) is None:
                    return attack
        return None

    def write(self, answer: DeclaredAttack | None) -> object:
        if answer is None:
            return None
        weapons = [[shot.unit.index, shot.mount.index] for shot in answer.shots]
        return {"weapons": weapons, "target": answer.target.index, "part": answer.part}

    def read(self, written: object) -> DeclaredAttack | None:
        if written is None:
            return None
        if not isinstance(written, dict) or not isinstance(written.get("weapons"), list):
            raise IllegalAnswerError(
                f"{written!r} is not an attack.",
                remedy="Give weapons as [unit, mount] pairs, a target, and a part: a mount's "
                "number, or -1.",
            )
        target = _numbered(self.targets, written.get("target"), "enemy in sight")
        part = written.get("part", BODY)
        if part != BODY:
            part = _mount(target, part).index
        return DeclaredAttack(
            [self._read_shot(pair) for pair in written["weapons"]], target, int(part)
        )

    def _read_shot(self, pair: object) -> MountShot:
        if not isinstance(pair, list) or len(pair) != 2:
            raise IllegalAnswerError(f"{pair!r} is not a weapon.", remedy="Write [unit, mount].")
        unit = _numbered(self._force, pair[0], "unit of yours in play")
        return MountShot(unit, _mount(unit, pair[1]))


def _any_in_reach(unit: Unit, targets: list[Unit]) -> bool:
    for target in targets:  # noqa: SIM110 - a plain loop compiles to faster code
        if unit.range_to(target) <= unit.reach + TOLERANCE:
            return True
    return False


def _why_unready(unit: Unit, mount: Mount, sound: bool) -> tuple[str, str]:
    """The reason and the rule. `sound` is whether a laser is still in action."""
    weapon, muzzle = mount.weapon, unit.fire_barred_by(mount)
    if mount.lost:
        return "is destroyed", "OG-CRT-3"
    if mount.disabled > 0:
        return "is disabled", "OG-LND-1"
    if weapon.depth_charge:
        return "drops only during a move", "ON-5"
    if weapon.cruise_missile:
        return "is launched by itself, before other fire", "OG-CM-1"
    if muzzle:
        state = "disabled" if unit.is_disabled() else unit.footing.name
        when = "now" if muzzle == unit.silenced_by else f"while it is {state}"
        return f"cannot fire {when}", muzzle
    if mount.fired > 0 and not mount.fitting.all_at_once:
        return "has fired this turn", "OG-TURN-2"
    if not weapon.laser:
        return "has nothing left to fire", _rule_of_rounds(unit)
    return ("fired in the enemy's turn", "OG-LAS-2") if sound else ("is out of action", "OG-LAS-3")


def _no_combining(attack: DeclaredAttack) -> IllegalAnswerError | None:
    squads = [shot.unit.squads if shot.unit.gait.on_foot else 0 for shot in attack.shots]
    return why_uncombined(squads, attack.target, attack.part) or overdrawn(attack.shots)


def overdrawn(shots: list[MountShot]) -> IllegalAnswerError | None:
    """Why shots that are each ready cannot all be fired."""
    for shot in shots:
        unit, mount = shot.unit, shot.mount
        uses = len([other for other in shots if other.mount is mount])
        drawn = len(
            [other for other in shots if other.unit is unit and other.mount.feed == mount.feed]
        )
        if uses > 1 and not mount.fitting.all_at_once:
            return IllegalAnswerError(f"{shot.name()} fires only once a turn.", "OG-TURN-2")
        if mount.feed >= 0 and drawn > unit.rounds[mount.feed]:
            return IllegalAnswerError(f"{shot.name()} has too few rounds.", _rule_of_rounds(unit))
    return None


def _rule_of_rounds(unit: Unit) -> str:
    return "OG-OGR-5" if unit.gait.ogre else "ON-6"


def _numbered(units: list[Unit], index: object, what: str) -> Unit:
    for unit in units:
        if type(index) is int and unit.index == index:
            return unit
    raise IllegalAnswerError(f"{index!r} is not the number of any {what}.")


def _mount(unit: Unit, index: object) -> Mount:
    if type(index) is not int or not 0 <= index < len(unit.mounts):
        raise IllegalAnswerError(f"{unit.name} has no mount number {index!r}.")
    return unit.mounts[index]
