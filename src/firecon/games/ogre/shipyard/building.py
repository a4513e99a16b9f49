"""Building a design from a blueprint, with the figures in force."""

from firecon.core.dice import stable_code
from firecon.core.validation.errors import within
from firecon.core.validation.names import counted, find, numbered
from firecon.games.ogre.design import design as names
from firecon.games.ogre.design.blueprint import NavalBlueprint
from firecon.games.ogre.design.design import (
    NO_MAGAZINE,
    Gait,
    NavalBillLine,
    NavalDesign,
    NavalFitting,
    Weapon,
)
from firecon.games.ogre.shipyard.armament import BatteryKeys, arm, title
from firecon.games.ogre.shipyard.outline import Outline, outline
from firecon.games.ogre.shipyard.pricing import (
    bill,
    box_points,
    points_if_lost,
    points_if_spent,
    rounded,
)
from firecon.games.ogre.shipyard.printed_prices import PrintedPrices
from firecon.games.ogre.tables import NavalTables, WeaponFigures

_BOXES_A_SIZE = 4


def build(blueprint: NavalBlueprint, tables: NavalTables) -> NavalDesign:
    """An illegal design is still built, with its problems."""
    with within(*blueprint.origin.place, source=blueprint.origin.source):
        unit = outline(blueprint, tables)
        batteries = arm(unit, tables)
    lines, billed = _priced(unit, batteries, blueprint.stock, tables)
    points = billed if blueprint.points is None else rounded(blueprint.points) * unit.squads
    notices = []
    if points != billed:
        notices.append(f"it is given {counted(points, 'point')}, and its bill comes to {billed}.")

    mounts = [(battery, number) for battery in batteries for number in range(battery.count)]
    fittings = {battery.name: _fitting(battery, unit, tables) for battery in batteries}
    feeds, rounds = _magazines([battery for battery, _ in mounts])
    return NavalDesign(
        name=blueprint.name,
        unit_class=blueprint.unit_class,
        gait=unit.gait(tables),
        draft=unit.draft,
        move=unit.move,
        second_move=unit.second_move,
        hull=unit.hull,
        defence=unit.defence,
        squads=unit.squads,
        fittings=tuple(fittings[battery.name] for battery, _ in mounts),
        labels=tuple(numbered((fittings[battery.name].name for battery, _ in mounts), "{} #{}")),
        codes=tuple(stable_code(f"{battery.name} {number}") for battery, number in mounts),
        feeds=tuple(feeds),
        rounds=tuple(rounds),
        points=points,
        box_hundredths=rounded(100 * box_points(unit, tables)),
        lines=tuple(lines),
        space_limit=_space_limit(unit),
        problems=(*_borrowed(unit, batteries), *_problems(unit, lines)),
        notices=tuple(notices),
    )


def bridge_design(name: str, defence: int, points: int) -> NavalDesign:
    gait = Gait(names.BRIDGE, 0, 0.0, False, False)
    return NavalDesign(name=name, gait=gait, defence=defence, points=points)


def _priced(
    unit: Outline, batteries: list[BatteryKeys], stock: str, tables: NavalTables
) -> tuple[list[NavalBillLine], int]:
    """The bill for one squad, and the points for all."""
    lines = bill(unit, batteries, tables)
    formula = sum(line.points for line in lines)
    printed = PrintedPrices(unit.mode, tables, find(stock, tables.units) or "")
    each = printed.scaled(formula)
    if abs(each - formula) > 1e-6:
        lines.append(
            NavalBillLine(name="to match printed prices", count=1, space=0, points=each - formula)
        )
    return lines, printed.points(each, unit.squads)


def weapon_of(name: str, figures: WeaponFigures) -> Weapon:
    return Weapon(
        title(name),
        figures.kind,
        figures.attack,
        float(figures.range),
        float(figures.at_submerged),
        float(figures.at_gev),
        figures.intercepts_on,
    )


def _fitting(battery: BatteryKeys, unit: Outline, tables: NavalTables) -> NavalFitting:
    return NavalFitting(
        name=title(battery.name),
        weapon=weapon_of(battery.fires, battery.weapon),
        defence=battery.defence,
        hundredths=rounded(100 * points_if_lost(battery, unit, tables)),
        round_hundredths=rounded(100 * points_if_spent(battery, unit, tables)),
        one_shot=battery.feed == names.SINGLE,
        all_at_once=battery.feed == names.OWN,
        under_water=battery.launcher is not None and battery.launcher.under_water,
    )


def _magazines(mounts: list[BatteryKeys]) -> tuple[list[int], list[int]]:
    """Each mount's magazine, and the rounds in each magazine."""
    feeds: list[int] = []
    rounds: list[int] = []
    pools: dict[str, int] = {}
    for battery in mounts:
        feed = len(rounds) if battery.feed else NO_MAGAZINE
        feeds.append(
            pools.setdefault(battery.fires, feed) if battery.feed == names.POOLED else feed
        )
        rounds += [battery.rounds] if feeds[-1] == len(rounds) else []
    return feeds, rounds


def _borrowed(unit: Outline, batteries: list[BatteryKeys]) -> list[str]:
    """An Ogre's parts have the points that their loss costs it, which is no fair price."""
    return [
        f"only an Ogre carries the {title(battery.name)}."
        for battery in batteries
        if unit.mode != names.OGRE and (battery.launcher or battery.weapon).ogre_only
    ]


def _space_limit(unit: Outline) -> int | None:
    return unit.size if unit.mode in names.NAVAL_MODES else None


def _problems(unit: Outline, lines: list[NavalBillLine]) -> list[str]:
    """Our own limits, on naval units alone."""
    limit = _space_limit(unit)
    if limit is None:
        return []
    problems = []
    space = sum(line.space for line in lines)
    if space > limit + 1e-9:
        problems.append(f"its weapons take {space:g} space, which is over its size of {unit.size}.")
    if unit.hull > _BOXES_A_SIZE * unit.size:
        most = _BOXES_A_SIZE * unit.size
        problems.append(f"size {unit.size} allows {most} hull boxes at most, not {unit.hull}.")
    return problems
