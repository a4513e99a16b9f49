"""From the points that a person picks to a course that the rules allow."""

from firecon.core.geometry import TOLERANCE, length
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.ogre.battle.courses import MOST_POINTS, RAM, STOP, Course, Move
from firecon.games.ogre.battle.movement import why_halted
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.battle.walk import ARRIVED, HALTED, Walk
from firecon.games.ogre.captain.pilot import DraftCourse
from firecon.games.ogre.maps.footing import ON_THIN_ICE
from firecon.render.maps.scenes import Spot

_WELL_WITHIN = 0.999  # of an action's reach, so that rounding cannot leave it short


def reach_of(terms: NavalTerms, then: str) -> float:
    return terms.same_hex if then == RAM else terms.charge_reach


def walked(move: Move, course: Course) -> tuple[Walk, int, list[Spot]]:
    """Where it would end if no roll stopped it, how, and the line that it would follow."""
    walk, ending = move.trial(course.then), ARRIVED
    walk.segments = []
    track = [(walk.x, walk.y)]
    for x, y in course.points:
        ending = walk.go(x, y)
        track.append((walk.x, walk.y))
        if ending != ARRIVED:
            break
    return walk, ending, track


def refusal_of(move: Move, course: Course) -> IllegalAnswerError | None:
    """The engine would drop an action that a halt forestalls. A person is told."""
    refusal = move.refusal(course)
    if refusal is not None or course.then == STOP:
        return refusal
    walk, ending, _ = walked(move, course)
    if ending != HALTED:
        return None
    why = walk.footing.name if walk.footing.fatal else why_halted(walk)
    return IllegalAnswerError(f"{move.mover.name} is {why} before it can {course.then}.")


class PathFinder:
    """It steers by the terrain and a target in sight, so it cannot betray a hidden unit.

    `cut_short` is why the course that it lays ends before the last point, if it does.
    """

    def __init__(self, battle: NavalBattle, move: Move) -> None:
        self._battle = battle
        self._move = move
        self.cut_short: IllegalAnswerError | None = None

    def steer(self, wanted: Course, target: Unit | None) -> Course:
        """A course that is allowed and safe as it stands is left alone."""
        move = self._move
        if move.refusal(wanted) is None and not walked(move, wanted)[0].footing.fatal:
            return wanted
        passage = DraftCourse(move, wanted.then)
        passage.walk.shuns = ON_THIN_ICE
        chart = self._battle.terms.chart
        goals = [
            (max(0.0, min(chart.width, x)), max(0.0, min(chart.height, y)), 0.0)
            for x, y in wanted.points
        ]
        if target is not None:
            reach = reach_of(self._battle.terms, wanted.then)
            goals.append((target.x, target.y, _WELL_WITHIN * reach))
        for x, y, short_by in goals:
            if not self._make_for(passage, x, y, short_by, wanted.then):
                break
        return Course(self._sound(passage.points, wanted.then), wanted.then, wanted.target)

    def _make_for(
        self, passage: DraftCourse, x: float, y: float, short_by: float, then: str
    ) -> bool:
        """Return whether it gets there."""
        walk = passage.walk
        for point in self._way(walk, x, y, short_by):
            laid = [*passage.points, point]
            if passage.head_for(*point) != ARRIVED:
                if walk.obstacle is ON_THIN_ICE:
                    reason = f"It stops short, or it would be {ON_THIN_ICE.name}."
                    self.cut_short = IllegalAnswerError(reason, ON_THIN_ICE.rule)
                else:
                    self.cut_short = self._move.refusal(Course(laid, then))
                return False
        if length(x - walk.x, y - walk.y) > short_by + TOLERANCE:
            self.cut_short = IllegalAnswerError("There is no way to the last point.")
        return True

    def _way(self, walk: Walk, x: float, y: float, short_by: float) -> list[Spot]:
        """Straight if nothing bars it, for hard going may be what the person wants."""
        apart = length(x - walk.x, y - walk.y)
        if apart <= short_by:
            return []
        share = short_by / apart
        end = (x + share * (walk.x - x), y + share * (walk.y - y))
        routes = self._battle.terms.routes[self._move.mover.index]
        costs = routes.costs(self._battle.terrain, walk.footing.submerged)
        if costs.cross(walk.x, walk.y, *end)[1] == 0.0:
            return [end]
        return routes.way(costs, walk.x, walk.y, x, y, short_by).points

    def _sound(self, points: list[Spot], then: str) -> list[Spot]:
        """A leg that grazes a coast may measure differently once it is cut short."""
        points = points[:MOST_POINTS]
        while points and walked(self._move, Course(points, then))[1] not in (ARRIVED, HALTED):
            points = points[:-1]
        return points
