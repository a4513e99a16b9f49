"""The shape of a saved game, so that a damaged one is refused before it is played on."""

import json
from functools import cache
from typing import Annotated, Self

from pydantic import Field, create_model, model_validator

from firecon.core.engine.corrections import Correction
from firecon.core.engine.plan import BasePlan
from firecon.core.validation.forms import ByName, Flag, Form, Name, Number, OpenForm, Text, Whole
from firecon.core.validation.limits import Turns
from firecon.games.registry import GAMES

Count = Annotated[Whole, Field(ge=0, le=10**9)]
_Seed = Annotated[Whole, Field(ge=0, le=2**64 - 1)]
Distance = Annotated[Number, Field(ge=-1e9, le=1e9)]


class _Event(OpenForm):
    turn: Turns
    kind: Name
    rule: Name
    text: Text
    seen_by: Count | None

    @model_validator(mode="after")
    def _can_be_written_again(self) -> Self:
        json.dumps(self.further_keys, allow_nan=False)
        return self


class _Note(_Event):
    line: Count


class SavedPosition(OpenForm):
    """The rest is checked by the game, as it takes the position up."""

    turn: Turns
    step: Text
    over: Flag
    rule_uses: dict[str, Count]
    damage: list[dict[str, Count]]
    slots: dict[str, dict[str, object]]

    def holds(self, ships: int) -> bool:
        """Whether it has at least this many."""
        return True


class SavedGame(Form):
    """`schema_for` narrows it to one game."""

    format: Text
    plan: BasePlan
    rules: ByName[ByName[object]]
    seed: _Seed
    number: _Seed
    people: list[Count]
    typed_dice: Flag
    turn_starts: list[SavedPosition]
    events: list[_Event]
    state: SavedPosition  # at the start of the step in progress
    answers: list[object]  # given so far in that step
    faces: list[Annotated[Whole, Field(ge=1, le=6)]]
    notes: list[_Note] = []  # the referee's, in that step; these two came with version 2
    held: list[Correction] = []  # made in the middle of it, or yet to be

    @model_validator(mode="after")
    def _fits_its_plan(self) -> Self:
        ships = sum(len(side.ships) for side in self.plan.sides)
        if not all(position.holds(ships) for position in (self.state, *self.turn_starts)):
            raise ValueError(f"a position does not hold the plan's {ships} ships.")
        if any(side >= len(self.plan.sides) for side in self.people):
            raise ValueError("a person commands a side that the plan lacks.")
        return self


@cache
def schema_for(game: str) -> type[SavedGame]:
    battles = GAMES[game].battles
    position = battles.position or SavedPosition
    return create_model(
        "SavedGame",
        __base__=SavedGame,
        plan=(battles.plan, ...),
        turn_starts=(list[position], ...),  # type: ignore[valid-type]
        state=(position, ...),
    )
