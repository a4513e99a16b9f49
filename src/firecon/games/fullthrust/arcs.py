"""The six fire arcs (FT-ARC-1). A set of arcs is a mask: bit 0 is F, and they run clockwise."""

from typing import Final

from firecon.core.geometry import COS_30, TOLERANCE, course_x, course_y, length

ARC_NAMES: Final = ("F", "FS", "AS", "A", "AP", "FP")
FORE: Final = 1
FORE_STARBOARD: Final = 2
AFT_STARBOARD: Final = 4
AFT: Final = 8
AFT_PORT: Final = 16
FORE_PORT: Final = 32
ALL_ARCS: Final = 63


def arcs_towards(course: int, dx: float, dy: float) -> int:
    """The arc in which a point lies from a ship; both arcs if it is on their border.

    >>> arc_names(arcs_towards(12, 1, 9)), arc_names(arcs_towards(12, 5, 0))
    (['F'], ['FS', 'AS'])
    """
    ahead = dx * course_x(course) + dy * course_y(course)
    abeam = dx * course_y(course) - dy * course_x(course)
    distance = length(dx, dy)
    if distance <= TOLERANCE:
        return FORE
    edge = distance * COS_30
    arcs = 0
    if ahead >= edge - TOLERANCE:
        arcs |= FORE
    if -TOLERANCE <= ahead <= edge + TOLERANCE:
        arcs |= FORE_STARBOARD if abeam > 0 else FORE_PORT
    if -edge - TOLERANCE <= ahead <= TOLERANCE:
        arcs |= AFT_STARBOARD if abeam > 0 else AFT_PORT
    if ahead <= TOLERANCE - edge:
        arcs |= AFT
    return arcs


def offensive(arcs: int) -> int:
    """FT-ARC-2: nothing but point defence fires through the aft arc."""
    return arcs & ~AFT


def arc_mask(names: list[str]) -> int:
    mask = 0
    for name in names:
        mask |= 1 << ARC_NAMES.index(name)
    return mask


def arc_names(arcs: int) -> list[str]:
    """Name some arcs clockwise, starting where a run of them starts.

    >>> arc_names(arc_mask(["F", "FS", "FP"]))
    ['FP', 'F', 'FS']
    """
    starts = _run_starts(arcs)
    first = starts[0] if starts else 0
    return [ARC_NAMES[arc % 6] for arc in range(first, first + 6) if arcs >> arc % 6 & 1]


def adjacent(arcs: int) -> bool:
    return len(_run_starts(arcs)) <= 1


def _run_starts(arcs: int) -> list[int]:
    return [arc for arc in range(6) if arcs >> arc & 1 and not arcs >> (arc - 1) % 6 & 1]
