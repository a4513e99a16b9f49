"""What a result was run with, in words. Every result's `run_with` and title are made here."""

import hashlib
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from firecon.core.engine.plan import BasePlan
from firecon.core.engine.scenario import BaseScenario
from firecon.core.engine.written_orders import WrittenOrders
from firecon.core.rules import Rule
from firecon.core.rules.hooks import RuleList
from firecon.core.rules.own_rules import OwnRules
from firecon.core.rules.plugins import plugin_of
from firecon.core.validation.names import as_typed, listed, numbered, tallied
from firecon.lab.flaws import a_design

RunWith = dict[str, str]

NO_RULES = "no house rules"

_STANDARD = "standard"
_NOT_TERMS = {"name", "notes", "game", "sides", "map"}
_LONGEST_IN_A_TITLE = 100  # characters, for each of its parts
_IN_A_TITLE = {"varying": "varying ", "against": "against "}


def of_rules(rulebook: RuleList[Rule]) -> RunWith:
    return {"rules": rules_in_words(rulebook)}


def of_scenario(plan: BasePlan, arms: Sequence[BaseScenario], seed: int) -> RunWith:
    """`arms` are the plan as it was set up. An option in which they differ is left out."""
    sides = (f"{side.name} ({tallied(ship.name for ship in side.ships)})" for side in plan.sides)
    terms = plan.model_dump(mode="json", exclude=_NOT_TERMS, exclude_defaults=True)
    return {
        "scenario": plan.name,
        "rules": rules_in_words(*(arm.rulebook for arm in arms)),
        "sides": " against ".join(sides),
        **of_captains([side.name for side in plan.sides], arms[0].captains),
        "terms": ", ".join([*_settings(terms), *_standing_orders(plan)]) or _STANDARD,
        "seed": str(seed),
    }


def _standing_orders(plan: BasePlan) -> Iterator[str]:
    """Ships of one name that all have the same orders are listed once."""
    for side in plan.sides:
        yield from _settings(side.orders.given(), f"{side.name}.")
        names = [ship.name for ship in side.ships]
        by_name: dict[str, dict[str, WrittenOrders]] = defaultdict(dict)
        for name, label, orders in zip(names, numbered(names), side.ship_orders, strict=False):
            by_name[name][label] = orders
        for name, ships in by_name.items():
            first, *others = ships.values()
            alike = all(orders == first for orders in others)
            for label, orders in ({name: first} if alike else ships).items():
                yield from _settings(orders.given(), f"{side.name}.{label}.")


def of_captains(sides: Sequence[str], captains: Sequence[str]) -> RunWith:
    each = [f"{captain} for {side}" for side, captain in zip(sides, captains, strict=True)]
    return {"captains": captains[0] if len(set(captains)) == 1 else listed(each)}


def against(reference: BaseScenario) -> RunWith:
    return {"against": rules_in_words(reference.rulebook)}


def varying(tried: Sequence[Mapping[str, object]]) -> RunWith:
    values = {key: dict.fromkeys(as_typed(setting[key]) for setting in tried) for key in tried[0]}
    return {"varying": listed([f"{key}={', '.join(each)}" for key, each in values.items()])}


def rules_in_words(rulebook: RuleList[Rule], *others: RuleList[Rule]) -> str:
    """Each rule with all that is changed in it, but for what any of the `others` lacks."""
    changes, also = _changes(rulebook), [_changes(other) for other in others]
    parts = []
    for name, settings in changes.items():
        shared = [each for each in settings if all(each in other.get(name, ()) for other in also)]
        parts.append(f"{name} ({', '.join(shared)})" if shared else name)
    return listed(parts) or NO_RULES


def under(run_with: RunWith) -> str:
    """
    >>> under({"rules": "storms"}), under({"rules": NO_RULES})
    ('under storms', 'with no house rules')
    """
    rules = run_with["rules"]
    return f"with {rules}" if rules == NO_RULES else f"under {_brief(rules)}"


def title(name: str, run_with: RunWith, flaw: str | None = None) -> str:
    """
    >>> title("Duel", {"rules": "storms", "against": NO_RULES, "seed": "1"})
    'Duel, under storms, against no house rules'
    """
    more = (word + _brief(run_with[key]) for key, word in _IN_A_TITLE.items() if key in run_with)
    heading = ", ".join([name, under(run_with), *more])
    return f"{heading} (includes {a_design(flaw)})" if flaw else heading


def details(run_with: RunWith) -> dict[str, str]:
    """By heading, what neither a title nor the count of battles says in full."""
    said = [key for key in ("rules", *_IN_A_TITLE) if not _too_long(run_with.get(key, ""))]
    said += [
        "scenario",
        "subject",
        "seed",
        *(["terms"] if run_with.get("terms") == _STANDARD else []),
    ]
    return {key.capitalize(): words for key, words in run_with.items() if key not in said}


def _too_long(words: str) -> bool:
    return len(words) > _LONGEST_IN_A_TITLE


def _brief(words: str) -> str:
    """A checksum stands for what is cut, so that different rules never share a title."""
    if not _too_long(words):
        return words
    checksum = hashlib.sha256(ascii(words).encode()).hexdigest()[:6]
    return textwrap.shorten(words, _LONGEST_IN_A_TITLE, placeholder=f" ... [{checksum}]")


def _changes(rulebook: RuleList[Rule]) -> dict[str, list[str]]:
    changes: dict[str, list[str]] = {}
    for rule in rulebook.rules:
        if isinstance(rule, OwnRules):
            changes |= {"changed tables": _settings(rule.tables)} if rule.tables else {}
            changes |= {
                f"own weapon {name}": _settings(rule.weapons[name]) for name in rule.weapons
            }
        else:
            options = rule.model_dump(mode="json", exclude_defaults=True)
            changes[rule.name] = [*_origin(rule), *_settings(options)]
    return changes


def _origin(rule: Rule) -> Iterator[str]:
    """Only a file's name, for results are posted and its folder is nobody's business."""
    if plugin := plugin_of(type(rule)):
        yield f"plug-in {Path(plugin.path).name}"


def _settings(table: Mapping[str, object], prefix: str = "") -> list[str]:
    """As --set takes them, and in one order however they were written.

    >>> _settings({"turns": 8, "table": [60.0, 48.0], "victory": {"by": "points"}})
    ['table=[60, 48]', 'turns=8', 'victory.by=points']
    """
    settings = []
    for key in sorted(table):
        value = table[key]
        if isinstance(value, Mapping) and value:
            settings += _settings(value, f"{prefix}{key}.")
        else:
            settings.append(f"{prefix}{key}={as_typed(_tidy(value))}")
    return settings


def _tidy(value: object) -> object:
    if isinstance(value, list | tuple):
        return [_tidy(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
