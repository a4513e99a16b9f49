"""Drawing a mark, and the ring of arcs round a weapon."""

import math
from html import escape

from firecon.core.sheets import Mark
from firecon.games.fullthrust.arcs import ARC_NAMES
from firecon.render.sheets.drawing import FAINT, INK, Drawing, blank, letters
from firecon.render.sheets.lettering import printable, width_of

ICON = 26.0  # 9 mm
RINGED = 34.0

# Each outline, with the width that it has for text and how far below centre the text goes.
_OUTLINES = {
    "box": ("M-11-11H11V11H-11Z", 18, 0),
    "circle": ("M-11.5 0A11.5 11.5 0 1 1 11.5 0A11.5 11.5 0 1 1-11.5 0Z", 18, 0),
    "diamond": ("M0-12.5 12.5 0 0 12.5-12.5 0Z", 13, 0),
    "hexagon": ("M-12.5 0-6.25-10.8H6.25L12.5 0 6.25 10.8H-6.25Z", 17, 0),
    "pentagon": ("M0-12 11.5-3V11.5H-11.5V-3Z", 18, 2),
    "dart": ("M0-12.5Q6-8 6-2V6L9.5 12H-9.5L-6 6V-2Q-6-8 0-12.5Z", 10, 2),
    "dome": ("M-11 10V0A11 11 0 0 1 11 0V10Z", 18, 1),
    "none": ("", 18, 0),
}
_TEXT_SIZE = 13.0
_IN_RING = 0.86
_RING_RADII = (12.2, 16.4)
_HALF_SEGMENT = math.radians(26)  # of 30, so that neighbouring arcs can be counted


def icon(mark: Mark) -> Drawing:
    return _centred(ICON, _face(mark))


def ringed(mark: Mark, arcs: int, offensive_arcs: int) -> Drawing:
    """An arc is solid if the weapon fires at ships through it, and hollow if it only covers it."""
    ring = [f'<circle r="{sum(_RING_RADII) / 2:g}" {FAINT}/>']
    for arc, segment in enumerate(_SEGMENTS):
        if arcs >> arc & 1:
            paint = INK if offensive_arcs >> arc & 1 else 'stroke-width=".6"'
            ring.append(f'<path data-arc="{ARC_NAMES[arc]}" d="{segment}" {paint}/>')
    scale = 0.72 if mark.outline == "box" else _IN_RING
    return _centred(RINGED, f'{"".join(ring)}<g transform="scale({scale})">{_face(mark)}</g>')


def _centred(size: float, markup: str) -> Drawing:
    return Drawing(size, size, blank(size, size) + Drawing(0, 0, markup).at(size / 2, size / 2))


def _face(mark: Mark) -> str:
    outline, max_width, drop = _OUTLINES.get(mark.outline, _OUTLINES["box"])
    parts = [f'<path d="{outline}" stroke-width="1.2"/>'] if outline else []
    if mark.figure:
        parts.append(f'<path d="{escape(printable(mark.figure))}" fill-rule="evenodd" {INK}/>')
    if text := printable(mark.text):
        size = min(_TEXT_SIZE, max_width / max(0.1, width_of(text, 1, bold=True)))
        parts.append(letters(text, 0, drop, size, bold=True))
    return "".join(parts)


def _segment(arc: int) -> str:
    def point(radius: float, side: int) -> str:
        angle = math.tau * arc / len(ARC_NAMES) + side * _HALF_SEGMENT
        return f"{radius * math.sin(angle):.2f} {-radius * math.cos(angle):.2f}"

    inner, outer = _RING_RADII
    return (
        f"M{point(outer, -1)}A{outer} {outer} 0 0 1 {point(outer, 1)}"
        f"L{point(inner, 1)}A{inner} {inner} 0 0 0 {point(inner, -1)}Z"
    )


_SEGMENTS = [_segment(arc) for arc in range(len(ARC_NAMES))]
