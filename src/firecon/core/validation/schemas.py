"""Pydantic's JSON Schemas, made fit for a form or an editor to read."""

from typing import Any

Schema = dict[str, Any]

# Pydantic leaves a limit under its own name when it follows a validator, as in `Whole`.
_LIMITS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}


def inline_references(whole: Schema) -> Schema:
    """With nothing left to refer to, and its limits under their standard names.

    Where a type holds itself, the inner one may be anything.

    >>> itself = {"$ref": "#/$defs/A"}
    >>> inline_references(itself | {"$defs": {"A": {"le": 2, "not": itself}}})
    {'maximum': 2, 'not': {}}
    """
    definitions = whole.get("$defs", {})

    def inlined(part: object, inside: frozenset[str]) -> Any:
        if isinstance(part, list):
            return [inlined(each, inside) for each in part]
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            name = str(part["$ref"]).rpartition("/")[2]
            part = part if name in inside else definitions.get(name, {}) | part
            inside |= {name}
        return {
            key if isinstance(value, dict) else _LIMITS.get(key, key): inlined(value, inside)
            for key, value in part.items()
            if key not in ("$ref", "$defs")
        }

    alone: Schema = inlined(whole, frozenset())
    return alone
