"""The typed inputs of a question, from which its flags, JSON body and form are all made."""

import dataclasses
import inspect
from abc import ABC
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    ClassVar,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from pydantic import Field

from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import Flag, Name, Number, Whole, validate_value
from firecon.core.validation.names import as_list, match

# The types that an input may have, each with the strict form that checks it.
STRICT: Mapping[object, object] = {int: Whole, float: Number, str: Name, bool: Flag}

_SHARED_FLAGS = ("rules", "set", "settings", "plugin", "json", "as_json", "help")


@dataclass(frozen=True)
class Input:
    """What a user is told of an input, and its limits. It goes in the input's `Annotated` type."""

    label: str = ""  # on the site, if its name will not do
    help: str = ""
    _: dataclasses.KW_ONLY
    least: int | None = None
    most: int | None = None
    one_of: Sequence[str] = ()
    most_entries: int = 100  # of a `Sequence`
    unless_given: str = ""  # its default in words, if the value does not tell
    design: bool = False  # a ship or a unit: a file, a built-in's name, or one in the library
    for_rule: bool = False  # it exists only with a house rule that has it in `implied_by`

    # On the command line
    flags: Sequence[str] = ()  # if not its own name
    metavar: str | None = None
    positional: bool = False
    commas: bool = False  # its entries go in one flag, which is not repeated

    # On the site
    choices: str = ""  # the name of a list among the question's `choices`
    choices_by: str = ""  # another input, whose value picks one list from those choices
    others: bool = False  # a name that is not among the choices may be typed
    blank: str = ""  # what it shows while it is empty
    more: str = ""  # the name of a second control, which holds all its entries but the first
    wide: bool = False
    is_range: bool = False  # it has a slider, and its place on the chart of ranges


@dataclass(frozen=True)
class TypedInput:
    """An `Input`, with what its question says of it in Python."""

    key: str
    spec: Input
    kind: object  # among `STRICT`, unless it is a design; of each entry, if it is a list
    is_list: bool
    default: object

    @property
    def required(self) -> bool:
        return self.default is dataclasses.MISSING

    @property
    def flags(self) -> Sequence[str]:
        return self.spec.flags or [f"--{self.key.replace('_', '-')}"]

    @property
    def place(self) -> str:
        """What a refusal calls it."""
        return self.flags[0].removeprefix("--")

    def checked(self, value: object) -> object:
        if self.spec.design or (value is None and self.default is None):
            return value
        with within(self.place):
            return tuple(map(self._one, self._entries(value))) if self.is_list else self._one(value)

    def _entries(self, value: object) -> Sequence[object]:
        entries, most = as_list(value), self.spec.most_entries
        if self.required and not 1 <= len(entries) <= most:
            raise InputError(f"there are {len(entries)}.", remedy=f"Give from 1 to {most}.")
        if len(entries) > most:
            raise InputError("has too many entries.", remedy=f"Give at most {most}.")
        return entries

    def _one(self, value: object) -> object:
        spec = self.spec
        read: object = validate_value(_between(self.kind, spec.least, spec.most), value)
        return match(str(read), spec.one_of, self.place) if spec.one_of else read


@dataclass_transform(kw_only_default=True, frozen_default=True)
class QuestionForm(ABC):
    """A subclass is a question, and its fields are the inputs. They are checked as it is made.

    The first line of its docstring is its help.

    >>> class Ram(QuestionForm):
    ...     name = "ram"
    ...     speed: Annotated[int, Input(least=1, most=24)] = 6
    >>> Ram(speed=30)
    Traceback (most recent call last):
    firecon.core.validation.errors.InputError: speed: 30 is too big. Use 24 or less.
    """

    name: ClassVar[str]
    example: ClassVar[str] = ""  # what follows its name on a command line
    help: ClassVar[str]
    inputs: ClassVar[Mapping[str, TypedInput]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.help = inspect.cleandoc(cls.__doc__ or "").partition("\n")[0]
        hints = get_type_hints(cls, include_extras=True)
        inherited = {name for base in cls.__bases__ for name in dir(base)}
        taken = {"name", *_SHARED_FLAGS, *inherited} - set(getattr(cls, "inputs", ()))
        fields = dataclasses.fields(dataclass(frozen=True, kw_only=True)(cls))  # type: ignore[arg-type]
        for key in (field.name for field in fields if field.name in taken):
            raise TypeError(f"an input cannot be called {key}, which every question has")
        cls.inputs = {f.name: _typed(f.name, hints[f.name], f.default) for f in fields}

    def __post_init__(self) -> None:
        for key, each in self.inputs.items():
            object.__setattr__(self, key, each.checked(getattr(self, key)))

    def changed_inputs(self) -> list[TypedInput]:
        return [each for key, each in self.inputs.items() if getattr(self, key) != each.default]


def _typed(key: str, hint: object, default: object) -> TypedInput:
    kind, *notes = get_args(hint) if get_origin(hint) is Annotated else (hint,)
    spec = next((note for note in reversed(notes) if isinstance(note, Input)), Input())
    if get_origin(kind) in (Union, UnionType):
        kinds = [each for each in get_args(kind) if each is not NoneType]
        kind = kinds[0] if len(kinds) == 1 else kind
    is_list = get_origin(kind) is Sequence
    kind = get_args(kind)[0] if is_list else kind
    if kind not in STRICT and not spec.design:
        raise TypeError(f"the input {key} must be an int, float, str or bool, or a Sequence of one")
    return TypedInput(key, spec, kind, is_list, default)


@cache
def _between(kind: object, least: int | None, most: int | None) -> object:
    """Each new type needs a new validator, which takes longer to make than most odds do."""
    return Annotated[STRICT[kind], Field(ge=least, le=most)]
