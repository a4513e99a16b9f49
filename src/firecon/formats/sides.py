"""What the scenario files of both games share: their sides, and who commands them."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, TypeVar

from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import ByName, Form, Name, Text
from firecon.core.validation.limits import Table, Turns
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import find, fold, match, nearest, numbered, quote
from firecon.formats.documents import Document
from firecon.formats.fleets import Berths, muster, read_fleet
from firecon.formats.rulesets import RuleSet
from firecon.games.interface import Game

T = TypeVar("T")


class ScenarioFile(RuleSet):
    name: Name = ""
    notes: Text = ""
    turns: Turns | None = None
    table: Table | None = None
    captains: ByName[Name] = {}

    def plan_keys(self, document: Document) -> dict[str, Any]:
        """Those of its keys that go into a plan as they are."""
        own = {*RuleSet.model_fields, "captains", "positions", "sides"}
        given = {key: getattr(self, key) for key in self.model_fields_set - own}
        return given | {"name": self.name or document.stem[:200]}


class SideTable(Form):
    file_keys: ClassVar[Sequence[str]] = ()  # those that belong at the top of the file

    name: Name = ""
    fleet: Text | None = None
    ships: Berths | None = None

    @classmethod
    def remedy_for_unknown(cls, key: str) -> str:
        """In TOML, a line added at the foot of the file falls into the last side."""
        meant = nearest(key, [*cls.key_names(), *ScenarioFile.key_names(), *cls.file_keys])
        if meant is None or meant in cls.key_names():
            return super().remedy_for_unknown(key)
        return f"Write {meant} at the top of the file, above the first [[sides]]."


def read_sides(
    tables: Sequence[SideTable],
    written: ScenarioFile,
    game: Game[Any],
    document: Document,
    mistakes: Mistakes,
) -> list[dict[str, Any]]:
    """Each side's name, ships and any captain. A side with mistakes has no ships."""
    sides: list[dict[str, Any]] = []
    for number, table in enumerate(tables):
        sides.append({"name": table.name or f"Side {number + 1}", "ships": []})
        with mistakes.noted("sides", number):
            sides[-1] |= _fielded(table, number, game, document)
    given = [fold(table.name) for table in tables]
    for number, table in enumerate(tables):
        if table.name and fold(table.name) in given[:number]:
            fault = f"two sides are named {quote(table.name)}. Rename one."
            mistakes.add(InputError(fault, "sides", number, "name"))
    # Sides that take their names from one fleet are numbered.
    for side, name in zip(sides, numbered(side["name"] for side in sides), strict=True):
        side["name"] = name
    for side, name, captain in by_side("captains", written.captains, sides, mistakes):
        with mistakes.noted("captains", name):
            side["captain"] = game.captain_named(captain)
    return sides


def by_side(
    key: str, table: Mapping[str, T], sides: list[dict[str, Any]], mistakes: Mistakes
) -> list[tuple[dict[str, Any], str, T]]:
    """A side may take its name from its fleet, so while one is unread any name may be right."""
    named = {side["name"]: side for side in sides}
    all_read = all(side["ships"] for side in sides)
    found = []
    for name, value in table.items():
        with mistakes.noted(key):
            if all_read or find(name, named):
                found.append((named[match(name, named, "side")], name, value))
    return found


def _fielded(table: SideTable, number: int, game: Game[Any], document: Document) -> dict[str, Any]:
    if table.ships is not None and table.fleet is None:
        return {"ships": muster(table.ships, game, document, ("sides", number)).ships}
    if table.fleet is None or table.ships is not None:
        raise InputError('give one of ships and fleet, as in fleet = "patrol.toml".')
    with within("fleet"):
        fleet = read_fleet(table.fleet, game, beside=document)
    return {"name": table.name or fleet.name[:190], "ships": fleet.ships}
