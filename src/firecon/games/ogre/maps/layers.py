"""A written map as Shapely's shapes, with what is wrong or idle in it."""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from firecon.core.validation.errors import InputError, describe_place, within
from firecon.games.ogre.maps.map import Bridge, Map, Point, Stream

DIGITS = 6  # so that versions of the library that differ in the last digit give one chart

_MOST_CORNERS = 2000  # of one outline, where its shapes cross included
_SPECK = 1e-6  # square inches
_BEACH_MARGIN = 0.05  # so that a beach drawn just up to the shoreline takes it in


def _off_table(*place: str | int) -> InputError:
    return InputError("it lies off the table.", *place, remedy="Move it, or make the table bigger.")


class Layers:
    """Streams and ice are left whole, for cutting them to the coast would leave cracks along it."""

    def __init__(self, written: Map, table: tuple[float, float]) -> None:
        self.table = shapely.box(0, 0, *table)
        with within("map"):
            drawn = {
                key: [
                    self._polygon(points, key, n) for n, points in enumerate(getattr(written, key))
                ]
                for key in ("land", "swamp", "water", "piers", "beaches")
            }
            drawn["streams"] = self._strips("streams", written.streams)
            self.decks = self._strips("bridges", written.bridges)
            self.ice = [
                self._polygon(ice.area, "ice", n, "area") for n, ice in enumerate(written.ice)
            ]
            whole = {key: refuse_too_complex(union(shapes), key) for key, shapes in drawn.items()}
            refuse_too_complex(union(self.decks), "bridges")
            refuse_too_complex(union(self.ice), "ice")
            self._ground = whole["land"] | whole["swamp"]
            self.shore = refuse_too_complex(self._ground - whole["water"])
            self.swamp = refuse_too_complex(whole["swamp"] - whole["water"] - whole["streams"])
            refuse_too_complex(self.shore - whole["streams"])
        self.streams = whole["streams"]
        self.piers = whole["piers"]
        self.beaches = whole["beaches"].buffer(_BEACH_MARGIN, join_style="mitre")
        self._drawn = drawn

    def notices(self, deepest_draft: float) -> list[str]:
        return [
            f"{describe_place(('map', key, number))}: it has no effect, as {why}."
            for key, number, why in self._idle(deepest_draft)
        ]

    def _idle(self, deepest_draft: float) -> Iterator[tuple[str, int, str]]:
        sea = self.table - self.shore
        shoals = sea & self.shore.buffer(deepest_draft)
        coast = self.table & sea.buffer(_BEACH_MARGIN) & self.shore.buffer(_BEACH_MARGIN)
        needs = {
            "land": (self.shore - self.swamp, "water or swamp covers it all. Uncover some"),
            "swamp": (self.swamp, "water covers it all. Uncover some"),
            "water": (self._ground, "it is all in the sea. Draw it over land"),
            "streams": (self.shore, "it is all in the water. Run it onto land"),
            "piers": (shoals, "it covers no water near the shore. Draw it out from the coast"),
            "beaches": (coast, "it is on no shoreline. Draw it across the coast"),
        }
        for key, (place, why) in needs.items():
            there = place & self.table if self._drawn[key] else place
            for number, shape in enumerate(self._drawn[key]):
                if (shape & there).area < _SPECK:
                    yield key, number, why
        for number, sheet in enumerate(self.ice):
            if (sheet & sea).area < _SPECK:
                yield "ice", number, "it is all on land or earlier ice. Draw it over open water"
            sea -= sheet

    def _polygon(self, points: Sequence[Point], *place: str | int) -> BaseGeometry:
        polygon = shapely.Polygon(np.round(points, DIGITS))
        if polygon.convex_hull.area < _SPECK:
            raise InputError(
                "its points lie in one line.", *place, remedy="Give three or more that do not."
            )
        if not polygon.is_valid:
            where = re.search(r"\[(\S+) (\S+)\]", shapely.is_valid_reason(polygon) or "")
            at = f" at ({float(where[1]):g}, {float(where[2]):g})" if where else ""
            fault = f"its outline crosses or touches itself{at}."
            raise InputError(fault, *place, remedy="List the points in order round it.")
        if (polygon & self.table).area == 0:
            raise _off_table(*place)
        return polygon

    def _strips(self, key: str, written: Sequence[Stream | Bridge]) -> list[BaseGeometry]:
        strips: list[BaseGeometry] = []
        for number, entry in enumerate(written):
            line = shapely.LineString(np.round(entry.line, DIGITS))
            if line.length == 0:
                raise InputError(
                    "it has no length.", key, number, "line", remedy="Give two different points."
                )
            if not line.intersects(self.table):
                raise _off_table(key, number, "line")
            half = entry.width / 2
            strips.append(line.buffer(half, cap_style="square", join_style="mitre", mitre_limit=2))
        return strips


def union(shapes: Iterable[BaseGeometry]) -> BaseGeometry:
    return shapely.union_all([shapely.Polygon(), *shapes])


def polygons(shape: BaseGeometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shapely.normalize(shape)))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def rings(shape: BaseGeometry) -> list[NDArray[np.float64]]:
    """Each outline, closed, and turning so that the area is on its left."""
    outlines = shapely.get_rings(shapely.orient_polygons(polygons(shape)))
    rounded = (shapely.get_coordinates(ring).round(DIGITS) for ring in outlines)
    return [ring[np.append(True, np.diff(ring, axis=0).any(axis=1))] for ring in rounded]


def refuse_too_complex(shape: BaseGeometry, *place: str) -> BaseGeometry:
    """A few hundred points that criss-cross can make a coast of many thousands."""
    corners = sum(len(ring) - 1 for ring in rings(shape))
    if corners > _MOST_CORNERS:
        raise InputError(
            f"its shapes cross so often that their outline has {corners} corners.",
            *place,
            remedy=f"Draw it more simply, with at most {_MOST_CORNERS}.",
        )
    return shape
