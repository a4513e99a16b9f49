"""The points at which a route may bend: round the map's shapes, and round what a battle adds."""

from typing import Final

from firecon.core.geometry import course_x, course_y, length
from firecon.games.ogre.maps.chart import Terrain
from firecon.games.ogre.maps.shapes import Area

BERTH: Final = 0.05  # between a route and whatever it goes round

_HEXAGON: Final = 1.16  # from its middle to a corner, against from its middle to a side


class Corner:
    """Its outline runs in and out along two unit vectors, which are zero if it has none."""

    def __init__(
        self,
        x: float,
        y: float,
        in_x: float = 0.0,
        in_y: float = 0.0,
        out_x: float = 0.0,
        out_y: float = 0.0,
    ) -> None:
        self.x = x
        self.y = y
        self._in_x = in_x
        self._in_y = in_y
        self._out_x = out_x
        self._out_y = out_y
        self.links: list[int] = []  # the other corners of its network that it leads to

    def wraps(self, x: float, y: float, slack: float) -> bool:
        """Whether a taut string from a point could bend here."""
        dx, dy = x - self.x, y - self.y
        before, after = self._in_x * dy - self._in_y * dx, self._out_x * dy - self._out_y * dx
        return min(before, after) <= slack and max(before, after) >= -slack


class Network:
    """The separate `regions` in which one kind of unit can move, and their corners."""

    def __init__(self, regions: list[Area], corners: list[Corner]) -> None:
        self._regions = regions
        self.corners = corners

    def landfall(self, x: float, y: float, goal_x: float, goal_y: float) -> Corner | None:
        """The nearest that a unit at one point can come to a goal that is out of its region."""
        home: Area | None = None
        least = 1e9
        for region in self._regions:
            if len(self._regions) == 1 or region.holds(x, y):
                home = region
                break
            near_x, near_y = region.nearest(x, y)
            if length(near_x - x, near_y - y) < least:
                home, least = region, length(near_x - x, near_y - y)
        if home is None or home.holds(goal_x, goal_y):
            return None
        near_x, near_y = home.nearest(goal_x, goal_y)
        return Corner(near_x, near_y)


def ring_round(x: float, y: float, reach: float) -> list[Corner]:
    """Six corners just clear of a circle."""
    out = _HEXAGON * reach + BERTH
    return [
        Corner(
            x + out * course_x(hour),
            y + out * course_y(hour),
            course_x(hour + 2),
            course_y(hour + 2),
            course_x(hour + 4),
            course_y(hour + 4),
        )
        for hour in range(0, 12, 2)
    ]


def lanes_at(terrain: Terrain, x: float, y: float) -> list[int]:
    """The lanes that a point is in, or at the edge of."""
    reach = terrain.chart.lane_reach + BERTH
    return [number for number, lane in enumerate(terrain.lanes) if lane.is_near(x, y, reach)]


def near_ice_edge(terrain: Terrain, x: float, y: float) -> bool:
    reach = terrain.chart.lane_reach + BERTH
    return any(sheet.area.has_edge_near(x, y, reach) for sheet in terrain.chart.ice)
