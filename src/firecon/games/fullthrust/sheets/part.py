"""Full Thrust's record sheets and fleet pack."""

from collections.abc import Sequence

from firecon.core.sheets import Table
from firecon.games.fullthrust.attack import FULL_BANDS
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.design.fitting import FIRE_CONTROL, Design
from firecon.games.fullthrust.odds.attacks import mock_up
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.sheets.record_sheet import ship_card
from firecon.games.fullthrust.sheets.reference import ship_tables
from firecon.games.fullthrust.shipyard.building import build, build_all
from firecon.games.interface.sheets import GameSheets
from firecon.render.sheets.cards import Card
from firecon.render.sheets.orders import order_chart
from firecon.render.sheets.packs import Pack

_ORDERS_NOTE = "Write each order, such as P2+4, and the course (C) and velocity (V) after it."


class FullThrustSheets(GameSheets[Rulebook, Blueprint]):
    def record_sheet(self, blueprint: Blueprint, rulebook: Rulebook) -> Card:
        return ship_card(build(blueprint, rulebook), rulebook)

    def pack(
        self, blueprints: Sequence[Blueprint], names: Sequence[str], rulebook: Rulebook
    ) -> Pack:
        designs = build_all(list(blueprints), rulebook)
        return Pack(
            roster=_roster(names, designs, rulebook),
            points=sum(design.bill.npv + design.bill.fighter_points for design in designs),
            orders=order_chart("Orders", _ORDERS_NOTE, names, ("C", "V")),
            sheets=[ship_card(d, rulebook, name=n) for n, d in zip(names, designs, strict=True)],
            reference=ship_tables(rulebook, designs),
        )


def _roster(names: Sequence[str], designs: Sequence[Design], rulebook: Rulebook) -> Table:
    """It says how a ship stretches an enemy's range bands, if a rule makes any do so."""
    bands = _bands_against(designs, rulebook)
    stretched = any(sixths != FULL_BANDS for sixths in bands.values())
    heads = ["ship", "class", "mass", "thrust", "hull", "armour", "points", "fighters"]
    rows = [
        [
            *(name, design.ship_class, design.mass, design.thrust, design.hull, design.armour),
            *(design.bill.npv, design.bill.fighter_points or "-"),
            *([f"{max(0, bands[design])}/{FULL_BANDS}"] if stretched else []),
        ]
        for name, design in zip(names, designs, strict=True)
    ]
    if not stretched:
        return Table("Roster", heads, rows)
    note = "Bands: the length of a stock enemy's range bands against the undamaged ship."
    return Table("Roster", [*heads, "bands"], rows, note)


def _bands_against(designs: Sequence[Design], rulebook: Rulebook) -> dict[Design, int]:
    shooter = mock_up(rulebook, [{"type": FIRE_CONTROL}], side=0)
    return {
        design: shooter.sight(Ship(n, n, 1, design.name, design, rulebook)).directed_sixths
        for n, design in enumerate(dict.fromkeys(designs), 1)
    }
