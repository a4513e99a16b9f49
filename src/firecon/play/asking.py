"""Putting what a battle waits for to a person, and taking their answer."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from firecon.core.decisions import Allot, Choose, Decision
from firecon.core.engine.referee import Commander
from firecon.core.state import State
from firecon.core.validation.errors import IllegalAnswerError
from firecon.play.scenes import PieceId, Zone
from firecon.play.sight import Sight
from firecon.render.maps.scenes import Spot

D = TypeVar("D", bound=Decision[Any])

Answer = Any  # as JSON, in the form that its question's kind describes
Written = list[object]  # the answers that it comes to, as a `Match` takes them


@dataclass(frozen=True)
class FollowUp:
    """Among the `Written`, an answer to a question that is yet to come, and may not.

    It is tried only on a question to the same side in the same step, and gives nothing if it
    does not suit that one.
    """

    written: Callable[[Decision[Any]], Written]


@dataclass(frozen=True, kw_only=True)
class Question:
    """Each kind adds a `kind`, and all that its form needs."""

    topic: str
    text: str
    piece: PieceId | None = None  # that it is about
    may_pass: bool = False  # doing nothing is an answer


@dataclass(frozen=True, kw_only=True)
class ShownOdds:
    """The exact odds of one shot, or of all the fire at one target."""

    title: str
    words: str  # in brief, as in "2 dice: 1.6 damage, 75% for any"
    mean: float
    distribution: dict[int, float] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Preview:
    """What an answer would do, and why it is forbidden if it is."""

    refusal: str = ""
    rule: str = ""
    paths: list[list[Spot]] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    odds: list[ShownOdds] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @classmethod
    def refusing(cls, refusal: IllegalAnswerError, sight: Sight[State]) -> "Preview":
        return cls(refusal=sight.words(str(refusal)), rule=refusal.rule)


class Asker:
    """It only reads the battle. Bad answers raise `IllegalAnswerError`."""

    related_topics: tuple[str, ...] = ()  # the topics that it puts as one question

    def question(self) -> Question:
        raise NotImplementedError

    def written(self, answer: Answer) -> Written:
        raise NotImplementedError

    def shown(self, written: object) -> Answer:
        """The other way from `written`."""
        return written

    def preview(self, answer: Answer) -> Preview:
        raise NotImplementedError

    def suggestion(self, captain: Commander) -> Answer:
        raise NotImplementedError

    def passing(self) -> Written | None:
        """Doing nothing, if that is an answer."""
        return None

    def forced(self) -> Written | None:
        """The only answer, if there is nothing to decide."""
        return None


class DecisionAsker(Asker, Generic[D]):
    """For a decision that is answered as the engine writes it."""

    def __init__(self, decision: D, sight: Sight[State]) -> None:
        self.decision = decision
        self.sight = sight

    def written(self, answer: Answer) -> Written:
        return [answer]

    def suggestion(self, captain: Commander) -> Answer:
        decision, sight = self.decision, self.sight
        # One that lists its targets has them in the engine's order, and the view must agree.
        lists = isinstance(decision, Allot | Choose)
        view = sight.battle.view(decision.side) if lists else sight.view_for_advice(decision.side)
        return self.shown(decision.write(captain.answer(view, decision)))

    def preview(self, answer: Answer) -> Preview:
        try:
            refusal = self.decision.refusal(self.decision.read(self.written(answer)[0]))
        except IllegalAnswerError as error:
            refusal = error
        return Preview() if refusal is None else Preview.refusing(refusal, self.sight)
