"""A map as a scenario writes it. Whatever it does not cover is open water."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from firecon.core.validation.errors import BadValueError
from firecon.core.validation.forms import Form, Name, Number, Whole
from firecon.core.validation.names import quote

MOST_POINTS = 400

_BRIDGE_POINTS = 12
_Coordinate = Annotated[Number, Field(ge=-1000, le=2000)]  # a shape may overhang the table


def _a_pair(written: object) -> object:
    if not isinstance(written, list | tuple) or len(written) != 2:
        raise BadValueError(
            f"{quote(written)} is not a point.", remedy="Write two numbers, as in [12, 7.5]."
        )
    if None in written:
        raise BadValueError(
            "half of this point is missing.", remedy="Give both numbers, or neither."
        )
    return written


def _not_one_polygon(written: object) -> object:
    first = written[0] if isinstance(written, list) and written else None
    if isinstance(first, list | tuple) and first and all(type(v) in (int, float) for v in first):
        raise BadValueError(
            "this is one polygon, not a list of them.", remedy="Put it in more square brackets."
        )
    return written


Point = Annotated[tuple[_Coordinate, _Coordinate], BeforeValidator(_a_pair)]
Polygon = Annotated[list[Point], Field(min_length=3, max_length=MOST_POINTS)]
Line = Annotated[list[Point], Field(min_length=2, max_length=MOST_POINTS)]

_Polygons = Annotated[list[Polygon], BeforeValidator(_not_one_polygon)]
_Width = Annotated[Number, Field(ge=0.5, le=12)]


class Stream(Form):
    line: Line
    width: _Width = 1


class Ice(Form):
    area: Polygon
    strength: Annotated[Whole, Field(ge=1, le=100)]


class Bridge(Form):
    line: Line
    width: _Width = 1
    name: Name = "Bridge"
    clears: Annotated[Whole, Field(ge=0, le=100)] = 9  # the biggest vessel that passes under
    held_by: Name = ""  # the side that loses it; with none it cannot be attacked
    points: Annotated[Whole, Field(ge=0, le=100_000)] = _BRIDGE_POINTS

    @model_validator(mode="after")
    def _can_be_named_and_scored(self) -> Self:
        if not self.name:
            raise BadValueError(
                "the name is empty.", remedy="Give the bridge one, or take the key out."
            )
        if self.points != _BRIDGE_POINTS and not self.held_by:
            raise BadValueError("points go with held_by.", remedy="Name the side that loses them.")
        return self


class Map(Form):
    """Swamp lies over land, and water over both."""

    land: _Polygons = []
    swamp: _Polygons = []
    water: _Polygons = []
    streams: list[Stream] = []
    ice: list[Ice] = []
    bridges: list[Bridge] = []
    piers: _Polygons = []
    beaches: _Polygons = []

    @model_validator(mode="after")
    def _not_too_fine(self) -> Self:
        shapes = [*self.land, *self.swamp, *self.water, *self.piers, *self.beaches]
        shapes += [ice.area for ice in self.ice]
        shapes += [stream.line for stream in self.streams] + [
            bridge.line for bridge in self.bridges
        ]
        points = sum(map(len, shapes))
        if points > MOST_POINTS:
            raise BadValueError(
                f"its shapes have {points} points.", remedy=f"Use at most {MOST_POINTS}."
            )
        return self
