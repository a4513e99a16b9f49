"""What goes into a fleet's pack, for either game."""

from dataclasses import dataclass

from firecon.core.sheets import Table
from firecon.core.validation.names import numbered
from firecon.formats.fleets import Fleet
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.fullthrust.design.shipyard import build_all
from firecon.games.fullthrust.game import FULL_THRUST
from firecon.games.fullthrust.sheets.record_sheet import ship_card
from firecon.games.fullthrust.sheets.reference import ship_tables
from firecon.games.ogre.design.shipyard import build
from firecon.games.ogre.game import OGRE_NAVAL
from firecon.games.ogre.sheets.record_sheet import unit_card
from firecon.games.ogre.sheets.reference import unit_tables
from firecon.lab.descriptions import RunWith, of_rules
from firecon.render.sheets.cards import Card
from firecon.render.sheets.drawing import Drawing
from firecon.render.sheets.orders import log_card, order_card
from firecon.render.sheets.pages import packed
from firecon.render.sheets.reference import reference_pages
from firecon.render.sheets.roster import roster_card, ship_roster, unit_roster


@dataclass(frozen=True)
class Pack:
    run_with: RunWith
    roster: Card
    orders: Card
    sheets: list[Card]
    tables: list[Table]

    def pages(self, room: float) -> list[Drawing]:
        """Orders are secret, so they never share a page with sheets that the enemy may read."""
        return [
            *packed([with_rules(self.roster, self.run_with), self.orders], room),
            *packed(self.sheets, room),
            *reference_pages(self.tables, room),
        ]


def with_rules(card: Card, run_with: RunWith) -> Card:
    """In full, which a page's footer has no room for."""
    return card.with_note(f"Rules: {run_with['rules']}.")


def pack_of(fleet: Fleet, request: RuleSelection, limit: int | None) -> Pack:
    names = numbered(ship.name for ship in fleet.ships)
    return (_naval if fleet.game is OGRE_NAVAL else _full_thrust)(fleet, names, request, limit)


def _full_thrust(fleet: Fleet, names: list[str], request: RuleSelection, limit: int | None) -> Pack:
    rulebook = load_rulebook(FULL_THRUST, request)
    designs = build_all(fleet.ships, rulebook)
    points = sum(design.bill.npv + design.bill.fighter_points for design in designs)
    return Pack(
        of_rules(rulebook),
        roster_card(fleet.name, ship_roster(names, designs, rulebook), points, limit),
        order_card(names),
        [ship_card(d, rulebook, name=name) for name, d in zip(names, designs, strict=True)],
        ship_tables(rulebook, designs),
    )


def _naval(fleet: Fleet, names: list[str], request: RuleSelection, limit: int | None) -> Pack:
    rulebook = load_rulebook(OGRE_NAVAL, request)
    designs = [build(blueprint, rulebook.tables) for blueprint in fleet.ships]
    points = sum(design.points for design in designs)
    return Pack(
        of_rules(rulebook),
        roster_card(fleet.name, unit_roster(names, designs), points, limit),
        log_card(names),
        [unit_card(design, name=name) for name, design in zip(names, designs, strict=True)],
        unit_tables(rulebook),
    )
