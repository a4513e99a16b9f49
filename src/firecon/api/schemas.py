"""JSON Schemas for our files, for editors and other tools."""

import json
from collections.abc import Sequence
from typing import Any

from firecon.core.validation.arguments import FileName
from firecon.formats.rulesets import Rules, RuleSelection, load_rulebook
from firecon.formats.schemas import file_schemas
from firecon.games.fullthrust.game import FULL_THRUST


def schemas(
    *, rules: Rules | None = None, plugins: Sequence[FileName] = ()
) -> dict[str, dict[str, Any]]:
    """By name: `ship`, `naval-unit`, `fleet`, `scenario`, `naval-scenario` and `rule-set`.

    Ships may use any built-in house rule, and the systems and keys of `rules` and `plugins`.
    """
    return file_schemas(load_rulebook(FULL_THRUST, RuleSelection(rules, plugins=plugins)))


def schema_text(schema: dict[str, Any]) -> str:
    return json.dumps(schema, indent=2) + "\n"
