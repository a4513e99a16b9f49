"""A game's battles: reading a scenario, setting it up, opening a saved one and drawing it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from firecon.core.engine.captains import RANDOM_CAPTAINS

if TYPE_CHECKING:
    from firecon.core.engine.plan import BasePlan
    from firecon.core.engine.scenario import BaseScenario
    from firecon.core.events import Record
    from firecon.core.state import State
    from firecon.formats.saves_schema import SavedGame, SavedPosition
    from firecon.formats.sides import ScenarioForm
    from firecon.render.maps.action import TurnAction
    from firecon.render.maps.scenes import MapScene, Setting

P = TypeVar("P", bound="BasePlan")
B = TypeVar("B")
S = TypeVar("S", bound="State")


@dataclass(frozen=True)
class DamageUnit:
    """What a battle's tally of damage counts, and the words that reports use for it."""

    name: str = "points"
    in_full: str = "Points' worth"
    per_battle: str = "Points destroyed per battle"
    tallied_as: int = 1  # a tally holds whole numbers, so it may count in fractions of the unit


class Battles(ABC, Generic[P, B, S]):
    """A game needs only `plan` and `set_up`. It has plans P, rulebooks B and battles S."""

    plan: type[P]
    captains = RANDOM_CAPTAINS
    most_sides = 2
    damage_unit = DamageUnit()
    unprinted_events: Collection[str] = ()  # kinds that a printed log leaves out
    first_scenario: str | None = None  # the built-in one that the site's lab opens with
    form: type[ScenarioForm] | None = None  # if its scenario files have keys of their own
    position: type[SavedPosition] | None = None  # to check a saved battle's own keys

    @abstractmethod
    def set_up(self, plan: P, rulebook: B) -> BaseScenario:
        """Build and check the designs, ready for any number of battles."""

    def setting(self, battle: S) -> Setting | None:
        """The table and its terrain, for a map. With None, the table is bare."""
        return None

    def scene(self, battle: S) -> MapScene | None:
        """The pieces, for a map. With None, the sides are drawn lined up."""
        return None

    def trace(self, event: Record, action: TurnAction) -> None:
        """Draw a move or a shot on the turn's map, if this event is one."""

    def migrated(self, saved: SavedGame, plan: P, version: int) -> SavedGame:
        """Bring a saved game and its plan up from this version of the format to the present."""
        return saved

    def on_an_empty_table(self) -> AbstractContextManager[None]:
        """Round a job that sets up battles by itself, to reword errors that say to edit a file."""
        return nullcontext()
