"""A ship as its designer wrote it, before any rule set prices it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Generic, TypeVar

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    PlainValidator,
    TypeAdapter,
    ValidationInfo,
    field_validator,
)

from firecon.core.validation.errors import BadValueError, within
from firecon.core.validation.forms import Flag, Name, OpenForm, Text, Whole, validate_value
from firecon.core.validation.names import find, quote, suggest
from firecon.core.validation.origins import Sourced
from firecon.games.fullthrust.design.hull import share_of

T_co = TypeVar("T_co", covariant=True)

MOST_MASS = 2000
MOST_SYSTEMS = 500
MOST_LAYERS = 10  # of armour
SHIP = "ship"
HULL_GRADES = {"fragile": 10, "weak": 20, "average": 30, "strong": 40, "super": 50}  # % of mass

Mass = Annotated[Whole, Field(ge=1, le=MOST_MASS)]


@dataclass(frozen=True)
class DesignKey(Generic[T_co]):
    """A key that designers may write on the ship, or on some types of system.

    With its house rule off, an `essential` key is an error; any other gives a notice.
    """

    name: str
    kind: Any  # a type or an Annotated form, for pydantic
    default: T_co
    on: tuple[str, ...] = ()
    essential: bool = False
    title: str = ""  # what the site calls it, if its name will not do
    instead_of: str = ""  # a key that cannot be given with it

    def given(self, form: OpenForm) -> bool:
        return find(self.name, form.further_keys) is not None

    def read(self, form: OpenForm) -> T_co:
        written = find(self.name, form.further_keys)
        if written is None:
            return self.default
        with within(written):
            value: T_co = validate_value(self.kind, form.further_keys[written])
        return value


@dataclass(frozen=True)
class Offer:
    """What the site lists for a key. For a number, these name its values from the least up."""

    key: DesignKey[object]
    values: Sequence[str]
    others: bool = False  # more may be typed


class Entry(OpenForm):
    """One line of a ship's `systems`."""

    type: Name
    count: Annotated[Whole, Field(ge=1, le=MOST_SYSTEMS)] = 1


def _not_too_many(entries: list[Entry]) -> list[Entry]:
    count = sum(entry.count for entry in entries)
    if count > MOST_SYSTEMS:
        raise BadValueError(f"{count} systems are too many.", remedy=f"Fit at most {MOST_SYSTEMS}.")
    return entries


def hull_boxes(written: object, mass: int) -> object:
    """FT-BUILD-2: a grade stands for a share of the mass. Anything else is left as it is.

    >>> hull_boxes("Average", 55), hull_boxes(12, 55)
    (17, 12)
    """
    grade = find(written, HULL_GRADES) if isinstance(written, str) else None
    return share_of(mass, Fraction(HULL_GRADES[grade], 100)) if grade else written


_Boxes = Annotated[Whole, Field(ge=0, le=MOST_MASS)]
_Layers = Annotated[list[_Boxes], Field(max_length=MOST_LAYERS)]
_BOXES = TypeAdapter(_Boxes, config=ConfigDict(defer_build=True))
_LAYERS = TypeAdapter(_Layers, config=ConfigDict(defer_build=True))


def _read_armour(written: object) -> int | list[int]:
    """One layer is kept as a plain number, however it was written."""
    if not isinstance(written, list):
        return int(_BOXES.validate_python(written))
    layers: list[int] = _LAYERS.validate_python(written)
    while layers and layers[-1] == 0:
        layers.pop()
    return layers if len(layers) > 1 else sum(layers)


_Armour = Annotated[
    int | list[int], PlainValidator(_read_armour, json_schema_input_type=_Boxes | _Layers)
]


class Blueprint(Sourced, OpenForm):
    ship_class: Name = Field("", alias="class")
    notes: Text = ""
    mass: Mass
    hull: Mass
    armour: _Armour = 0
    thrust: Annotated[Whole, Field(ge=0, le=20)]
    advanced_drive: Flag = False
    ftl: Flag = True
    civilian: Flag = False
    sensors: Annotated[Whole, Field(ge=0, le=5)] = 3
    systems: Annotated[
        list[Entry], Field(max_length=MOST_SYSTEMS), AfterValidator(_not_too_many)
    ] = []

    @property
    def armour_layers(self) -> tuple[int, ...]:
        """FX-ARM-1: the boxes of each layer, innermost first."""
        if isinstance(self.armour, list):
            return tuple(self.armour)
        return (self.armour,) if self.armour else ()

    @field_validator("hull", mode="before")
    @classmethod
    def _grade_as_boxes(cls, written: object, info: ValidationInfo) -> object:
        boxes = hull_boxes(written, info.data.get("mass", 1))  # a faulty mass is refused anyway
        if isinstance(boxes, str) and boxes[:1].isalpha():
            raise BadValueError(
                f"unknown grade {quote(boxes)}.", remedy=suggest(boxes, HULL_GRADES)
            )
        return boxes
