"""The decisions of a movement phase: which unit moves next, and by what course."""

from typing import Final

from firecon.core.decisions import Choose, Decision, contains, read_points
from firecon.core.dice import Randomness
from firecon.core.geometry import TOLERANCE, course_x, course_y, length
from firecon.core.rules.hooks import Shift
from firecon.core.validation.errors import IllegalAnswerError
from firecon.core.validation.names import quote
from firecon.games.ogre.battle.charges import loaded_charges
from firecon.games.ogre.battle.ramming import Rams, rule_of_ram
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.battle.walk import ARRIVED, BARRED, HALTED, SPENT, Walk
from firecon.games.ogre.maps.footing import ICEBOUND, OFF_TABLE, footing_at

NEXT_UNIT: Final = "next unit"
MOVE: Final = "move"

# What a unit does at the end of a course. After any but the first it is asked again.
STOP: Final = "stop"
DIVE: Final = "dive"
SURFACE: Final = "surface"
DROP: Final = "drop charges"
RAM: Final = "ram"
ACTIONS: Final = (STOP, DIVE, SURFACE, DROP, RAM)

NO_TARGET: Final = -1
MOST_POINTS: Final = 24


class NextUnit(Choose):
    def __init__(self, side: int, units: list[Unit], second: bool) -> None:
        super().__init__(NEXT_UNIT, side, side, len(units))
        self.units = units
        self.second = second  # the GEVs' move after firing

    def question(self) -> str:
        return "Which unit moves next?"

    def option_names(self) -> list[str]:
        return [unit.name for unit in self.units]


class Course:
    """Straight legs through some points, and then an action, on a `target` by its index."""

    def __init__(
        self, points: list[tuple[float, float]], then: str = STOP, target: int = NO_TARGET
    ) -> None:
        self.points = points
        self.then = then
        self.target = target


class Move(Decision[Course]):
    """One unit's phase so far. `second` is a GEV's move after firing."""

    def __init__(self, battle: NavalBattle, mover: Unit, second: bool, shift: Shift) -> None:
        super().__init__(MOVE, mover.side, mover.number)
        self._battle = battle
        self._started_surfaced = mover.gait.submarine and not mover.footing.submerged
        self.mover = mover
        self.second = second
        self.shift = shift
        self.walk = Walk(battle.terms, battle.terrain, mover.gait, mover.x, mover.y, mover.footing)
        self.switched = False  # it has dived or surfaced
        self.streams = 0  # that it has rolled for
        self.rams = Rams()

    def allowance(self, then: str) -> float:
        """ON-9, ON-10: hull first, then flat losses, leaving at least an inch."""
        mover = self.mover
        speed = mover.design.second_move if self.second else mover.speed()
        inches = float(speed + self.shift.amount)
        if self.stays_surfaced(then):
            inches -= self._battle.terms.surface_penalty
        return max(1.0, inches) if speed > 0 and mover.can_move() else 0.0

    def stays_surfaced(self, then: str) -> bool:
        return self._started_surfaced and not self.switched and then != DIVE

    def trial(self, then: str = STOP) -> Walk:
        """A walk from where the unit now is, to measure a course with."""
        walk = self.walk.copy()
        walk.allowance = self.allowance(then)
        return walk

    def cost_of_ram(self, target: Unit) -> float:
        """OG-RAM-3: the move that one more squad takes, unless the Ogre has yet to drive in."""
        terms = self._battle.terms
        inside = self.mover.range_to(target) <= terms.same_hex + TOLERANCE
        if not (target.gait.on_foot and (inside or contains(self.rams.groups, target.index))):
            return 0.0
        inches: float = terms.tables.ramming.inches_a_squad
        return inches

    def question(self) -> str:
        mover = self.mover
        where = _point(mover.x, mover.y)
        return f'How does {mover.name} move from {where}? It has {self.trial().left():.2f}" left.'

    def refusal(self, answer: Course) -> IllegalAnswerError | None:
        if len(answer.points) > MOST_POINTS:
            return IllegalAnswerError(f"A course has at most {MOST_POINTS} points.")
        walk = self.trial(answer.then)
        for x, y in answer.points:
            ending = walk.go(x, y)
            if ending == HALTED:
                return None  # it ends its phase there
            if ending == BARRED:
                bar = walk.obstacle
                where = (
                    f"At {_point(x, y)}" if bar is OFF_TABLE else f"Past {_point(walk.x, walk.y)}"
                )
                reason = f"{where}, {self.mover.name} would be {bar.name}."
                return IllegalAnswerError(reason, bar.rule_for(self.mover.gait))
            if ending == SPENT:
                reason = f"{self.mover.name}'s move runs out at {_point(walk.x, walk.y)}."
                return IllegalAnswerError(reason, self._limited_by(walk, answer.then))
        return None if answer.then == STOP else self.why_not(answer, walk)

    def _limited_by(self, walk: Walk, then: str) -> str:
        """The rule that a player who has gone too far has most likely overlooked."""
        mover = self.mover
        if walk.slowed_by is not None:
            return walk.slowed_by.rule_for(mover.gait)
        if walk.left() > TOLERANCE and walk.bonus() > 0.0:
            return "OG-TER-3" if walk.footing.ashore else "OG-GEV-3"
        if self.shift.amount < 0:
            return self._battle.terms.rulebook.cite(self.shift.rules[0])
        if self.stays_surfaced(then):
            return "ON-9"
        if mover.speed() < mover.design.move:
            return "OG-OGR-4" if mover.gait.ogre else "ON-2"
        return "OG-GEV-1" if self.second else "OG-TURN-1"

    def why_not(self, course: Course, walk: Walk) -> IllegalAnswerError | None:
        """Why a course's action cannot be taken where a walk has ended."""
        if course.then in (DIVE, SURFACE):
            reason = self._no_switch(course.then == DIVE, walk)
            return IllegalAnswerError(f"{self.mover.name} {reason}.", "ON-9") if reason else None
        terms = self._battle.terms
        seen = [u for u in self._battle.enemies_seen(self.side) if u.index == course.target]
        if not seen:
            return IllegalAnswerError(f"No enemy number {course.target} is in sight.")
        target, ramming = seen[0], course.then == RAM
        reach = terms.same_hex if ramming else terms.charge_reach
        rule = rule_of_ram(self.mover, target) if ramming else "ON-5"
        if length(target.x - walk.x, target.y - walk.y) > reach + TOLERANCE:
            return IllegalAnswerError(f'It must come within {reach:g}" of {target.name}.', rule)
        if ramming:
            reason = self.rams.why_not(terms, self.mover, walk.footing, target)
            cost = self.cost_of_ram(target)
            if not reason and cost > walk.left() + TOLERANCE:
                reason = f'A squad takes {cost:g}" of move, and it has {walk.left():.2f}" left'
        elif not loaded_charges(self.mover):
            reason = f"{self.mover.name} has no depth charge ready"
            rule = self.mover.silenced_by or rule
        else:
            reason = "" if target.footing.submerged else f"{target.name} is not submerged"
        return IllegalAnswerError(f"{reason}.", rule) if reason else None

    def _no_switch(self, diving: bool, walk: Walk) -> str:
        gait, terrain = self.mover.gait, self._battle.terrain
        if not gait.submarine or self.switched:
            return "has dived or surfaced already" if self.switched else "is no submarine"
        if diving == walk.footing.submerged:
            return f"is {walk.footing.name} already"
        ice = terrain.ice_at(walk.x, walk.y)
        if not diving and ice > gait.size:
            return f"is too small to break ice of strength {ice}"
        footing = footing_at(terrain, gait, diving, walk.x, walk.y)
        return f"would be {footing.name}" if footing.barred and footing is not ICEBOUND else ""

    def at_random(self, randomness: Randomness) -> Course:
        walk, heading = self.trial(), randomness.below(12)
        distance = randomness.between(0.0, walk.left())
        x, y = walk.x + distance * course_x(heading), walk.y + distance * course_y(heading)
        points = [(x, y)] if walk.go(x, y) == ARRIVED else [(walk.x, walk.y)]
        enemies = self._battle.enemies_seen(self.side)
        target = enemies[randomness.below(len(enemies))].index if enemies else NO_TARGET
        for course in (
            Course(points, ACTIONS[randomness.below(len(ACTIONS))], target),
            Course(points),
        ):
            if self.refusal(course) is None:
                return course
        return Course([])

    def write(self, answer: Course) -> object:
        path = [[x, y] for x, y in answer.points]
        return {"path": path, "then": answer.then, "target": answer.target}

    def read(self, written: object) -> Course:
        if isinstance(written, dict) and written.keys() <= {"path", "then", "target"}:
            then, target = written.get("then", STOP), written.get("target", NO_TARGET)
            if then in ACTIONS and type(target) is int:
                return Course(read_points(written.get("path", [])), then, target)
        raise IllegalAnswerError(
            f"{quote(written)} is not a course.",
            remedy=f"Give a path of points, and then one of {', '.join(ACTIONS)}, with a target's "
            "number if it needs one.",
        )


def _point(x: float, y: float) -> str:
    return f"({x:.2f}, {y:.2f})"
