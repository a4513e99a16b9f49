"""The arithmetic of the hull: shares of mass, rows of boxes and crew factors."""

import math
from fractions import Fraction
from itertools import pairwise


def share_of(mass: int, share: Fraction) -> int:
    """FT-BUILD-1: round once, to the nearest, halves up, and never below 1.

    >>> share_of(54, Fraction(30, 100)), share_of(25, Fraction(1, 10)), share_of(4, Fraction(1, 10))
    (16, 3, 1)
    """
    return max(1, math.floor(mass * share + Fraction(1, 2)))


def row_ends(boxes: int, rows: int) -> tuple[int, ...]:
    """FT-HULL-1: the box that ends each row. Spare boxes go in the earliest rows.

    >>> row_ends(15, 4)
    (4, 8, 12, 15)
    """
    length, spare = divmod(boxes, rows)
    return tuple(row * length + min(row, spare) for row in range(1, rows + 1))


def row_lengths(ends: tuple[int, ...]) -> list[int]:
    return [end - start for start, end in pairwise((0, *ends))]


def crew_boxes(mass: int, boxes: int, mass_per_crew: int) -> tuple[int, ...]:
    """FT-CREW-1: the box that each crew factor sits on.

    Where the steps run out, the last factors fill backwards from the last box. They share that
    box only if there are more of them than boxes.

    >>> crew_boxes(54, 16, 20), crew_boxes(125, 15, 20)
    ((6, 12, 16), (3, 6, 9, 12, 13, 14, 15))
    """
    crew = math.ceil(Fraction(mass, mass_per_crew))
    step = math.ceil(Fraction(boxes, crew))
    starred = min(crew, boxes)
    spread = [min(step * factor, boxes - starred + factor) for factor in range(1, starred + 1)]
    return (*spread, *[boxes] * (crew - starred))
