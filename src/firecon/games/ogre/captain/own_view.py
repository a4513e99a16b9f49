"""The view of a naval battle that a user's own captain is given, for one unit's move."""

from random import Random
from typing import Final

from firecon.core.dice import SeededDice
from firecon.core.engine.captains import BALANCED
from firecon.core.engine.referee import Commander
from firecon.core.geometry import course_x, course_y, length
from firecon.core.own_captain import point_of, random_for
from firecon.games.ogre.battle.courses import DIVE, DROP, RAM, STOP, SURFACE, Course, Move
from firecon.games.ogre.battle.state import NavalView
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.captain.doctrine import DOCTRINES
from firecon.games.ogre.captain.own_pieces import LastSeen, SeenCourse, SeenObjective, SeenUnit
from firecon.games.ogre.captain.pilot import DraftCourse, lay_course
from firecon.games.ogre.captain.plot import NavalPlot

_MOST_UNITS: Final = 10_000  # above every unit's number
_JUST_INSIDE: Final = 0.01


class OwnNavalView:
    """What one side knows as a unit is about to move. Nothing in it can alter the battle."""

    def __init__(
        self, view: NavalView, decision: Move, standard: Commander, captain_dice: SeededDice
    ) -> None:
        self._view = view
        self._decision: Move | None = decision
        self._standard = standard
        self._captain_dice = captain_dice
        self._random: Random | None = None
        self._turn = view.turn()
        self._random_key = view.step() * _MOST_UNITS + decision.unit
        self._second = decision.second
        self._friends = [self._seen(unit) for unit in view.force()]
        self._enemies = [self._seen(unit) for unit in view.enemies()]
        self._hidden = [LastSeen(c.design.name, c.x, c.y, c.turns_ago) for c in view.contacts()]

    @property
    def game(self) -> str:
        return "ogre-naval"

    @property
    def side(self) -> str:
        return self._view.terms.side_names[self._view.side]

    @property
    def turn(self) -> int:
        return self._turn

    @property
    def turns(self) -> int:
        return self._view.terms.turns

    @property
    def second_move(self) -> bool:
        """Whether this is a GEV's move after firing."""
        return self._second

    @property
    def table(self) -> tuple[float, float]:
        return self._view.terms.chart.width, self._view.terms.chart.height

    @property
    def friends(self) -> list[SeenUnit]:
        return list(self._friends)

    @property
    def enemies(self) -> list[SeenUnit]:
        """Those in sight, and any bridges that the enemy holds."""
        return list(self._enemies)

    @property
    def hidden(self) -> list[LastSeen]:
        return list(self._hidden)

    @property
    def objective(self) -> SeenObjective | None:
        goal = self._view.terms.objective
        if goal is None:
            return None
        side = self._view.terms.side_names[goal.side]
        if goal.deliver:
            return SeenObjective(side, "deliver", goal.count, goal.x, goal.y, goal.within)
        return SeenObjective(side, "destroy", goal.count, None, None, None)

    @property
    def random(self) -> Random:
        """Seeded by the battle, the phase and the unit, and apart from the battle's dice."""
        if self._random is None:
            self._random = random_for(self._captain_dice, self._turn, self._random_key)
        return self._random

    def orders(self, unit: SeenUnit) -> list[SeenCourse]:
        """Stopping, a whole and a half move on each clock course, and every action in reach."""
        decision = self._move_of(unit)
        orders = [self._ending(action, Course([], action)) for action in (STOP, DIVE, SURFACE)]
        left = decision.trial().left()
        width, height = self.table
        for heading in range(1, 13):
            for text, run in ((f"course {heading}", left), (f"half course {heading}", left / 2.0)):
                x, y = unit.x + run * course_x(heading), unit.y + run * course_y(heading)
                draft = DraftCourse(decision)
                draft.head_for(max(0.0, min(width, x)), max(0.0, min(height, y)))
                if len(draft.points) > 0 and draft.is_safe():
                    orders.append(self._ending(text, Course(draft.points)))
        terms = self._view.terms
        for enemy in self._enemies:
            orders += self._attack(unit, enemy, RAM, terms.same_hex)
            orders += self._attack(unit, enemy, DROP, terms.charge_reach)
        return [order for order in orders if decision.refusal(order._course) is None]

    def towards(self, unit: SeenUnit, place: object, within: float = 0.0) -> SeenCourse:
        """By the quickest way, as far as this move goes or until it is `within` so many inches."""
        decision, (x, y) = self._move_of(unit), point_of(place)
        width, height = self.table
        x, y = max(0.0, min(width, x)), max(0.0, min(height, y))
        plot = NavalPlot(self._view, DOCTRINES[BALANCED])
        draft = lay_course(plot, decision, x, y, max(0.0, within))
        course = Course(draft.points if draft.is_safe() else [])
        return self._ending(f"towards ({x:.1f}, {y:.1f})", course)

    def advice(self, unit: SeenUnit) -> SeenCourse:
        """The order that `balanced` would give."""
        return self._ending("as advised", self._standard.answer(self._view, self._move_of(unit)))

    def _attack(self, unit: SeenUnit, enemy: SeenUnit, then: str, reach: float) -> list[SeenCourse]:
        """Straight at an enemy, until it is just in reach."""
        decision, dx, dy = self._move_of(unit), enemy.x - unit.x, enemy.y - unit.y
        apart = length(dx, dy)
        if apart - reach > decision.trial(then).left():
            return []
        share = (apart - reach + _JUST_INSIDE) / apart if apart > reach else 0.0
        points = [(unit.x + share * dx, unit.y + share * dy)] if share > 0.0 else []
        text = f"{then}{' on' if then == DROP else ''} {enemy.name}"
        order = self._ending(text, Course(points, then, enemy._index))
        return [order] if order.range_to(enemy) <= reach else []

    def _ending(self, text: str, course: Course) -> SeenCourse:
        assert self._decision is not None
        walk = self._decision.trial(course.then)
        for x, y in course.points:
            walk.go(x, y)
        return SeenCourse(text, course, walk.x, walk.y)

    def _move_of(self, unit: SeenUnit) -> Move:
        decision = self._decision
        if decision is None:
            raise ValueError("this view is of an earlier move. Use the one that `order` is given")
        if unit._index != decision.mover.index:
            raise ValueError(f"it is {decision.mover.name} that is to move, and not {unit.name}")
        return decision

    def _seen(self, unit: Unit) -> SeenUnit:
        goal = self._view.terms.objective
        return SeenUnit(unit, goal is not None and unit.index in goal.units)
