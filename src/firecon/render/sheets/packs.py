"""A fleet's pack: its roster, order chart, record sheets and quick reference."""

from dataclasses import dataclass

from firecon.core.sheets import Table
from firecon.render.sheets.cards import Card
from firecon.render.sheets.drawing import Drawing
from firecon.render.sheets.pages import packed
from firecon.render.sheets.reference import reference_pages
from firecon.render.sheets.roster import roster_card


@dataclass(frozen=True, kw_only=True)
class Pack:
    roster: Table  # a row for each ship, whose first head is the game's word for one
    points: int
    orders: Card
    sheets: list[Card]
    reference: list[Table]

    def pages(self, fleet: str, limit: int | None, note: str, height: float) -> list[Drawing]:
        """Orders are secret, so they never share a page with sheets that the enemy may read."""
        roster = roster_card(fleet, self.roster, self.points, limit).with_note(note)
        return [
            *packed([roster, self.orders], height),
            *packed(self.sheets, height),
            *reference_pages(self.reference, height),
        ]
