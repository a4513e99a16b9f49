"""Fire arcs, as they are drawn on a map."""

from firecon.core.guides import Point, Sector
from firecon.games.fullthrust.arcs import ALL_ARCS, ARC_NAMES
from firecon.games.fullthrust.sheets.map_scenes import heading


def sectors(at: Point, radius: float, course: int, arcs: int) -> tuple[Sector, ...]:
    """One for each unbroken run of some arcs."""
    if arcs == ALL_ARCS:
        return (Sector(at, radius),)
    count = len(ARC_NAMES)
    width = 360 / count
    areas = []
    for first in range(count):
        if arcs >> first & 1 and not arcs >> (first - 1) % count & 1:
            run = next(n for n in range(count) if not arcs >> (first + n) % count & 1)
            start = heading(course) + width * (first - 0.5)
            areas.append(Sector(at, radius, (start % 360, (start + width * run) % 360)))
    return tuple(areas)
