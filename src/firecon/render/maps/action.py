"""What happened between two scenes, read from the log: who went where, and who fired on whom."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from firecon.core.events import Record
from firecon.core.geometry import course_x, course_y
from firecon.render.maps.scenes import MapPiece, Marker, Spot


@dataclass(frozen=True)
class FireLine:
    side: int
    path: tuple[Spot, ...]
    missiles: bool


class TurnAction:
    """An event that it does not know, such as a plug-in's, is left to the log."""

    def __init__(self, pieces: Sequence[MapPiece], events: Iterable[Record]) -> None:
        self._pieces = pieces
        self._numbers = {piece.name: number for number, piece in enumerate(pieces)}
        self.tracks: list[list[Spot]] = [[] if p.state == "waiting" else [p.at] for p in pieces]
        self.markers: list[Marker] = []
        self.fire: list[FireLine] = []
        for event in events:
            self._follow(event)

    def _follow(self, event: Record) -> None:
        match event:
            case {
                "kind": "moved",
                "ship": str(ship),
                "x": float(x),
                "y": float(y),
                "course": int(course),
                "velocity": int(velocity),
                "order": str(order),
            }:
                # FT-MOVE-3: a ship that turns runs the larger half of its move on its new course.
                leg = velocity - velocity // 2 if {"P", "S"} & set(order) else 0
                self._move(ship, [(x - leg * course_x(course), y - leg * course_y(course)), (x, y)])
            case {"kind": "moved", "unit": str(unit), "path": list(path)}:
                self._move(unit, _spots(path))
            case {
                "kind": "corrected",
                "piece": str(name),
                "at": [float(x), float(y)],
                "held": False,
            }:
                self._move(name, [(x, y)])
            case {"kind": "salvo-placed", "ship": str(ship), "x": float(x), "y": float(y)}:
                self._mark("salvo", ship, (x, y))
                self._fire(ship, [(x, y)], missiles=True)
            case {"kind": "missile-moved", "missile": str(name), "x": float(x), "y": float(y)}:
                self._mark("missile", name, (x, y))
            case {"kind": "cruise-launched", "by": str(by), "route": list(route)}:
                self._fire(by, _spots(route), missiles=True)
            case {"kind": "volley-launched", "ship": str(ship), "target": str(target)}:
                self._fire(ship, self._where(target), missiles=True)
            case {"kind": "shot", "ship": str(by), "target": str(target)} | {
                "kind": "attacked" | "charge-dropped",
                "by": str(by),
                "target": str(target),
            }:
                self._fire(by, self._where(target), missiles=False)

    def _owner(self, name: str) -> int | None:
        """The piece that a name such as "Wasp's gun" belongs to."""
        while name and name not in self._numbers:
            name = name.rpartition("'s ")[0]
        return self._numbers.get(name)

    def _where(self, name: str) -> list[Spot]:
        number = self._owner(name)
        return [] if number is None else self.tracks[number][-1:]

    def _move(self, name: str, path: list[Spot]) -> None:
        if name in self._numbers:
            self.tracks[self._numbers[name]] += path

    def _mark(self, kind: str, name: str, at: Spot) -> None:
        number = self._owner(name)
        if number is not None:
            self.markers.append(Marker(kind, self._pieces[number].side, at))

    def _fire(self, name: str, path: list[Spot], missiles: bool) -> None:
        number = self._owner(name)
        if number is not None and path:
            self.fire.append(
                FireLine(self._pieces[number].side, (*self._where(name), *path), missiles)
            )


def _spots(path: list[list[float]]) -> list[Spot]:
    return [(x, y) for x, y in path]
