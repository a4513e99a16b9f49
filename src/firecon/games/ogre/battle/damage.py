"""Rolling on the combat results table, and what each result does (OG-CRT-3, ON-1, ON-2)."""

from typing import Final

from firecon.core.dice import Hand
from firecon.core.engine.referee import Referee
from firecon.games.ogre.battle import events
from firecon.games.ogre.battle.aim import BODY, Roll, defence_of, is_hull, minds_a_d, part_name
from firecon.games.ogre.battle.lasers import in_action
from firecon.games.ogre.battle.observer import change_footing
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import DESTROYED as GONE
from firecon.games.ogre.battle.unit import RECOVERIES, Mount, Unit
from firecon.games.ogre.battle.victory import loss_of
from firecon.games.ogre.combat_table import (
    CERTAIN,
    COLUMN_NAMES,
    DESTROYED,
    DISABLED,
    DOUBLED,
    HOPELESS,
    NO_EFFECT,
    RESULT_NAMES,
)
from firecon.games.ogre.maps.footing import ON_BRIDGE, ON_ICE, ON_THIN_ICE, footing_at

NOBODY: Final = -1

_SECOND_D: Final = ", on a second D"


class NavalBlow:
    """Harm from one cause. `side` is credited with it under `weapon`, and `by` is for the log."""

    def __init__(self, referee: Referee[NavalBattle], side: int, weapon: str, by: str = "") -> None:
        self._referee = referee
        self._side = side
        self._weapon = weapon
        self._by = by
        self.glancing = False  # OG-CMB-2: an X is read as D, and a D as nothing
        self.one_squad = False  # OG-CM-4: an X takes one squad, and not the group
        self.full_strength: float | None = None  # before any halving, for the log

    def attack(
        self, roll: Roll, strength: float | None, target: Unit, part: int, hand: Hand
    ) -> None:
        """`strength` is for the log, and is None where the odds are given."""
        read = self._read(roll, hand)
        result = max(NO_EFFECT, read - 1) if self.glancing else read
        if self._referee.listening:
            self._referee.tell(
                events.Attacked(
                    rule="OG-CMB-2" if self.glancing else roll.rule,
                    by=self._by,
                    weapon=self._weapon,
                    target=part_name(target, part),
                    strength=strength,
                    full_strength=None if self.glancing else self.full_strength,
                    defence=None if is_hull(target, part) else defence_of(target, part),
                    odds=COLUMN_NAMES[roll.column],
                    on_table=RESULT_NAMES[read],
                    result=RESULT_NAMES[result],
                    ignored=result == DISABLED and not minds_a_d(target, part),
                    glancing=self.glancing,
                    dice=tuple(hand.faces),
                    seen_by=target.known_to(),
                )
            )
        if not is_hull(target, part):
            self.suffer(target, part, result)
        elif result >= DESTROYED:
            self.take_boxes(target, roll.boxes * (2 if result == DOUBLED else 1))

    def _read(self, roll: Roll, hand: Hand) -> int:
        terms = self._referee.state.terms
        face = hand.roll() if HOPELESS < roll.column < CERTAIN else 1
        result = terms.combat.results[roll.column][face - 1]
        if result >= DESTROYED and roll.may_double and terms.torpedo_second_die:
            return DOUBLED if hand.roll() == 6 else DESTROYED
        return result if roll.may_double else min(result, DESTROYED)

    def suffer(self, target: Unit, part: int, result: int) -> None:
        """A result on an ordinary unit, or on one mount of a bigger one."""
        if result == NO_EFFECT or (result == DISABLED and not minds_a_d(target, part)):
            return
        if part != BODY:
            self._hit_mount(target, target.mounts[part], result)
        elif target.gait.on_foot and (result == DISABLED or self.one_squad):
            self.take_squad(target)
        elif result == DISABLED and not target.is_disabled():
            target.disabled = RECOVERIES
            self._tell("OG-DIS-1", target, target.name, "is disabled")
        else:
            self.destroy(target, "OG-CRT-3", _SECOND_D if result == DISABLED else "")

    def take_squad(self, target: Unit, rule: str = "OG-CRT-3") -> None:
        if target.squads == 1:
            self.destroy(target, rule)
            return
        before = loss_of(target)
        target.squads -= 1
        target.recount()
        self._credit(target, before)
        self._tell(rule, target, target.name, "loses a squad")

    def take_boxes(self, target: Unit, boxes: int) -> None:
        before, boxes = loss_of(target), min(boxes, target.hull_left())
        if boxes == 0:
            return
        terms = self._referee.state.terms
        was_sound = in_action(terms, target)
        target.damage += boxes
        self._credit(target, before)
        gait = target.gait
        rule = "OG-OGR-4" if gait.ogre else "OG-LAS-3" if gait.building else "ON-2"
        if self._referee.listening:
            self._referee.tell(
                events.Holed(
                    rule=rule,
                    unit=target.name,
                    part=target.design.body_name(),
                    boxes=boxes,
                    left=target.hull_left(),
                    move=target.speed() if target.design.move else None,
                    seen_by=target.known_to(),
                )
            )
        self.finish_off(target, rule)
        if gait.building and target.in_play and was_sound and not in_action(terms, target):
            self._tell(rule, target, target.name, "is out of action")

    def destroy(self, target: Unit, rule: str, why: str = "") -> None:
        before = loss_of(target)
        target.leave_play(GONE)
        target.hidden = False  # wreckage comes up
        self._credit(target, before)
        what = "SINKS" if target.gait.vessel else "is DESTROYED"
        self._tell(rule, target, target.name, what + why)
        if target.gait.bridge:
            battle = self._referee.state
            battle.terrain.fallen[battle.terms.bridges[target.index]] = True
            self.undermine()

    def undermine(self) -> None:
        """Whatever stood on ice that is now broken, or a bridge that has fallen, drops in."""
        battle = self._referee.state
        for unit in battle.in_play():
            if unit.footing is ON_ICE or unit.footing is ON_BRIDGE:
                footing = footing_at(battle.terrain, unit.gait, False, unit.x, unit.y)
                if footing.barred or footing is ON_THIN_ICE:
                    what = "ice" if unit.footing is ON_ICE else "bridge"
                    self.destroy(unit, "OG-WAT-1", f", as the {what} goes from under it")
                elif footing is not unit.footing:
                    self._tell(unit.footing.rule, unit, unit.name, f"is now {footing.name}")
                    change_footing(self._referee, unit, footing)

    def _hit_mount(self, target: Unit, mount: Mount, result: int) -> None:
        name = f"{target.name}'s {mount.label}" if self._referee.listening else ""
        if result == DISABLED and mount.disabled == 0:
            mount.disabled = RECOVERIES
            target.recount()
            self._tell("OG-LND-1", target, name, "is disabled")
            return
        before = loss_of(target)
        target.lose(mount)
        self._credit(target, before)
        if result == DISABLED:
            self._tell("OG-LND-1", target, name, "is destroyed" + _SECOND_D)
        else:
            self._tell("OG-CRT-3", target, name, "is destroyed")
        self.finish_off(target, "ON-2")

    def finish_off(self, target: Unit, rule: str) -> None:
        """Destroy a unit that has a hull, if nothing is left of it."""
        if target.hull_left() == 0 and not (target.gait.ogre and target.batteries):
            self.destroy(target, "OG-OGR-2" if target.gait.ogre else rule)

    def _credit(self, target: Unit, before: int) -> None:
        lost = loss_of(target) - before
        if lost > 0 and self._side != NOBODY and self._side != target.side:
            self._referee.state.tally.damage_done(self._side, self._weapon, lost)

    def _tell(self, rule: str, target: Unit, name: str, what: str) -> None:
        if self._referee.listening:
            self._referee.tell(
                events.Harmed(rule=rule, target=name, what=what, seen_by=target.known_to())
            )


def retire_if_spent(referee: Referee[NavalBattle], unit: Unit) -> None:
    """OG-OGR-2: the last part that an Ogre had left may be a missile that it has just fired."""
    if unit.gait.ogre and unit.in_play:
        NavalBlow(referee, NOBODY, "").finish_off(unit, "OG-OGR-2")
