"""A scenario as plain data, with every design written out. Workers and saved games hold it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from pydantic import Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from firecon.core.engine.written_orders import WrittenOrders
from firecon.core.own_captain import Captain
from firecon.core.validation.errors import BadValueError
from firecon.core.validation.forms import Form, Name, Text
from firecon.core.validation.limits import Table, Turns
from firecon.core.validation.origins import Sourced

BEST = "best"  # written for a captain, it names none


class BaseSide(Form):
    """A game declares `ships` as a list of its own blueprints.

    With no `captain`, the lab finds the side's best doctrine, and a single battle has `balanced`.
    """

    name: Name
    captain: Name | None = None
    ships: Sequence[Sourced]
    orders: WrittenOrders = WrittenOrders()
    ship_orders: list[WrittenOrders] = []  # none, or one for each ship

    @model_validator(mode="after")
    def _orders_every_ship(self) -> Self:
        if len(self.ship_orders) not in (0, len(self.ships)):
            raise BadValueError("the orders do not match the ships.", remedy="Give one for each.")
        return self

    def has_orders(self) -> bool:
        return bool(self.ship_orders or self.orders.given())

    def with_ships(self, ships: Sequence[Sourced], places: Sequence[int]) -> dict[str, object]:
        """Its keys, with other ships. Each has the start and orders of the one at its place."""
        orders = [self.ship_orders[place] for place in places] if self.ship_orders else []
        return dict(self) | {"ships": list(ships), "ship_orders": orders}


class BasePlan(Form):
    """A game gives `game` its own name as a default, and declares `sides` as its last key."""

    name: Name
    notes: Text = ""
    game: str
    turns: Turns = 12
    table: Table = (72.0, 48.0)
    # Those that a side may name beside the game's. They are code, so no file holds them.
    own_captains: SkipJsonSchema[tuple[type[Captain], ...]] = Field(default=(), exclude=True)

    if TYPE_CHECKING:
        sides: Sequence[BaseSide]

    def under(self, captains: Sequence[str | None]) -> Self:
        """With one of these for each side."""
        pairs = zip(self.sides, captains, strict=True)
        sides = [side.model_copy(update={"captain": captain}) for side, captain in pairs]
        return self.model_copy(update={"sides": sides})
