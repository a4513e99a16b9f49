"""What a scenario's standing orders ask of a unit just now."""

from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.captain.plot import NavalPlot


def must_withdraw(plot: NavalPlot, unit: Unit) -> bool:
    """Infantry counts its squads as its hull."""
    design, orders = unit.design, plot.terms.standing_orders[unit.index]
    lost = unit.damage if design.hull > 0 else design.squads - unit.squads
    points_lost = float(plot.view.hundredths_lost(unit.side)) / 100.0
    points = float(plot.terms.side_points[unit.side])
    return orders.withdraws(lost, max(design.hull, design.squads), points_lost, points)


def formation_of(plot: NavalPlot, unit: Unit) -> list[Unit]:
    """Those that still keep station with it, their leader first. It is empty if there are none."""
    indexes = plot.terms.standing_orders[unit.index].formation
    if not indexes:
        return []
    force = {friend.index: friend for friend in plot.view.force()}
    units = [force[index] for index in indexes if index in force]
    return [friend for friend in units if not must_withdraw(plot, friend)]


def leader_of(plot: NavalPlot, unit: Unit) -> Unit | None:
    """The other unit that it keeps station on."""
    formation = formation_of(plot, unit)
    follows = any(friend is unit for friend in formation[1:])
    return formation[0] if follows else None


def station_of(plot: NavalPlot, unit: Unit, leader: Unit) -> tuple[float, float]:
    orders, chart = plot.terms.standing_orders, plot.terms.chart
    x = leader.x + orders[unit.index].offset_x - orders[leader.index].offset_x
    y = leader.y + orders[unit.index].offset_y - orders[leader.index].offset_y
    return max(0.0, min(chart.width, x)), max(0.0, min(chart.height, y))


def pace_of(plot: NavalPlot, formation: list[Unit], second: bool) -> float:
    """The move of its slowest follower, leaving out any that cannot move at all."""
    pace = 1e6
    for unit in formation[1:]:
        if unit.speed() > 0 and not unit.stuck:
            move = plot.assessment().move_of(unit)
            pace = min(pace, float(unit.design.second_move) if second else move or pace)
    return pace


def most_wanted(plot: NavalPlot, unit: Unit, enemies: list[Unit]) -> list[Unit]:
    """Those of some enemies that come first in its target priority."""
    orders = plot.terms.standing_orders[unit.index]
    if not orders.targets or not enemies:
        return enemies
    first = min([orders.rank(enemy.index) for enemy in enemies])
    return [enemy for enemy in enemies if orders.rank(enemy.index) == first]
