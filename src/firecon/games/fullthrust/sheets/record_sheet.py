"""A Full Thrust record sheet, bow upwards: weapons, defences, hull and drives."""

from collections.abc import Sequence
from dataclasses import dataclass

from firecon.games.fullthrust import arcs
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.design.fitting import BAY, DRIVE, FTL, MAGAZINE, Design, Fitting
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.sheets.damage import UNDAMAGED, DamageMarks
from firecon.games.fullthrust.sheets.hull import hull_strips, unbroken_width
from firecon.games.fullthrust.sheets.marks import mark_of
from firecon.games.fullthrust.sheets.systems import CAPTION, system
from firecon.render.sheets.boxes import SMALL_BOX, box, circle, crossed, lines_of, track
from firecon.render.sheets.cards import NOTE, Card, card
from firecon.render.sheets.drawing import (
    END,
    MIDDLE,
    START,
    Drawing,
    even_lines,
    letters,
    paragraph,
    row,
    stack,
)

_GUNS, _ORDNANCE, _STORES, _DEFENCES, _ON_HULL, _DRIVES = range(6)
_GAP = 5.0
_HOLD = 20.0
_PORT = arcs.FORE_PORT | arcs.AFT_PORT
_STARBOARD = arcs.FORE_STARBOARD | arcs.AFT_STARBOARD


@dataclass(frozen=True)
class _DrawnFitting:
    fitting: Fitting
    drawing: Drawing


def ship_card(
    design: Design, rulebook: Rulebook, damage: DamageMarks = UNDAMAGED, name: str = ""
) -> Card:
    """`name` tells sister ships apart."""
    new = Ship(0, 0, 0, design.name, design, rulebook)  # for house rules to be asked about
    decks: list[list[_DrawnFitting]] = [[] for _ in range(_DRIVES + 1)]
    hull_caption: dict[str, None] = {}
    for index, fitting in enumerate(design.fittings):
        mark = mark_of(fitting, design, rulebook)
        drawing = system(index, mark, new, damage)
        decks[_ON_HULL if mark.on_hull else _deck(fitting)].append(_DrawnFitting(fitting, drawing))
        if mark.on_hull:
            hull_caption[fitting.title if mark.caption is None else mark.caption] = None

    def strips(max_width: float) -> list[Drawing]:
        on_hull = [placed.drawing for placed in decks[_ON_HULL]]
        on_hull += [paragraph(", ".join(hull_caption), CAPTION, max_width)] if on_hull else []
        hull = [
            *(line.padded(0, 2) for line in _lines(on_hull, max_width, 2, MIDDLE)),
            *hull_strips(new, damage, max_width),
        ]
        return [
            *(line.within(max_width).padded(4) for line in _topside(decks, max_width)),
            Drawing(0, 6),
            *_below(hull, _stern(design, decks[_DRIVES], max_width), max_width),
            *(line.padded(3) for line in _holds(design, damage, max_width)),
            *([paragraph("civilian", NOTE, max_width).padded(3)] if design.civilian else []),
        ]

    bill = design.bill
    fighters = f" + {bill.fighter_points} for fighters" if bill.fighter_points else ""
    return card(
        name or design.name,
        design.ship_class,
        f"mass {design.mass} · {bill.npv} points{fighters} · CPV {bill.cpv}",
        strips,
        needs_width=unbroken_width(design),
        problems=bill.problems,
    )


def _deck(fitting: Fitting) -> int:
    if fitting.role in (DRIVE, FTL):
        return _DRIVES
    if fitting.role in (MAGAZINE, BAY):
        return _STORES
    if fitting.launcher or fitting.missile:
        return _ORDNANCE
    return _GUNS if fitting.attack and fitting.attack.needs_fire_control else _DEFENCES


def _topside(decks: list[list[_DrawnFitting]], max_width: float) -> list[Drawing]:
    guns = sorted(decks[_GUNS], key=lambda gun: (-gun.fitting.rank, gun.fitting.type))
    lines = []
    for weapons in (guns, decks[_ORDNANCE]):
        for line in even_lines([weapon.drawing.width for weapon in weapons], max_width, _GAP):
            lines.append(row(_as_mounted([weapons[place] for place in line]), _GAP))
    lines += _lines([placed.drawing for placed in decks[_STORES]], max_width, 2 * _GAP)
    lines += _lines([placed.drawing for placed in decks[_DEFENCES]], max_width, _GAP)
    return _closed_up(lines, max_width)


def _closed_up(lines: Sequence[Drawing], max_width: float) -> list[Drawing]:
    """Short lines are joined, so that more small ships fit on a page."""
    joined: list[Drawing] = []
    for line in lines:
        if joined and joined[-1].width + 2 * _GAP + line.width <= max_width:
            joined[-1] = row([joined[-1], line], 2 * _GAP)
        else:
            joined.append(line)
    return joined


def _below(hull: Sequence[Drawing], stern: Sequence[Drawing], max_width: float) -> list[Drawing]:
    """The drives go beside a short hull, and under a long one."""
    widest = max(strip.width for strip in hull)
    if len(stern) == 1 and widest + 2 * _GAP + stern[0].width <= max_width:
        return [row([stack(hull), stern[0]], 2 * _GAP, END).within(max_width)]
    return [
        *(strip.within(widest, START).within(max_width) for strip in hull),
        *(line.within(max_width).padded(5) for line in stern),
    ]


def _as_mounted(weapons: Sequence[_DrawnFitting]) -> list[Drawing]:
    """Port weapons go on the left, and of the rest the first go in the middle."""

    def lean(weapon: _DrawnFitting) -> int:
        covered = weapon.fitting.arcs
        return (covered & _STARBOARD).bit_count() - (covered & _PORT).bit_count()

    axial = [weapon for weapon in weapons if not lean(weapon)]
    port = [weapon for weapon in weapons if lean(weapon) < 0]
    starboard = [weapon for weapon in weapons if lean(weapon) > 0]
    return [weapon.drawing for weapon in (*port[::-1], *axial[1::2][::-1], *axial[::2], *starboard)]


def _stern(design: Design, drives: Sequence[_DrawnFitting], max_width: float) -> list[Drawing]:
    parts = [drive.drawing for drive in drives]
    if design.drones:
        drones = lines_of(track(circle(SMALL_BOX), design.drones, 0, "drone"), max_width)
        parts.append(stack([*drones, paragraph("decoy drones", CAPTION, max_width)], 1, MIDDLE))
    return _lines(parts, max_width, 2 * _GAP)


def _holds(design: Design, damage: DamageMarks, max_width: float) -> list[Drawing]:
    """FX-BAY-2: one is crossed off for each row of the hull."""
    rows_lost, lines = sum(damage.hull >= end for end in design.row_ends), []
    for space in design.hold_spaces:
        holds = [crossed(_hold(mass), n < rows_lost) for n, mass in enumerate(space.holds)]
        lines += _lines([*holds, paragraph(space.title, CAPTION, max_width)], max_width, 2, MIDDLE)
    return lines


def _hold(mass: int) -> Drawing:
    return box(_HOLD, letters(str(mass), _HOLD / 2, _HOLD / 2, 7))


def _lines(
    parts: Sequence[Drawing], max_width: float, gap: float, align: float = 0
) -> list[Drawing]:
    lines = even_lines([part.width for part in parts], max_width, gap)
    return [row((parts[place] for place in line), gap, align) for line in lines]
