"""Setting the quick reference's tables in two columns, on as many pages as they need."""

from collections.abc import Sequence
from dataclasses import replace

from firecon.core.sheets import Table
from firecon.render.sheets.cards import NARROW, WIDE
from firecon.render.sheets.drawing import Drawing, headline, row, stack
from firecon.render.sheets.tables import titled

_SIZES = (8.0, 7.5)  # of type; the smaller is used only if it saves a page
_COLUMN = NARROW - 3


def reference_pages(tables: Sequence[Table], height: float) -> list[Drawing]:
    heading = headline("Quick reference", 14, WIDE).padded(0, 4)
    max_height = height - heading.height
    columns = min((_set_in(size, tables, max_height) for size in _SIZES), key=_pages)
    return [
        stack([heading, row(columns[first : first + 2], WIDE - 2 * _COLUMN)])
        for first in range(0, len(columns), 2)
    ]


def _pages(columns: Sequence[Drawing]) -> int:
    return (len(columns) + 1) // 2


def _set_in(size: float, tables: Sequence[Table], max_height: float) -> list[Drawing]:
    """The columns that are nearest in length, on no more pages than it takes."""
    drawn = [part for table in tables for part in _in_parts(table, size, max_height)]
    full = _columns(drawn, max_height, gap=size)
    shortest = sum(table.height for table in drawn) / (2 * _pages(full))
    for length in range(int(shortest), int(max_height), 10):
        if _pages(columns := _columns(drawn, length, gap=size)) == _pages(full):
            return columns
    return full


def _in_parts(table: Table, size: float, max_height: float) -> list[Drawing]:
    """A table that is longer than a column is halved until it is not."""
    whole, half = titled(table, _COLUMN, size), len(table.rows) // 2
    if whole.height <= max_height:
        return [whole]
    if not half:
        return [whole.scaled(max_height / whole.height)]
    first = replace(table, rows=table.rows[:half], note="")
    return _in_parts(first, size, max_height) + _in_parts(
        replace(table, rows=table.rows[half:]), size, max_height
    )


def _columns(tables: Sequence[Drawing], max_height: float, gap: float) -> list[Drawing]:
    columns: list[list[Drawing]] = [[]]
    used = 0.0
    for table in tables:
        if columns[-1] and used + table.height > max_height:
            columns.append([])
            used = 0.0
        columns[-1].append(table)
        used += table.height + gap
    return [stack(column, gap).within(_COLUMN, 0) for column in columns]
