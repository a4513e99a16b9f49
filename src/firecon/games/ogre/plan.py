"""A naval scenario as data, with every design written out. Workers and saved games hold it."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, PrivateAttr, model_validator

from firecon.core.engine.plan import BasePlan, BaseSide
from firecon.core.validation.errors import BadValueError
from firecon.core.validation.forms import Flag, Form, Name, Number, Whole
from firecon.core.validation.limits import MOST_SHIPS, VictoryBy
from firecon.core.validation.origins import Sourced
from firecon.games.ogre.design.blueprint import NavalBlueprint
from firecon.games.ogre.maps.map import Map, Point

Jitter = Annotated[Number, Field(ge=0, le=24)]

_WITHIN = 3


class NavalVictory(Form):
    """With no `side` that has a task, the battle is judged `by` its losses."""

    by: VictoryBy = "share"
    side: Name = ""
    destroy: list[Name] = []
    deliver: list[Name] = []
    to: Point | None = None
    within: Annotated[Number, Field(ge=0.5, le=100)] = _WITHIN
    count: Annotated[Whole, Field(ge=1)] | None = None  # all of them, unless given

    @model_validator(mode="after")
    def _is_one_task(self) -> Self:
        if bool(self.side) != bool(self.destroy or self.deliver) or (self.destroy and self.deliver):
            raise ValueError("give a side, and the units that it must either destroy or deliver.")
        if bool(self.deliver) != (self.to is not None):
            raise BadValueError(
                "deliver and to go together.", remedy="Give both, as in to = [60, 24]."
            )
        if self.within != _WITHIN and not self.deliver:
            raise BadValueError(
                "within goes with deliver and to.", remedy="Give those, or take it out."
            )
        if self.count and not self.side:
            raise BadValueError(
                "count goes with a side's task.", remedy="Give one, or take it out."
            )
        return self


class NavalPosition(Form):
    at: Point | None = None  # in the side's line, unless given
    submerged: Flag | None = None  # a submarine is, unless told

    _entry: int | None = PrivateAttr(None)

    def written_in(self, entry: int) -> Self:
        """Note which line of its side's list gave it, for messages."""
        self._entry = entry
        return self

    @property
    def place(self) -> tuple[str | int, ...]:
        return () if self._entry is None else ("ships", self._entry)


class NavalSide(BaseSide):
    ships: Annotated[list[NavalBlueprint], Field(min_length=1, max_length=MOST_SHIPS)]
    at: Point | None = None  # the middle of its line
    positions: list[NavalPosition] = []  # none, or one for each ship

    @model_validator(mode="after")
    def _places_every_ship(self) -> Self:
        if len(self.positions) not in (0, len(self.ships)):
            raise BadValueError(
                "the positions do not match the ships.", remedy="Give one for each."
            )
        return self

    def with_ships(self, ships: Sequence[Sourced], places: Sequence[int]) -> dict[str, object]:
        positions = [self.positions[place] for place in places] if self.positions else []
        return super().with_ships(ships, places) | {"positions": positions}


class NavalPlan(BasePlan):
    game: Literal["ogre-naval"] = "ogre-naval"
    first: Name = ""  # with none, the sides take it in turn from battle to battle
    jitter: Jitter = 1
    victory: NavalVictory = NavalVictory()
    map: Map = Map()
    sides: Annotated[list[NavalSide], Field(min_length=2, max_length=2)]
