"""Areas as plain lists of edges, and where a straight move meets them."""

import math
from typing import Final

from firecon.core.geometry import distance_to_line, length

_FAR: Final = 1e9
_PARALLEL: Final = 1e-12
_JUST_INSIDE: Final = 1e-7


class Segment:
    def __init__(self, x: float, y: float, end_x: float, end_y: float) -> None:
        self.x = x
        self.y = y
        self.end_x = end_x
        self.end_y = end_y
        self.dx = end_x - x
        self.dy = end_y - y
        self.left, self.right = min(x, end_x), max(x, end_x)
        self.bottom, self.top = min(y, end_y), max(y, end_y)

    def written(self) -> list[float]:
        return [self.x, self.y, self.end_x, self.end_y]

    def distance_to(self, x: float, y: float) -> float:
        return distance_to_line(x - self.x, y - self.y, self.dx, self.dy)

    def is_near(self, x: float, y: float, reach: float) -> bool:
        return self.may_be_near(x, y, reach) and self.distance_to(x, y) <= reach

    def may_be_near(self, x: float, y: float, reach: float) -> bool:
        if x < self.left - reach or x > self.right + reach:
            return False
        return self.bottom - reach <= y <= self.top + reach

    def may_meet(self, other: "Segment", reach: float) -> bool:
        if other.right < self.left - reach or other.left > self.right + reach:
            return False
        return other.top >= self.bottom - reach and other.bottom <= self.top + reach

    def crossing(self, edge: "Segment") -> float:
        """The share of the way along at which it crosses an edge; outside 0 to 1 if it does not."""
        turn = self.dx * edge.dy - self.dy * edge.dx
        if abs(turn) < _PARALLEL:
            return -1.0
        x, y = edge.x - self.x, edge.y - self.y
        on_edge = (x * self.dy - y * self.dx) / turn
        return (x * edge.dy - y * edge.dx) / turn if -1e-9 <= on_edge <= 1.0 + 1e-9 else -1.0

    def within(self, x: float, y: float, reach: float) -> tuple[float, float]:
        """The shares of the way between which its line is within reach of a point, if ever."""
        span = self.dx * self.dx + self.dy * self.dy
        px, py = x - self.x, y - self.y
        if span == 0.0:
            return (-_FAR, _FAR) if px * px + py * py <= reach * reach else (_FAR, -_FAR)
        middle = (px * self.dx + py * self.dy) / span
        spare = middle * middle - (px * px + py * py - reach * reach) / span
        if spare < 0.0:
            return _FAR, -_FAR
        return middle - math.sqrt(spare), middle + math.sqrt(spare)

    def cut_near(self, edge: "Segment", reach: float, cuts: list[float]) -> None:
        """Add where it comes within reach of an edge, and where it leaves."""
        if not self.may_meet(edge, reach):
            return
        first, last = self.within(edge.x, edge.y, reach)
        enters, leaves = self.within(edge.end_x, edge.end_y, reach)
        first, last = min(first, enters), max(last, leaves)
        span = math.sqrt(edge.dx * edge.dx + edge.dy * edge.dy)
        turn = self.dx * edge.dy - self.dy * edge.dx
        for side in range(2 if abs(turn) > _PARALLEL else 0):
            aside = (reach if side == 0 else -reach) / span
            x, y = edge.x + aside * edge.dy - self.x, edge.y - aside * edge.dx - self.y
            if 0.0 <= (x * self.dy - y * self.dx) / turn <= 1.0:
                share = (x * edge.dy - y * edge.dx) / turn
                first, last = min(first, share), max(last, share)
        _add_cut(first, cuts)
        _add_cut(last, cuts)


def _add_cut(share: float, cuts: list[float]) -> None:
    if 0.0 < share <= 1.0:
        cuts.append(share)


def _on_rim(edge: Segment, width: float, height: float) -> bool:
    return edge.right <= 0.0 or edge.left >= width or edge.top <= 0.0 or edge.bottom >= height


class _Ring:
    """One closed outline, and the box round it that rules most questions out at once."""

    def __init__(self, edges: list[Segment]) -> None:
        self.edges = edges
        self.box = Segment(
            min([edge.left for edge in edges]),
            min([edge.bottom for edge in edges]),
            max([edge.right for edge in edges]),
            max([edge.top for edge in edges]),
        )


class Area:
    """Any number of polygons, with holes, as the edges of each outline."""

    def __init__(self, rings: list[list[Segment]], table_width: float, table_height: float) -> None:
        self.edges = [edge for ring in rings for edge in ring]
        self._inner = [e for e in self.edges if not _on_rim(e, table_width, table_height)]
        self._rings = [_Ring(ring) for ring in rings if ring]
        # A shape holds its left and bottom edges only. At the table's rim it must hold the others.
        self._most_x = table_width - _JUST_INSIDE
        self._most_y = table_height - _JUST_INSIDE

    def holds(self, x: float, y: float) -> bool:
        in_x = self._most_x if x > self._most_x else x
        in_y = self._most_y if y > self._most_y else y
        inside = False
        for ring in self._rings:
            box = ring.box
            if x < box.left or x > box.right or y < box.bottom or y > box.top:
                continue
            for edge in ring.edges:
                if edge.bottom <= in_y < edge.top:
                    inside = inside != (in_x < edge.x + (in_y - edge.y) * edge.dx / edge.dy)
        return inside

    def has_edge_near(self, x: float, y: float, reach: float) -> bool:
        for ring in self._rings:
            if ring.box.may_be_near(x, y, reach):
                for edge in ring.edges:
                    if edge.is_near(x, y, reach):
                        return True
        return False

    def nearest(self, x: float, y: float, rim: bool = True) -> tuple[float, float]:
        """The nearest point of its outline, with or without what runs along the table's `rim`."""
        best_x, best_y, least = x, y, _FAR
        for edge in self.edges if rim else self._inner:
            if edge.is_near(x, y, least):
                along = (x - edge.x) * edge.dx + (y - edge.y) * edge.dy
                share = max(0.0, min(1.0, along / (edge.dx * edge.dx + edge.dy * edge.dy)))
                best_x, best_y = edge.x + share * edge.dx, edge.y + share * edge.dy
                least = length(best_x - x, best_y - y)
        return best_x, best_y

    def is_crossed_by(self, line: Segment) -> bool:
        for edge in self.edges:
            if line.may_meet(edge, 0.0) and 0.0 < line.crossing(edge) < 1.0:
                return True
        return False

    def cut(self, line: Segment, cuts: list[float]) -> None:
        """Add where a line crosses its edges."""
        for ring in self._rings:
            if line.may_meet(ring.box, 0.0):
                for edge in ring.edges:
                    if line.may_meet(edge, 0.0):
                        _add_cut(line.crossing(edge), cuts)

    def cut_near(self, line: Segment, reach: float, cuts: list[float]) -> None:
        for ring in self._rings:
            if line.may_meet(ring.box, reach):
                for edge in ring.edges:
                    line.cut_near(edge, reach, cuts)
