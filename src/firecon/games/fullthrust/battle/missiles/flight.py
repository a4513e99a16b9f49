"""One turn's move of a missile (FT-MT-2)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from firecon.core.decisions import Decision
from firecon.core.dice import Randomness
from firecon.core.geometry import TOLERANCE, course_x, course_y, turned
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.attack import MissileBuild
from firecon.games.fullthrust.battle.incoming import Incoming

STEER: Final = "steer missile"

_ABSURD: Final = 10**9


class Flight:
    """Points of turn at the start and at the midpoint, to starboard if positive, and a distance."""

    def __init__(self, at_start: int, at_midpoint: int, distance: float) -> None:
        self.at_start = at_start
        self.at_midpoint = at_midpoint
        self.distance = distance

    def end(self, x: float, y: float, course: int) -> tuple[float, float, int]:
        first = course + self.at_start
        final = turned(first, self.at_midpoint)
        half = self.distance / 2.0
        x += half * (course_x(first) + course_x(final))
        return x, y + half * (course_y(first) + course_y(final)), final

    def written(self) -> list[object]:
        return [self.at_start, self.at_midpoint, self.distance]


def read_flight(written: object) -> Flight:
    if isinstance(written, list) and len(written) == 3:
        start, midpoint, distance = written
        numbers = all(type(n) in (int, float) and not abs(n) > _ABSURD for n in written)
        if numbers and start in range(-12, 13) and midpoint in range(-12, 13):
            return Flight(int(start), int(midpoint), float(distance))
    raise IllegalAnswerError(
        f"{written!r} is not a move.",
        remedy="Write [turn at the start, turn at the midpoint, distance].",
    )


@mypyc_attr(allow_interpreted_subclasses=True)
class Steer(Decision[Flight]):
    """A missile's move from a point. `ship_moves` is how many the ships make before it attacks."""

    def __init__(
        self,
        marker: Incoming,
        build: MissileBuild,
        x: float,
        y: float,
        course: int,
        ship_moves: int,
    ) -> None:
        super().__init__(STEER, marker.ship.side, marker.ship.unit)
        self.marker = marker
        self.build = build
        self.x = x
        self.y = y
        self.course = course
        self.ship_moves = ship_moves

    def question(self) -> str:
        start = f"({self.x:.2f}, {self.y:.2f}) on course {self.course}"
        return f"How does {self.marker.name()} move from {start}?"

    def refusal(self, answer: Flight) -> IllegalAnswerError | None:
        build = self.build
        if not 0 <= answer.distance <= build.speed_mu + TOLERANCE:
            return IllegalAnswerError(f"It moves 0 to {build.speed_mu:g} MU.", "FT-MT-2")
        if (
            abs(answer.at_start) > build.turn_at_start
            or abs(answer.at_midpoint) > build.turn_at_midpoint
        ):
            most = (
                f"{build.turn_at_start} at the start, and {build.turn_at_midpoint} at the midpoint"
            )
            return IllegalAnswerError(f"It turns at most {most}.", "FT-MT-2")
        return None

    def at_random(self, randomness: Randomness) -> Flight:
        start, midpoint = self.build.turn_at_start, self.build.turn_at_midpoint
        return Flight(
            randomness.below(2 * start + 1) - start,
            randomness.below(2 * midpoint + 1) - midpoint,
            randomness.between(0.0, self.build.speed_mu),
        )

    def write(self, answer: Flight) -> object:
        return answer.written()

    def read(self, written: object) -> Flight:
        return read_flight(written)
