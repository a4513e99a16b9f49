"""The list of a fleet's ships, with its points."""

from collections.abc import Sequence

from firecon.core.sheets import Table
from firecon.core.validation.names import counted
from firecon.games.fullthrust.attack import FULL_BANDS
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.design.fitting import FIRE_CONTROL, Design
from firecon.games.fullthrust.odds.attacks import mock_up
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.ogre.design.design import NavalDesign as UnitDesign
from firecon.games.ogre.sheets.record_sheet import mode_of, move_of
from firecon.render.sheets.cards import PADDING, WIDE, Card
from firecon.render.sheets.drawing import headline, paragraph, stack
from firecon.render.sheets.tables import table_lines

_ROOM = WIDE - 2 * PADDING
_BLANK = {"", "-"}


def ship_roster(names: Sequence[str], designs: Sequence[Design], rulebook: Rulebook) -> Table:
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


def unit_roster(names: Sequence[str], designs: Sequence[UnitDesign]) -> Table:
    rows = [
        (name, d.unit_class, mode_of(d), d.gait.size, move_of(d), d.hull or "-", d.points)
        for name, d in zip(names, designs, strict=True)
    ]
    return Table("Roster", ("unit", "class", "mode", "size", "move", "hull", "points"), rows)


def roster_card(fleet: str, roster: Table, points: int, limit: int | None) -> Card:
    shown = _without_blank_columns(roster)
    heads, *rows = table_lines(shown, _ROOM, 8, flush_left=1 + ("class" in shown.heads))
    total = f"{counted(len(rows), str(roster.heads[0]))}, {counted(points, 'point')}"
    if limit is not None:
        over = f": {points - limit:,} over" if points > limit else ""
        total += f" of a limit of {limit:,}{over}"
    strips = [
        *rows,
        paragraph(total, 9, _ROOM, bold=True).padded(4),
        paragraph(roster.note, 6.5, _ROOM),
    ]
    return Card(roster.title, WIDE, stack([headline(fleet, 18, _ROOM), heads], 4), strips)


def _without_blank_columns(table: Table) -> Table:
    columns = zip(table.heads, *table.rows, strict=True)
    filled = (column for column in columns if not column[1:] or set(column[1:]) - _BLANK)
    heads, *rows = zip(*filled, strict=True)
    return Table(table.title, heads, rows, table.note)


def _bands_against(designs: Sequence[Design], rulebook: Rulebook) -> dict[Design, int]:
    shooter = mock_up(rulebook, [{"type": FIRE_CONTROL}], side=0)
    return {
        design: shooter.sight(Ship(n, n, 1, design.name, design, rulebook)).directed_sixths
        for n, design in enumerate(dict.fromkeys(designs), 1)
    }
