"""Reading a Full Thrust scenario."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from firecon.core.validation.errors import InputError
from firecon.core.validation.forms import (
    ByName,
    Flag,
    validate,
    validate_value,
)
from firecon.core.validation.limits import MOST_SHIPS, MOST_SIDES, Table
from firecon.core.validation.mistakes import Mistakes, refuse
from firecon.core.validation.names import counted
from firecon.formats.documents import Document
from firecon.formats.sides import ScenarioForm, SideForm, SideKeys, by_side
from firecon.games.fullthrust.plan import Plan, Position, Victory
from firecon.games.interface import AnyGame

_Positions = Annotated[list[Position], Field(max_length=MOST_SHIPS)]


class _FullThrustSideForm(SideForm):
    file_keys = ("victory", "sensors", "fighter_morale", "positions", "sides")


class FullThrustScenarioForm(ScenarioForm):
    victory: Victory = Victory()
    sensors: Flag = False
    fighter_morale: Flag = False
    positions: ByName[object] = {}
    sides: Annotated[list[_FullThrustSideForm], Field(min_length=2, max_length=MOST_SIDES)]

    def read_sides(self, game: AnyGame, document: Document, mistakes: Mistakes) -> list[SideKeys]:
        whole = not mistakes  # or a count or the table's size may have been left out
        sides = super().read_sides(game, document, mistakes)
        table = self.table or Plan.model_fields["table"].default
        for side, name, given in by_side("positions", self.positions, sides, mistakes):
            with mistakes.noted("positions", name):
                positions = side.own["positions"] = _positions(given)
                if whole and side.ships:
                    refuse(_misplaced(given, positions, len(side.ships), table))
        return sides


def _positions(given: object) -> list[Position]:
    if not isinstance(given, list):
        return [validate(Position, given)]
    positions: list[Position] = validate_value(_Positions, given)
    return positions


def _misplaced(
    given: object, positions: list[Position], ships: int, table: Table
) -> Iterator[InputError]:
    if isinstance(given, list) and len(given) != ships:
        yield InputError(
            f"{counted(len(given), 'position')} for {counted(ships, 'ship')}.",
            remedy="List one for each ship, or give a single one for the formation.",
        )
    for number, position in enumerate(positions):
        if not all(0 <= value <= edge for value, edge in zip(position.at, table, strict=True)):
            fault = f"{list(position.at)} is off the table."
            yield InputError(
                fault,
                *([number] if isinstance(given, list) else []),
                "at",
                remedy=f"Keep within [0, 0] and {list(table)}.",
            )
