"""The naval game's record sheets and fleet pack."""

from collections.abc import Sequence

from firecon.core.sheets import Table
from firecon.games.interface.sheets import GameSheets
from firecon.games.ogre.design.blueprint import NavalBlueprint
from firecon.games.ogre.design.design import NavalDesign
from firecon.games.ogre.rulebook import NavalRulebook
from firecon.games.ogre.sheets.record_sheet import mode_of, move_of, unit_card
from firecon.games.ogre.sheets.reference import unit_tables
from firecon.games.ogre.shipyard.building import build
from firecon.render.sheets.cards import Card
from firecon.render.sheets.orders import order_chart
from firecon.render.sheets.packs import Pack

# The game has no secret orders, but its units have states to remember.
_LOG_NOTE = "Note each unit's path, and whether it is disabled, stuck or submerged."


class OgreSheets(GameSheets[NavalRulebook, NavalBlueprint]):
    def record_sheet(self, blueprint: NavalBlueprint, rulebook: NavalRulebook) -> Card:
        return unit_card(build(blueprint, rulebook.tables))

    def pack(
        self, blueprints: Sequence[NavalBlueprint], names: Sequence[str], rulebook: NavalRulebook
    ) -> Pack:
        designs = [build(blueprint, rulebook.tables) for blueprint in blueprints]
        return Pack(
            roster=_roster(names, designs),
            points=sum(design.points for design in designs),
            orders=order_chart("Orders and log", _LOG_NOTE, names),
            sheets=[unit_card(d, name=name) for name, d in zip(names, designs, strict=True)],
            reference=unit_tables(rulebook),
        )


def _roster(names: Sequence[str], designs: Sequence[NavalDesign]) -> Table:
    rows = [
        (name, d.unit_class, mode_of(d), d.gait.size, move_of(d), d.hull or "-", d.points)
        for name, d in zip(names, designs, strict=True)
    ]
    return Table("Roster", ("unit", "class", "mode", "size", "move", "hull", "points"), rows)
