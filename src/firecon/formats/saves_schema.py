"""The shape of a saved game, so that a damaged one is refused before it is played on."""

import json
from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import Field, model_validator

from firecon.core.engine.corrections import Correction
from firecon.core.validation.forms import ByName, Flag, Form, Name, Number, Text, Whole
from firecon.core.validation.limits import Turns
from firecon.games.fullthrust.design.blueprint import OpenForm
from firecon.games.fullthrust.plan import Course, Plan
from firecon.games.ogre.plan import NavalPlan

_Count = Annotated[Whole, Field(ge=0, le=10**9)]
_Seed = Annotated[Whole, Field(ge=0, le=2**64 - 1)]
_Mu = Annotated[Number, Field(ge=-1e9, le=1e9)]
_Line = Annotated[list[_Mu], Field(min_length=4, max_length=4)]


class _Event(OpenForm):
    turn: Turns
    kind: Name
    rule: Name
    text: Text
    seen_by: _Count | None

    @model_validator(mode="after")
    def _can_be_written_again(self) -> Self:
        json.dumps(self.further_keys, allow_nan=False)
        return self


class _Note(_Event):
    line: _Count


class _Ship(OpenForm):
    fate: Literal["waiting", "in play", "destroyed", "withdrawn", "jumped"]
    x: _Mu
    y: _Mu
    course: Course
    velocity: _Count
    armour: _Count
    layers: list[_Count] = []
    damage: _Count
    warming: Flag = False
    systems: dict[str, dict[str, Flag | Whole | Name | list[_Count]]]


class _Marker(OpenForm):
    ship: _Count
    strength: _Count
    x: _Mu
    y: _Mu
    target: _Count | None
    kills: _Count
    house_rule: Name


class _Position(OpenForm):
    """The rest is checked by the game, as it takes the position up."""

    turn: Turns
    step: Text
    over: Flag
    rule_uses: dict[str, _Count]
    damage: list[dict[str, _Count]]
    slots: dict[str, dict[str, Any]]


class _SpacePosition(_Position):
    initiative: list[_Count]
    ships: list[_Ship]
    incoming: list[_Marker]
    arc_calls: dict[str, _Count]
    hits: list[list[_Count]] = []
    scanned: list[list[_Count]] = []

    def count(self) -> int:
        return len(self.ships)


class _Mount(OpenForm):
    lost: Flag
    disabled: _Count
    fired: _Count


class _Unit(OpenForm):
    fate: Literal["in play", "destroyed", "arrived"]
    x: _Mu
    y: _Mu
    damage: _Count
    squads: _Count
    footing: Name
    disabled: _Count
    bogged: Flag
    stuck: Flag
    held_by: Name
    silenced_by: Name
    moved_in_swamp: Flag
    guarded: Flag
    hidden: Flag
    hidden_by: Name
    seen_within: _Mu
    seen_at: _Count
    last_x: _Mu
    last_y: _Mu
    rounds: list[_Count]
    swept: list[_Count]
    mounts: dict[str, _Mount]


class _Terrain(Form):
    lanes: list[_Line]
    craters: list[_Line]
    fallen: list[Flag]


class _NavalPosition(_Position):
    first: Annotated[Whole, Field(ge=0, le=1)]
    units: list[_Unit]
    terrain: _Terrain
    blasts: list[_Line]

    def count(self) -> int:
        return len(self.units)


P = TypeVar("P", Plan, NavalPlan)
S = TypeVar("S", _SpacePosition, _NavalPosition)


class SavedGame(Form, Generic[P, S]):
    format: Text
    plan: P
    rules: ByName[ByName[Any]]
    seed: _Seed
    number: _Seed
    people: list[_Count]
    typed_dice: Flag
    turn_starts: list[S]
    events: list[_Event]
    state: S  # at the start of the step in progress
    answers: list[Any]  # given so far in that step
    faces: list[Annotated[Whole, Field(ge=1, le=6)]]
    notes: list[_Note] = []  # the referee's, in that step; these two came with version 2
    held: list[Correction] = []  # made in the middle of it, or yet to be

    @model_validator(mode="after")
    def _fits_its_plan(self) -> Self:
        ships = sum(len(side.ships) for side in self.plan.sides)
        if min([self.state.count(), *(start.count() for start in self.turn_starts)]) < ships:
            raise ValueError(f"a position does not hold the plan's {ships} ships.")
        if any(side >= len(self.plan.sides) for side in self.people):
            raise ValueError("a person commands a side that the plan lacks.")
        return self


def schema_for(document: dict[str, Any]) -> type[SavedGame[Any, Any]]:
    plan = document.get("plan")
    naval = isinstance(plan, dict) and plan.get("game") == NavalPlan.model_fields["game"].default
    return SavedGame[NavalPlan, _NavalPosition] if naval else SavedGame[Plan, _SpacePosition]
