"""Laying a scene out in a picture's units, for the map template to draw."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from firecon.render.maps.scenes import MapPiece, Setting, Spot

_LONGEST = 720  # the picture's longer side
_MARGIN = 14
_TALLEST = 0.8  # a tall table sits in a wider picture, so that it does not fill the screen
_CLOSEST = 0.4  # the least share of the table's width that a close view shows
_CLEARANCE = 45  # round what a close view must show
# Places for a label round its piece, best first, and the room that each of them needs.
_LABEL_PLACES = [(0, -21), (0, 21), (26, 0), (-26, 0), (21, -17), (-21, -17), (21, 17), (-21, 17)]
_LABEL_SIZE = (25, 16)


@dataclass(frozen=True)
class Counter:
    piece: MapPiece
    code: str
    at: str
    heading: float
    label_at: Spot  # from the piece


@dataclass(frozen=True)
class MapView:
    box: str  # an SVG viewBox
    size: float  # its share of the whole picture's width; counters shrink by as much


class Projection:
    """The picture's y axis runs down, and the table's up."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.scale = _LONGEST / max(setting.width, setting.height)
        self.width, self.height = setting.width * self.scale, setting.height * self.scale
        self.grid = 6 * math.ceil(max(setting.width, setting.height) / 120)
        self._beside = _MARGIN + max(0.0, self.height / _TALLEST - self.width) / 2

    def view(self, spots: Sequence[Spot] = ()) -> MapView:
        """The whole table, or as close as will show these spots."""
        whole = (self.width + 2 * self._beside, self.height + 2 * _MARGIN)
        corner, size = [-self._beside, -_MARGIN], 1.0
        if spots:
            places = zip(*map(self.place, spots), strict=True)
            spans = [(min(axis) - _CLEARANCE, max(axis) + _CLEARANCE) for axis in places]
            needed = ((high - low) / full for (low, high), full in zip(spans, whole, strict=True))
            size = min(1.0, max(_CLOSEST, *needed))
            corner = [
                min(max(edge, (low + high - size * full) / 2), edge + (1 - size) * full)
                for edge, (low, high), full in zip(corner, spans, whole, strict=True)
            ]
        box = (*corner, size * whole[0], size * whole[1])
        return MapView(" ".join(f"{edge:.0f}" for edge in box), size)

    def place(self, spot: Spot) -> Spot:
        return spot[0] * self.scale, self.height - spot[1] * self.scale

    def at(self, spot: Spot) -> str:
        return "{:.0f} {:.0f}".format(*self.place(spot))

    def path(self, lines: Iterable[Sequence[Spot]]) -> str:
        return "".join(f"M{' '.join(map(self.at, line))}" for line in lines if len(line) > 1)

    def grid_lines(self) -> str:
        width, height = self.setting.width, self.setting.height
        up = [[(x, 0.0), (x, height)] for x in range(self.grid, math.ceil(width), self.grid)]
        across = [[(0.0, y), (width, y)] for y in range(self.grid, math.ceil(height), self.grid)]
        return self.path([*up, *across])

    def counters(
        self, pieces: Iterable[tuple[MapPiece, str, float]], view: MapView
    ) -> list[Counter]:
        """Each piece with its code and heading. One that left by an edge is shown at that edge."""
        listed = list(pieces)
        spots = [self._inside(self.place(piece.at)) for piece, _, _ in listed]
        taken, size, counters = list(spots), view.size, []
        for (piece, code, heading), (x, y) in zip(listed, spots, strict=True):
            near = [((a - x) / size, (b - y) / size) for a, b in taken]
            inside = [(a, b) for a, b in _LABEL_PLACES if self._holds((x + a * size, y + b * size))]
            dx, dy = _clearest(inside or _LABEL_PLACES, near)
            taken.append((x + dx * size, y + dy * size))
            counters.append(Counter(piece, code, f"{x:.0f} {y:.0f}", heading, (dx, dy)))
        return counters

    def _holds(self, spot: Spot) -> bool:
        return self._inside(spot) == spot

    def _inside(self, spot: Spot) -> Spot:
        return min(max(spot[0], 0), self.width), min(max(spot[1], 0), self.height)


def _clearest(places: Sequence[Spot], taken: Sequence[Spot]) -> Spot:
    near = [(x, y) for x, y in taken if max(abs(x), abs(y)) < 3 * _LABEL_SIZE[0]]

    def overlap(place: Spot) -> float:
        gaps = ((abs(place[0] - x), abs(place[1] - y)) for x, y in near)
        return sum(max(0, _LABEL_SIZE[0] - dx) * max(0, _LABEL_SIZE[1] - dy) for dx, dy in gaps)

    return min(places, key=overlap)


def bearing(track: Sequence[Spot], otherwise: float) -> float:
    """The heading of a track's last leg, in degrees clockwise from up.

    >>> bearing([(0, 0), (0, 5), (3, 5), (3, 5)], 0), bearing([(1, 1)], 45)
    (90.0, 45)
    """
    legs = [
        (end[0] - start[0], end[1] - start[1]) for start, end in pairwise(track) if start != end
    ]
    return math.degrees(math.atan2(*legs[-1])) if legs else otherwise
