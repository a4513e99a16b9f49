"""Drawing a table, with its columns as wide as their contents need."""

from collections.abc import Sequence

from firecon.core.sheets import Table
from firecon.render.sheets.drawing import MIDDLE, START, Drawing, paragraph, row, rule, stack
from firecon.render.sheets.lettering import printable, width_of

_CELL_GAP = 6.0
_SLACK = 0.01  # so that rounding never breaks a line that just fits
_WORDY = 24  # characters; a column with longer cells is set flush left


def table_lines(table: Table, width: float, size: float, flush_left: int = 1) -> list[Drawing]:
    """Its heads, if it has any, and then its rows."""
    lines = [table.heads, *table.rows] if table.heads else table.rows
    count = max((len(line) for line in lines), default=0)
    cells = [[printable(c) for c in (*line, *[""] * (count - len(line)))] for line in lines]
    bold = [bool(table.heads) and number == 0 for number in range(len(cells))]
    columns = list(zip(*cells, strict=True))
    wanted = [
        max(width_of(cell, size, b) for cell, b in zip(column, bold, strict=True))
        for column in columns
    ]
    gap = min(_CELL_GAP, width / (2 * count or 1))
    widths = _shared(wanted, width - gap * (count - 1))
    aligns = [
        START if place < flush_left or max(map(len, column)) > _WORDY else MIDDLE
        for place, column in enumerate(columns)
    ]

    def drawn(line: Sequence[str], heavy: bool) -> Drawing:
        parts = [
            paragraph(cell, size, max_width + _SLACK, bold=heavy, align=align).within(
                max_width, align
            )
            for cell, max_width, align in zip(line, widths, aligns, strict=True)
        ]
        return stack([row(parts, gap, MIDDLE).padded(size / 8, size / 16), rule(width)])

    return [drawn(line, heavy) for line, heavy in zip(cells, bold, strict=True)]


def titled(table: Table, width: float, size: float) -> Drawing:
    title = paragraph(table.title, size + 1, width, bold=True)
    bar = Drawing(width, 2, f'<path d="M0 1H{width:.2f}"/>')
    note = paragraph(table.note, size - 0.5, width)
    return stack([title, bar, *table_lines(table, width, size), note.padded(1)])


def _shared(wanted: Sequence[float], width: float) -> list[float]:
    """Spare room is spread evenly. When there is too little, the widest columns give way.

    >>> _shared([10, 20], 50), _shared([10, 60, 90], 90)
    ([20.0, 30.0], [10, 40.0, 40.0])
    """
    if sum(wanted) <= width:
        return [each + (width - sum(wanted)) / len(wanted) for each in wanted]
    left, most = width, 0.0
    for settled, each in enumerate(sorted(wanted)):
        most = left / (len(wanted) - settled)
        if each > most:
            break
        left -= each
    return [min(each, most) for each in wanted]
