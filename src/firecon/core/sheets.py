"""What a house rule puts on paper, as plain data: the marks of its systems, and its tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from firecon.core.scoring import Die

_FACES = range(1, 7)
_D3 = (1, 1, 2, 2, 3, 3)

Outline = Literal["box", "circle", "diamond", "hexagon", "pentagon", "dart", "dome", "none"]


@dataclass(frozen=True, kw_only=True)
class Mark:
    """A system's icon. The sheet adds its arcs, and a box for each stage and each load."""

    outline: Outline = "box"
    figure: str = ""  # SVG path data within -10 to 10, with the bow at -y; it is filled black
    text: str = ""  # a few characters, in the middle
    caption: str | None = None  # in place of the system's title
    on_hull: bool = False  # small, and in a row above the hull boxes


@dataclass(frozen=True)
class Table:
    """A table of the quick reference. It may be all `note`, with no rows."""

    title: str
    heads: Sequence[object] = ()
    rows: Sequence[Sequence[object]] = ()
    note: str = ""


def needed(roll: int) -> str:
    """Word the least roll of one die that succeeds.

    >>> [needed(roll) for roll in (1, 2, 6, 7)]
    ['any', '2+', '6', '-']
    """
    return "any" if roll <= 1 else f"{roll}+" if roll < 6 else "6" if roll == 6 else "-"


def figure(number: float) -> str:
    """A distance or a share, as exactly as a tape measure needs it.

    >>> figure(12.0), figure(10 / 3)
    ('12', '3.3')
    """
    return f"{round(number, 1):g}"


def scoring(die: Die) -> str:
    """Word what a die scores. An R marks a 6 that rolls again.

    >>> beam = (0, 0, 0, 1, 1, 2)
    >>> scoring(Die(beam, reroll=beam)), scoring(Die((0, 0, 1, 2, 3, 4))), scoring(Die((3,) * 6))
    ('4-5=1, 6=2R', 'd6-2', '3')
    """
    if not die.reroll:
        if len(set(die.scores)) == 1:
            return str(die.scores[0])
        if die.scores == _D3:
            return "d3"
        less = len(die.scores) - die.scores[-1]
        if less < 5 and die.scores == tuple(max(0, face - less) for face in _FACES):
            return f"d6{-less:+}" if less else "d6"
    runs = []
    for score, run in groupby(_FACES, lambda face: die.scores[face - 1]):
        first, *rest = run
        if score or (die.reroll and _FACES[-1] in (first, *rest)):
            runs.append(f"{first}-{rest[-1]}={score}" if rest else f"{first}={score}")
    return ", ".join(runs) + ("R" if die.reroll else "")
