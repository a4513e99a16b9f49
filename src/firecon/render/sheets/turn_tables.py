"""The parts of the quick reference that every game has."""

from collections.abc import Sequence
from typing import Any

from firecon.core.rules import amend_turn
from firecon.core.rules.hooks import RuleList
from firecon.core.rules.own_rules import YOUR_RULES
from firecon.core.sheets import Table
from firecon.core.state import Step

_BOOKKEEPING = ("begin", "end", YOUR_RULES)


def step_names(steps: Sequence[Step], rulebook: RuleList[Any]) -> list[str]:
    """What players do in a turn, once the house rules have changed it."""
    turn = amend_turn(steps, rulebook.rules)
    return [step.name for step in turn if step.name not in _BOOKKEEPING]


def turn_table(title: str, names: Sequence[str]) -> Table:
    return Table(title, note=" \N{RIGHTWARDS ARROW} ".join(names))


def house_rule_tables(rulebook: RuleList[Any]) -> list[Table]:
    """The rules' own tables, and a line for each rule that has none or has options changed."""
    tables: list[Table] = []
    rows = []
    for rule in (rule for rule in rulebook.rules if rule.name != YOUR_RULES):
        own = rule.reference_tables(rulebook)
        tables += own
        changed = rule.model_dump(exclude_defaults=True)
        options = ", ".join(f"{name} = {value}" for name, value in changed.items())
        if options or not own:
            rows.append((rule.name, f"{'' if own else rulebook.summary(rule.name)} {options}"))
    return [*tables, Table("Also in force", rows=rows)] if rows else tables
