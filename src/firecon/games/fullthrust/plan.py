"""A scenario as data, with every design written out. It is what workers and saved games hold."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from firecon.core.validation.forms import Flag, Form, Name, Number, Text, Whole
from firecon.core.validation.limits import MOST_SHIPS, Table, Turns, VictoryBy
from firecon.core.validation.names import find
from firecon.games.fullthrust.design.blueprint import Blueprint

GAME = "full-thrust"
MOST_SIDES = 12  # one for each point of the clock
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


class Side(Form):
    name: Name
    captain: Name = "balanced"
    ships: Annotated[list[Blueprint], Field(min_length=1, max_length=MOST_SHIPS)]
    positions: list[Position] = []  # none, one for the formation, or one for each ship

    @model_validator(mode="after")
    def _places_every_ship(self) -> Self:
        if len(self.positions) not in (0, 1, len(self.ships)):
            raise ValueError("the positions do not match the ships. Give one for each.")
        return self


class Plan(Form):
    name: Name
    notes: Text = ""
    game: Literal["full-thrust"] = "full-thrust"
    turns: Turns = 12
    table: Table = (72.0, 48.0)
    victory: Victory = Victory()
    sensors: Flag = False
    fighter_morale: Flag = False
    sides: Annotated[list[Side], Field(min_length=2, max_length=MOST_SIDES)]
