"""Courses that end in an action: diving, surfacing, dropping charges and ramming."""

from typing import Final

from firecon.core.geometry import length
from firecon.games.ogre.battle.aim import share_of_attack
from firecon.games.ogre.battle.charges import loaded_charges
from firecon.games.ogre.battle.courses import DIVE, DROP, RAM, SURFACE, Course, Move
from firecon.games.ogre.battle.ramming import treads_lost_to
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.battle.walk import ARRIVED
from firecon.games.ogre.captain.cruise import best_aim
from firecon.games.ogre.captain.goals import (
    ANYWHERE,
    DELIVERING,
    HUNTING,
    KEEPING_STATION,
    WITHDRAWING,
    UnitGoal,
)
from firecon.games.ogre.captain.orders import most_wanted
from firecon.games.ogre.captain.pilot import DraftCourse
from firecon.games.ogre.captain.plot import NavalPlot

_OUT_OF_THE_WAY: Final = 1.0  # inches that a unit with somewhere to be will give up for an enemy


def special_action(plot: NavalPlot, decision: Move, goal: UnitGoal) -> Course | None:
    unit = decision.mover
    if unit.gait.submarine:
        if decision.switched or _wants_to_surface(plot, unit, goal) != unit.footing.submerged:
            return None
        return _if_legal(decision, Course([], SURFACE if unit.footing.submerged else DIVE))
    if goal.task == WITHDRAWING or goal.keeps_range or _in_formation(goal):
        return None
    if unit.gait.ogre:
        enemies = [e for e in plot.view.enemies() if _worth_ramming(plot, decision, e)]
        return _run_over(plot, decision, goal, enemies, RAM)
    for battery in unit.batteries:
        if battery.weapon.depth_charge and battery.shots > 0:
            submerged = [enemy for enemy in plot.view.enemies() if enemy.footing.submerged]
            if submerged and loaded_charges(unit):
                return _run_over(plot, decision, goal, submerged, DROP)
            break
    return None


def _in_formation(goal: UnitGoal) -> bool:
    return goal.task == KEEPING_STATION or goal.pace < ANYWHERE


def _wants_to_surface(plot: NavalPlot, unit: Unit, goal: UnitGoal) -> bool:
    """A submarine comes up for a cruise missile, or for its guns if nothing else will serve."""
    quarry, guns = goal.quarry, 0.0
    for battery in unit.batteries:
        if battery.shots > 0 and battery.weapon.cruise_missile and best_aim(plot, unit, None):
            return True
    for battery in unit.batteries:
        if quarry is not None and battery.shots > 0 and share_of_attack(battery.weapon, quarry) > 0:
            if battery.mount.fitting.under_water:
                return False
            guns = max(guns, battery.weapon.range)
    if quarry is None or guns == 0.0:
        return False
    return unit.range_to(quarry) <= guns + float(unit.speed())


def _worth_ramming(plot: NavalPlot, decision: Move, enemy: Unit) -> bool:
    ogre, assessment = decision.mover, plot.assessment()
    if enemy.gait.on_foot:
        return True  # it costs no treads
    if enemy.gait.ogre:
        return (
            ogre.gait.size >= enemy.gait.size
            and ogre.power <= enemy.power
            and enemy.hull_left() > 0
        )
    cost = float(treads_lost_to(plot.terms, enemy)) * assessment.of(ogre).box
    return plot.doctrine.ramming * assessment.of(enemy).worth > cost


def _on_the_way(decision: Move, goal: UnitGoal, enemy: Unit) -> bool:
    unit = decision.mover
    if goal.task != HUNTING and goal.task != DELIVERING:
        return True
    now = length(goal.x - unit.x, goal.y - unit.y)
    ahead = now - length(goal.x - enemy.x, goal.y - enemy.y)
    return ahead >= unit.range_to(enemy) + decision.cost_of_ram(enemy) - _OUT_OF_THE_WAY


def _run_over(
    plot: NavalPlot, decision: Move, goal: UnitGoal, enemies: list[Unit], then: str
) -> Course | None:
    """The richest enemy that it can get to."""
    unit = decision.mover
    reach = 0.9 * (plot.terms.same_hex if then == RAM else plot.terms.charge_reach)
    best: Course | None = None
    most = 0.0
    wanted = most_wanted(plot, unit, enemies if goal.quarry is None else [*enemies, goal.quarry])
    for enemy in [enemy for enemy in enemies if enemy in wanted]:
        draft, apart = DraftCourse(decision), unit.range_to(enemy)
        reward = plot.assessment().of(enemy).worth / float(enemy.design.squads)
        if (
            reward <= most
            or apart - reach > draft.walk.left()
            or not _on_the_way(decision, goal, enemy)
        ):
            continue
        share = (apart - reach) / apart if apart > reach else 0.0
        x, y = unit.x + share * (enemy.x - unit.x), unit.y + share * (enemy.y - unit.y)
        if draft.head_for(x, y) == ARRIVED:
            course = _if_legal(decision, Course(draft.points, then, enemy.index))
            best, most = (best, most) if course is None else (course, reward)
    return best


def _if_legal(decision: Move, course: Course) -> Course | None:
    return course if decision.refusal(course) is None else None
