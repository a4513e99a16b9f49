"""A Full Thrust ship's armour and hull boxes, with crew stars and threshold numbers."""

from collections import Counter
from itertools import pairwise, zip_longest

from firecon.core.sheets import needed
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.design.fitting import Design
from firecon.games.fullthrust.sheets.damage import DamageMarks
from firecon.render.sheets.boxes import (
    BOX,
    box,
    circle,
    crossed,
    lines_of,
    stars,
    track,
    track_width,
)
from firecon.render.sheets.drawing import START, Drawing, letters, row

_THRESHOLD_WIDTH = 22.0


def unbroken_width(design: Design) -> float:
    """The width in which no row of the hull needs a second line."""
    return track_width(design.row_ends[0]) + _THRESHOLD_WIDTH


def hull_strips(ship: Ship, damage: DamageMarks, max_width: float) -> list[Drawing]:
    design = ship.design
    width, longest, widest = max_width - _THRESHOLD_WIDTH, design.row_ends[0], 0.0
    armour = _armour_lines(design, damage, max_width)
    strips = [*armour, Drawing(0, 2)] if armour else []
    crew = Counter(design.crew_boxes)
    for number, (start, end) in enumerate(pairwise((0, *design.row_ends))):
        boxes = [
            crossed(box(inside=stars(crew[n]) if crew[n] else ""), n <= damage.hull).tagged(hull=n)
            for n in range(start + 1, end + 1)
        ]
        lines = lines_of(boxes, width, longest)
        widest = max([widest, *(line.width for line in lines)])
        if end < design.hull:  # a ship that loses its last box takes no check
            fails_on = ship.fails_on(number + 1)
            lines[-1] = row([lines[-1].within(widest, START), _label(needed(fails_on))])
        strips += [*lines, Drawing(0, 4)] if len(lines) > 1 else lines
    return strips


def _armour_lines(design: Design, damage: DamageMarks, max_width: float) -> list[Drawing]:
    """The outermost layer is on top. Where there are several, each has its number."""
    layers, longest = design.armour_layers, design.row_ends[0]
    tracks = [
        track(circle(), boxes, lost, "armour")
        for boxes, lost in zip_longest(layers, damage.armour[: len(layers)], fillvalue=0)
    ]
    if len(tracks) == 1:
        return lines_of(tracks[0], max_width, longest)
    drawn = []
    for number in range(len(tracks), 0, -1):
        lines = lines_of(tracks[number - 1], max_width - _THRESHOLD_WIDTH, longest)
        lines = [line.tagged(f"armour layer {number}", layer=number) for line in lines]
        drawn += [*lines[:-1], *(row([last, _label(f"L{number}")]) for last in lines[-1:])]
    return drawn


def _label(words: str) -> Drawing:
    label = letters(words, 3, BOX / 2, 8, bold=True, align=START)
    return Drawing(_THRESHOLD_WIDTH, BOX, label)
