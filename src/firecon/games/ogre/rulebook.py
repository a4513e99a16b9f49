"""The naval game with some house rules on."""

from collections.abc import Sequence

from firecon.core.rules import bind
from firecon.core.rules.hooks import LeastHook, RuleList, SummedHook
from firecon.core.rules.precedence import amended
from firecon.games.ogre.houserule import NavalRule
from firecon.games.ogre.tables import printed_tables


class NavalRulebook(RuleList[NavalRule]):
    def __init__(self, rules: Sequence[NavalRule] = (), dormant: Sequence[NavalRule] = ()) -> None:
        super().__init__(rules, dormant)
        self.tables = amended(printed_tables(), bind(self.rules, NavalRule.amend_tables))
        self.move_shift = SummedHook(self.rules, NavalRule.move_shift)
        self.seen_within = LeastHook(self.rules, NavalRule.seen_within)
