"""Turning our forms into the parts of a JSON Schema."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from firecon.core.validation.schemas import Schema, inline_references
from firecon.formats.key_notes import SHARED_NOTES, KeyNotes

TEXT = {"type": "string"}


class _ForToml(GenerateJsonSchema):
    """TOML has no null, and a form's docstring is for programmers."""

    notes: ClassVar[KeyNotes]

    def nullable_schema(self, schema: core_schema.NullableSchema) -> Schema:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> Schema:
        part = super().default_schema(schema)
        if part.get("default") in (None, "", [], {}) or isinstance(part["default"], dict):
            part.pop("default", None)
        return part

    def tuple_schema(self, schema: core_schema.TupleSchema) -> Schema:
        part = super().tuple_schema(schema)
        if "prefixItems" in part:  # ours are all pairs of like numbers
            part["items"] = part.pop("prefixItems")[0]
        return part

    def dict_schema(self, schema: core_schema.DictSchema) -> Schema:
        part = super().dict_schema(schema)
        part.pop("propertyNames", None)
        return part

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        part = super().model_schema(schema)
        notes: dict[str, str] = {}
        for form in reversed(schema["cls"].__mro__):
            notes |= {**SHARED_NOTES.get(form, {}), **self.notes.get(form, {})}
        for key, value in part["properties"].items():
            if key in notes:
                value["description"] = notes[key]
        return table(part["properties"], part.get("required", ()))


def schema_of(kind: Any, notes: KeyNotes | None = None) -> Schema:
    """Of a form or an annotated type, with nothing left to refer to."""
    generator = type("Noted", (_ForToml,), {"notes": notes or {}})  # pydantic takes only a class
    return inline_references(TypeAdapter[object](kind).json_schema(schema_generator=generator))


def keys_of(form: type[BaseModel], notes: KeyNotes) -> dict[str, Schema]:
    properties: dict[str, Schema] = schema_of(form, notes)["properties"]
    return properties


def table(keys: Mapping[str, Schema], required: Iterable[str] = ()) -> Schema:
    """One that has no other keys."""
    needs = {"required": list(required)} if required else {}
    return {"type": "object", "properties": dict(keys), **needs, "additionalProperties": False}


def either(*parts: Schema) -> Schema:
    return {"anyOf": list(parts)}


def suggesting(names: Iterable[str]) -> Schema:
    """Any text, for which an editor offers these."""
    return {"type": "string", "examples": list(names)}


def in_place_of(old: Schema, new: Schema) -> Schema:
    """A part that keeps what was said of the one that it replaces."""
    return {key: old[key] for key in ("description", "default") if key in old} | new
