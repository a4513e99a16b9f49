"""JSON Schemas for our files, for editors and other tools."""

import json
from collections.abc import Sequence
from typing import Any

from firecon.core.validation.arguments import FileName
from firecon.formats.rulesets import Request, Rules, settle
from firecon.formats.schemas import file_schemas


def schemas(
    *, rules: Rules | None = None, plugins: Sequence[FileName] = ()
) -> dict[str, dict[str, Any]]:
    """By name: `ship`, `naval-unit`, `fleet`, `scenario`, `naval-scenario` and `rule-set`.

    Ships may use any built-in house rule, and the systems and keys of `rules` and `plugins`.
    """
    return file_schemas(settle(Request(rules, plugins=plugins)))


def schema_text(schema: dict[str, Any]) -> str:
    return json.dumps(schema, indent=2) + "\n"
