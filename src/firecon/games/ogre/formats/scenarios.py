"""Reading an Ogre naval scenario."""

from typing import Annotated

from pydantic import Field

from firecon.core.validation.forms import Name
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import find
from firecon.formats.documents import Document
from firecon.formats.fleets import BareName, SomeShips
from firecon.formats.sides import ScenarioForm, SideEntry, SideForm, SideKeys
from firecon.games.interface import AnyGame
from firecon.games.ogre.maps.map import Map, Point
from firecon.games.ogre.plan import Jitter, NavalPosition, NavalVictory


class _PlacedEntry(NavalPosition, SideEntry):
    """One line of a side's list, with where those units start."""


class _NavalSideForm(SideForm):
    file_keys = ("first", "jitter", "victory", "map", "sides")

    at: Point | None = None
    ships: Annotated[list[Annotated[_PlacedEntry, BareName]], SomeShips] | None = None  # type: ignore[assignment]


class _Map(Map):
    @classmethod
    def remedy_for_unknown(cls, key: str) -> str:
        """In TOML, a line added below [map] falls into it."""
        meant = find(key, NavalScenarioForm.key_names())
        if meant is None:
            return super().remedy_for_unknown(key)
        return f"Write {meant} at the top of the file, above [map]."


class NavalScenarioForm(ScenarioForm):
    first: Name = ""
    jitter: Jitter | None = None
    victory: NavalVictory = NavalVictory()
    map: _Map = _Map()
    sides: Annotated[list[_NavalSideForm], Field(min_length=2, max_length=2)]

    def read_sides(self, game: AnyGame, document: Document, mistakes: Mistakes) -> list[SideKeys]:
        sides = super().read_sides(game, document, mistakes)
        for side, form in zip(sides, self.sides, strict=True):
            side.own["at"] = form.at
            side.own["positions"] = [
                NavalPosition(at=entry.at, submerged=entry.submerged).written_in(number)
                for number, entry in enumerate(form.ships or ())
                for _ in range(entry.count)
            ]
        return sides
