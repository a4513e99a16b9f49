"""Reading an Ogre naval scenario."""

from typing import Annotated

from pydantic import Field

from firecon.core.validation.forms import Name, validate, validate_or_salvage
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import find
from firecon.formats.documents import Document, without_version
from firecon.formats.fleets import NO_DESIGN, BareName, Berth, SomeShips
from firecon.formats.sides import ScenarioFile, SideTable, read_sides
from firecon.games.ogre.game import OGRE_NAVAL
from firecon.games.ogre.maps.map import Map, Point
from firecon.games.ogre.plan import Jitter, NavalPlan, NavalPosition, NavalVictory


class _Berth(NavalPosition, Berth):
    """One line of a side's list, with where those units start."""


class _SideTable(SideTable):
    file_keys = ("first", "jitter", "victory", "map", "sides")

    at: Point | None = None
    ships: Annotated[list[Annotated[_Berth, BareName]], SomeShips] | None = None  # type: ignore[assignment]


class _Map(Map):
    @classmethod
    def remedy_for_unknown(cls, key: str) -> str:
        """In TOML, a line added below [map] falls into it."""
        meant = find(key, NavalFile.key_names())
        if meant is None:
            return super().remedy_for_unknown(key)
        return f"Write {meant} at the top of the file, above [map]."


class NavalFile(ScenarioFile):
    first: Name = ""
    jitter: Jitter | None = None
    victory: NavalVictory = NavalVictory()
    map: _Map = _Map()
    sides: Annotated[list[_SideTable], Field(min_length=2, max_length=2)]


def read_plan(document: Document) -> tuple[NavalPlan, ScenarioFile]:
    with Mistakes() as mistakes:
        written = validate_or_salvage(
            NavalFile, without_version(document.data), mistakes, NO_DESIGN
        )
        sides = read_sides(written.sides, written, OGRE_NAVAL, document, mistakes)
    for side, table in zip(sides, written.sides, strict=True):
        side["at"] = table.at
        side["positions"] = [
            NavalPosition(at=berth.at, submerged=berth.submerged).written_in(entry)
            for entry, berth in enumerate(table.ships or ())
            for _ in range(berth.count)
        ]
    return validate(NavalPlan, written.plan_keys(document) | {"sides": sides}), written
