"""The boxes and circles that players cross off."""

import math
from collections.abc import Sequence

from firecon.render.sheets.drawing import INK, Drawing, row

BOX = 13.0  # 4.6 mm
SMALL_BOX = 10.0
RUN = 5  # boxes between the gaps that make a long line easy to count

_RUN_GAP = 2.5
_STAR = "M0-4.6 1.1-1.4 4.4-1.4 1.8.6 2.7 3.8 0 1.9-2.7 3.8-1.8.6-4.4-1.4-1.1-1.4Z"


def box(size: float = BOX, inside: str = "") -> Drawing:
    return Drawing(size, size, f'<rect width="{size:g}" height="{size:g}"/>{inside}')


def circle(size: float = BOX) -> Drawing:
    middle = size / 2
    return Drawing(size, size, f'<circle cx="{middle:g}" cy="{middle:g}" r="{middle - 0.8:g}"/>')


def stars(count: int) -> str:
    """For a hull box. Crew factors share one when a ship has few boxes for its mass."""
    if count == 1:
        return f'<path transform="translate(6.5 6.9)" d="{_STAR}" {INK}/>'
    return (
        f'<path transform="translate(4 4) scale(.65)" d="{_STAR}" {INK}/>'
        f'<text x="12" y="11.8" font-size="6" text-anchor="end" {INK}>{count}</text>'
    )


def crossed(drawing: Drawing, lost: bool = True) -> Drawing:
    if not lost:
        return drawing
    right, bottom = drawing.width - 1, drawing.height - 1
    cross = f'<path d="M1 1L{right:g} {bottom:g}M1 {bottom:g}L{right:g} 1" stroke-width="1.6"/>'
    faded = f'<g opacity=".4">{drawing.markup}</g>'
    return Drawing(drawing.width, drawing.height, f'<g data-lost="">{faded}{cross}</g>')


def track(shape: Drawing, count: int, lost: int, key: str) -> list[Drawing]:
    """Boxes that are crossed off in order, and numbered from 1 in their `data-` attribute."""
    return [crossed(shape, n <= lost).tagged("", **{key: n}) for n in range(1, count + 1)]


def track_width(count: int) -> float:
    """The width in which some boxes need no second line."""
    return math.ceil(count / RUN) * (RUN * BOX + _RUN_GAP)


def lines_of(boxes: Sequence[Drawing], width: float, longest: int = 0) -> list[Drawing]:
    """A track in runs of five, on as many lines as it needs.

    A short one is left whole, unless it must line up with a `longest` that is not.
    """
    if not boxes:
        return []
    if max(longest, len(boxes)) <= RUN + 1 and len(boxes) * boxes[0].width <= width:
        return [row(boxes)]
    runs = [row(boxes[start : start + RUN]) for start in range(0, len(boxes), RUN)]
    most = max(1, int((width + _RUN_GAP) / (runs[0].width + _RUN_GAP)))
    return [row(runs[start : start + most], _RUN_GAP) for start in range(0, len(runs), most)]
