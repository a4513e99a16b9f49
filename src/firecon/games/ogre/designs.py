"""The naval game's units, as the rest of firecon sees them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import find
from firecon.games.interface.designs import Designs, ShipyardWords
from firecon.games.ogre.design.blueprint import NavalBlueprint
from firecon.games.ogre.rulebook import NavalRulebook
from firecon.games.ogre.shipyard.alterations import UnitAlterations
from firecon.games.ogre.shipyard.building import build
from firecon.games.ogre.shipyard.report import UnitReport, unit_report

if TYPE_CHECKING:
    from firecon.formats.design_keys import Parts
    from firecon.formats.schemas import GameSchemas
    from firecon.render.terminal import Screen


class UnitDesigns(Designs[NavalBlueprint, NavalRulebook, UnitReport]):
    blueprint = NavalBlueprint
    noun = "naval unit"
    words = ShipyardWords(
        noun="unit", size="size", capacity="space", totals=("Points", "Space used")
    )
    built_ins = Path(__file__).parent / "built_ins"
    alterations = UnitAlterations()

    telltale_keys = ("mode", "stock")
    usual_keys = ("size", "move")
    weapon_keys = ("weapons", "magazine")
    first_keys = ("stock",)
    last_keys = weapon_keys

    def reports(
        self, blueprints: Sequence[NavalBlueprint], rulebook: NavalRulebook
    ) -> list[UnitReport]:
        return [unit_report(build(blueprint, rulebook.tables)) for blueprint in blueprints]

    def show_ship(self, screen: Screen, ship: UnitReport) -> None:
        from firecon.games.ogre.shipyard.text import show_unit

        show_unit(screen, ship)

    def show_fleet(self, screen: Screen, ships: Sequence[UnitReport]) -> str:
        from firecon.games.ogre.shipyard.text import show_force

        return show_force(screen, ships)

    def salvaged(self, keys: Mapping[str, object], mistakes: Mistakes) -> NavalBlueprint:
        """Weapons and their magazine go together, so a fault in either takes out both."""
        unit = super().salvaged(keys, mistakes)
        if any(find(key, keys) and key not in unit.model_fields_set for key in self.weapon_keys):
            return unit.model_copy(update=dict.fromkeys(self.weapon_keys))
        return unit

    def catalogue(self, rulebook: NavalRulebook) -> Parts:
        from firecon.games.ogre.shipyard.catalogue import naval_parts

        return naval_parts(rulebook.tables)

    def totals(self, ship: UnitReport) -> dict[str, str]:
        space = {} if ship.space_limit is None else {"Space used": ship.mass_in_words()}
        return super().totals(ship) | space

    def schemas(self, rulebook: NavalRulebook) -> GameSchemas:
        from firecon.games.ogre.formats.schemas import naval_schemas

        return naval_schemas(rulebook.tables)
