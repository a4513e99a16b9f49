"""A decision of a class that has no form of its own, such as a plug-in's."""

from dataclasses import dataclass
from typing import Any, Literal

from firecon.core.decisions import Allot, Choose, Decision, Place
from firecon.core.validation.errors import IllegalAnswerError
from firecon.play.asking import Answer, DecisionAsker, Question, Written

_MISREADINGS = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, RuntimeError)


@dataclass(frozen=True, kw_only=True)
class WrittenQuestion(Question):
    """Answer with whatever JSON the decision reads. A suggestion shows its form."""

    kind: Literal["written"] = "written"


class WrittenAsker(DecisionAsker[Decision[Any]]):
    def question(self) -> Question:
        try:
            text = self.sight.words(self.decision.question())
        except NotImplementedError:
            text = f"What is your answer to {self.decision.topic!r}?"
        return WrittenQuestion(topic=self.decision.topic, text=text)

    def written(self, answer: Answer) -> Written:
        # A plug-in's reader may expect only what its own `write` gives.
        try:
            self.decision.refusal(self.decision.read(answer))
        except _MISREADINGS as error:
            fault = "That is not in the form that this question takes. Suggest shows the form."
            raise IllegalAnswerError(fault) from error
        return [answer]


def is_worded(decision: Decision[Any]) -> bool:
    """A plug-in that was written for the lab alone may not have named its question or its parts."""
    try:
        decision.question()
        if isinstance(decision, Choose | Place):
            decision.option_names()
        elif isinstance(decision, Allot):
            decision.item_names()
            decision.target_names()
    except NotImplementedError:
        return False
    return True
