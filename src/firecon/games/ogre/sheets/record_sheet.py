"""A naval record sheet: weapons, magazines, and the hull track with its speed bands."""

from itertools import groupby

from firecon.core.sheets import figure
from firecon.core.validation.names import counted
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.design.design import NO_MAGAZINE, NavalDesign, NavalFitting, Weapon
from firecon.games.ogre.sheets.damage import UNDAMAGED, NavalDamageMarks
from firecon.games.ogre.shipyard.armament import title
from firecon.render.sheets.boxes import (
    BOX,
    SMALL_BOX,
    box,
    circle,
    crossed,
    lines_of,
    track,
    track_width,
)
from firecon.render.sheets.cards import NOTE, Card, card
from firecon.render.sheets.drawing import (
    END,
    MIDDLE,
    START,
    Drawing,
    letters,
    paragraph,
    row,
    rule,
    stack,
)
from firecon.render.sheets.lettering import width_of

_TEXT = 7.5
_NAME_WIDTH = 84.0
_FIGURE_WIDTH = 27.0
_SPEED_WIDTH = 40.0


def unit_card(design: NavalDesign, damage: NavalDamageMarks = UNDAMAGED, name: str = "") -> Card:
    """`name` tells sister ships apart."""

    def strips(max_width: float) -> list[Drawing]:
        return [
            paragraph(" · ".join(_particulars(design)), _TEXT, max_width).padded(2),
            *_weapons(design, damage, max_width),
            *_magazines(design, damage, max_width),
            *(_hull(design, damage, max_width) if design.hull else _squads(design, damage)),
        ]

    facts = f"size {design.gait.size} · {counted(design.points, 'point')}"
    longest = max((len(band) for _, band in _speed_bands(design)), default=0)
    return card(
        name or design.name,
        design.unit_class,
        facts,
        strips,
        needs_width=_SPEED_WIDTH + track_width(longest) if design.move else 0,
        problems=design.problems,
    )


def move_of(design: NavalDesign, first: int | None = None) -> str:
    second = f'+{design.second_move}"' if design.second_move else ""
    return f'{design.move if first is None else first}"{second}'


def mode_of(design: NavalDesign) -> str:
    gait = design.gait
    return gait.mode.upper() if gait.vessel or gait.gev else title(gait.mode)


def attack_and_range(weapon: Weapon) -> tuple[str, str]:
    if weapon.depth_charge:
        return "1d6", "drop"
    if weapon.cruise_missile:
        return "blast", "any"
    return str(weapon.attack), f'{figure(weapon.range)}"'


def _particulars(design: NavalDesign) -> list[str]:
    facts = [mode_of(design)]
    facts += [f"{design.draft} draft"] if design.draft else []
    facts += [f"move {move_of(design)}"] if design.move else []
    each = " a squad" if design.gait.on_foot else ""
    return facts if design.hull else [*facts, f"defence {design.defence}{each}"]


def _weapons(design: NavalDesign, damage: NavalDamageMarks, max_width: float) -> list[Drawing]:
    if not design.fittings:
        return []
    heads = _columns("weapon", ("attack", "range", "defence"), NOTE).padded(4)
    strips = [heads]
    for fitting, group in groupby(range(len(design.fittings)), design.fittings.__getitem__):
        mounts = [_mount(design, damage, number) for number in group]
        figures = _columns(fitting.name, _figures(design, fitting), _TEXT)
        boxes = stack(lines_of(mounts, max_width - figures.width))
        strips.append(stack([rule(max_width), row([figures, boxes], align=MIDDLE)], 1).padded(1))
    return [*strips, rule(max_width).padded(1)]


def _figures(design: NavalDesign, fitting: NavalFitting) -> tuple[str, ...]:
    targetable = design.hull and not design.gait.building
    return (*attack_and_range(fitting.weapon), str(fitting.defence) if targetable else "-")


def _columns(name: str, figures: tuple[str, ...], size: float) -> Drawing:
    cells = [paragraph(text, size, _FIGURE_WIDTH).within(_FIGURE_WIDTH) for text in figures]
    label = paragraph(name, size, _NAME_WIDTH).within(_NAME_WIDTH, START)
    return row([label, *cells, Drawing(3, 0)], align=MIDDLE)


def _mount(design: NavalDesign, damage: NavalDamageMarks, number: int) -> Drawing:
    """A mount that fires once is square, like a round in a magazine."""
    once = design.fittings[number].one_shot
    fired = once and damage.rounds.get(design.feeds[number]) == 0
    shape = crossed(box() if once else circle(), fired or number in damage.mounts)
    return shape.tagged(design.labels[number], mount=number)


def _magazines(design: NavalDesign, damage: NavalDamageMarks, max_width: float) -> list[Drawing]:
    names = {
        feed: label if fitting.all_at_once else fitting.weapon.name
        for fitting, label, feed in zip(design.fittings, design.labels, design.feeds, strict=True)
        if feed != NO_MAGAZINE and not fitting.one_shot
    }
    strips = []
    for feed, name in names.items():
        rounds = design.rounds[feed]
        boxes = track(box(SMALL_BOX), rounds, rounds - damage.rounds.get(feed, rounds), "round")
        label = paragraph(name, _TEXT, _NAME_WIDTH).within(_NAME_WIDTH, START)
        line = row([label, stack(lines_of(boxes, max_width - _NAME_WIDTH))])
        strips.append(line.tagged(magazine=feed).padded(2))
    return [paragraph("magazines", NOTE, max_width).padded(4), *strips] if strips else []


def _speed_bands(design: NavalDesign) -> list[tuple[int, list[int]]]:
    """Each move, with its hull boxes. A unit is in the first band in which it has a box left."""
    unit = Unit(0, 0, 0, design.name, design)

    def speed(boxes_lost: int) -> int:
        unit.damage = boxes_lost
        return unit.speed()

    return [(inches, list(band)) for inches, band in groupby(range(design.hull), speed)]


def _hull(design: NavalDesign, damage: NavalDamageMarks, max_width: float) -> list[Drawing]:
    bands = _speed_bands(design)
    longest = max(len(band) for _, band in bands)
    boxes = track(box(), design.hull, damage.hull, "hull")
    indent = _SPEED_WIDTH if design.move else 0
    body = paragraph(f"{design.body_name()} {design.hull}", NOTE, max_width)
    move = Drawing(indent, body.height, letters("move", indent - 5, 4, NOTE, align=END))
    strips = [row([move, body]).padded(5)]
    for inches, band in bands:
        words = move_of(design, inches)
        size = min(8, (_SPEED_WIDTH - 5) / width_of(words, 1, bold=True))
        label = letters(words, indent - 5, BOX / 2, size, bold=True, align=END)
        lines = lines_of([boxes[place] for place in band], max_width - indent, longest)
        for number, line in enumerate(lines):
            margin = Drawing(indent, BOX, "" if number else label)
            strips.append(row([margin, line]).padded(0 if number else 2))
    return strips


def _squads(design: NavalDesign, damage: NavalDamageMarks) -> list[Drawing]:
    """One X destroys a unit with no hull, and a D disables a vehicle."""
    boxes = row(track(box(), design.squads, damage.squads, "squad"))
    if design.gait.on_foot:
        parts = [paragraph("squads", _TEXT, _NAME_WIDTH), boxes]
    else:
        disabled, destroyed = (paragraph(w, _TEXT, _NAME_WIDTH) for w in ("disabled", "destroyed"))
        parts = [disabled, circle(), Drawing(4, 0), destroyed, boxes]
    return [row(parts, 4, MIDDLE).padded(5)]
