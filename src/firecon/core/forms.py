"""Checking what people write: forgiving about spelling, strict about meaning."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    Strict,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from firecon.core.errors import InputError
from firecon.core.names import find, fold, nearest, quote, suggest

F = TypeVar("F", bound=BaseModel)
T = TypeVar("T")


def _drop_point_zero(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text).strip()


def _no_key_twice(table: object) -> object:
    """Two spellings of one key would otherwise leave only the later value."""
    written: dict[str, object] = {}
    for key in table if isinstance(table, Mapping) else ():
        first = written.setdefault(fold(str(key)), key)
        if first != key:
            raise ValueError(f"{quote(first)} and {quote(key)} are the same key. Keep one.")
    return table


Whole = Annotated[int, Strict(), BeforeValidator(_drop_point_zero)]
Number = Annotated[float, Field(strict=True, allow_inf_nan=False)]
Flag = Annotated[bool, Strict()]
Name = Annotated[str, Field(strict=True, max_length=200), AfterValidator(_tidy)]
Text = Annotated[str, Strict()]
ByName = Annotated[dict[Name, T], BeforeValidator(_no_key_twice)]


def one_of(choices: Sequence[str], what: str) -> BeforeValidator:
    """For a word that must be one of a few, however it is spelt."""

    def respelt(written: object) -> str:
        found = find(written, choices) if isinstance(written, str) else None
        if found is None:
            raise ValueError(f"unknown {what} {quote(written)}. {suggest(str(written), choices)}")
        return found

    return BeforeValidator(respelt, json_schema_input_type=Literal[tuple(choices)])


class Form(BaseModel):
    """A table of keys, matched without regard to case, spaces, hyphens or underscores."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, serialize_by_alias=True, defer_build=True
    )

    @classmethod
    def key_names(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def remedy_for_unknown(cls, key: str) -> str:
        return suggest(key, cls.key_names())

    @model_validator(mode="before")
    @classmethod
    def _respell_keys(cls, data: object) -> object:
        if not isinstance(data, Mapping):
            return data
        _no_key_twice(data)
        known = _keys_by_fold(cls)
        respelt: dict[str, object] = {}
        for spelling, value in data.items():
            key = str(spelling)
            if fold(key) not in known and cls.model_config["extra"] == "forbid":
                raise ValueError(f"unknown key {quote(key)}. {cls.remedy_for_unknown(key)}")
            respelt[known.get(fold(key), key)] = value
        if cls.model_config["extra"] == "allow":
            cls._refuse_misspelt(respelt)
        return respelt

    @classmethod
    def _refuse_misspelt(cls, data: dict[str, object]) -> None:
        """In an open form, blame a misspelt key for the required one that it leaves missing."""
        missing = [n for n, f in cls.model_fields.items() if f.is_required() and n not in data]
        for key in data if missing else ():
            if key not in cls.key_names() and nearest(key, missing):
                raise ValueError(f"unknown key {quote(key)}. {suggest(key, missing)}")


@cache
def _keys_by_fold(form: type[Form]) -> dict[str, str]:
    return {fold(name): name for name in form.key_names()}


def validate(form: type[F], data: object) -> F:
    """Fill in a form, or report the first fault."""
    with _explained():
        return form.model_validate(data)


def validate_value(kind: Any, value: object) -> Any:
    """Check one value against an annotated type."""
    with _explained():
        return _adapter(kind).validate_python(value)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        fault = error.errors(include_url=False)[0]
        raise InputError(explain(fault), *fault["loc"]) from None


_WHOLE = "is not a whole number. Write one{unquoted} such as 4."
_LIST = "is not a list. Write one in square brackets."
_TABLE = "is not a table of keys. Write one in braces, such as {{ key = value }}."
_REMEDIES = {
    "int_type": _WHOLE,
    "int_parsing": _WHOLE,
    "int_from_float": _WHOLE,
    "float_type": "is not a number. Write one{unquoted} such as 7.5.",
    "finite_number": "is not a finite number. Write an ordinary one.",
    "bool_type": "is not true or false. Write one of those, without quotes.",
    "string_type": "is not text. Write it in quotes.",
    "string_unicode": "is not valid text. Type it again.",
    "string_too_long": "is too long. Use at most {max_length} characters.",
    "list_type": _LIST,
    "tuple_type": _LIST,
    "dict_type": _TABLE,
    "model_type": _TABLE,
    "greater_than": "is too small. Use more than {gt}.",
    "greater_than_equal": "is too small. Use {ge} or more.",
    "less_than_equal": "is too big. Use {le} or less.",
    "literal_error": "is not allowed. Use {expected}.",
}


def explain(fault: ErrorDetails) -> str:
    """One of pydantic's faults, in a player's words."""
    context = fault.get("ctx", {})
    match fault["type"]:
        case "value_error":
            return str(context["error"])
        case "missing":
            return "is missing. Add it."
        case "extra_forbidden":
            return "is not a key here. Take it out."
        case "too_long":
            return f"has too many entries. Give at most {context['max_length']}."
        case "too_short":
            return f"has too few entries. Give at least {context['min_length']}."
        case known if known in _REMEDIES:
            given = fault["input"]
            # Only a file has quotes to take off.
            in_quotes = isinstance(given, str) and given.strip("-").replace(".", "").isdigit()
            unquoted = " without quotes," if in_quotes else ""
            return f"{quote(given)} {_REMEDIES[known].format(**context, unquoted=unquoted)}"
    return f"{quote(fault['input'])} is not allowed. {fault['msg']}."
