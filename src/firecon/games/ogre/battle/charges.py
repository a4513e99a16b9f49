"""Depth charges, dropped one by one during a move (ON-5)."""

from typing import Final

from firecon.core.decisions import Choose
from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.games.ogre.battle import events
from firecon.games.ogre.battle.aim import (
    BODY,
    may_pick_mounts,
    part_name,
    roll_for,
    share_of_attack,
)
from firecon.games.ogre.battle.damage import NavalBlow
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import Mount, Unit

AIM_CHARGE: Final = "aim charge"
HOLD: Final = 0

_STRENGTH: Final = Purpose("a depth charge's strength")
_ATTACK: Final = Purpose("a depth charge's attack")


class AimCharge(Choose):
    """Option 0 keeps the charge, and the rest are `parts` of the target."""

    def __init__(self, dropper: Unit, mount: Mount, target: Unit) -> None:
        self.dropper = dropper
        self.mount = mount
        self.target = target
        self.parts = [BODY] if target.hull_left() > 0 else []
        if may_pick_mounts(mount.weapon, target):
            self.parts += [other.index for other in target.mounts if target.stands(other)]
        super().__init__(AIM_CHARGE, dropper.side, dropper.number, len(self.parts) + 1)

    def question(self) -> str:
        return f"What does {self.dropper.name}'s {self.mount.label} attack?"

    def option_names(self) -> list[str]:
        return ["nothing", *[part_name(self.target, part) for part in self.parts]]


def loaded_charges(unit: Unit) -> list[Mount]:
    return [
        mount
        for mount in unit.mounts
        if mount.weapon.depth_charge
        and unit.shots_left(mount) > 0
        and not unit.fire_barred_by(mount)
    ]


def drop_charges(referee: Referee[NavalBattle], unit: Unit, target: Unit) -> None:
    for mount in loaded_charges(unit):
        while unit.in_play and target.in_play and unit.shots_left(mount) > 0:
            if referee.correction_point("a depth charge"):
                continue
            decision = AimCharge(unit, mount, target)
            option = referee.ask(decision)
            if option == HOLD:
                break
            _drop(referee, unit, mount, target, decision.parts[option - 1])


def _drop(referee: Referee[NavalBattle], unit: Unit, mount: Mount, target: Unit, part: int) -> None:
    weapon, key = mount.weapon, referee.state.part(mount.code, mount.fired)
    mount.fired += 1
    unit.use_round(mount)
    face = referee.hand(_STRENGTH, unit.number, key).roll()
    by = f"{unit.name}'s {mount.label}"
    if referee.listening:
        referee.tell(events.ChargeDropped(by=by, target=target.name, dice=(face,)))
    strength = float(face) * share_of_attack(weapon, target)
    roll, hand = roll_for(weapon, strength, target, part), referee.hand(_ATTACK, unit.number, key)
    NavalBlow(referee, unit.side, weapon.name, by).attack(roll, strength, target, part, hand)
