"""What a game says of its house rules and its printed tables."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from firecon.core.rules import Rule
from firecon.core.rules.hooks import RuleList
from firecon.core.rules.own_rules import OwnRules

B = TypeVar("B", bound=RuleList[Any])


class GameRules(Generic[B]):
    """A game with no tables for a rule set to change needs only `base` and `rulebook`."""

    base: type[Rule]  # what its house rules are subclasses of
    rulebook: type[B]  # made from the rules that are on, and those that are known but off
    id_pattern = ""  # matches the start of the ids by which logs cite its standard rules
    built_in: Sequence[type[Rule]] = ()
    own: type[OwnRules] = OwnRules  # the rule that applies a rule set's tables and weapons

    def table_values(self, rulebook: B) -> dict[str, object]:
        """Every price and table value in force, by the key that a rule set changes it with."""
        return {}
