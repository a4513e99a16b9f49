"""Courses that end in an action: diving, surfacing, dropping charges and ramming."""

from typing import Final

from firecon.core.geometry import length
from firecon.games.ogre.battle.aim import share_of_attack
from firecon.games.ogre.battle.charges import loaded_charges
from firecon.games.ogre.battle.courses import DIVE, DROP, RAM, SURFACE, Course, Move
from firecon.games.ogre.battle.ramming import treads_lost_to
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.battle.walk import ARRIVED
from league.former.naval.goals import UnitGoal
from league.former.naval.pilot import DraftCourse
from league.former.naval.plot import NavalPlot
from league.former.naval.valuation import box_value, kill_value

_SAFE_DISTANCE: Final = 14.0  # between a submarine and the enemy, for it to risk the surface
_OUT_OF_THE_WAY: Final = 1.0  # inches that a unit with somewhere to be will give up for a ram


def special_action(
    plot: NavalPlot, decision: Move, enemies: list[Unit], goal: UnitGoal
) -> Course | None:
    unit = decision.mover
    if unit.gait.submarine:
        if decision.switched or _wants_to_surface(unit, enemies) != unit.footing.submerged:
            return None
        return _if_legal(decision, Course([], SURFACE if unit.footing.submerged else DIVE))
    if unit.gait.ogre:
        return _run_over(
            plot, decision, [e for e in enemies if _worth_ramming(plot, decision, e, goal)], RAM
        )
    submerged = [enemy for enemy in enemies if enemy.footing.submerged]
    return (
        _run_over(plot, decision, submerged, DROP) if submerged and loaded_charges(unit) else None
    )


def _wants_to_surface(unit: Unit, enemies: list[Unit]) -> bool:
    """A submarine comes up for a cruise missile, or for its guns if nothing else will serve."""
    loaded = [battery for battery in unit.batteries if battery.shots > 0]
    if not enemies or not loaded:
        return False
    if any(battery.weapon.cruise_missile for battery in loaded):
        return all(unit.range_to(enemy) > _SAFE_DISTANCE for enemy in enemies)
    tubes = [battery.weapon for battery in loaded if battery.mount.fitting.under_water]
    if any(share_of_attack(weapon, enemy) > 0.0 for weapon in tubes for enemy in enemies):
        return False
    if len(tubes) == len(loaded):
        return False
    return any(unit.range_to(enemy) <= unit.reach + float(unit.speed()) for enemy in enemies)


def _worth_ramming(plot: NavalPlot, decision: Move, enemy: Unit, goal: UnitGoal) -> bool:
    ogre = decision.mover
    if goal.urgency > 1.0:
        now = length(goal.x - ogre.x, goal.y - ogre.y)
        ahead = now - length(goal.x - enemy.x, goal.y - enemy.y)
        if ahead < ogre.range_to(enemy) + decision.cost_of_ram(enemy) - _OUT_OF_THE_WAY:
            return False
    if enemy.gait.on_foot:
        return True  # it costs no treads
    if enemy.gait.ogre:
        return (
            ogre.gait.size >= enemy.gait.size
            and ogre.power <= enemy.power
            and enemy.hull_left() > 0
        )
    cost = float(treads_lost_to(plot.terms, enemy)) * box_value(plot.terms, ogre)
    return 0.7 * kill_value(plot.terms, enemy) > cost


def _run_over(plot: NavalPlot, decision: Move, enemies: list[Unit], then: str) -> Course | None:
    """The richest enemy that it can get to."""
    unit = decision.mover
    reach = 0.9 * (plot.terms.same_hex if then == RAM else plot.terms.charge_reach)
    best: Course | None = None
    most = 0.0
    for enemy in enemies:
        draft, apart = DraftCourse(decision), unit.range_to(enemy)
        reward = kill_value(plot.terms, enemy) / float(enemy.design.squads)
        if reward <= most or apart - reach > draft.walk.left():
            continue
        share = (apart - reach) / apart if apart > reach else 0.0
        x, y = unit.x + share * (enemy.x - unit.x), unit.y + share * (enemy.y - unit.y)
        if draft.head_for(x, y) == ARRIVED:
            course = _if_legal(decision, Course(draft.points, then, enemy.index))
            best, most = (best, most) if course is None else (course, reward)
    return best


def _if_legal(decision: Move, course: Course) -> Course | None:
    return course if decision.refusal(course) is None else None
