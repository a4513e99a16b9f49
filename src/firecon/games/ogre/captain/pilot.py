"""Laying a course along a route, as far as one move goes."""

from typing import Final

from firecon.core.geometry import length
from firecon.games.ogre.battle.courses import MOST_POINTS, STOP, Move
from firecon.games.ogre.battle.walk import ARRIVED, HALTED
from firecon.games.ogre.captain.plot import NavalPlot
from firecon.games.ogre.maps.shapes import Segment

NO_LIMIT: Final = 1e6

_HERE: Final = 0.05
_NO_MOVE: Final = 0.005


class DraftCourse:
    """A course being laid. `to_go` is how far its end is from the goal, and `pace` limits it."""

    def __init__(self, decision: Move, then: str = STOP, pace: float = NO_LIMIT) -> None:
        self.walk = decision.trial(then)
        if pace < NO_LIMIT:
            self.walk.allowance -= min(self.walk.allowance, max(0.0, self.walk.left() - pace))
        self.points: list[tuple[float, float]] = []
        self.to_go = 0.0
        self.cut_short = False  # a leg ended before its point

    def head_for(self, x: float, y: float) -> int:
        walk = self.walk
        from_x, from_y = walk.x, walk.y
        ending = walk.go(x, y)
        self.cut_short = self.cut_short or ending != ARRIVED
        if ending == HALTED:
            self.points.append((x, y))  # the referee stops it, and the log says why
        elif length(walk.x - from_x, walk.y - from_y) > (0.0 if ending == ARRIVED else _NO_MOVE):
            self.points.append((walk.x, walk.y))
        return ending

    def is_safe(self) -> bool:
        return not self.walk.footing.fatal


def lay_course(
    plot: NavalPlot, decision: Move, x: float, y: float, short_by: float, pace: float = NO_LIMIT
) -> DraftCourse:
    """Towards a goal by the best way, until it is no more than `short_by` away.

    Hard going comes off `to_go` at its toll, or no captain would think it worth the trouble.
    """
    unit, draft = decision.mover, DraftCourse(decision, STOP, pace)
    draft.to_go = length(x - unit.x, y - unit.y)
    if draft.to_go <= short_by + _HERE:
        return draft
    routes, walk = plot.terms.routes[unit.index], draft.walk
    costs = routes.costs(plot.view.terrain(), unit.footing.submerged)
    way = routes.way(costs, unit.x, unit.y, x, y, short_by)
    _, _, draft.to_go = routes.next_point(unit.x, unit.y, x, y, short_by)
    for next_x, next_y in way.points[:MOST_POINTS]:
        leg = Segment(walk.x, walk.y, next_x, next_y)
        enters, _ = leg.within(x, y, short_by)
        if 0.0 < enters < 1.0:
            next_x, next_y = leg.x + enters * leg.dx, leg.y + enters * leg.dy
        span, left = length(next_x - leg.x, next_y - leg.y), walk.left()
        if way.plain and span > left > _NO_MOVE:  # which spares measuring it a second time
            next_x = leg.x + (next_x - leg.x) * left / span
            next_y = leg.y + (next_y - leg.y) * left / span
        ending = draft.head_for(next_x, next_y)
        apart = length(x - walk.x, y - walk.y)
        if apart <= short_by + _HERE:
            draft.to_go = apart
            break
        if way.plain:
            draft.to_go -= length(walk.x - leg.x, walk.y - leg.y)
        else:
            draft.to_go -= costs.cross(leg.x, leg.y, walk.x, walk.y)[0]
        if ending != ARRIVED:
            break
    return draft
