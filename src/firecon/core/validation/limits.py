"""The limits that scenarios of both games keep to."""

from typing import Annotated, Literal

from pydantic import Field

from firecon.core.validation.forms import Number, Whole, one_of
from firecon.core.victory import MEASURES

MOST_SIDES = 12  # in any game: one for each point of the clock
MOST_SHIPS = 200  # on one side
MOST_IN_A_BATTLE = 1000  # time and memory grow faster than the square of this

_Length = Annotated[Number, Field(ge=12, le=1000)]

Turns = Annotated[Whole, Field(ge=1, le=200)]
Table = tuple[_Length, _Length]
VictoryBy = Annotated[Literal["share", "points"], one_of(MEASURES, "measure of victory")]
