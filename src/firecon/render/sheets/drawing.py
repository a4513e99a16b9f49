"""Pieces of SVG that know their size, and the ways to put them together. Lengths are in points."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from firecon.render.sheets.lettering import FAMILY, printable, width_of, wrap

START, MIDDLE, END = 0.0, 0.5, 1.0
INK = 'fill="#000" stroke="none"'
FAINT = 'stroke="#999" stroke-width=".5"'

_ANCHORS = {START: "", MIDDLE: ' text-anchor="middle"', END: ' text-anchor="end"'}
_LEADING = 1.25
_CAP_HEIGHT = 0.73


@dataclass(frozen=True)
class Drawing:
    """Shapes are white with a black edge unless they say otherwise. The origin is top left."""

    width: float
    height: float
    markup: str = ""

    def at(self, x: float, y: float) -> str:
        if not self.markup or x == y == 0:
            return self.markup
        return f'<g transform="translate({x:.2f} {y:.2f})">{self.markup}</g>'

    def scaled(self, factor: float) -> "Drawing":
        markup = f'<g transform="scale({factor:.4f})">{self.markup}</g>'
        return Drawing(self.width * factor, self.height * factor, markup)

    def within(self, width: float, align: float = MIDDLE) -> "Drawing":
        return Drawing(width, self.height, self.at((width - self.width) * align, 0))

    def padded(self, above: float, below: float = 0) -> "Drawing":
        return Drawing(self.width, above + self.height + below, self.at(0, above))

    def tagged(self, title: str = "", **data: int) -> "Drawing":
        """With `data-` attributes, by which a page can tell what was clicked."""
        attributes = "".join(f' data-{key}="{value}"' for key, value in data.items())
        tip = f"<title>{escape(printable(title))}</title>" if title else ""
        return Drawing(self.width, self.height, f"<g{attributes}>{tip}{self.markup}</g>")


def row(parts: Iterable[Drawing], gap: float = 0, align: float = START) -> Drawing:
    shown = [part for part in parts if part.width]
    height = max((part.height for part in shown), default=0)
    x, markup = 0.0, []
    for part in shown:
        markup.append(part.at(x, (height - part.height) * align))
        x += part.width + gap
    return Drawing(max(0, x - gap), height, "".join(markup))


def stack(parts: Iterable[Drawing], gap: float = 0, align: float = START) -> Drawing:
    shown = [part for part in parts if part.height]
    width = max((part.width for part in shown), default=0)
    y, markup = 0.0, []
    for part in shown:
        markup.append(part.at((width - part.width) * align, y))
        y += part.height + gap
    return Drawing(width, max(0, y - gap), "".join(markup))


def even_lines(widths: Sequence[float], width: float, gap: float) -> list[range]:
    """Share some things among as few lines as will hold them, with no straggler on the last.

    >>> even_lines([10] * 6, 50, 0)
    [range(0, 3), range(3, 6)]
    """
    fewest = _fill(widths, width, gap, len(widths))
    even = _fill(widths, width, gap, math.ceil(len(widths) / max(1, len(fewest))))
    return even if len(even) == len(fewest) else fewest


def _fill(widths: Sequence[float], width: float, gap: float, most: int) -> list[range]:
    lines, start, used = [], 0, 0.0
    for place, each in enumerate(widths):
        if place > start and (used + each > width or place - start == most):
            lines.append(range(start, place))
            start, used = place, 0.0
        used += each + gap
    return [*lines, range(start, len(widths))] if widths else []


def letters(
    text: str, x: float, y: float, size: float, *, bold: bool = False, align: float = MIDDLE
) -> str:
    """One line, with the middle of its capitals at `y`. All text on a sheet passes through here."""
    weight = ' font-weight="bold"' if bold else ""
    return (
        f'<text x="{x:.2f}" y="{y + size * _CAP_HEIGHT / 2:.2f}" font-size="{size:.2f}"'
        f"{weight}{_ANCHORS[align]} {INK}>{escape(printable(text))}</text>"
    )


def paragraph(
    text: str, size: float, width: float, *, bold: bool = False, align: float = START
) -> Drawing:
    """It is only as wide as its longest line."""
    lines = wrap(text, size, width, bold)
    used = max((width_of(line, size, bold) for line in lines), default=0)
    markup = "".join(
        letters(line, used * align, (number + 0.5) * size * _LEADING, size, bold=bold, align=align)
        for number, line in enumerate(lines)
    )
    return Drawing(used, len(lines) * size * _LEADING, markup)


def headline(text: str, size: float, width: float, *, bold: bool = True) -> Drawing:
    """A long name shrinks to stay on one line, and is broken only when it would be too small."""
    natural = width_of(printable(text), size, bold) + 1
    return paragraph(text, size * max(0.6, min(1, width / natural)), width, bold=bold)


def rule(width: float) -> Drawing:
    return Drawing(width, 1, f'<path d="M0 .5H{width:.2f}" {FAINT}/>')


def blank(width: float, height: float) -> str:
    return f'<rect width="{width:.2f}" height="{height:.2f}" stroke="none"/>'


def svg(drawing: Drawing, title: str) -> str:
    """It has no script, style or id, so any number can be inlined under a strict policy."""
    width, height = drawing.width, drawing.height
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width:.2f}pt" '
        f'height="{height:.2f}pt" viewBox="0 0 {width:.2f} {height:.2f}" font-family="{FAMILY}" '
        'fill="#fff" stroke="#000" stroke-width=".8" stroke-linejoin="round" '
        'text-rendering="geometricPrecision">'
        f"<title>{escape(printable(title))}</title>{blank(width, height)}{drawing.markup}</svg>"
    )
