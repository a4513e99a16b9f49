"""A game's ships or units: reading, pricing and showing them."""

from __future__ import annotations

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from firecon.core.validation.errors import InputError
from firecon.core.validation.forms import validate_or_salvage
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import counted
from firecon.core.validation.origins import Origin, Sourced
from firecon.games.interface.alterations import Alterations
from firecon.games.interface.foreign_format import ForeignFormat

if TYPE_CHECKING:
    from firecon.formats.design_keys import KeySetting, Parts
    from firecon.formats.schemas import GameSchemas
    from firecon.render.terminal import Screen

D = TypeVar("D", bound=Sourced)
B = TypeVar("B")


@dataclass(frozen=True, kw_only=True)
class DesignReport:
    """What a design costs, and whether it is legal. A game's own report may say more."""

    name: str
    game: str
    ship_class: str = ""
    mass: int = 0
    mass_used: float = 0
    npv: int  # its points, without fighters
    cpv: int = 0
    fighter_points: int = 0
    legal: bool = field(init=False)
    useless: bool = False  # it has weapons, and can fire none of them
    problems: list[str] = field(default_factory=list)  # why it is illegal
    notices: list[str] = field(default_factory=list)
    run_with: dict[str, str] = field(default_factory=dict)  # filled in for the game

    def __post_init__(self) -> None:
        object.__setattr__(self, "legal", not self.problems)

    def mass_in_words(self) -> str:
        return f"{round(self.mass_used, 2):,.12g} of {self.mass}"

    def part_count(self) -> int:
        """The boxes and systems on its record sheet."""
        return 0

    def to_json(self) -> dict[str, object]:
        return dataclasses.asdict(self)


@dataclass(frozen=True, kw_only=True)
class ShipyardWords:
    """How the site's shipyard speaks of a game's designs."""

    noun: str = "ship"
    size: str = "mass"  # what a report's `mass` is called
    capacity: str = "mass"  # what parts take up, and its key in each line of a report's `parts`
    totals: tuple[str, ...] = ("Points",)  # those left blank while a design is unfinished


R = TypeVar("R", bound=DesignReport)


class Designs(ABC, Generic[D, B, R]):
    """A game needs only `blueprint` and `reports`. It has blueprints D, rulebooks B, reports R."""

    blueprint: type[D]  # the keys of a design's file
    noun = "ship"  # what messages call a design
    words = ShipyardWords()
    built_ins: Path | None = None  # a folder that holds ships/, fleets/ and scenarios/
    foreign: ForeignFormat[D] | None = None
    alterations: Alterations[D, B] = Alterations()

    usual_keys: Sequence[str] = ()  # an unfinished design may have only these
    weapon_keys: Sequence[str] = ()  # these may name weapons that a rule set adds
    first_keys: Sequence[str] = ()  # an export writes these after the name, class and notes
    last_keys: Sequence[str] = ()
    stand_ins: Mapping[str, object] = {}  # for faulty keys, while the rest are checked

    @property
    def telltale_keys(self) -> Sequence[str]:
        """A file that has one of these is a design."""
        return [key for key in self.blueprint.model_fields if key not in ("name", "notes")]

    @abstractmethod
    def reports(self, blueprints: Sequence[D], rulebook: B) -> Sequence[R]:
        """Price each. An illegal design has `problems`, and only a meaningless one is refused."""

    def show_ship(self, screen: Screen, ship: R) -> None:
        """Print its figures and its bill."""
        screen.line(f"{counted(ship.npv, 'point')}.")

    def show_fleet(self, screen: Screen, ships: Sequence[R]) -> str:
        """Print a table of a fleet's ships, and return a sentence that gives their total."""
        rows = [(s.name, str(s.npv), "yes" if s.legal else "NO") for s in ships]
        screen.table(("Ship", "Points", "Legal"), rows)
        return f"{counted(len(ships), 'ship')}: {sum(s.npv for s in ships)} points."

    def idle_rules(self, blueprint: D, rulebook: B) -> list[str]:
        """The house rules that are off, though this design gives keys of theirs."""
        return []

    def salvaged(self, keys: Mapping[str, object], mistakes: Mistakes) -> D:
        """Note a design's faulty keys, and return the rest, to be searched for more mistakes."""
        blueprint = validate_or_salvage(self.blueprint, keys, mistakes, self.stand_ins)
        return blueprint.came_from(Origin(""))

    def catalogue(self, rulebook: B) -> Parts:
        """What the site's shipyard offers."""
        raise InputError(
            "this game has no shipyard on the site.", remedy="Write its designs as files."
        )

    def totals(self, ship: R) -> dict[str, str]:
        """The figures above the shipyard's form, by their headings."""
        return {"Points": str(ship.npv)}

    def standard_loads(self, keys: Mapping[str, object], rulebook: B) -> dict[int, str]:
        """What each magazine holds unless told, by its place among a design's systems."""
        return {}

    def spelt_out(self, setting: KeySetting, table: Mapping[str, object]) -> object:
        """A key's value, without any shorthand that the site's form cannot show."""
        return table[setting.key]

    def schemas(self, rulebook: B) -> GameSchemas | None:
        """The JSON Schemas of its files, for editors."""
        return None
