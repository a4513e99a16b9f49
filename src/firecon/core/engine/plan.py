"""A scenario as plain data, with every design written out. Workers and saved games hold it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from firecon.core.engine.captains import BALANCED
from firecon.core.validation.forms import Form, Name, Text
from firecon.core.validation.limits import Table, Turns
from firecon.core.validation.origins import Sourced


class BaseSide(Form):
    """A game declares `ships` as a list of its own blueprints."""

    name: Name
    captain: Name = BALANCED
    ships: Sequence[Sourced]

    def with_ships(self, ships: Sequence[Sourced], places: Sequence[int]) -> dict[str, object]:
        """Its keys, with other ships. Each starts where the old ship at its place did."""
        return dict(self) | {"ships": list(ships)}


class BasePlan(Form):
    """A game gives `game` its own name as a default, and declares `sides` as its last key."""

    name: Name
    notes: Text = ""
    game: str
    turns: Turns = 12
    table: Table = (72.0, 48.0)

    if TYPE_CHECKING:
        sides: Sequence[BaseSide]
