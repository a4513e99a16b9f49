"""What happened between two scenes, read from the log: who went where, and who fired on whom."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from firecon.core.events import MISREADINGS, Record, with_marks
from firecon.core.mentions import pieces_in, plain
from firecon.render.maps.scenes import MapPiece, Marker, Spot


@dataclass(frozen=True)
class FireLine:
    side: int
    path: tuple[Spot, ...]
    missiles: bool


class TurnAction:
    """A game's `trace` draws each event here. Its facts are marked with their pieces' ids."""

    def __init__(self, pieces: Sequence[MapPiece]) -> None:
        self._pieces = pieces
        self.tracks: list[list[Spot]] = [[] if p.state == "waiting" else [p.at] for p in pieces]
        self.markers: list[Marker] = []
        self.fire: list[FireLine] = []

    def follow(self, events: Iterable[Record], trace: Callable[[Record, Self], None]) -> Self:
        for event in _marked(events):
            match event:
                case {
                    "kind": "corrected",
                    "piece": str(name),
                    "at": [float(x), float(y)],
                    "held": False,
                }:
                    self.move(name, [(x, y)])
                case _:
                    trace(event, self)
        return self

    def move(self, name: str, path: Iterable[Sequence[float]]) -> None:
        number = self._owner(name)
        if number is not None and plain(name) == self._pieces[number].name:  # and not its marker
            self.tracks[number] += [(x, y) for x, y in path]

    def mark(self, kind: str, name: str, at: Spot) -> None:
        number = self._owner(name)
        if number is not None:
            self.markers.append(Marker(kind, self._pieces[number].side, at))

    def fire_at(self, name: str, target: str, missiles: bool = False) -> None:
        self.fire_along(name, self._where(target), missiles)

    def fire_along(self, name: str, path: Sequence[Sequence[float]], missiles: bool) -> None:
        number = self._owner(name)
        if number is not None and path:
            line = (*self._where(name), *((x, y) for x, y in path))
            self.fire.append(FireLine(self._pieces[number].side, line, missiles))

    def _owner(self, name: str) -> int | None:
        """The piece that a name such as "Wasp's gun" belongs to."""
        return next((number for number in pieces_in(name) if number < len(self._pieces)), None)

    def _where(self, name: str) -> list[Spot]:
        number = self._owner(name)
        return [] if number is None else self.tracks[number][-1:]


def _marked(events: Iterable[Record]) -> Iterator[Record]:
    """Without any whose ids are damaged."""
    for event in events:
        with suppress(*MISREADINGS):
            yield with_marks(event)
