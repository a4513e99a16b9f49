"""Picking one of some options, in either game."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from firecon.core.decisions import Choose
from firecon.core.state import State
from firecon.core.validation.errors import IllegalAnswerError
from firecon.play.asking import Answer, DecisionAsker, Preview, Question, ShownOdds, Written
from firecon.play.scenes import PieceId
from firecon.play.sight import Sight
from firecon.render.maps.scenes import Spot


@dataclass(frozen=True, kw_only=True)
class ChoiceOption:
    name: str
    piece: PieceId | None = None  # a click on it picks this option
    spot: Spot | None = None  # where this option would put something
    odds: ShownOdds | None = None
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class ChooseQuestion(Question):
    """Answer with an option's place in the list, from 0."""

    kind: Literal["choose"] = "choose"
    options: list[ChoiceOption]


class ChooseAsker(DecisionAsker[Choose]):
    """`options`, if given, are in the engine's order, and `nothing` is the one that does nothing.

    With `by_piece` they go out by their pieces' names and ids, for its order may betray a decoy.
    `same_as` leaves out options that are as good as others, and says which those are.
    """

    def __init__(
        self,
        decision: Choose,
        sight: Sight[State],
        options: list[ChoiceOption] | None = None,
        *,
        piece: PieceId | None = None,
        nothing: int | None = None,
        by_piece: bool = False,
        same_as: dict[int, int] | None = None,
    ) -> None:
        super().__init__(decision, sight)
        self._given = options
        self._piece = piece
        self._nothing = nothing
        self._by_piece = by_piece
        self._same_as = same_as or {}

    def options(self) -> list[ChoiceOption]:
        """In the engine's order."""
        names = self.decision.option_names()
        return self._given or [ChoiceOption(name=self.sight.words(name)) for name in names]

    @cached_property
    def _options(self) -> list[ChoiceOption]:
        return self.options()

    @cached_property
    def _listed(self) -> list[int]:
        """The engine's numbers for the options, in the order shown."""
        numbers = [number for number in range(self.decision.count) if number not in self._same_as]
        if self._by_piece:
            numbers.sort(key=lambda number: _as_mapped(self._options[number]))
        return numbers

    def question(self) -> Question:
        return ChooseQuestion(
            topic=self.decision.topic,
            text=self.sight.words(self.decision.question()),
            piece=self._piece,
            may_pass=self._nothing is not None,
            options=[self._options[number] for number in self._listed],
        )

    def offers(self, answer: Answer) -> bool:
        return type(answer) is int and 0 <= answer < len(self._listed)

    def written(self, answer: Answer) -> Written:
        if not self.offers(answer):
            raise IllegalAnswerError("Choose one of the options.")
        return [self._listed[answer]]

    def shown(self, written: object) -> Answer:
        assert isinstance(written, int)
        return self._listed.index(self._same_as.get(written, written))

    def preview(self, answer: Answer) -> Preview:
        if answer is None:  # nothing is picked yet, which is no fault
            return Preview()
        checked = super().preview(answer)
        odds = None if checked.refusal else self._options[self._listed[answer]].odds
        return Preview(odds=[odds]) if odds else checked

    def passing(self) -> Written | None:
        return None if self._nothing is None else [self._nothing]

    def forced(self) -> Written | None:
        return [0] if self.decision.count == 1 else None


def _as_mapped(option: ChoiceOption) -> tuple[str, str]:
    return ("", "") if option.piece is None else (option.name, option.piece)
