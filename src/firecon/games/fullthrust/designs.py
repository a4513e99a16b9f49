"""Full Thrust's ships, as the rest of firecon sees them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.formats.shipbuilder.format import ShipBuilderFormat
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.alterations import ShipAlterations
from firecon.games.fullthrust.shipyard.building import build_all
from firecon.games.fullthrust.shipyard.key_checks import vet
from firecon.games.fullthrust.shipyard.report import ShipReport, ship_report
from firecon.games.fullthrust.shipyard.standard_loads import standard_loads
from firecon.games.interface.designs import Designs, ShipyardWords

if TYPE_CHECKING:
    from firecon.formats.design_keys import KeySetting, Parts
    from firecon.formats.schemas import GameSchemas
    from firecon.render.terminal import Screen


class ShipDesigns(Designs[Blueprint, Rulebook, ShipReport]):
    blueprint = Blueprint
    words = ShipyardWords(totals=("Points", "CPV", "Mass used"))
    built_ins = Path(__file__).parent / "built_ins"
    foreign = ShipBuilderFormat()
    alterations = ShipAlterations()

    telltale_keys = ("mass",)
    usual_keys = ("thrust", "systems")
    weapon_keys = ("type",)
    last_keys = ("systems",)
    stand_ins = MappingProxyType({"mass": 1, "hull": 1, "thrust": 0, "type": ""})

    def reports(self, blueprints: Sequence[Blueprint], rulebook: Rulebook) -> list[ShipReport]:
        return [ship_report(design) for design in build_all(blueprints, rulebook)]

    def show_ship(self, screen: Screen, ship: ShipReport) -> None:
        from firecon.games.fullthrust.shipyard.text import show_ship

        show_ship(screen, ship)

    def show_fleet(self, screen: Screen, ships: Sequence[ShipReport]) -> str:
        from firecon.games.fullthrust.shipyard.text import show_fleet

        return show_fleet(screen, ships)

    def idle_rules(self, blueprint: Blueprint, rulebook: Rulebook) -> list[str]:
        return [key.rule for key in vet(blueprint, rulebook)]

    def catalogue(self, rulebook: Rulebook) -> Parts:
        from firecon.games.fullthrust.shipyard.catalogue import space_parts

        return space_parts(rulebook)

    def totals(self, ship: ShipReport) -> dict[str, str]:
        fighters = {"Fighters": f"+{ship.fighter_points}"} if ship.fighter_points > 0 else {}
        rest = {"CPV": str(ship.cpv), "Mass used": ship.mass_in_words()}
        return super().totals(ship) | fighters | rest

    def standard_loads(self, keys: Mapping[str, object], rulebook: Rulebook) -> dict[int, str]:
        return standard_loads(keys, rulebook)

    def spelt_out(self, setting: KeySetting, table: Mapping[str, object]) -> object:
        from firecon.games.fullthrust.shipyard.catalogue import spelt_out

        return spelt_out(setting, table)

    def schemas(self, rulebook: Rulebook) -> GameSchemas:
        from firecon.games.fullthrust.formats.schemas import space_schemas

        return space_schemas(rulebook)
