"""A scenario as data, with every design written out. It is what workers and saved games hold."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from firecon.core.engine.plan import BasePlan, BaseSide
from firecon.core.validation.errors import BadValueError
from firecon.core.validation.forms import Flag, Form, Number, Whole
from firecon.core.validation.limits import MOST_SHIPS, MOST_SIDES, Turns, VictoryBy
from firecon.core.validation.names import find
from firecon.core.validation.origins import Sourced
from firecon.games.fullthrust.design.blueprint import Blueprint

GAME = "full-thrust"
FASTEST = 1000

_Percent = Annotated[Whole, Field(ge=0, le=100)]

Course = Annotated[Whole, Field(ge=1, le=12)]


def _respell_points(written: object) -> object:
    return (find(written, ["npv", "cpv"]) or written) if isinstance(written, str) else written


class Victory(Form):
    """FT-VIC-2: the percentage of a ship's points that its side loses."""

    by: VictoryBy = "share"
    points: Annotated[Literal["npv", "cpv"], BeforeValidator(_respell_points)] = "npv"
    damaged: _Percent = 25
    crippled: _Percent = 50
    lost: _Percent = 100
    jumped: _Percent | None = None  # as `lost`, unless given


class Position(Form):
    at: tuple[Number, Number]
    course: Course
    velocity: Annotated[Whole, Field(ge=0, le=FASTEST)] = 6
    arrives: Turns | None = None  # the turn on which it jumps in, if it does not start here


class Side(BaseSide):
    ships: Annotated[list[Blueprint], Field(min_length=1, max_length=MOST_SHIPS)]
    positions: list[Position] = []  # none, one for the formation, or one for each ship

    @model_validator(mode="after")
    def _places_every_ship(self) -> Self:
        if len(self.positions) not in (0, 1, len(self.ships)):
            raise BadValueError(
                "the positions do not match the ships.", remedy="Give one for each."
            )
        return self

    def with_ships(self, ships: Sequence[Sourced], places: Sequence[int]) -> dict[str, object]:
        keys = super().with_ships(ships, places)
        if len(self.positions) > 1:
            keys["positions"] = [self.positions[place] for place in places]
        return keys


class Plan(BasePlan):
    game: Literal["full-thrust"] = "full-thrust"
    victory: Victory = Victory()
    sensors: Flag = False
    fighter_morale: Flag = False
    sides: Annotated[list[Side], Field(min_length=2, max_length=MOST_SIDES)]
