"""Rule sets as data, for an editor: one spelling of each, and the options that it may hold."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import PydanticUserError

from firecon.api.tables import tables
from firecon.core.rules.own_rules import OwnRules
from firecon.core.validation.forms import validate
from firecon.core.validation.names import find, fold
from firecon.core.validation.schemas import Schema, inline_references
from firecon.formats.documents import Document, without_version
from firecon.formats.known_rules import KnownRules
from firecon.formats.lookup import SCENARIO, kind_of
from firecon.formats.rulesets import RuleSelection, RuleSet, load_rulebook
from firecon.games.interface import AnyGame


def respelt_rules(data: dict[str, Any], game: AnyGame) -> dict[str, Any]:
    """A rule set, or the same keys of a scenario, with every name as firecon spells it.

    `all` is written out, and dotted keys become nested tables. `game` and `rules` are always
    there, and the other keys if they hold something.
    """
    if kind_of(data) == SCENARIO:
        data = {key: value for key, value in data.items() if find(key, RuleSet.key_names())}
    written = validate(RuleSet, without_version(data))
    home = Document(written.model_dump())
    on = load_rulebook(game, RuleSelection(), written, home).rules
    own = next((rule for rule in on if isinstance(rule, OwnRules)), OwnRules())
    named = [rule for rule in on if rule is not own]
    options = {rule.name: rule.model_dump(mode="json", exclude_unset=True) for rule in named}
    keys = tables(game=game.name, rules=home) if own.tables else {}
    held = {
        "options": {name: given for name, given in options.items() if given},
        "tables": _respelt(own.tables, (step for key in keys for step in key.split("."))),
        "weapons": own.weapons,
    }
    return {"game": game.name, "rules": list(options)} | {k: v for k, v in held.items() if v}


def _respelt(written: Mapping[str, object], steps: Iterable[str]) -> dict[str, object]:
    spellings = {fold(step): step for step in steps}

    def respelt(table: Mapping[str, object]) -> dict[str, object]:
        return {
            spellings.get(fold(key), key): respelt(value) if isinstance(value, Mapping) else value
            for key, value in table.items()
        }

    return respelt(written)


def option_schemas(name: str) -> dict[str, Schema]:
    """A JSON Schema for each of a rule's options, with its `default` and no references."""
    rule = KnownRules((), None)[name]
    try:
        whole = rule.model_json_schema()
    except PydanticUserError:  # a plug-in's type that JSON Schema cannot describe
        whole = {}
    schemas = inline_references(whole).get("properties", {})
    defaults = rule().model_dump(mode="json")
    return {key: schemas.get(key, {}) | {"default": value} for key, value in defaults.items()}
