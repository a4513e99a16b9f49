"""Reading a Full Thrust scenario."""

from typing import Annotated, Any

from pydantic import Field

from firecon.core.errors import InputError, within
from firecon.core.forms import ByName, Flag, validate, validate_value
from firecon.core.limits import Table
from firecon.core.names import counted
from firecon.files.documents import Document, without_version
from firecon.files.games import FULL_THRUST
from firecon.files.sides import ScenarioFile, SideTable, by_side, read_sides
from firecon.fullthrust.plan import MOST_SIDES, Plan, Position, Victory


class _SideTable(SideTable):
    file_keys = ("victory", "sensors", "fighter_morale", "positions", "sides")


class SpaceFile(ScenarioFile):
    victory: Victory = Victory()
    sensors: Flag = False
    fighter_morale: Flag = False
    positions: ByName[Any] = {}
    sides: Annotated[list[_SideTable], Field(min_length=2, max_length=MOST_SIDES)]


def read_plan(document: Document) -> tuple[Plan, ScenarioFile]:
    written = validate(SpaceFile, without_version(document.data))
    sides = read_sides(written.sides, written, FULL_THRUST, document)
    table = written.table or Plan.model_fields["table"].default
    for side, name, given in by_side("positions", written.positions, sides):
        with within("positions", name):
            side["positions"] = _positions(given, len(side["ships"]), table)
    return validate(Plan, written.plan_keys(document) | {"sides": sides}), written


def _positions(given: object, ships: int, table: Table) -> list[Position]:
    if not isinstance(given, list):
        positions = [validate(Position, given)]
    elif len(given) == ships:
        positions = validate_value(list[Position], given)
    else:
        raise InputError(
            f"{counted(len(given), 'position')} for {counted(ships, 'ship')}. "
            "List one for each ship, or give a single one for the formation."
        )
    for number, position in enumerate(positions):
        if not all(0 <= value <= edge for value, edge in zip(position.at, table, strict=True)):
            fault = f"{list(position.at)} is off the table. Keep within [0, 0] and {list(table)}."
            raise InputError(fault, *([number] if isinstance(given, list) else []), "at")
    return positions
