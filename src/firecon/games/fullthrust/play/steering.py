"""One move of a missile."""

from dataclasses import dataclass, replace
from typing import Literal

from firecon.games.fullthrust.battle.missiles.flight import Flight, Steer
from firecon.play.asking import Answer, Preview, Question
from firecon.play.guided import GuidedAsker
from firecon.play.placing import Landmark, landmarks_of
from firecon.render.maps.scenes import Spot


@dataclass(frozen=True, kw_only=True)
class MissilePath:
    """A pair of turns, and its path at full distance. A shorter move is that path, scaled."""

    at_start: int
    at_midpoint: int
    path: list[Spot]


@dataclass(frozen=True, kw_only=True)
class SteerQuestion(Question):
    """Answer with [turn at the start, turn at the midpoint, distance]. Starboard is positive."""

    kind: Literal["steer"] = "steer"
    farthest: float
    ways: list[MissilePath]
    landmarks: list[Landmark]


class SteerAsker(GuidedAsker[Steer]):
    def question(self) -> Question:
        build = self.decision.build
        ways = [
            MissilePath(at_start=a, at_midpoint=b, path=self._path(Flight(a, b, build.speed_mu)))
            for a in range(-build.turn_at_start, build.turn_at_start + 1)
            for b in range(-build.turn_at_midpoint, build.turn_at_midpoint + 1)
        ]
        return SteerQuestion(
            **self.question_fields(),
            farthest=build.speed_mu,
            ways=ways,
            landmarks=landmarks_of(self),
        )

    def preview(self, answer: Answer) -> Preview:
        preview = super().preview(answer)
        if preview.refusal:
            return preview
        return replace(preview, paths=[self._path(self.decision.read(answer))])

    def _path(self, flight: Flight) -> list[Spot]:
        start = self.decision
        legs = (Flight(flight.at_start, 0, flight.distance / 2), flight)
        return [(start.x, start.y), *(leg.end(start.x, start.y, start.course)[:2] for leg in legs)]
