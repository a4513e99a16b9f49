"""Adding up a design: its mass, NPV and CPV, and whether it is legal."""

import math
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from firecon.core.validation.names import counted
from firecon.games.fullthrust.arcs import ALL_ARCS, arc_names
from firecon.games.fullthrust.design.bill import Bill, Line
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.design.fitting import BAY, STANDARD_PILOTS, Fitting
from firecon.games.fullthrust.design.hull import share_of
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.outfit import Outfit


def price(blueprint: Blueprint, fitted: Outfit, rulebook: Rulebook, notices: list[str]) -> Bill:
    prices = rulebook.construction(blueprint)
    full_group = rulebook.tables.fighters.group
    bays = [fitting for fitting in fitted.fittings if fitting.role == BAY]

    # FT-CPV-1: space for fighters, cargo and passengers is no part of the fighting hull.
    fighting_mass = max(0, blueprint.mass - sum(space.mass for space in bays + fitted.holds))
    cpv_hull = share_of(fighting_mass**2, Fraction(1, 100))
    factor = rulebook.hull_cost_factor(blueprint)
    lines = [Line("basic hull", 0, blueprint.mass * factor, cpv_hull * factor)]
    lines += _box_lines(blueprint, prices.points_per_box)
    for fitting in fitted.fittings + fitted.holds:
        points = fitting.points * rulebook.cost_factor(fitting, fitted.fittings)
        cpv = Fraction(prices.bay_cpv) if fitting.role == BAY else points
        lines.append(Line(_describe(fitting, full_group), fitting.mass, points, cpv))

    problems = fitted.problems + _limits_broken(blueprint, lines, prices.least_hull)
    groups = Fraction(sum(sum(bay.stock) for bay in bays), full_group)
    return Bill(
        lines=_merged(lines),
        fighter_points=math.ceil(groups * prices.fighter_points),
        fighter_cpv=math.ceil(groups * prices.fighter_cpv),
        problems=tuple(dict.fromkeys(problems)),
        notices=tuple(notices),
    )


def _box_lines(blueprint: Blueprint, points_per_box: int) -> list[Line]:
    """FX-ARM-1: an armour box costs as much as a hull box, times the number of its layer."""
    layers = blueprint.armour_layers
    tracks = [("hull box", blueprint.hull, 1)] + [
        (f"armour box (layer {number})" if len(layers) > 1 else "armour box", boxes, number)
        for number, boxes in enumerate(layers, start=1)
    ]
    lines = []
    for title, boxes, factor in tracks:
        if boxes:
            points = Fraction(boxes * points_per_box * factor)
            lines.append(Line(title, boxes, points, points, boxes))
    return lines


def _limits_broken(blueprint: Blueprint, lines: list[Line], least_hull: Fraction) -> list[str]:
    problems = []
    used = sum(line.mass for line in lines)
    if used > blueprint.mass:
        problems.append(
            f"its parts weigh {used}, which is {used - blueprint.mass} over its mass of "
            f"{blueprint.mass} (FT-BUILD-1)."
        )
    least = share_of(blueprint.mass, least_hull)
    if blueprint.hull < least:
        problems.append(
            f"mass {blueprint.mass} needs at least {counted(least, 'hull box', 'hull boxes')}, "
            f"not {blueprint.hull} (FT-BUILD-2)."
        )
    return problems


def _describe(fitting: Fitting, full_group: int) -> str:
    details = [] if fitting.arcs == ALL_ARCS else [" ".join(arc_names(fitting.arcs))]
    details += [f"{fitting.stock[n]} x {load.name}" for n, load in enumerate(fitting.loads)]
    if fitting.role == BAY:
        details += [counted(count, "fighter") for count in fitting.stock if count != full_group]
        details += [fitting.pilots] * (fitting.pilots != STANDARD_PILOTS)
    return f"{fitting.title} ({', '.join(details)})" if details else fitting.title


def _merged(lines: Iterable[Line]) -> tuple[Line, ...]:
    by_title: dict[str, Line] = {}
    for line in lines:
        same = by_title.get(line.title)
        by_title[line.title] = line if same is None else _sum(same, line)
    return tuple(by_title.values())


def _sum(first: Line, second: Line) -> Line:
    return replace(
        first,
        mass=first.mass + second.mass,
        points=first.points + second.points,
        cpv=first.cpv + second.cpv,
        count=first.count + second.count,
    )
