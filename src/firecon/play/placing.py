"""Putting a marker somewhere on the table."""

from dataclasses import dataclass
from typing import Any, Literal

from firecon.core.decisions import Place
from firecon.core.validation.errors import IllegalAnswerError
from firecon.play.asking import Answer, Question, Written
from firecon.play.guided import GuidedAsker
from firecon.play.scenes import PieceId, Zone
from firecon.render.maps.scenes import Spot


@dataclass(frozen=True, kw_only=True)
class Landmark:
    """A spot worth going to, or going near. A click on its piece means that spot."""

    name: str
    at: Spot
    piece: PieceId | None


@dataclass(frozen=True, kw_only=True)
class Placing:
    name: str
    group: str
    zones: list[Zone]  # where it is allowed; with none, the question does not say
    spot: Spot | None  # where it goes, if that is not the player's to choose
    piece: PieceId | None  # a click on it picks this option


@dataclass(frozen=True, kw_only=True)
class PlaceQuestion(Question):
    """Answer with [an option's place from 0, x, y], or null to pass."""

    kind: Literal["place"] = "place"
    options: list[Placing]
    landmarks: list[Landmark]


class PlaceAsker(GuidedAsker[Place]):
    def question(self) -> Question:
        named = [
            (self.guide.option(n), name) for n, name in enumerate(self.decision.option_names())
        ]
        options = [
            Placing(
                name=self.name(hint, name),
                group=hint.group,
                zones=self.zones(hint),
                spot=hint.spot,
                piece=self.piece(hint.thing),
            )
            for hint, name in named
        ]
        return PlaceQuestion(
            **self.question_fields(), options=options, landmarks=landmarks_of(self)
        )

    def written(self, answer: Answer) -> Written:
        if isinstance(answer, list) and None in answer[1:]:
            raise IllegalAnswerError("Click the map, or give both x and y.")
        placement = self.decision.read(answer)
        if placement is not None and not 0 <= placement.option < len(self.decision.option_names()):
            raise IllegalAnswerError("Choose one of the options.")
        return [answer]

    def passing(self) -> Written | None:
        return [None] if self.decision.refusal(None) is None else None


def landmarks_of(asker: GuidedAsker[Any]) -> list[Landmark]:
    return [
        Landmark(name=asker.name(hint), at=hint.spot, piece=asker.piece(hint.thing))
        for hint in sorted(asker.guide.landmarks(), key=asker.rank)
        if hint.spot is not None
    ]
