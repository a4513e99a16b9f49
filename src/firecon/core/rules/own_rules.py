"""The house rule that carries a rule set's tables and weapons. Each game applies them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self

from firecon.core.rules import AddStep, Rule
from firecon.core.rules.merging import merged
from firecon.core.state import State, Step
from firecon.core.validation.forms import ByName

if TYPE_CHECKING:
    from firecon.core.engine.referee import Referee

YOUR_RULES = "your-rules"


class OwnRules(Rule):
    name = YOUR_RULES

    # As they were written, so that they travel to workers and into saved games as plain data.
    tables: ByName[Any] = {}
    weapons: ByName[Any] = {}

    def under(self, other: "OwnRules") -> Self:
        """These changes, with another's laid over them."""
        return self.model_validate(merged(dict(self), dict(other)))

    def counts_once(self) -> bool:
        """A price has no roll to be credited with, so changed tables count once a battle."""
        return bool(self.tables)

    def turn_changes(self) -> Sequence[AddStep]:
        return [AddStep(Step(YOUR_RULES, _count_once), after="begin")] if self.counts_once() else []


def _count_once(referee: "Referee[State]") -> None:
    if referee.state.turn == 1 and YOUR_RULES not in referee.state.slots:
        referee.state.slot(YOUR_RULES)
        referee.state.tally.rule_acted(YOUR_RULES)
