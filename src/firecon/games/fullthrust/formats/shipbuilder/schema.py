"""The shape of ftShipBuilder's JSON, from its first version to ftLibShip 5."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator, Field, model_validator

from firecon.core.validation.forms import Flag, Name, Number, OpenForm, Text, Whole, one_of
from firecon.core.validation.limits import MOST_SHIPS
from firecon.core.validation.names import find
from firecon.games.fullthrust.design.blueprint import MOST_MASS, MOST_SYSTEMS, Mass
from firecon.games.fullthrust.design.fitting import PILOT_QUALITIES, STANDARD_PILOTS
from firecon.games.fullthrust.design.keys import MOST_CLASS

GROUP = 6  # fighters

# Keys that have no effect on the rules.
COSMETIC = ("x", "y", "glyph", "uuid", "hashseed", "silhouette", "layout", "cpv", "$schema")

_ARCS = ("leftArc", "numArcs")
# The items that we know, and the keys that ftShipBuilder reads on each, besides its name and id.
ITEM_KEYS: dict[str, tuple[str, ...]] = {
    "drive": ("thrust", "advanced"),
    "ftl": ("advanced", "transferMass"),
    "sensors": ("advanced",),
    "fireControl": ("advanced",),
    "adfc": ("advanced",),
    "screen": ("advanced", "area", "level"),
    "magazine": ("capacity", "modifier"),
    "hangar": ("isRack", "critRules"),
    "bay": ("type", "capacity", "ratio"),
    "pds": (),
    "scatterGun": (),
    "beam": ("class", *_ARCS),
    "kgun": ("class", "modifier", *_ARCS),
    "needle": ("class", *_ARCS),
    "torpedoPulse": ("modifier", *_ARCS),
    "submunition": _ARCS,
    "mkp": ("arc",),
    "salvoLauncher": ("magazine", *_ARCS),
    "salvo": ("modifier", *_ARCS),
    "missile": ("modifier", *_ARCS),
}
# Keys of a ship or a fighter group that only label it.
_LABELS = ("name", "class", "notes", "points", "cpv", "id", "hangar")

_Amount = Annotated[Whole, Field(ge=0, le=10 * MOST_MASS)]
_Small = Annotated[Whole, Field(ge=0, le=20)]


def _as_text(value: object) -> object:
    return str(value) if type(value) is int else value


def _as_pair(layer: object) -> object:
    """The earliest files give a layer of armour as a bare number."""
    return layer if isinstance(layer, list) else [layer, 0]


class Record(OpenForm):
    """A JSON object of theirs. It may have any further keys."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: object) -> object:
        """A null list is empty, and a null flag false. A null number could have been any."""
        if not isinstance(data, Mapping):
            return data
        fields = cls.model_fields.items()
        plain = [f.alias or name for name, f in fields if isinstance(f.default, list | bool)]
        return {k: value for k, value in data.items() if value is not None or not find(k, plain)}

    def design_keys(self) -> list[str]:
        """Those that can change the design."""
        return [key for key in self.key_names() if key not in _LABELS]


class BuilderItem(Record):
    name: Name
    id: Annotated[Name, BeforeValidator(_as_text)] = ""
    thrust: _Small = 0
    advanced: Flag = False
    area: Flag = False
    is_rack: Flag = Field(False, alias="isRack")
    crit_rules: Flag = Field(False, alias="critRules")
    transfer_mass: _Amount = Field(0, alias="transferMass")
    level: Annotated[Whole, Field(ge=1, le=2)] | None = None
    rank: Annotated[Whole, Field(ge=1, le=MOST_CLASS, alias="class")] = 1
    left_arc: Name | None = Field(None, alias="leftArc")
    arc: Name | None = None
    arc_count: Annotated[Whole, Field(ge=1, le=6)] | None = Field(None, alias="numArcs")
    modifier: Name | None = None
    magazine: Annotated[Name, BeforeValidator(_as_text)] | None = None
    capacity: Annotated[Number, Field(ge=1, le=10 * MOST_MASS)] | None = None
    type: Name = "cargo"
    ratio: Annotated[Number, Field(gt=0, le=100)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _without_keys_of_other_items(cls, data: object) -> object:
        """They have no effect in ftShipBuilder, whatever they hold."""
        if not isinstance(data, Mapping):
            return data
        kind = find(str(data.get(find("name", data) or "")), ITEM_KEYS)
        own = ("name", "id", *ITEM_KEYS.get(kind or "", ()))
        others = [key for key in cls.key_names() if key not in own]
        return {key: value for key, value in data.items() if not find(key, others)}

    @property
    def kind(self) -> str | None:
        """Its name as we spell it, if we know it."""
        return find(self.name, ITEM_KEYS)

    def design_keys(self) -> list[str]:
        return list(ITEM_KEYS.get(self.kind or "", ()))


class BuilderFighters(Record):
    name: object = None
    id: object = None
    hangar: Annotated[object, BeforeValidator(_as_text)] = None
    type: Name = "standard"
    mods: list[Name] = []
    number: Annotated[Whole, Field(ge=0, le=GROUP)] = GROUP
    skill: Annotated[str, one_of(PILOT_QUALITIES, "skill")] = STANDARD_PILOTS


class Hull(Record):
    points: Mass
    rows: _Small = 4
    stealth: Annotated[Name, BeforeValidator(_as_text)] = "0"
    streamlining: Name = "none"


_Items = Annotated[list[BuilderItem], Field(max_length=MOST_SYSTEMS)]


class BuilderShip(Record):
    name: Name | None = None
    ship_class: Name | None = Field(None, alias="class")
    notes: Text | None = None
    mass: Mass
    points: Annotated[Number, Field(ge=0, le=1e6)] | None = None
    cpv: object = None
    hull: Hull
    armour: list[Annotated[tuple[_Amount, _Amount], BeforeValidator(_as_pair)]] = []
    systems: _Items = []
    weapons: _Items = []
    ordnance: _Items = []
    fighters: Annotated[list[BuilderFighters], Field(max_length=MOST_SYSTEMS)] = []
    gunboats: list[object] = Field([], alias="gunboatSquadrons")
    orientation: Name | None = None
    civilian: Flag = False
    flawed: Flag = False


class BuilderFleet(Record):
    name: Name | None = None
    ships: Annotated[list[BuilderShip], Field(min_length=1, max_length=MOST_SHIPS)]
