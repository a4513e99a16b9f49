"""The naval game with some house rules on."""

from collections.abc import Sequence

from firecon.core.rules.hooks import LeastHook, RuleList, SummedHook
from firecon.games.ogre.houserule import NavalRule
from firecon.games.ogre.tables import printed_tables


class NavalRulebook(RuleList[NavalRule]):
    def __init__(self, rules: Sequence[NavalRule] = (), dormant: Sequence[NavalRule] = ()) -> None:
        super().__init__(rules, dormant)
        tables = printed_tables()
        for rule in self.rules:
            tables = rule.amend_tables(tables)
        self.tables = tables
        self.move_shift = SummedHook(self.rules, NavalRule.move_shift)
        self.seen_within = LeastHook(self.rules, NavalRule.seen_within)
