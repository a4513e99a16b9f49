"""The chart on which a player writes each ship's orders, turn by turn."""

from collections.abc import Sequence

from firecon.render.sheets.cards import PADDING, WIDE, Card
from firecon.render.sheets.drawing import (
    FAINT,
    MIDDLE,
    START,
    Drawing,
    headline,
    letters,
    paragraph,
    row,
    stack,
)

_TURNS = 12
_TURNS_A_LINE = 6
_INNER_WIDTH = WIDE - 2 * PADDING
_NAME_WIDTH = 88.0
_CELL_WIDTH = (_INNER_WIDTH - _NAME_WIDTH) / _TURNS_A_LINE
_CELL_HEIGHT = 24.0
_SIDE_BOX = 19.0


def order_chart(title: str, note: str, names: Sequence[str], boxes: Sequence[str] = ()) -> Card:
    """Each turn has room for an order, and a small box for each of the letters in `boxes`."""
    cells = [_cell(str(turn), boxes) for turn in range(1, _TURNS + 1)]
    turns = stack(row(cells[n : n + _TURNS_A_LINE]) for n in range(0, _TURNS, _TURNS_A_LINE))
    start = _cell("start", boxes, _NAME_WIDTH - 6) if boxes else Drawing(0, 0)
    strips = []
    for name in names:
        label = headline(name, 8, _NAME_WIDTH - 6)
        gap = max(2, turns.height - label.height - start.height)
        margin = stack([label, start], gap).within(_NAME_WIDTH, START)
        strips.append(row([margin, turns]).padded(4))
    heading = row(
        [headline(title, 12, _INNER_WIDTH), paragraph(note, 6.5, _INNER_WIDTH)], 10, MIDDLE
    )
    return Card(title, WIDE, heading, strips)


def _cell(label: str, boxes: Sequence[str], width: float = _CELL_WIDTH) -> Drawing:
    parts = [f'<rect width="{width:g}" height="{_CELL_HEIGHT:g}"/>']
    parts.append(letters(label, 2, 4.5, 5.5, bold=True, align=START))
    if boxes:
        left, step = width - _SIDE_BOX, _CELL_HEIGHT / len(boxes)
        for number, letter in enumerate(boxes):
            top = f"M{left:g} {number * step:g}h{_SIDE_BOX:g}" if number else ""
            parts.append(f'<path d="M{left:g} {number * step:g}v{step:g}{top}" {FAINT}/>')
            parts.append(letters(letter, left + 1.2, number * step + 3.5, 4, align=START))
    return Drawing(width, _CELL_HEIGHT, "".join(parts))
