"""Points, distances and clock courses on a table whose y axis runs up towards 12 o'clock.

Only + - * / and square roots are used, so every platform and build measures alike.
"""

import math
from typing import Final

from mypy_extensions import i64

# The 30-degree grid often puts a target exactly on the edge of an arc or a band.
TOLERANCE: Final = 1e-9
COS_30: Final = math.sqrt(3.0) / 2


def course_x(course: i64) -> float:
    """How far right one unit along a clock course goes.

    >>> [course_x(course) for course in (12, 1, 3, 5, 6, 7, 9, -1)]
    [0.0, 0.5, 1.0, 0.5, 0.0, -0.5, -1.0, -0.5]
    """
    # Compiled, these branches are several times quicker than a list of floats.
    point = course % 12
    if point == 0 or point == 6:
        return 0.0
    if point < 6:
        return 1.0 if point == 3 else COS_30 if point == 2 or point == 4 else 0.5
    return -1.0 if point == 9 else -COS_30 if point == 8 or point == 10 else -0.5


def course_y(course: i64) -> float:
    """How far up one unit along a clock course goes."""
    return course_x(course + 3)


class Heading:
    """One unit along a clock course."""

    def __init__(self, course: int) -> None:
        self.x = course_x(course)
        self.y = course_y(course)


_HEADINGS: Final = [Heading(course) for course in range(12)]


def heading(course: i64) -> Heading:
    """Quicker than `course_x` and `course_y` together, where the course is hard to foresee."""
    return _HEADINGS[course % 12]


def turned(course: i64, points: i64) -> int:
    """Turn a clock course clockwise.

    >>> turned(11, 2), turned(3, -3)
    (1, 12)
    """
    return (course + points - 1) % 12 + 1


def nth_turn(step: i64) -> int:
    """Turns in order of size, clockwise first.

    >>> [nth_turn(step) for step in range(5)]
    [0, 1, -1, 2, -2]
    """
    return (step + 1) // 2 if step % 2 else -(step // 2)


def nearest_course(dx: float, dy: float) -> int:
    """The clock course that points most nearly along a line.

    >>> nearest_course(5, 0.1), nearest_course(0, 2)
    (3, 12)
    """
    best: i64 = 12
    best_progress = dy
    # Only the quarter of the clock that the line lies in can beat 12.
    first: i64 = (1 if dy >= 0.0 else 3) if dx >= 0.0 else (9 if dy >= 0.0 else 6)
    for course in range(first, first + (3 if dy >= 0.0 else 4)):
        progress = dx * course_x(course) + dy * course_y(course)
        if progress > best_progress:
            best, best_progress = course, progress
    return best


def rotated(dx: float, dy: float, points: int) -> tuple[float, float]:
    """Swing a line clockwise by clock points."""
    sine, cosine = course_x(points), course_y(points)
    return dx * cosine + dy * sine, dy * cosine - dx * sine


def length(dx: float, dy: float) -> float:
    return math.sqrt(dx * dx + dy * dy)


def distance_to_line(x: float, y: float, dx: float, dy: float) -> float:
    """How far a point is from the stretch of line between (0, 0) and (dx, dy).

    >>> distance_to_line(5, 2, 10, 0), distance_to_line(13, 4, 10, 0)
    (2.0, 5.0)
    """
    span = dx * dx + dy * dy
    along = max(0.0, min(1.0, (x * dx + y * dy) / span)) if span > 0 else 0.0
    return length(x - along * dx, y - along * dy)


def whole_units(distance: float, unit: float) -> int:
    """How many full units fit in a distance; none if it is negative.

    >>> whole_units(11.999999999999, 6), whole_units(11.9, 6), whole_units(-7, 6)
    (2, 1, 0)
    """
    return int((distance + TOLERANCE) / unit) if distance > 0 else 0
