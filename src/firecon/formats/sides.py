"""What every game's scenario files share: their sides, and who commands them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, ClassVar, TypeVar

from pydantic import Field

from firecon.core.engine.roster import Roster
from firecon.core.engine.written_orders import WrittenOrders, order_meant
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import ByName, Name, Text
from firecon.core.validation.limits import Table, Turns
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import find, fold, match, nearest, numbered, quote
from firecon.core.validation.origins import Sourced
from firecon.formats.documents import Document
from firecon.formats.fleets import BareName, FleetEntry, SomeShips, read_entries, read_fleet
from firecon.formats.known_captains import KnownCaptains
from firecon.formats.rulesets import RuleSet
from firecon.formats.standing_orders import OrdersReader
from firecon.games.interface import AnyGame

T = TypeVar("T")


@dataclass
class SideKeys:
    """A side, while its file is being read. One with mistakes has no ships."""

    name: str
    ships: Sequence[Sourced] = ()
    captain: str | None = None
    own: dict[str, object] = field(default_factory=dict)  # its orders, and its game's own keys

    def for_plan(self) -> dict[str, object]:
        return {"name": self.name, "ships": self.ships, "captain": self.captain, **self.own}


class SideEntry(WrittenOrders, FleetEntry):
    """One line of a side's list, with those ships' standing orders."""


class SideForm(WrittenOrders):
    file_keys: ClassVar[Sequence[str]] = ()  # those that belong at the top of the file

    name: Name = ""
    fleet: Text | None = None
    ships: Annotated[list[Annotated[SideEntry, BareName]], SomeShips] | None = None
    ship_orders: ByName[WrittenOrders] = {}

    @classmethod
    def remedy_for_unknown(cls, key: str) -> str:
        """In TOML, a line added at the foot of the file falls into the last side."""
        meant = nearest(key, [*cls.key_names(), *ScenarioForm.key_names(), *cls.file_keys])
        if meant is None or meant in cls.key_names() or order_meant(key):
            return super().remedy_for_unknown(key)
        return f"Write {meant} at the top of the file, above the first [[sides]]."

    def read(self, number: int, game: AnyGame, document: Document) -> SideKeys:
        if self.ships is not None and self.fleet is None:
            fleet = read_entries(self.ships, game, document, ("sides", number))
            return SideKeys(self.name or f"Side {number + 1}", fleet.ships)
        if self.fleet is None or self.ships is not None:
            raise InputError('give one of ships and fleet, as in fleet = "patrol.toml".')
        with within("fleet"):
            fleet = read_fleet(self.fleet, game, beside=document)
        return SideKeys(self.name or fleet.name[:190], fleet.ships)


class ScenarioForm(RuleSet):
    """The keys of a scenario file. A game adds its own, and declares `sides` as the last."""

    name: Name = ""
    notes: Text = ""
    turns: Turns | None = None
    table: Table | None = None
    captains: ByName[Name] = {}

    if TYPE_CHECKING:
        sides: Sequence[SideForm]

    def plan_keys(self, document: Document) -> dict[str, object]:
        """Those of its keys that go into a plan as they are."""
        own = {*RuleSet.model_fields, "captains", "positions", "sides"}
        given = {key: getattr(self, key) for key in self.model_fields_set - own}
        return given | {"name": self.name or document.stem[:200]}

    def read_sides(self, game: AnyGame, document: Document, mistakes: Mistakes) -> list[SideKeys]:
        sides: list[SideKeys] = []
        for number, form in enumerate(self.sides):
            sides.append(SideKeys(form.name or f"Side {number + 1}"))
            with mistakes.noted("sides", number):
                sides[-1] = form.read(number, game, document)
        given = [fold(form.name) for form in self.sides]
        for number, form in enumerate(self.sides):
            if form.name and fold(form.name) in given[:number]:
                fault = f"two sides are named {quote(form.name)}."
                mistakes.add(InputError(fault, "sides", number, "name", remedy="Rename one."))
        # Sides that take their names from one fleet are numbered.
        for side, name in zip(sides, numbered(side.name for side in sides), strict=True):
            side.name = name
        self._read_orders(sides, mistakes)
        return sides

    def name_captains(
        self, sides: list[SideKeys], known: KnownCaptains, mistakes: Mistakes
    ) -> None:
        for side, name, captain in by_side("captains", self.captains, sides, mistakes):
            with mistakes.noted("captains", name):
                side.captain = known.match(captain)

    def _read_orders(self, sides: list[SideKeys], mistakes: Mistakes) -> None:
        roster, all_read = Roster(sides), all(side.ships for side in sides)
        for number, (side, form) in enumerate(zip(sides, self.sides, strict=True)):
            entries = [(entry, entry.count) for entry in form.ships or ()]
            if side.ships:
                reader = OrdersReader(roster, number, all_read, mistakes)
                side.own |= reader.read(form, entries, form.ship_orders)


class TwoSidedForm(ScenarioForm):
    sides: Annotated[list[SideForm], Field(min_length=2, max_length=2)]


def by_side(
    key: str, values: Mapping[str, T], sides: list[SideKeys], mistakes: Mistakes
) -> list[tuple[SideKeys, str, T]]:
    """A side may take its name from its fleet, so while one is unread any name may be right."""
    named = {side.name: side for side in sides}
    all_read = all(side.ships for side in sides)
    found = []
    for name, value in values.items():
        with mistakes.noted(key):
            if all_read or find(name, named):
                found.append((named[match(name, named, "side")], name, value))
    return found
