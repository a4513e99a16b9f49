"""Checking what people write: forgiving about spelling, strict about meaning."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    Strict,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import ErrorDetails

from firecon.core.validation.errors import BadValueError, InputError
from firecon.core.validation.mistakes import Mistakes, refuse
from firecon.core.validation.names import find, fold, nearest, quote, suggest

F = TypeVar("F", bound=BaseModel)
T = TypeVar("T")

_MOST_SEARCHED = 30  # keys, for one that is misspelt


def _drop_point_zero(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


# These mark a piece's name in `core.mentions`, and what a user writes must not pass for one.
_WITHOUT_MARKS = str.maketrans("", "", "\x01\x02\x03")


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.translate(_WITHOUT_MARKS)).strip()


def _no_key_twice(table: object) -> object:
    """Two spellings of one key would otherwise leave only the later value."""
    written: dict[str, object] = {}
    for key in table if isinstance(table, Mapping) else ():
        first = written.setdefault(fold(str(key)), key)
        if first != key:
            raise BadValueError(_given_twice(first, key), remedy="Keep one.")
    return table


def _given_twice(first: object, second: object) -> str:
    return f"{quote(first)} and {quote(second)} are the same key."


Whole = Annotated[int, Strict(), BeforeValidator(_drop_point_zero)]
Number = Annotated[float, Field(strict=True, allow_inf_nan=False)]
Flag = Annotated[bool, Strict()]
Name = Annotated[str, Field(strict=True, max_length=200), AfterValidator(_tidy)]
Text = Annotated[str, Strict()]
ByName = Annotated[dict[Name, T], BeforeValidator(_no_key_twice)]


def one_of(choices: Collection[str], what: str) -> BeforeValidator:
    """For a word that must be one of a few, however it is spelt."""

    def respelt(written: object) -> str:
        found = find(written, choices) if isinstance(written, str) else None
        if found is None:
            raise BadValueError(
                f"unknown {what} {quote(written)}.", remedy=suggest(str(written), choices)
            )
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

    @model_validator(mode="wrap")
    @classmethod
    def _respell_keys(
        cls, data: object, fill_in: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        if isinstance(info.context, _Salvaging):
            return cls._salvaged(data, fill_in, info.context.stand_ins)
        if not isinstance(data, Mapping):
            return fill_in(data)
        respelt, strays = cls._sort_keys(data)
        if not strays:
            return fill_in(respelt)
        faults: list[ErrorDetails] = []
        try:
            fill_in(respelt)
        except ValidationError as error:
            faults = error.errors(include_url=False)
        refusals = (cls._refusal(key, first, respelt) for key, first in strays.items())
        raise _SeveralError(chain(refusals, _mistakes(faults)))

    @classmethod
    def _sort_keys(cls, data: Mapping[str, object]) -> tuple[dict[str, object], dict[str, str]]:
        """The keys that belong, as we spell them, and the strays, each with any that it repeats."""
        known, is_open = _keys_by_fold(cls), cls.model_config["extra"] == "allow"
        respelt: dict[str, object] = {}
        strays: dict[str, str] = {}
        first: dict[str, str] = {}
        for key, value in zip(map(str, data), data.values(), strict=True):
            folded = fold(key)
            if first.setdefault(folded, key) != key:
                strays[key] = first[folded]
            elif folded in known or cls.model_config["extra"] != "forbid":
                respelt[known.get(folded, key)] = value
            else:
                strays[key] = ""
        # In an open form, a misspelt key shows by the required one that it leaves missing.
        missing = [key for key in _required_keys(cls) if key not in respelt] if is_open else []
        for key in list(islice(respelt, _MOST_SEARCHED)) if missing else ():
            if key not in known.values() and nearest(key, missing):
                strays[key] = ""
                del respelt[key]
        return respelt, strays

    @classmethod
    def _refusal(cls, key: str, repeats: str, given: Collection[str]) -> InputError:
        if repeats:
            return InputError(_given_twice(repeats, key), remedy="Keep one.", unread=(key,))
        absent = [name for name in cls.key_names() if name not in given]
        return unknown_key(key, absent, cls.remedy_for_unknown(key))

    @classmethod
    def _salvaged(
        cls, data: object, fill_in: ModelWrapValidatorHandler[Self], stand_ins: Mapping[str, object]
    ) -> Self:
        respelt = cls._sort_keys(data)[0] if isinstance(data, Mapping) else {}
        try:
            return fill_in(respelt)
        except ValidationError as error:
            faulty = {step for fault in error.errors() for step in fault["loc"][:1]}
        sound = {key: value for key, value in respelt.items() if key not in faulty}
        needed = {key: stand_ins[key] for key in _required_keys(cls) if key in stand_ins}
        return fill_in(needed | sound)


class OpenForm(Form):
    """A form that keeps any further keys, for its reader to check."""

    model_config = ConfigDict(extra="allow")

    @property
    def further_keys(self) -> dict[str, object]:
        return self.model_extra or {}


@dataclass(frozen=True)
class _Salvaging:
    stand_ins: Mapping[str, object]


class _SeveralError(ValueError):
    """Carries a table's mistakes through pydantic. Each is worded only if it will be listed."""

    def __init__(self, mistakes: Iterator[InputError]) -> None:
        self.first, self.rest = next(mistakes), mistakes
        super().__init__(self.first.problem)


def unknown_key(key: str, absent: Iterable[str], remedy: str) -> InputError:
    """`absent` are the keys that it may have been meant for."""
    return InputError(
        f"unknown key {quote(key)}.", remedy=remedy, unread=(nearest(key, absent) or key,)
    )


@cache
def _required_keys(form: type[Form]) -> list[str]:
    return [field.alias or name for name, field in form.model_fields.items() if field.is_required()]


@cache
def _keys_by_fold(form: type[Form]) -> dict[str, str]:
    return {fold(name): name for name in form.key_names()}


def validate(form: type[F], data: object) -> F:
    """Fill in a form, or report all that is wrong with it."""
    with _explained():
        return form.model_validate(data)


def salvage(form: type[F], data: object, stand_ins: Mapping[str, object] = {}) -> F | None:
    """A form without its faulty keys, fit only to be searched for more mistakes.

    A required key takes its value from `stand_ins`. Without one there is nothing to salvage.
    """
    try:
        return form.model_validate(data, context=_Salvaging(stand_ins))
    except ValidationError:
        return None


def validate_or_salvage(
    form: type[F], data: object, mistakes: Mistakes, stand_ins: Mapping[str, object] = {}
) -> F:
    """Fill in a form, or note what is wrong with it and go on with the rest."""
    try:
        return validate(form, data)
    except InputError as error:
        rest = salvage(form, data, stand_ins)
        if rest is None:
            raise
        mistakes.add(error)
        return rest


def validate_value(kind: object, value: object) -> Any:
    """Check one value against an annotated type."""
    with _explained():
        return _adapter(kind).validate_python(value)


@cache
def _adapter(kind: Any) -> TypeAdapter[object]:
    return TypeAdapter(kind)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        refuse(_mistakes(error.errors(include_url=False)))


def _mistakes(faults: Iterable[ErrorDetails]) -> Iterator[InputError]:
    for fault in faults:
        raised = fault.get("ctx", {}).get("error")
        if isinstance(raised, _SeveralError):
            for mistake in chain([raised.first], raised.rest):
                mistake.place = (*fault["loc"], *mistake.place)
                yield mistake
        else:
            # A check on a whole table may fail though each of its keys was read.
            of_a_table = fault["type"] == "value_error" and isinstance(fault["input"], Mapping)
            cause, remedy = explain(fault)
            yield InputError(cause, *fault["loc"], remedy=remedy, unread=None if of_a_table else ())


_WHOLE = "is not a whole number.", "Write one{unquoted} such as 4."
_LIST = "is not a list.", "Write one in square brackets."
_TABLE = "is not a table of keys.", "Write one in braces, such as {{ key = value }}."
_OF_A_VALUE = {
    "int_type": _WHOLE,
    "int_parsing": _WHOLE,
    "int_from_float": _WHOLE,
    "float_type": ("is not a number.", "Write one{unquoted} such as 7.5."),
    "finite_number": ("is not a finite number.", "Write an ordinary one."),
    "bool_type": ("is not true or false.", "Write one of those, without quotes."),
    "string_type": ("is not text.", "Write it in quotes."),
    "string_unicode": ("is not valid text.", "Type it again."),
    "string_too_long": ("is too long.", "Use at most {max_length} characters."),
    "list_type": _LIST,
    "tuple_type": _LIST,
    "dict_type": _TABLE,
    "model_type": _TABLE,
    "greater_than": ("is too small.", "Use more than {gt}."),
    "greater_than_equal": ("is too small.", "Use {ge} or more."),
    "less_than_equal": ("is too big.", "Use {le} or less."),
    "literal_error": ("is not allowed.", "Use {expected}."),
}


def explain(fault: ErrorDetails) -> tuple[str, str]:
    """The cause and remedy of one of pydantic's faults, in a player's words."""
    context = fault.get("ctx", {})
    match fault["type"]:
        case "value_error":
            error = context["error"]
            if isinstance(error, _SeveralError):
                return error.first.cause, error.first.remedy
            return (error.cause, error.remedy) if type(error) is BadValueError else (str(error), "")
        case "missing":
            return "is missing.", "Add it."
        case "extra_forbidden":
            return "is not a key here.", "Take it out."
        case "too_long":
            return "has too many entries.", f"Give at most {context['max_length']}."
        case "too_short":
            return "has too few entries.", f"Give at least {context['min_length']}."
        case known if known in _OF_A_VALUE:
            given, (cause, remedy) = fault["input"], _OF_A_VALUE[known]
            # Only a file has quotes to take off.
            in_quotes = isinstance(given, str) and given.strip("-").replace(".", "").isdigit()
            unquoted = " without quotes," if in_quotes else ""
            return f"{quote(given)} {cause}", remedy.format(**context, unquoted=unquoted)
    return f"{quote(fault['input'])} is not allowed.", f"{fault['msg']}."
