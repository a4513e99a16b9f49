"""Turning a guide's hints into what a seat is sent."""

from typing import Any, TypedDict, TypeVar

from firecon.core.decisions import Choose, Decision
from firecon.core.engine.referee import Commander
from firecon.core.guides import Guide, Hint
from firecon.core.state import State
from firecon.core.validation.errors import IllegalAnswerError
from firecon.play.asking import Answer, DecisionAsker, Preview, ShownOdds, Written
from firecon.play.choosing import ChoiceOption, ChooseAsker
from firecon.play.scenes import PieceId, Zone
from firecon.play.sight import Sight

D = TypeVar("D", bound=Decision[Any])


class QuestionFields(TypedDict):
    """Those that every question has."""

    topic: str
    text: str
    piece: PieceId | None
    may_pass: bool


class GuidedAsker(DecisionAsker[D]):
    def __init__(self, decision: D, sight: Sight[State], guide: Guide[D]) -> None:
        super().__init__(decision, sight)
        self.guide = guide

    def question_fields(self) -> QuestionFields:
        return {
            "topic": self.decision.topic,
            "text": self.sight.words(self.decision.question()),
            "piece": self.piece(self.guide.subject()),
            "may_pass": self.passing() is not None,
        }

    def preview(self, answer: Answer) -> Preview:
        try:
            meant = self.decision.read(self.written(answer)[0])
            refusal = self.decision.refusal(meant)
        except IllegalAnswerError as error:
            refusal = error
        if refusal is not None:
            return Preview.refusing(refusal, self.sight)
        # In the engine's order they could betray a decoy.
        results = sorted(self.guide.results(meant), key=self.rank)
        return Preview(
            zones=[zone for hint in results for zone in self.zones(hint)],
            odds=[odds for hint in results if (odds := self.odds(hint, whole=True))],
            notes=[self.sight.words(hint.words) for hint in results if _is_note(hint)],
        )

    def forced(self) -> Written | None:
        only = self.guide.only_answer()
        return None if only is None else [self.decision.write(only)]

    def advice(self, captain: Commander, order: list[int]) -> Answer | None:
        """By places in the question's own `order`, if the guide can put it to him so."""
        decision = self.guide.reordered(order)
        if decision is None:
            return None
        return decision.write(captain.answer(self.sight.view_by_name(decision.side), decision))

    def piece(self, thing: object) -> PieceId | None:
        return None if thing is None else self.sight.id_of(thing)

    def name(self, hint: Hint, own_name: str = "") -> str:
        if hint.thing is not None and not hint.name:
            return self.sight.name_of(hint.thing)
        return self.sight.words(hint.name or own_name)

    def rank(self, hint: Hint) -> tuple[str, str]:
        """An order that follows from what the map shows."""
        if hint.thing is None:
            return "", ""
        return self.sight.name_of(hint.thing), self.sight.id_of(hint.thing)

    def odds(self, hint: Hint, *, whole: bool = False) -> ShownOdds | None:
        """Only the `whole` has its distribution, which would swell a grid."""
        if hint.odds is None:
            return None
        return ShownOdds(
            title=self.name(hint),
            words=self.sight.words(hint.words),
            mean=hint.odds.mean,
            distribution=hint.odds.odds().distribution if whole else {},
        )

    def note(self, hint: Hint) -> str:
        return self.sight.words(hint.words) if _is_note(hint) else ""

    def zones(self, hint: Hint) -> list[Zone]:
        return [
            Zone(at=a.at, radius=a.radius, bearings=a.bearings, label=self.sight.words(a.label))
            for a in hint.areas
        ]


class GuidedChoice(ChooseAsker):
    def __init__(self, decision: Choose, sight: Sight[State], guide: Guide[Choose]) -> None:
        self._guided = GuidedAsker(decision, sight, guide)
        piece = self._guided.piece(guide.subject())
        idle = guide.idle_option()
        super().__init__(decision, sight, piece=piece, nothing=idle, by_piece=guide.of_pieces)

    def options(self) -> list[ChoiceOption]:
        guided = self._guided
        hints = map(guided.guide.option, range(self.decision.count))
        return [
            ChoiceOption(
                name=guided.name(hint, name),
                piece=guided.piece(hint.thing),
                spot=hint.spot,
                odds=guided.odds(hint, whole=True),
                note=guided.note(hint),
            )
            for hint, name in zip(hints, self.decision.option_names(), strict=True)
        ]

    def preview(self, answer: Answer) -> Preview:
        """An option's odds are beside it already."""
        if not self.offers(answer):
            return super().preview(answer)
        return self._guided.preview(self.written(answer)[0])

    def suggestion(self, captain: Commander) -> Answer:
        advice = self._guided.advice(captain, self._listed)
        return super().suggestion(captain) if advice is None else advice

    def forced(self) -> Written | None:
        return super().forced() or self._guided.forced()


def _is_note(hint: Hint) -> bool:
    return hint.odds is None and bool(hint.words)
