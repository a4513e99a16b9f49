"""The best way across a map for one kind of unit, by A* search over corners."""

from heapq import heappop, heappush
from typing import Final

from firecon.core.geometry import length
from firecon.games.ogre.design.design import Gait
from firecon.games.ogre.maps.chart import Chart, Terrain
from firecon.games.ogre.maps.corners import (
    BERTH,
    Corner,
    Network,
    lanes_at,
    near_ice_edge,
    ring_round,
)
from firecon.games.ogre.maps.footing import Footing, footing_at, stops_a_gev
from firecon.games.ogre.maps.shapes import Segment

# A toll is in inches of plain going. These are the tolls of one inch of other going.
_SLOW: Final = 2.0
_RISKY: Final = 6.0
_UNTRAVELLED: Final = 10.0

_A_ROLL: Final = 12.0  # for entering risky going at all
_A_SHORE: Final = 6.0  # for the rest of the phase that a GEV loses there, and its bonus for water
_BLOCKED: Final = 1e6  # on top, so that any way that arrives beats any that does not
_NEVER: Final = 1e9
_HAIR: Final = 1e-6
_ON_THE_WAY: Final = 0.001  # a stop this near the line between its neighbours is no bend
_FACET: Final = 0.1  # how far the outline round a headland may stand off, for each inch of draft
_START: Final = -1


class PlannedPath:
    """Legs through some points. It is `plain` if it is one leg, of easy going throughout."""

    def __init__(self, points: list[tuple[float, float]], plain: bool) -> None:
        self.points = points
        self.plain = plain


class TravelCosts:
    """The terrain as one unit finds it."""

    def __init__(self, terrain: Terrain, gait: Gait, dived: bool) -> None:
        self.terrain = terrain
        self.gait = gait
        self._dived = dived

    def cross(self, x: float, y: float, end_x: float, end_y: float) -> tuple[float, float]:
        """The toll of a straight line as far as it can be travelled, and the inches left over."""
        line = Segment(x, y, end_x, end_y)
        span, toll, start = length(line.dx, line.dy), 0.0, 0.0
        safe = False  # so far, so that a line that starts in risky going does not enter it
        before: Footing | None = None
        for end in self.terrain.cuts(line, self.gait.clearance) if span > _HAIR else []:
            middle = (start + end) / 2.0
            footing = footing_at(
                self.terrain, self.gait, self._dived, x + middle * line.dx, y + middle * line.dy
            )
            if footing.barred or footing.fatal:
                return toll, (1.0 - start) * span
            rate = _RISKY if footing.risky else _SLOW if footing.slow else 1.0
            toll += rate * (end - start) * span + (_A_ROLL if safe and footing.risky else 0.0)
            if self.gait.gev and before is not None:
                at_x, at_y = x + start * line.dx, y + start * line.dy
                toll += _A_SHORE if stops_a_gev(self.terrain, before, footing, at_x, at_y) else 0.0
            start, safe, before = end, not footing.risky, footing
        return toll, 0.0


class Routes:
    """What it remembers only saves time, and never changes an answer."""

    def __init__(self, chart: Chart, gait: Gait, network: Network) -> None:
        self._chart = chart
        self._gait = gait
        self._network = network
        self._surveyed = TravelCosts(Terrain(chart), gait, gait.submarine)
        self._tolls: dict[int, float] = {}  # of links, on the map as surveyed
        self._last = (-1.0, -1.0, -1.0, -1.0, -1.0, PlannedPath([], False))

    def costs(self, terrain: Terrain, submerged: bool) -> TravelCosts:
        gait, dived = self._gait, submerged and self._gait.submarine
        minds_lanes = len(terrain.lanes) > 0 and (gait.tank or (gait.vessel and not dived))
        changed = minds_lanes or len(terrain.craters) > 0 or any(terrain.fallen)
        return (
            TravelCosts(terrain, gait, dived)
            if changed or dived != gait.submarine
            else self._surveyed
        )

    def way(
        self, costs: TravelCosts, x: float, y: float, goal_x: float, goal_y: float, short_by: float
    ) -> PlannedPath:
        """To within `short_by` of a goal, or else as near as can be."""
        if costs is self._surveyed:
            return self._surveyed_way(x, y, goal_x, goal_y, short_by)
        return _Search(costs, self._network, {}, x, y, goal_x, goal_y, short_by).run()

    def next_point(
        self, x: float, y: float, goal_x: float, goal_y: float, short_by: float = 0.0
    ) -> tuple[float, float, float]:
        """On the map as surveyed: where to head for, and how many inches the goal is that way."""
        way = self._surveyed_way(x, y, goal_x, goal_y, short_by)
        if way.plain:
            return goal_x, goal_y, length(goal_x - x, goal_y - y)
        points = [*way.points, (goal_x, goal_y)]
        next_x, next_y = points[0]
        inches = 0.0
        for end_x, end_y in points:
            inches, x, y = inches + length(end_x - x, end_y - y), end_x, end_y
        return next_x, next_y, inches

    def least_gap(self, x: float, y: float, goal_x: float, goal_y: float) -> float:
        """How near a unit at one point could ever come to another."""
        landfall = self._network.landfall(x, y, goal_x, goal_y)
        return 0.0 if landfall is None else length(landfall.x - goal_x, landfall.y - goal_y)

    def _surveyed_way(
        self, x: float, y: float, goal_x: float, goal_y: float, short_by: float
    ) -> PlannedPath:
        last_x, last_y, last_goal_x, last_goal_y, last_short_by, way = self._last
        same_goal = goal_x == last_goal_x and goal_y == last_goal_y and short_by == last_short_by
        if x != last_x or y != last_y or not same_goal:
            costs, tolls = self._surveyed, self._tolls
            way = _Search(costs, self._network, tolls, x, y, goal_x, goal_y, short_by).run()
            self._last = (x, y, goal_x, goal_y, short_by, way)
        return way


class _Search:
    """A leg is measured only when it comes to the head of the queue, so most never are.

    Its stops are the network's corners, then the hubs that the goal and the battle add, and then
    the ends of lanes that lead only to other lanes. A hub leads to every corner and other hub.
    """

    def __init__(
        self,
        costs: TravelCosts,
        network: Network,
        tolls: dict[int, float],
        x: float,
        y: float,
        goal_x: float,
        goal_y: float,
        short_by: float,
    ) -> None:
        chart = costs.terrain.chart
        self._costs = costs
        self._network = network
        self._tolls = tolls
        self._start = Corner(x, y)
        self._goal_x = max(0.0, min(chart.width, goal_x))
        self._goal_y = max(0.0, min(chart.height, goal_y))
        self._short_by = short_by
        self._slack = 2.0 * BERTH + _FACET * costs.gait.clearance
        self._stops = network.corners
        self._hubs_end = len(network.corners)
        self._in_lane: dict[int, list[int]] = {}  # the stops that each lane holds
        self._reached_from: dict[int, int] = {}
        # The least that the whole way could cost, a stop, the one before it, and the toll to that.
        self._queue: list[tuple[float, int, int, float]] = []
        self._measured: dict[int, float] = {}
        self._least = _NEVER
        self._last_stop = _START
        self._end_x = x
        self._end_y = y

    def run(self) -> PlannedPath:
        self._finish_from(_START, 0.0)
        if self._least <= self._beyond(self._start) + _HAIR:
            return PlannedPath([(self._end_x, self._end_y)], True)
        self._add_stops()
        self._branch(_START, 0.0)
        while self._queue and self._queue[0][0] < self._least - _HAIR:
            bound, number, before, toll = heappop(self._queue)
            if number not in self._reached_from:
                self._try_leg(bound, number, before, toll)
        return PlannedPath(self._points(), False)

    def _try_leg(self, bound: float, number: int, before: int, toll_before: float) -> None:
        toll = toll_before + self._toll(before, number)
        whole = toll + self._beyond(self._stops[number])
        if whole <= bound + _HAIR:
            self._reached_from[number] = before
            self._finish_from(number, toll)
            self._branch(number, toll)
        elif toll < _BLOCKED:
            heappush(self._queue, (whole, number, before, toll_before))

    def _stop(self, number: int) -> Corner:
        return self._start if number == _START else self._stops[number]

    def _beyond(self, stop: Corner) -> float:
        return max(0.0, length(self._goal_x - stop.x, self._goal_y - stop.y) - self._short_by)

    def _toll(self, before: int, number: int) -> float:
        corners = len(self._network.corners)
        lasting = 0 <= before < corners and number < corners
        known = self._tolls if lasting else self._measured
        key = (before + 1) * (corners if lasting else len(self._stops)) + number
        if key not in known:
            start, end = self._stop(before), self._stops[number]
            toll, left = self._costs.cross(start.x, start.y, end.x, end.y)
            known[key] = _BLOCKED if left > 0.0 else toll
        return known[key]

    def _finish_from(self, number: int, toll: float) -> None:
        """Try the straight line to the goal, or as much of it as is open."""
        stop = self._stop(number)
        x, y, beyond = stop.x, stop.y, self._beyond(stop)
        if beyond > 0.0:
            if not stop.wraps(self._goal_x, self._goal_y, self._slack + self._short_by):
                return
            share = beyond / (beyond + self._short_by)
            dx, dy = share * (self._goal_x - x), share * (self._goal_y - y)
            last, left = self._costs.cross(x, y, x + dx, y + dy)
            toll += last + (_BLOCKED + _UNTRAVELLED * left if left > 0.0 else 0.0)
            x, y = x + dx, y + dy
        if toll < self._least - _HAIR:
            self._least, self._last_stop, self._end_x, self._end_y = toll, number, x, y

    def _add_stops(self) -> None:
        terrain, gait, start = self._costs.terrain, self._costs.gait, self._start
        hubs: list[Corner] = []
        landfall = self._network.landfall(start.x, start.y, self._goal_x, self._goal_y)
        if landfall is not None and self._beyond(landfall) == 0.0:
            hubs.append(landfall)
        elif landfall is not None:
            self._goal_x, self._goal_y = landfall.x, landfall.y
            self._short_by, self._least = 0.0, _NEVER
            self._finish_from(_START, 0.0)
        for crater in terrain.craters:
            hubs += ring_round(crater.x, crater.y, terrain.chart.crater_reach)
        inner = self._add_lane_ends(hubs) if gait.vessel or gait.tank else []
        hubs = [hub for hub in hubs if terrain.chart.on_table(hub.x, hub.y)]
        self._hubs_end += len(hubs)
        self._stops = self._stops + hubs + inner
        for number in range(len(self._network.corners), len(self._stops) if gait.vessel else 0):
            for lane in lanes_at(terrain, self._stops[number].x, self._stops[number].y):
                self._in_lane.setdefault(lane, []).append(number)

    def _add_lane_ends(self, hubs: list[Corner]) -> list[Corner]:
        """A vessel goes through the ends of lanes, and a tank round them. Return the inner ones."""
        terrain, start = self._costs.terrain, self._start
        inner: list[Corner] = []
        for lane in terrain.lanes:
            for end in (Corner(lane.x, lane.y), Corner(lane.end_x, lane.end_y)):
                if length(end.x - start.x, end.y - start.y) + self._beyond(end) >= self._least:
                    continue
                loose = len(lanes_at(terrain, end.x, end.y)) == 1
                if self._costs.gait.tank:
                    hubs += ring_round(end.x, end.y, terrain.chart.lane_reach) if loose else []
                elif loose or near_ice_edge(terrain, end.x, end.y):
                    hubs.append(end)
                else:
                    inner.append(end)
        return inner

    def _branch(self, number: int, toll: float) -> None:
        stop, corners = self._stop(number), len(self._network.corners)
        if 0 <= number < corners:
            for onward in stop.links:
                self._offer(onward, number, toll)
            for onward in range(corners, self._hubs_end):
                self._offer(onward, number, toll)
            return
        for onward in range(self._hubs_end if number < self._hubs_end else 0):
            self._offer(onward, number, toll)
        for lane in lanes_at(self._costs.terrain, stop.x, stop.y):
            for onward in self._in_lane.get(lane, []):
                self._offer(onward, number, toll)

    def _offer(self, number: int, before: int, toll: float) -> None:
        start, end = self._stop(before), self._stops[number]
        if number in self._reached_from or not end.wraps(start.x, start.y, self._slack):
            return
        if start.wraps(end.x, end.y, self._slack):
            bound = toll + length(end.x - start.x, end.y - start.y) + self._beyond(end)
            if bound < self._least:
                heappush(self._queue, (bound, number, before, toll))

    def _points(self) -> list[tuple[float, float]]:
        points = [(self._end_x, self._end_y)]
        number = self._last_stop
        while number != _START:
            stop, number = self._stops[number], self._reached_from[number]
            before, (x, y) = self._stop(number), points[-1]
            if not Segment(before.x, before.y, x, y).is_near(stop.x, stop.y, _ON_THE_WAY):
                points.append((stop.x, stop.y))
        points.reverse()
        return points
