"""What the ground at the end of a move may cost a unit."""

from firecon.core.geometry import length
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.captain.plot import NavalPlot
from firecon.games.ogre.maps.footing import MIRED, ON_BRIDGE, ON_ICE, SCRAPING, Footing


def hazard_of(plot: NavalPlot, unit: Unit, footing: Footing, x: float, y: float) -> float:
    """As a share of its worth."""
    doctrine, gait = plot.doctrine, unit.gait
    moved = x != unit.x or y != unit.y
    if footing is SCRAPING or (footing is MIRED and moved):
        return doctrine.sticking
    if gait.tank and (footing is ON_ICE or footing is ON_BRIDGE):
        return doctrine.sticking if _may_give_way(plot, footing, x, y) else 0.0
    # A GEV that lands gives up its bonus for water, and must stop at the shore to get back.
    slower = footing.slow or (gait.gev and footing.ashore and not unit.footing.ashore)
    return doctrine.slow_going if slower and footing is not unit.footing else 0.0


def share_barred(plot: NavalPlot, unit: Unit, x: float, y: float, dx: float, dy: float) -> float:
    """How much of a move from a point would be lost to terrain."""
    chart, move = plot.terms.chart, length(dx, dy)
    end_x, end_y = max(0.0, min(chart.width, x + dx)), max(0.0, min(chart.height, y + dy))
    costs = plot.terms.routes[unit.index].costs(plot.view.terrain(), unit.footing.submerged)
    toll, left = costs.cross(x, y, end_x, end_y)
    return (
        min(1.0, (toll + 2.0 * left - length(end_x - x, end_y - y)) / move) if move > 0.0 else 0.0
    )


def _may_give_way(plot: NavalPlot, footing: Footing, x: float, y: float) -> bool:
    """Whether an enemy could break the ice there, or bring down the bridge, next turn."""
    assessment = plot.assessment()
    if footing is ON_BRIDGE and not _is_held(plot, x, y):
        return False
    for enemy in plot.view.enemies():
        if footing is ON_BRIDGE or (enemy.gait.vessel and enemy.gait.breaks_ice):
            reach = assessment.of(enemy).reach if footing is ON_BRIDGE else 0.0
            if length(enemy.x - x, enemy.y - y) <= reach + assessment.move_of(enemy):
                return True
    return False


def _is_held(plot: NavalPlot, x: float, y: float) -> bool:
    """OG-TER-3: only a bridge that a side holds can be attacked."""
    spans = plot.terms.chart.bridges
    return any(spans[number].area.holds(x, y) for number in plot.terms.bridges.values())
