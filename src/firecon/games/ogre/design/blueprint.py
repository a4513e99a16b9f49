"""A unit as its designer wrote it."""

from typing import Annotated, Any

from pydantic import Field

from firecon.core.validation.forms import ByName, Form, Name, Number, Text, Whole, one_of
from firecon.core.validation.names import fold
from firecon.core.validation.origins import Sourced
from firecon.games.ogre.design.design import MODES

GAME = "ogre-naval"
MOST_MOUNTS = 100
DRAFTS = ("shallow", "deep")

Inches = Annotated[Number, Field(ge=0, le=1000)]
Strength = Annotated[Whole, Field(ge=0, le=100)]
Share = Annotated[Number, Field(ge=0, le=1)]
Points = Annotated[Number, Field(ge=0, le=100_000)]

_Move = Annotated[Whole, Field(ge=0, le=48)]
_Counts = Annotated[ByName[Annotated[Whole, Field(ge=0, le=MOST_MOUNTS)]], Field(max_length=50)]
_ALSO_CALLED = {
    "mass": "size",
    "systems": "weapons",
    "thrust": "move",
    "speed": "move",
    "treads": "hull",
    "structure": "hull",
}


class Figures(Form):
    """A figure that is not given is None, so that a stock unit's can show through."""

    mode: Annotated[str, one_of(MODES, "mode")] | None = None
    size: Annotated[Whole, Field(ge=1, le=100)] | None = None
    draft: Annotated[str, one_of(DRAFTS, "draft")] | None = None
    move: _Move | None = None
    second_move: _Move | None = None
    hull: Annotated[Whole, Field(ge=1, le=1000)] | None = None  # or treads, or structure points
    defence: Strength | None = None
    squads: Annotated[Whole, Field(ge=1, le=3)] | None = None
    # A small unit's own gun.
    attack: Strength | None = None
    range: Inches | None = None
    at_submerged: Share | None = None
    weapons: _Counts | None = None
    magazine: _Counts | None = None
    points: Points | None = None  # in place of the formula's

    @classmethod
    def remedy_for_unknown(cls, key: str) -> str:
        ours = _ALSO_CALLED.get(fold(key))
        return (
            f"A naval unit's key for that is {ours}." if ours else super().remedy_for_unknown(key)
        )

    def given(self) -> dict[str, Any]:
        return self.model_dump(include=set(Figures.model_fields), exclude_none=True)


class NavalBlueprint(Sourced, Figures):
    unit_class: Name = Field(default="", alias="class")
    notes: Text = ""
    stock: Name = ""  # the unit in the tables that it starts from
