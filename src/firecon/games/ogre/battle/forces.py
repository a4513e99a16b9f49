"""The units of one scenario: their names, where they start, and which the objective names."""

import math
from dataclasses import dataclass

from firecon.core.validation.errors import InputError, describe_place, within
from firecon.core.validation.names import fold, match, named_by_side, numbered
from firecon.games.ogre.battle.deployment import NavalStation
from firecon.games.ogre.battle.terms import Objective
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.design.design import NavalDesign
from firecon.games.ogre.maps.chart import Chart, Terrain
from firecon.games.ogre.maps.footing import DIVED_IN_STREAM, OFF_TABLE, ON_LAND, footing_at
from firecon.games.ogre.plan import NavalPlan, NavalPosition
from firecon.games.ogre.shipyard.building import bridge_design, build
from firecon.games.ogre.tables import NavalTables

_UNITS_A_SIDE = 1000
_SPACING = 3.0
_MARGIN = 6.0


class MisplacedError(InputError):
    """A unit starts where it cannot be."""

    def __init__(self, fault: str, may_surface: bool = False) -> None:
        otherwise = ", or write submerged = false" if may_surface else ""
        super().__init__(fault, remedy=f"Give it another place, with at = [x, y]{otherwise}.")


@dataclass(frozen=True, kw_only=True)
class ListedUnit:
    side: int
    number: int  # picks its dice, whatever units the other side brings
    name: str
    design: NavalDesign
    station: NavalStation
    bridge: int | None = None  # its number on the map, if it is one

    @property
    def points(self) -> int:
        return self.design.points

    def new_unit(self, index: int) -> Unit:
        return Unit(index, self.number, self.side, self.name, self.design)


def side_numbered(plan: NavalPlan, name: str) -> int:
    names = [side.name for side in plan.sides]
    return names.index(match(name, names, "side"))


def list_units(plan: NavalPlan, chart: Chart, tables: NavalTables) -> list[ListedUnit]:
    places = [(n, place) for n, side in enumerate(plan.sides) for place in range(len(side.ships))]
    designs = [build(plan.sides[side].ships[place], tables) for side, place in places]
    owners = [plan.sides[side].name for side, _ in places]
    names = named_by_side(owners, [design.name for design in designs])
    entrants = []
    for (side, place), name, design in zip(places, names, designs, strict=True):
        with within("sides", side, *_positions(plan, side)[place].place):
            station = _station(plan, chart, side, place, name, design)
        number = side * _UNITS_A_SIDE + place
        entrants.append(
            ListedUnit(side=side, number=number, name=name, design=design, station=station)
        )
    return entrants + _held_bridges(plan, chart, tables, names)


def _positions(plan: NavalPlan, side: int) -> list[NavalPosition]:
    return plan.sides[side].positions or [NavalPosition()] * len(plan.sides[side].ships)


def _station(
    plan: NavalPlan, chart: Chart, side: int, place: int, name: str, design: NavalDesign
) -> NavalStation:
    positions = _positions(plan, side)
    position, gait = positions[place], design.gait
    x, y = position.at or _in_line(plan, side, positions, place)
    if position.submerged and not (gait.submarine or gait.ogre):
        raise InputError(f"{name} is no submarine or Ogre.", "submerged", remedy="Take this out.")
    below = gait.submarine if position.submerged is None else position.submerged
    footing = footing_at(Terrain(chart), gait, below, x, y) if chart.on_table(x, y) else OFF_TABLE
    fault = f"{name} is placed at ({x:g}, {y:g}), {footing.name}"
    if footing.barred or footing.fatal:
        raise MisplacedError(f"{fault} ({footing.rule_for(gait)}).", footing is DIVED_IN_STREAM)
    if position.submerged not in (None, footing.submerged):
        raise InputError(
            f"{fault}.", "submerged", remedy="Take this out, or give it another place."
        )
    # Units that are given one place spread out round it.
    sharing = [other.at for other in positions].count(position.at) if position.at else 1
    jitter = plan.jitter if design.move else 0.0
    return NavalStation(float(x), float(y), footing, jitter + 2 * (math.sqrt(sharing) - 1))


def _in_line(
    plan: NavalPlan, side: int, positions: list[NavalPosition], place: int
) -> tuple[float, float]:
    """Units with no place of their own line up, up and down the table, by the side's own edge."""
    width, height = plan.table
    x, y = plan.sides[side].at or (width - _MARGIN if side else _MARGIN, height / 2)
    line = [number for number, position in enumerate(positions) if position.at is None]
    spacing = min(_SPACING, 2 * max(0.0, min(y, height - y)) / len(line))
    return x, y + spacing * (line.index(place) - (len(line) - 1) / 2)


def _held_bridges(
    plan: NavalPlan, chart: Chart, tables: NavalTables, taken: list[str]
) -> list[ListedUnit]:
    """OG-TER-3: a bridge that a side holds can be attacked, like any unit."""
    entrants = []
    names = numbered([*taken, *(bridge.name for bridge in plan.map.bridges)])[len(taken) :]
    for number, (bridge, span) in enumerate(zip(plan.map.bridges, chart.bridges, strict=True)):
        if bridge.held_by:
            with within("map", "bridges", number, "held_by"):
                side = side_numbered(plan, bridge.held_by)
            if not chart.on_table(span.x, span.y):
                fault = "its middle, where it is attacked, is off the table."
                raise InputError(fault, "map", "bridges", number, "line", remedy="Move it on.")
            figures = tables.terrain
            defence = (
                figures.river_bridge_defence if span.over_river else figures.stream_bridge_defence
            )
            entrants.append(
                ListedUnit(
                    side=side,
                    number=2 * _UNITS_A_SIDE + number,
                    name=names[number],
                    design=bridge_design(bridge.name, defence, bridge.points),
                    station=NavalStation(span.x, span.y, ON_LAND, 0.0),
                    bridge=number,
                )
            )
    return entrants


def idle_places(plan: NavalPlan) -> list[str]:
    """Notices of sides' places that no unit takes."""
    return [
        f"{describe_place(('sides', number, 'at'))}: it has no effect, as every unit has a place "
        "of its own. Take it out."
        for number, side in enumerate(plan.sides)
        if side.at and all(position.at for position in _positions(plan, number))
    ]


def objective_of(plan: NavalPlan, entrants: list[ListedUnit]) -> Objective | None:
    victory = plan.victory
    if not victory.side:
        return None
    with within("victory", "side"):
        side = side_numbered(plan, victory.side)
    owner = side if victory.deliver else 1 - side
    theirs = {n: (e.design.name, e.name) for n, e in enumerate(entrants) if e.side == owner}
    known = dict.fromkeys(name for names in theirs.values() for name in names)
    with within("victory", "deliver" if victory.deliver else "destroy"):
        what = f"unit of {plan.sides[owner].name}"
        wanted = {fold(match(name, known, what)) for name in victory.deliver or victory.destroy}
    units = [number for number, names in theirs.items() if wanted & set(map(fold, names))]
    if (victory.count or 0) > len(units):
        raise InputError(
            "that is more units than are named.",
            "victory",
            "count",
            remedy=f"Use {len(units)} or less.",
        )
    x, y = victory.to or (0, 0)
    if not (0 <= x <= plan.table[0] and 0 <= y <= plan.table[1]):
        raise InputError("it is off the table.", "victory", "to", remedy="Move it on.")
    return Objective(
        side=side,
        deliver=bool(victory.deliver),
        units=units,
        count=victory.count or len(units),
        x=float(x),
        y=float(y),
        within=float(victory.within),
    )
