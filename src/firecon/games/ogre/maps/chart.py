"""A surveyed map, and the changes that one battle makes to it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Final

from firecon.core.geometry import TOLERANCE, length
from firecon.games.ogre.maps.shapes import Area, Segment

WATER: Final = 0
LAND: Final = 1
SWAMP: Final = 2
STREAM: Final = 3

_CRACK: Final = 1e-4  # inches: rounding leaves these between shapes that were drawn edge to edge
_SHY: Final = 1e-10
_AHEAD: Final = 0.002  # of an icebreaker, its lane ends


@dataclass(frozen=True, kw_only=True)
class IceSheet:
    area: Area
    strength: int


@dataclass(frozen=True, kw_only=True)
class Span:
    """A bridge."""

    area: Area
    clears: int
    x: float  # its middle
    y: float
    over_river: bool


@dataclass(frozen=True, kw_only=True)
class Chart:
    width: float
    height: float
    shore: Area  # all that is not water
    swamp: Area
    streams: Area  # which count only ashore
    piers: Area
    beaches: Area
    ice: list[IceSheet]  # which counts only on water
    bridges: list[Span]
    lane_reach: float  # half a lane's width
    crater_reach: float

    def on_table(self, x: float, y: float) -> bool:
        return 0.0 <= x <= self.width and 0.0 <= y <= self.height

    def ground_at(self, x: float, y: float) -> int:
        if not self.shore.holds(x, y):
            return WATER
        return STREAM if self.streams.holds(x, y) else SWAMP if self.swamp.holds(x, y) else LAND

    def too_shallow(self, x: float, y: float, clearance: float) -> bool:
        """ON-8, leaving piers aside."""
        return self.shore.has_edge_near(x, y, clearance - TOLERANCE)


class Terrain:
    """A chart with its cleared lanes, craters and fallen bridges."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.lanes: list[Segment] = []
        self.craters: list[Segment] = []  # each of no length
        self.fallen = [False] * len(chart.bridges)

    def ice_at(self, x: float, y: float) -> int:
        """The strength of any unbroken ice, at a point on water."""
        for sheet in self.chart.ice:
            if sheet.area.holds(x, y):
                return 0 if _any_near(self.lanes, x, y, self.chart.lane_reach) else sheet.strength
        return 0

    def bridge_at(self, x: float, y: float) -> Span | None:
        """The lowest that is standing there."""
        lowest: Span | None = None
        for number, bridge in enumerate(self.chart.bridges):
            if bridge.area.holds(x, y) and not self.fallen[number]:
                lowest = bridge if lowest is None or bridge.clears < lowest.clears else lowest
        return lowest

    def cratered(self, x: float, y: float) -> bool:
        return _any_near(self.craters, x, y, self.chart.crater_reach)

    def clear_lanes(self, x: float, y: float, paths: list[Segment], still_in_ice: bool) -> None:
        """ON-8: an icebreaker has come from a point, and broken ice along some paths.

        A lane is left short, with its round end just up to the ship, which so gains nothing by it.
        """
        short = self.chart.lane_reach - _AHEAD
        for number, lane in enumerate(self.lanes):
            if abs(length(x - lane.end_x, y - lane.end_y) - short) < TOLERANCE:
                self.lanes[number] = Segment(lane.x, lane.y, x, y)
        last = paths[-1]
        span = length(last.dx, last.dy)
        if still_in_ice and span > 0.0:
            share = max(0.0, span - short) / span
            last = Segment(last.x, last.y, last.x + share * last.dx, last.y + share * last.dy)
        self.lanes += [*paths[:-1], last]

    def cuts(self, line: Segment, clearance: float) -> list[float]:
        """The shares of the way along a line at which the going may change, in order.

        The last is 1, or a shade less if it ends on an edge, so that its side is not in doubt.
        """
        chart = self.chart
        cuts: list[float] = []
        chart.shore.cut(line, cuts)
        chart.swamp.cut(line, cuts)
        chart.streams.cut(line, cuts)
        if clearance > 0.0:
            chart.shore.cut_near(line, clearance, cuts)
            chart.piers.cut(line, cuts)
        for sheet in chart.ice:
            sheet.area.cut(line, cuts)
        for bridge in chart.bridges:
            bridge.area.cut(line, cuts)
        for lane in self.lanes:
            line.cut_near(lane, chart.lane_reach, cuts)
        for crater in self.craters:
            line.cut_near(crater, chart.crater_reach, cuts)
        return _without_cracks(cuts, length(line.dx, line.dy)) if cuts else [1.0]

    def clone(self) -> Terrain:
        twin = Terrain(self.chart)
        twin.lanes, twin.craters = list(self.lanes), list(self.craters)
        twin.fallen = list(self.fallen)
        return twin

    def to_json(self) -> dict[str, object]:
        return {
            "lanes": [lane.written() for lane in self.lanes],
            "craters": [crater.written() for crater in self.craters],
            "fallen": list(self.fallen),
        }

    def restore(self, saved: dict[str, Any]) -> None:
        self.lanes = [read_segment(lane) for lane in saved["lanes"]]
        self.craters = [read_segment(crater) for crater in saved["craters"]]
        self.fallen = [bool(saved["fallen"][number]) for number in range(len(self.fallen))]


def read_segment(written: list[float]) -> Segment:
    x, y, end_x, end_y = written
    return Segment(float(x), float(y), float(end_x), float(end_y))


def _without_cracks(cuts: list[float], span: float) -> list[float]:
    cuts.sort()
    kept: list[float] = []
    last, least = 0.0, _CRACK / span
    for cut in cuts:
        if cut > last + least:
            if cut >= 1.0 - least:
                kept.append(cut - _SHY / span)
                return kept
            kept.append(cut)
            last = cut
    kept.append(1.0)
    return kept


def _any_near(segments: list[Segment], x: float, y: float, reach: float) -> bool:
    for segment in segments:  # noqa: SIM110 - a plain loop compiles to faster code
        if segment.is_near(x, y, reach):
            return True
    return False
