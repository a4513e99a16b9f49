"""Choosing a course, by scoring where each of a few would leave the unit."""

from typing import Final

from firecon.core.geometry import course_x, course_y, length
from firecon.games.ogre.battle.courses import Course, Move, NextUnit
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.maps.footing import MIRED, SCRAPING, WADING
from league.former.naval.actions import special_action
from league.former.naval.goals import UnitGoal, goal_of
from league.former.naval.pilot import DraftCourse, lay_course
from league.former.naval.plot import NavalPlot
from league.former.naval.prospects import Prospect
from league.former.naval.valuation import kill_value

_HEADINGS: Final = 6
_TO_THE_SHORE: Final = [0.5, 0.25]  # of a move, where a whole one would end in the water
_CROWDING: Final = 0.06  # of its worth, for sharing a hex with a friend
_BOGGING: Final = 0.1  # the same, for ending where it may stick


def next_unit(plot: NavalPlot, decision: NextUnit) -> int:
    """Icebreakers go first, so that others can use their lanes."""
    for number, unit in enumerate(decision.units if plot.terms.chart.ice else []):
        if unit.gait.vessel and unit.gait.breaks_ice:
            return number
    return 0


def steer(plot: NavalPlot, decision: Move) -> Course:
    unit, enemies = decision.mover, plot.view.enemies()
    move = decision.trial().left()
    prospects = [Prospect(plot.terms, unit, enemy, move) for enemy in enemies]
    goal = goal_of(plot, unit, prospects)
    course = special_action(plot, decision, enemies, goal)
    if course is not None:
        return course

    helm = _CourseChooser(plot, decision, prospects, goal)
    if move > 0.0:
        helm.consider(lay_course(plot, decision, goal.x, goal.y, goal.short_by))
        if goal.from_shore:
            apart = length(goal.x - unit.x, goal.y - unit.y)
            for share in _TO_THE_SHORE:
                helm.consider(lay_course(plot, decision, goal.x, goal.y, apart - share * move))
        if helm.in_contact(move):
            helm.try_headings(move)
            if goal.reach > goal.short_by + 0.5:
                helm.consider(lay_course(plot, decision, goal.x, goal.y, goal.reach))
    course = Course(helm.best)
    # A leg that grazes a coast may measure differently once it is cut short.
    return course if not helm.best or decision.refusal(course) is None else Course([])


class _CourseChooser:
    def __init__(
        self, plot: NavalPlot, decision: Move, prospects: list[Prospect], goal: UnitGoal
    ) -> None:
        unit = decision.mover
        self._plot = plot
        self._decision = decision
        self._unit = unit
        self._prospects = prospects
        self._goal = goal
        self._friends = [friend for friend in plot.view.force() if friend is not unit]
        self._own_value = kill_value(plot.terms, unit)
        self._pull = plot.doctrine.pull * goal.urgency * self._own_value
        # A GEV that will move again can be bold now, and one that has fired only wants to be safe.
        self._eagerness = 0.0 if decision.second else 1.0
        self._caution = plot.caution() / (1.0 + 0.25 * float(len(self._friends)))
        if unit.design.second_move > 0:
            self._caution *= 4.0 if decision.second else 0.25
        if plot.view.turns_left() == 0 and plot.terms.objective is None:
            self._pull *= 0.01
        routes = plot.terms.routes[unit.index]
        self._next_x, self._next_y, to_go = routes.next_point(unit.x, unit.y, goal.x, goal.y)
        self._beyond = to_go - length(self._next_x - unit.x, self._next_y - unit.y)
        self.best: list[tuple[float, float]] = []
        self._best = self._score(DraftCourse(decision), to_go)

    def in_contact(self, move: float) -> bool:
        for prospect in self._prospects:
            near = self._unit.range_to(prospect.enemy) <= prospect.given.reach + move
            if near or prospect.taken is not None:
                return True
        return False

    def try_headings(self, move: float) -> None:
        unit, chart = self._unit, self._plot.terms.chart
        # The first of equal courses is kept, so their order is mirrored to favour no side.
        across = move if self._goal.x > unit.x else -move
        up = move if self._goal.y > unit.y else -move
        for number in range(_HEADINGS):
            heading = number * 12 // _HEADINGS + unit.number % 2
            x = max(0.0, min(chart.width, unit.x + across * course_x(heading)))
            y = max(0.0, min(chart.height, unit.y + up * course_y(heading)))
            draft = DraftCourse(self._decision)
            draft.head_for(x, y)
            walk = draft.walk
            draft.to_go = self._beyond + length(self._next_x - walk.x, self._next_y - walk.y)
            self.consider(draft)

    def consider(self, draft: DraftCourse) -> None:
        if self._goal.from_shore and draft.walk.footing.wet:
            return
        score = self._score(draft, draft.to_go)
        if score > self._best and draft.is_safe():
            self.best, self._best = draft.points, score

    def _score(self, draft: DraftCourse, to_go: float) -> float:
        x, y, footing = draft.walk.x, draft.walk.y, draft.walk.footing
        given = taken = 0.0
        for prospect in self._prospects:
            apart = length(prospect.enemy.x - x, prospect.enemy.y - y)
            given = max(given, prospect.given.at(apart))
            if prospect.taken is not None:
                taken += prospect.taken.at(apart)
        if footing is WADING or (footing.submerged and self._unit.gait.ogre):
            given = 0.0
        score = self._eagerness * given - self._caution * min(taken, self._own_value)
        score -= self._pull * max(0.0, to_go - self._goal.short_by)
        if draft.points and (footing is MIRED or footing is SCRAPING):
            score -= _BOGGING * self._own_value
        return score - (_CROWDING * self._own_value if _crowded(self._friends, x, y) else 0.0)


def _crowded(friends: list[Unit], x: float, y: float) -> bool:
    for friend in friends:  # noqa: SIM110 - a plain loop compiles to faster code
        if length(friend.x - x, friend.y - y) <= 1.0:
            return True
    return False
