"""The list of a fleet's ships, with its points."""

from firecon.core.sheets import Table
from firecon.core.validation.names import counted
from firecon.render.sheets.cards import PADDING, WIDE, Card
from firecon.render.sheets.drawing import headline, paragraph, stack
from firecon.render.sheets.tables import table_lines

_INNER_WIDTH = WIDE - 2 * PADDING
_BLANK = {"", "-"}


def roster_card(fleet: str, roster: Table, points: int, limit: int | None) -> Card:
    shown = _without_blank_columns(roster)
    heads, *rows = table_lines(shown, _INNER_WIDTH, 8, flush_left=1 + ("class" in shown.heads))
    total = f"{counted(len(rows), str(roster.heads[0]))}, {counted(points, 'point')}"
    if limit is not None:
        over = f": {points - limit:,} over" if points > limit else ""
        total += f" of a limit of {limit:,}{over}"
    strips = [
        *rows,
        paragraph(total, 9, _INNER_WIDTH, bold=True).padded(4),
        paragraph(roster.note, 6.5, _INNER_WIDTH),
    ]
    return Card(roster.title, WIDE, stack([headline(fleet, 18, _INNER_WIDTH), heads], 4), strips)


def _without_blank_columns(table: Table) -> Table:
    columns = zip(table.heads, *table.rows, strict=True)
    filled = (column for column in columns if not column[1:] or set(column[1:]) - _BLANK)
    heads, *rows = zip(*filled, strict=True)
    return Table(table.title, heads, rows, table.note)
