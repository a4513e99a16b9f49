"""Choosing a course, by scoring where each of a few would leave the unit."""

import math
from typing import Final

from firecon.core.geometry import course_x, course_y, length
from firecon.games.ogre.battle.courses import STOP, Course, Move, NextUnit
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.captain.actions import special_action
from firecon.games.ogre.captain.firepower import Firepower, longest_strike
from firecon.games.ogre.captain.goals import (
    DELIVERING,
    FIGHTING,
    INSIDE,
    KEEPING_STATION,
    WITHDRAWING,
    UnitGoal,
    goal_of,
)
from firecon.games.ogre.captain.hazards import hazard_of, share_barred
from firecon.games.ogre.captain.orders import leader_of
from firecon.games.ogre.captain.outlook import SEA_ROOM, NavalOutlook
from firecon.games.ogre.captain.pilot import DraftCourse, lay_course
from firecon.games.ogre.captain.plot import NavalPlot
from firecon.games.ogre.maps.footing import Footing

_MOST_WALKS: Final = 8
_TO_THE_SHORE: Final = [0.5, 0.25]  # of a move, where a whole one would end in the water
_DISOBEDIENCE: Final = 1.0  # of its worth, for each inch from the range that it is ordered to keep
_NEVER: Final = -1e18
_HAIR: Final = 1e-9


def next_unit(plot: NavalPlot, decision: NextUnit) -> int:
    """Icebreakers go first, so that others can use their lanes, and then any escorts.

    Those who keep station go last, when their leaders have moved.
    """
    plot.stance(decision.second)
    mission, icy = plot.assessment().mission, len(plot.terms.chart.ice) > 0
    first, least = 0, 4
    for number, unit in enumerate(decision.units):
        place = 2 if mission.is_prize(unit) else 1
        if plot.terms.standing_orders[unit.index].formation and leader_of(plot, unit) is not None:
            place = 3
        elif icy and unit.gait.vessel and unit.gait.breaks_ice:
            place = 0
        if place == (0 if icy else 1):
            return number
        if place < least:
            first, least = number, place
    return first


def steer(plot: NavalPlot, decision: Move) -> Course:
    plot.stance(decision.second)
    goal = goal_of(plot, decision.mover, decision.second)
    course = special_action(plot, decision, goal)
    if course is not None:
        return course
    move = min(decision.trial().left(), goal.pace)
    if move == 0.0:
        return Course([])
    draft: DraftCourse | None
    if goal.task == KEEPING_STATION:
        draft = lay_course(plot, decision, goal.x, goal.y, 0.0)
    elif _is_clear(plot, decision.mover, goal, move):
        draft = _travel(plot, decision, goal)
    else:
        draft = _CourseChooser(plot, decision, goal, move).choose()
    if draft is None or not draft.is_safe():
        return Course([])
    course = Course(draft.points)
    # A leg that grazes a coast may measure differently once it is cut short.
    return course if not draft.cut_short or decision.refusal(course) is None else Course([])


def _is_clear(plot: NavalPlot, unit: Unit, goal: UnitGoal, move: float) -> bool:
    """Whether it has nothing to think of but getting to its goal."""
    if goal.keeps_range or goal.from_shore or plot.assessment().mission.fears_blast:
        return False
    move += SEA_ROOM if goal.task == WITHDRAWING else 0.0
    for enemy in plot.view.enemies():
        if unit.range_to(enemy) - move <= max(unit.reach, longest_strike(plot.terms, enemy)):
            return False
    return True


def _travel(plot: NavalPlot, decision: Move, goal: UnitGoal) -> DraftCourse | None:
    """None if it is there, or can get no nearer."""
    unit, routes = decision.mover, plot.terms.routes[decision.mover.index]
    if length(goal.x - unit.x, goal.y - unit.y) <= goal.short_by:
        return None
    draft = lay_course(plot, decision, goal.x, goal.y, goal.short_by, goal.pace)
    _, _, to_go = routes.next_point(unit.x, unit.y, goal.x, goal.y, goal.short_by)
    return draft if draft.to_go < to_go else None


class _Spot:
    """Where a move might end, and its score if terrain does not get in the way."""

    def __init__(self, x: float, y: float, score: float) -> None:
        self.x = x
        self.y = y
        self.score = score


class _CourseChooser:
    def __init__(self, plot: NavalPlot, decision: Move, goal: UnitGoal, move: float) -> None:
        unit, doctrine, task = decision.mover, plot.doctrine, goal.task
        self._plot = plot
        self._decision = decision
        self._unit = unit
        self._goal = goal
        self._move = move
        self._outlook = NavalOutlook(plot, unit, move, decision.second, task == WITHDRAWING)
        self._worth = worth = self._outlook.worth
        stance = plot.stance(decision.second)
        attacking = stance.attacking or stance.bait == unit.index
        self._caution = doctrine.caution_attacking if attacking else doctrine.caution_holding
        if task == DELIVERING:
            self._caution = doctrine.caution_delivering
        elif task == WITHDRAWING:
            self._caution = doctrine.caution_withdrawing
        elif stance.bait == unit.index:
            self._caution = 0.0
        # Whether its next move is likely to be away from the enemy.
        runs = unit.design.second_move > 0 and len(self._outlook.shots) > 0
        self._retreats = runs or task == WITHDRAWING or (task == FIGHTING and not attacking)
        self._next_move = plot.assessment().move_of(unit)
        self._next_shot: Firepower | None = None
        if goal.quarry is not None and self._outlook.threats and plot.view.turns_left() > 0:
            self._next_shot = plot.assessment().firepower(unit, goal.quarry)
        # With no shot now, a GEV gains nothing by coming nearer than its next move makes up.
        waits = unit.design.second_move > 0 and not self._outlook.shots and task == FIGHTING
        self._spare = self._next_move if waits and self._next_shot is not None else 0.0
        pull = doctrine.pull_attacking if attacking else doctrine.pull_holding
        self._pull = worth * (pull if task == FIGHTING else pull + doctrine.pull_objective)
        if plot.view.turns_left() == 0 and task != DELIVERING:
            self._pull *= 0.01
            goal.in_hand = 1e6
        # Ships stay together: a near miss does them little harm, and their guns cover each other.
        frail = unit.design.hull == 0 and plot.assessment().mission.fears_blast
        self._spacing = doctrine.spacing if frail else 0.0
        self._friends: list[Unit] = []
        self._spots: list[_Spot] = []
        self._next_x, self._next_y, self._beyond = goal.x, goal.y, 0.0
        self._best: DraftCourse | None = None
        self._most = _NEVER

    def choose(self) -> DraftCourse | None:
        """None if it does best to stay."""
        unit, goal, outlook = self._unit, self._goal, self._outlook
        in_contact = len(outlook.threats) > 0 or len(outlook.shots) > 0
        to_go = length(goal.x - unit.x, goal.y - unit.y)
        if to_go > goal.short_by:
            routes = self._plot.terms.routes[unit.index]
            self._next_x, self._next_y, to_go = routes.next_point(
                unit.x, unit.y, goal.x, goal.y, goal.short_by
            )
            self._beyond = to_go - length(self._next_x - unit.x, self._next_y - unit.y)
        if in_contact or self._spacing > 0.0:
            self._find_neighbours()
        self._most = self._score(unit.x, unit.y, to_go, unit.footing)
        self._most -= self._dead_end(unit.x, unit.y, False)
        if to_go > goal.short_by:
            self._follow_route()
        if goal.keeps_range and goal.quarry is not None:
            self._add_ring(goal.quarry, goal.short_by, True)
        if in_contact:
            self._list_spots()
        if outlook.threats or (self._spacing > 0.0 and self._friends):
            self._add_headings()
        self._try_spots()
        return self._best

    def _find_neighbours(self) -> None:
        """Those with whom it could share spillover (OG-CMB-2) or a blast (OG-CM-3)."""
        unit, reach = self._unit, self._move + max(self._plot.terms.same_hex, self._spacing)
        for friend in self._plot.view.force():
            if friend is not unit and unit.range_to(friend) <= reach:
                self._friends.append(friend)

    def _follow_route(self) -> None:
        plot, unit, goal = self._plot, self._unit, self._goal
        ranges, apart = [goal.short_by], length(goal.x - unit.x, goal.y - unit.y)
        for share in _TO_THE_SHORE if goal.from_shore else []:
            ranges.append(apart - share * self._move)
        for short_by in ranges:
            self._consider(
                lay_course(plot, self._decision, goal.x, goal.y, short_by, goal.pace), False
            )

    def _list_spots(self) -> None:
        """The places that matter most are at the edges of ranges."""
        goal = self._goal
        for fire in self._outlook.shots:
            enemy = fire.target.unit
            if enemy is goal.quarry or len(self._outlook.shots) == 1:
                for band in fire.bands:
                    self._add_ring(enemy, band.reach - INSIDE, band.reach == fire.best_range)
            else:
                self._add_ring(enemy, fire.reach - INSIDE, False)
        if self._outlook.threats:
            self._add_safe_spots()
        if self._next_shot is not None and not self._outlook.shots:
            fire = self._next_shot
            self._add_ring(fire.target.unit, fire.best_range + self._next_move - INSIDE, False)

    def _add_headings(self) -> None:
        """The first of equal courses is kept, so their order is mirrored to favour no side."""
        unit, goal, move = self._unit, self._goal, self._move
        across = move if goal.x > unit.x else -move
        up = move if goal.y > unit.y else -move
        for heading in range(12):
            if self._spacing == 0.0 and heading % 2 != unit.number % 2:
                continue
            self._add(unit.x + across * course_x(heading), unit.y + up * course_y(heading))

    def _add_safe_spots(self) -> None:
        """Just outside each range of the enemy whose reach it is deepest in, or nearest to."""
        unit = self._unit
        worst = self._outlook.worst(unit.x, unit.y)
        for band in worst.fire.bands:
            self._add_ring(
                worst.enemy, band.reach + worst.lead + INSIDE, band.reach == worst.fire.reach
            )
        self._add_ring(worst.enemy, 1e3, False)
        dx, dy = self._next_x - unit.x, self._next_y - unit.y
        span = length(dx, dy)
        if unit.range_to(worst.enemy) > worst.reach and span > 0.0:
            share = self._safe_inches(dx / span, dy / span) / span
            self._add(unit.x + share * dx, unit.y + share * dy)

    def _safe_inches(self, along_x: float, along_y: float) -> float:
        """How far it can go one way before it comes into any enemy's reach."""
        inches = self._move
        for threat in self._outlook.threats:
            dx, dy, reach = threat.x - self._unit.x, threat.y - self._unit.y, threat.reach + INSIDE
            abeam = dx * along_x + dy * along_y
            spare = abeam * abeam - dx * dx - dy * dy + reach * reach
            if abeam > 0.0 and spare > 0.0:
                inches = min(inches, abeam - math.sqrt(spare))
        return max(0.0, inches)

    def _add_ring(self, enemy: Unit, radius: float, flanks: bool) -> None:
        """The nearest that it can get to a range from an enemy, and perhaps as far round it too."""
        unit, move = self._unit, self._move
        apart = unit.range_to(enemy)
        if apart < _HAIR:
            return
        along_x, along_y = (enemy.x - unit.x) / apart, (enemy.y - unit.y) / apart
        step = max(-move, min(move, apart - max(0.0, radius)))
        self._add(unit.x + step * along_x, unit.y + step * along_y)
        ahead = (move * move + apart * apart - radius * radius) / (2.0 * apart)
        if flanks and abs(ahead) < move:
            aside = math.sqrt(move * move - ahead * ahead)
            aside = aside if (along_x > 0.0) == (along_y > 0.0) else -aside
            x, y = unit.x + ahead * along_x, unit.y + ahead * along_y
            self._add(x + aside * along_y, y - aside * along_x)
            self._add(x - aside * along_y, y + aside * along_x)

    def _add(self, x: float, y: float) -> None:
        chart = self._plot.terms.chart
        x, y = max(0.0, min(chart.width, x)), max(0.0, min(chart.height, y))
        score = self._score(x, y, self._to_go(x, y), None)
        if score > self._most + _HAIR:
            self._spots.append(_Spot(x, y, score))

    def _to_go(self, x: float, y: float) -> float:
        return self._beyond + length(self._next_x - x, self._next_y - y)

    def _try_spots(self) -> None:
        """Measuring a move over terrain is slow, so only the most promising are measured."""
        for _ in range(_MOST_WALKS):
            best: _Spot | None = None
            most = self._most + _HAIR
            for spot in self._spots:
                if spot.score > most:
                    best, most = spot, spot.score
            if best is None:
                return
            best.score = _NEVER
            draft = DraftCourse(self._decision, STOP, self._goal.pace)
            draft.head_for(best.x, best.y)
            draft.to_go = self._to_go(draft.walk.x, draft.walk.y)
            self._consider(draft, True)

    def _consider(self, draft: DraftCourse, off_route: bool) -> None:
        walk = draft.walk
        if not draft.is_safe() or (self._goal.from_shore and walk.footing.wet):
            return
        score = self._score(walk.x, walk.y, draft.to_go, walk.footing)
        if score > self._most:
            score -= self._dead_end(walk.x, walk.y, off_route)
        if score > self._most:
            self._best, self._most = draft, score

    def _dead_end(self, x: float, y: float, off_route: bool) -> float:
        """The cost of terrain that lies across the way that it will want to go next."""
        plot, move = self._plot, self._next_move
        if self._retreats and self._outlook.threats:
            worst = self._outlook.worst(x, y)
            dx, dy = x - worst.x, y - worst.y
        elif off_route:
            dx, dy = self._next_x - x, self._next_y - y
            move = min(move, length(dx, dy), self._to_go(x, y) - self._goal.short_by)
        else:
            return 0.0
        if move <= 0.0 or plot.view.turns_left() == 0:
            return 0.0
        share = move / max(_HAIR, length(dx, dy))
        barred = share_barred(plot, self._unit, x, y, share * dx, share * dy)
        return self._worth * plot.doctrine.dead_end * barred * move / self._next_move

    def _score(self, x: float, y: float, to_go: float, footing: Footing | None) -> float:
        """With no `footing`, the going is taken to be good."""
        plot, outlook, goal, doctrine = self._plot, self._outlook, self._goal, self._plot.doctrine
        short = max(0.0, to_go - goal.short_by)
        if goal.task == DELIVERING and short <= INSIDE and goal.short_by > 0.0:
            return 10.0 * self._worth  # it has arrived
        given = outlook.given(x, y, footing)
        score = given - self._pull * max(0.0, short - self._spare)
        cost = doctrine.hurry * max(0.0, short - goal.in_hand)
        if goal.keeps_range:
            cost += _DISOBEDIENCE * (short or goal.short_by - length(goal.x - x, goal.y - y))
        if self._next_shot is not None:
            quarry = self._next_shot.target.unit
            apart = length(quarry.x - x, quarry.y - y) - self._next_move
            score += doctrine.follow_up * self._next_shot.at(apart)
        if outlook.threats:
            ashore = (self._unit.footing if footing is None else footing).ashore
            score -= self._caution * outlook.taken(x, y, ashore, given > 0.0)
            chart = plot.terms.chart
            cramped = max(0.0, SEA_ROOM - min(x, chart.width - x))
            cramped += max(0.0, SEA_ROOM - min(y, chart.height - y))
            cost += doctrine.sea_room * cramped / SEA_ROOM
            if goal.task == WITHDRAWING:
                cost -= doctrine.pull_away * outlook.clearance(x, y)
            elif self._decision.second:
                cost -= doctrine.pull_away * min(0.0, outlook.clearance(x, y))
        for friend in self._friends:
            apart = length(friend.x - x, friend.y - y)
            if apart <= plot.terms.same_hex:
                cost += doctrine.crowding
            if apart < self._spacing:
                cost += doctrine.dispersal * (1.0 - apart / self._spacing)
        if footing is not None and (outlook.threats or outlook.shots):
            cost += hazard_of(plot, self._unit, footing, x, y)
        return score - self._worth * cost
