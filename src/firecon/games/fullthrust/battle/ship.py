"""A ship on the table, and the state of its record sheet."""

from __future__ import annotations

from typing import Any, Final

from firecon.core.geometry import length
from firecon.core.marks import MarkList
from firecon.core.mentions import PieceName
from firecon.core.rules.hooks import NO_SHIFT, Ruling, Shift, SummedHook
from firecon.core.validation.errors import InputError
from firecon.games.fullthrust.amendments import AmendedAttack
from firecon.games.fullthrust.attack import FULL_BANDS, Attack
from firecon.games.fullthrust.battle.system import NOBODY, SYSTEM_MARKS, System
from firecon.games.fullthrust.design.fitting import (
    ADFC,
    BAY,
    DRIVE,
    FIRE_CONTROL,
    FTL,
    MAGAZINE,
    NO_MAGAZINE,
    SCREEN,
    SENSORS,
    STANDARD_SENSORS,
    Design,
    Fitting,
)
from firecon.games.fullthrust.kept_answers import ShipAnswers
from firecon.games.fullthrust.rulebook import Rulebook

WAITING: Final = "waiting"  # to come on to the table
IN_PLAY: Final = "in play"
DESTROYED: Final = "destroyed"
WITHDRAWN: Final = "withdrawn"
JUMPED: Final = "jumped"
_FATES: Final = (WAITING, IN_PLAY, DESTROYED, WITHDRAWN, JUMPED)

NONE_HELD: Final = -1

_NO_BARS: Final[dict[int, str]] = {}
_NO_ARMOUR: Final[list[int]] = []


class FireModifiers:
    """How house rules change one ship's fire at another."""

    def __init__(self, shooter: Ship, target: Ship) -> None:
        hook = shooter.rulebook.band_shift
        self.by_fire_control: list[Shift] = []
        self.unaided = hook.ask(shooter, None, target) if shooter.fires_unaided else NO_SHIFT
        self.directed_sixths = 0  # under the best fire control
        asked: Fitting | None = None
        shift = NO_SHIFT
        for fire_control in shooter.fire_controls:
            if fire_control.fitting is not asked:
                asked = fire_control.fitting
                shift = hook.ask(shooter, asked, target)
                self.directed_sixths = max(self.directed_sixths, FULL_BANDS + shift.amount)
            self.by_fire_control.append(shift)
        unaided_sixths = FULL_BANDS + self.unaided.amount if shooter.fires_unaided else 0
        self.best_sixths = max(self.directed_sixths, unaided_sixths)

        # The rule that forbids a gun, by the gun's index.
        self.bars = _bars(shooter, target) if shooter.rulebook.may_target.in_use else _NO_BARS
        self.barred = 0  # the same guns, with a bit for each
        for index in self.bars:
            self.barred |= 1 << index

        sharing = shooter.rulebook.shared_controls is not None
        self.as_built = _shift_as_built(shooter, target) if sharing else NO_SHIFT
        self.by_friends_control: dict[Fitting, Shift] = {}  # as far as they have been asked for

    def sixths_for(self, attack: Attack) -> int:
        return (
            self.directed_sixths if attack.needs_fire_control else FULL_BANDS + self.unaided.amount
        )

    def allows(self, gun: System) -> bool:
        return self.barred == 0 or (self.barred >> gun.index) & 1 == 0


def _bars(shooter: Ship, target: Ship) -> dict[int, str]:
    bars: dict[int, str] = {}
    asked: Fitting | None = None
    rule = ""
    for gun in shooter.systems:
        if gun.fitting.attack is None:
            continue
        if gun.fitting is not asked:
            asked = gun.fitting
            rule = shooter.rulebook.may_target.first_to_say(False, asked, shooter, target)
        if rule:
            bars[gun.index] = rule
    return bars


def _shift_as_built(shooter: Ship, target: Ship) -> Shift:
    """Under the best fire control that a ship was built with, or a stock one if it had none."""
    hook = shooter.rulebook.band_shift
    best: Shift | None = None
    asked: Fitting | None = None
    for fitting in shooter.design.fittings:
        if fitting.role == FIRE_CONTROL and fitting is not asked:
            asked = fitting
            shift = hook.ask(shooter, fitting, target)
            best = shift if best is None or shift.amount > best.amount else best
    return hook.ask(shooter, None, target) if best is None else best


class ShipMarks:
    fate: str = IN_PLAY
    x: float = 0.0
    y: float = 0.0
    course: int = 12
    velocity: int = 0
    # Every side saw how it last moved, and may guess its next move from that.
    last_turn: int = 0  # in points, to starboard if positive
    last_change: int = 0  # of velocity
    steady_moves: int = 0  # how many moves running have had that change
    layers: list[int] = _NO_ARMOUR  # armour boxes left, innermost first
    damage: int = 0  # hull boxes crossed off
    held_from: int = NONE_HELD  # the rows lost before damage that has yet to take effect
    warming: bool = False  # it jumps next turn


SHIP_MARKS: Final = MarkList(ShipMarks)


class Ship(ShipMarks):
    """A ship, a decoy that passes for one, or the stand-in that a side sees for either."""

    def __init__(
        self, index: int, unit: int, side: int, name: str, design: Design, rulebook: Rulebook
    ) -> None:
        self.index = index  # among all the battle's ships
        self.unit = unit  # picks its dice, whatever ships the other sides bring
        self.side = side
        self._name: PieceName = name if isinstance(name, PieceName) else PieceName(name, index)
        self.design = design
        self.rulebook = rulebook
        self.points = 0
        self.decoy = False
        self.stands_for: Ship | None = None  # the ship behind a stand-in, if it can be aimed at
        self.is_stand_in = False
        self.known_as = ""  # what a stand-in seems to be, if the side has not learnt its name
        self.layers = list(design.armour_layers)
        self.hits_taken = 0  # armour and hull together, which every side saw rolled
        self.systems = [
            System(number, fitting, design.labels[number], design.codes[number])
            for number, fitting in enumerate(design.fittings)
        ]

        # The rest follows from the systems, and `recount` keeps it up to date.
        self.in_play = True
        self.revision = 0
        self.thrust = 0
        self.screen = 0
        self.adfcs = 0
        self.sensors = 0
        self.can_jump = False
        self.reach_mu = 0.0
        self.fires_unaided = False
        self.guns: list[System] = []
        self.defences: list[System] = []
        self.launchers: list[System] = []
        self.fire_controls: list[System] = []
        self.missiles: list[System] = []
        self.bays: list[System] = []
        self._answers: ShipAnswers | None = None
        self._sights: dict[ShipAnswers, FireModifiers] | None = None
        self._attacks: dict[tuple[Fitting, Ship], tuple[int, AmendedAttack]] | None = None
        self.defences_by_salvos: dict[int, list[System]] | None = None  # for `able_defences`
        self.recount()

    @property
    def name(self) -> PieceName:
        if len(self.known_as) == 0:
            return self._name
        return PieceName(f"the {self.known_as} at ({self.x:.1f}, {self.y:.1f})", self.index)

    @property
    def armour(self) -> int:
        """The boxes left in all its layers. Setting this takes the rest from the outside in."""
        return sum(boxes for boxes in self.layers)  # compiled to a loop, unlike sum(list)

    @armour.setter
    def armour(self, boxes: int) -> None:
        for layer, built in enumerate(self.design.armour_layers):
            self.layers[layer] = min(built, boxes)
            boxes -= self.layers[layer]

    def recount(self) -> None:
        """Call after any system is lost, spent or repaired."""
        self.revision += 1
        self._answers = self._sights = self._attacks = self.defences_by_salvos = None
        self.thrust = self.screen = self.adfcs = 0
        self.sensors = min(STANDARD_SENSORS, self.design.sensors)
        self.reach_mu = 0.0
        self.fires_unaided = self.can_jump = False
        self.missiles, self.bays = [], []
        self.guns, self.defences, self.launchers, self.fire_controls = [], [], [], []
        for system in self.systems:
            if system.works():
                self._count(system)
        self.screen = min(self.screen, self.rulebook.most_screens)
        if self.rulebook.fire_arcs.in_use:
            for gun in self.guns:
                arcs = self.rulebook.fire_arcs.ask(gun.printed_arcs(), gun.fitting, self)
                gun.amend_arcs(arcs if len(arcs.rules) > 0 else None)

    def _count(self, system: System) -> None:
        fitting = system.fitting
        attack = fitting.attack
        if attack is not None:
            self.guns.append(system)
            self.reach_mu = max(self.reach_mu, attack.reach_mu(FULL_BANDS))
            self.fires_unaided = self.fires_unaided or not attack.needs_fire_control
        if fitting.defence is not None:
            self.defences.append(system)
        if fitting.launcher is not None and fitting.magazine != NO_MAGAZINE:
            self.launchers.append(system)
        if fitting.missile is not None:
            self.missiles.append(system)
        elif len(fitting.role) > 0:
            self._put_to_work(system, fitting.role)

    def _put_to_work(self, system: System, role: str) -> None:
        if role == FIRE_CONTROL:
            self.fire_controls.append(system)
        elif role == DRIVE:
            self.thrust = self.design.thrust // 2 if system.lost > 0 else self.design.thrust
        elif role == FTL:
            self.can_jump = True
        elif role == SCREEN:
            self.screen += 1
        elif role == ADFC:
            self.adfcs += 1
        elif role == BAY:
            self.bays.append(system)
        elif role == SENSORS:
            self.sensors = self.design.sensors

    def use(self, weapon: System) -> None:
        """FT-SEQ-3: a weapon fires once a turn."""
        weapon.used = True
        if weapon.fitting.one_shot:
            weapon.spent = True
            self.recount()

    def lose(self, system: System, stages: int, for_good: bool) -> None:
        self.cross_off(system, stages, for_good)
        self.recount()

    def cross_off(self, system: System, stages: int, for_good: bool) -> None:
        """Lose one of several systems, and `recount` after the last."""
        system.lost += stages
        if for_good:
            system.wrecked += stages
        if len(system.stock) > 0 and system.fitting.role in (MAGAZINE, BAY):
            system.stock = [0] * len(system.stock)  # FT-SM-1, FT-THR-3: what it holds goes too

    def repair(self, system: System) -> None:
        system.lost -= 1
        self.recount()

    def is_lost(self) -> bool:
        """Destroyed, withdrawn, or out of play by a fate of a house rule's own."""
        return not self.in_play and self.fate != WAITING and self.fate != JUMPED

    def _may_meet(self, fate: str) -> bool:
        return fate in _FATES or fate in self.rulebook.fates

    def leave_play(self, fate: str) -> None:
        if not self._may_meet(fate):
            raise ValueError(f"{fate!r} is no fate. List it in your rule's `fates`")
        self.fate = fate
        self.in_play = False

    def enter_play(self) -> None:
        self.fate = IN_PLAY
        self.in_play = True

    def has_fire_control(self) -> bool:
        """Whether one works, and is not serving a friend or a missile."""
        return any(control.serves == NOBODY for control in self.fire_controls)

    def hull_left(self) -> int:
        return self.design.hull - self.damage

    def rows_lost(self) -> int:
        rows = 0
        for end in self.design.row_ends:
            if self.damage >= end:
                rows += 1
        return rows

    def repair_parties(self) -> int:
        parties = 0
        for box in self.design.crew_boxes:
            if self.damage < box:
                parties += 1
        return parties

    def working_stages(self, system_type: str) -> int:
        """How many working systems of a type it has, counting each stage of one."""
        stages = 0
        for system in self.systems:
            if system.fitting.type == system_type:
                stages += system.stages_left()
        return stages

    def note_move(self, course_before: int, velocity_before: int) -> None:
        change = self.velocity - velocity_before
        self.steady_moves = self.steady_moves + 1 if change == self.last_change else 1
        self.last_turn, self.last_change = (self.course - course_before + 6) % 12 - 6, change

    def range_to(self, other: Ship) -> float:
        return length(other.x - self.x, other.y - self.y)

    def as_aimed_at(self) -> Ship:
        """A side that cannot read a sheet still finds out how hard the ship is to hit."""
        return self if self.stands_for is None else self.stands_for

    def _kept(self) -> ShipAnswers:
        answers = self._answers
        if answers is None:
            answers = self._answers = self.rulebook.kept.about(self)
        return answers

    def sight(self, target: Ship) -> FireModifiers:
        target = target.as_aimed_at()
        sights = self._sights
        if sights is None:
            sights = self._sights = self.rulebook.kept.sights(self)
        about = target._kept()
        sight = sights.get(about)
        if sight is None:
            sight = sights[about] = FireModifiers(self, target)
        return sight

    def attack_on(self, gun: System, target: Ship) -> Attack:
        """What a gun rolls at a target under the house rules. At a stand-in, that is a guess."""
        if not self.rulebook.amend_attack.in_use:
            return gun.attack()
        return self.amended_attack(gun.attack(), gun.fitting, target).attack

    def amended_attack(self, printed: Attack, weapon: Fitting, target: Ship) -> AmendedAttack:
        if self._attacks is None:
            self._attacks = {}
        kept = self._attacks.get((weapon, target))
        if kept is not None and kept[0] == target.revision:
            return kept[1]
        amended = self.rulebook.amend_attack.ask(printed, weapon, self, target)
        self._attacks[weapon, target] = (target.revision, amended)
        return amended

    def shift(self, hook: SummedHook[Ship]) -> Shift:
        """What the rules add to one of its numbers. It is kept until its systems change."""
        if not hook.in_use:
            return NO_SHIFT
        if self.stands_for is not None:
            return self.stands_for.shift(hook)
        shifts = self._kept().shifts
        shift = shifts.get(hook)
        if shift is None:
            shift = shifts[hook] = hook.ask(self)
        return shift

    def signature(self) -> Shift:
        return self.shift(self.rulebook.signature_shift)

    def seeker_shift(self) -> Shift:
        return self.shift(self.rulebook.seeker_shift)

    def jamming(self) -> Shift:
        return self.shift(self.rulebook.jamming_shift)

    def fails_on(self, row: int) -> int:
        """FT-THR-1: the least face that fails a system once so many rows are lost."""
        needs: tuple[int, ...] = self.rulebook.tables.threshold_needs
        return needs[min(row, len(needs)) - 1] + self.shift(self.rulebook.threshold_shift).amount

    def sensors_needed(self) -> Ruling:
        answers = self._kept()
        needed = answers.sensors_needed
        if needed is None:
            needed = answers.sensors_needed = self.rulebook.sensors_needed.ask(self)
        return needed

    def clone(self) -> Ship:
        twin = Ship(self.index, self.unit, self.side, self.name, self.design, self.rulebook)
        twin.points, twin.decoy = self.points, self.decoy
        SHIP_MARKS.copy(self, twin)
        for system in self.systems:
            SYSTEM_MARKS.copy(system, twin.systems[system.index])
        twin._follow_marks()
        twin.hits_taken = self.hits_taken  # a stand-in may have taken more than its boxes
        return twin

    def to_json(self) -> dict[str, object]:
        """Systems are listed by label, and only where they differ from new."""
        marks = SHIP_MARKS.to_json(self)
        if len(self.layers) < 2:
            del marks["layers"]  # `armour` says it all
        if self.held_from == NONE_HELD:
            del marks["held_from"]
        systems = [(system.label, system.to_json()) for system in self.systems]
        changed = {label: changes for label, changes in systems if changes}
        return {"name": self.name, **marks, "armour": self.armour, "systems": changed}

    def restore(self, saved: dict[str, Any]) -> None:
        """Mark up a new ship as `to_json` wrote it."""
        SHIP_MARKS.restore(self, saved)
        if not self._may_meet(self.fate):
            raise InputError(f"no rule that is on has {self.fate!r}.", "ships", self.index, "fate")
        if not saved.get("layers"):
            self.layers = list(self.design.armour_layers)
            self.armour = saved["armour"]
        for label, changes in saved["systems"].items():
            SYSTEM_MARKS.restore(self.systems[self.design.labels.index(label)], changes)
        self._follow_marks()
        layers = list(zip(self.layers, self.design.armour_layers, strict=True))
        over_armoured = any(left > built for left, built in layers)
        if over_armoured or (self.in_play and self.damage > self.design.hull):
            raise ValueError(f"no battle could leave {self.name} so")

    def _follow_marks(self) -> None:
        self.in_play = self.fate == IN_PLAY
        self.hits_taken = self.damage + self.design.armour - self.armour
        self.recount()


def by_position(ships: list[Ship]) -> list[Ship]:
    """An order that every side can see. The battle's own puts decoys last."""
    return sorted(ships, key=_position)


def _position(ship: Ship) -> tuple[float, float]:
    return ship.x, ship.y
