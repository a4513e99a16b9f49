"""The naval game with some house rules on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from firecon.core.rules import bind
from firecon.core.rules.hooks import RuleList, SummedHook
from firecon.core.rules.precedence import amended
from firecon.games.ogre.houserule import NavalRule
from firecon.games.ogre.tables import printed_tables

if TYPE_CHECKING:
    from firecon.games.ogre.battle.observer import NavalObserver


class NavalRulebook(RuleList[NavalRule]):
    def __init__(self, rules: Sequence[NavalRule] = (), dormant: Sequence[NavalRule] = ()) -> None:
        super().__init__(rules, dormant)
        self.tables = amended(printed_tables(), bind(self.rules, NavalRule.amend_tables))
        self.move_shift = SummedHook(self.rules, NavalRule.move_shift)

        served = [hook for rule in self.rules for hook in rule.asks]
        called_on = [
            rule
            for rule in self.dormant
            if any(hook not in served and bind(self.rules, hook) for hook in rule.asks)
        ]
        observers = [rule.observer(self.rules) for rule in self.rules + called_on]
        self.observers: list[NavalObserver] = [each for each in observers if each is not None]
