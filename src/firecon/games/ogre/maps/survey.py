"""Turning a map's shapes into the plain edges and corners that battles read. Shapely ends here."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from firecon.games.ogre.design.design import Gait
from firecon.games.ogre.maps.chart import Chart, IceSheet, Span
from firecon.games.ogre.maps.corners import BERTH, Corner, Network
from firecon.games.ogre.maps.layers import (
    DIGITS,
    Layers,
    polygons,
    refuse_too_complex,
    rings,
    union,
)
from firecon.games.ogre.maps.map import Bridge, Map, Point
from firecon.games.ogre.maps.routes import Routes
from firecon.games.ogre.maps.shapes import Area, Segment
from firecon.games.ogre.tables import Distances

_STRAIGHT = 1e-4  # the sine of a turn too slight to count
_QUIETLY = np.errstate(all="ignore")  # a mitre on a hairpin divides by zero, and comes out right


class Survey:
    @_QUIETLY
    def __init__(self, written: Map, table: tuple[float, float], distances: Distances) -> None:
        self._layers = layers = Layers(written, table)
        self._size = float(table[0]), float(table[1])
        self._ice = list(zip(layers.ice, [ice.strength for ice in written.ice], strict=True))
        self._networks: dict[tuple[bytes, ...], Network] = {}
        self._routes: dict[tuple[str, int, float], Routes] = {}
        self.notices = layers.notices(max(distances.shallow_draft, distances.deep_draft))
        self.chart = Chart(
            width=self._size[0],
            height=self._size[1],
            shore=self._area(layers.shore),
            swamp=self._area(layers.swamp),
            streams=self._area(layers.streams),
            piers=self._area(layers.piers),
            beaches=self._area(layers.beaches),
            ice=[IceSheet(area=self._area(sheet), strength=s) for sheet, s in self._ice],
            bridges=list(map(self._span, layers.decks, written.bridges)),
            lane_reach=distances.lane_width / 2,
            crater_reach=float(distances.same_hex),
        )

    @_QUIETLY
    def routes(self, gait: Gait) -> Routes:
        kind = gait.mode, gait.size, gait.clearance
        if kind not in self._routes:
            free, hazards = self._free(gait), self._hazards(gait)
            key = tuple(shape.wkb for shape in (free, *hazards))
            if key not in self._networks:
                self._networks[key] = self._network(free, hazards)
            self._routes[kind] = Routes(self.chart, gait, self._networks[key])
        return self._routes[kind]

    @_QUIETLY
    def least_gap(self, gait: Gait, start: Point, goal: Point, icebound: bool) -> float:
        """How near a unit could come to a point, if no low bridge were in its way."""
        free = self._free(gait) - union(self._layers.ice if icebound else [])
        parts, here = polygons(free), shapely.Point(start)
        home: BaseGeometry = min(parts, key=here.distance, default=here)
        return home.distance(shapely.Point(goal))

    def _free(self, gait: Gait) -> BaseGeometry:
        """Everywhere that a unit might go, whatever ice is broken or bridges fall."""
        layers = self._layers
        if gait.tank:
            firm, covered = [], union([])
            for sheet, strength in self._ice:
                firm += [sheet - covered] if gait.size < strength else []
                covered |= sheet
            return layers.table & union([layers.shore, *firm, *layers.decks])
        if not gait.vessel:
            return layers.table
        if not gait.clearance:
            return layers.table - (layers.shore - layers.streams)
        # Blunting the headlands first puts facets round them that all lie outside the true arc.
        blunt = layers.shore.buffer(BERTH / 5, quad_segs=2)
        shoals = blunt.buffer(gait.clearance - BERTH / 5, join_style="mitre")
        return layers.table - layers.shore - (shoals - layers.piers)

    def _hazards(self, gait: Gait) -> list[BaseGeometry]:
        """What it may be better off going round."""
        layers = self._layers
        if gait.vessel:
            streams = [] if gait.clearance else [layers.streams & layers.shore]
            return [union(layers.ice), union(layers.decks), *streams]
        if gait.on_foot:
            dry = union([layers.shore, *layers.ice, *layers.decks])
            return [] if gait.marines else [layers.table - dry]
        swamp = layers.swamp - union(layers.decks)
        if gait.gev:
            return [swamp, layers.shore, layers.table - layers.shore]
        return [swamp] if gait.tank or gait.ogre else []

    def _network(self, free: BaseGeometry, hazards: Sequence[BaseGeometry]) -> Network:
        spaces = [free, *(free - hazard for hazard in hazards if not hazard.is_empty)]
        outlines = [_inset(refuse_too_complex(space, "map")) for space in spaces]
        found = [_jutting(ring) for outline in outlines for ring in rings(outline)]
        table = np.unique(np.concatenate([np.empty((0, 6)), *found]), axis=0)
        corners = [Corner(*row) for row in table.tolist()]
        for first, second in _links(table, free).tolist():
            corners[first].links.append(second)
            corners[second].links.append(first)
        return Network([self._area(part) for part in polygons(outlines[0])], corners)

    def _span(self, deck: BaseGeometry, bridge: Bridge) -> Span:
        middle = shapely.LineString(bridge.line).interpolate(0.5, normalized=True)
        return Span(
            area=self._area(deck),
            clears=bridge.clears,
            x=round(middle.x, DIGITS),
            y=round(middle.y, DIGITS),
            over_river=(deck - self._layers.shore).area > 0,
        )

    def _area(self, shape: BaseGeometry) -> Area:
        outlines = [[Segment(*a, *b) for a, b in pairwise(ring.tolist())] for ring in rings(shape)]
        return Area(outlines, *self._size)


def _inset(shape: BaseGeometry) -> BaseGeometry:
    """Closing it first mends the cracks between shapes that were drawn edge to edge."""
    closed = shape.buffer(BERTH / 50, join_style="mitre", mitre_limit=2)
    return closed.buffer(-BERTH, join_style="mitre", mitre_limit=2)


def _jutting(ring: NDArray[np.float64]) -> NDArray[np.float64]:
    """The only corners at which a shortest way bends. A row is the arguments of a `Corner`."""
    steps = np.diff(ring, axis=0)
    after = steps / np.sqrt(steps[:, :1] ** 2 + steps[:, 1:] ** 2)
    before = np.roll(after, 1, axis=0)
    turn = before[:, 0] * after[:, 1] - before[:, 1] * after[:, 0]
    return np.hstack([ring[:-1], before, after])[turn < -_STRAIGHT]


def _links(corners: NDArray[np.float64], free: BaseGeometry) -> NDArray[np.intp]:
    """The pairs of corners between which a taut string runs clear, as `Corner.wraps` has it."""
    x, y, in_x, in_y, out_x, out_y = corners.T[:, :, None]
    dx, dy = x.T - x, y.T - y
    before, after = in_x * dy - in_y * dx, out_x * dy - out_y * dx
    wraps = (np.minimum(before, after) <= BERTH / 2) & (np.maximum(before, after) >= -BERTH / 2)
    pairs = np.argwhere(np.triu(wraps & wraps.T, 1))
    clear = free.buffer(BERTH / 5, join_style="mitre", mitre_limit=2)
    shapely.prepare(clear)
    return pairs[shapely.contains_properly(clear, shapely.linestrings(corners[pairs, :2]))]
