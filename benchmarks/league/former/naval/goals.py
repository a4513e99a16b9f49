"""Where a unit is trying to get to."""

from typing import Final

from firecon.core.geometry import course_x, course_y, length
from firecon.games.ogre.battle.state import HiddenContact
from firecon.games.ogre.battle.terms import Objective
from firecon.games.ogre.battle.unit import Unit
from league.former.naval.plot import NavalPlot
from league.former.naval.prospects import Prospect
from league.former.naval.valuation import is_objective

_URGENT: Final = 5.0  # a unit with somewhere to be, against one that is looking for a fight
_KEEN: Final = 2.5  # one that is after the objective
_FRESH: Final = 2  # turns for which a lost contact is worth leaving a convoy for
_SCREEN: Final = 7.0  # inches ahead of a convoy
_SEARCH: Final = 3.0


class UnitGoal:
    def __init__(self, x: float, y: float, short_by: float, urgency: float = 1.0) -> None:
        self.x = x
        self.y = y
        self.short_by = short_by  # this near is near enough
        self.urgency = urgency
        self.reach = 0.0  # from how far off it could fire on what is there
        self.from_shore = False  # it is afloat, and the unit could not fire if it followed


def goal_of(plot: NavalPlot, unit: Unit, prospects: list[Prospect]) -> UnitGoal:
    objective = plot.terms.objective
    delivering = objective is not None and objective.deliver and objective.side == unit.side
    if objective is not None and delivering and is_objective(plot.terms, unit.index):
        return UnitGoal(objective.x, objective.y, objective.within - 0.1, _URGENT)
    convoy = (
        [f for f in plot.view.force() if is_objective(plot.terms, f.index)] if delivering else []
    )
    if objective is not None and unit.gait.breaks_ice and _icebound(plot, convoy):
        leaders = [f for f in plot.view.force() if f.gait.vessel and f.gait.breaks_ice]
        if leaders and leaders[0] is unit:
            return UnitGoal(objective.x, objective.y, 0.0, _URGENT)
    goal = _best_target(plot, unit, prospects) or _search(plot, unit, len(convoy) > 0)
    if goal is None and objective is not None and convoy:
        goal = _screen(unit, convoy[0], objective)
    return goal or UnitGoal(unit.x, unit.y, 1e6)


def _icebound(plot: NavalPlot, convoy: list[Unit]) -> bool:
    weak = [friend for friend in convoy if friend.gait.vessel and not friend.gait.breaks_ice]
    return len(weak) > 0 and len(plot.terms.chart.ice) > 0


def _best_target(plot: NavalPlot, unit: Unit, prospects: list[Prospect]) -> UnitGoal | None:
    """The enemy that is most rewarding for its distance."""
    best: Prospect | None = None
    most = 0.0
    for prospect in prospects:
        appeal = prospect.given.total / (unit.range_to(prospect.enemy) + 10.0)
        if appeal > most:
            best, most = prospect, appeal
    if best is None:
        return None
    short_by = max(0.0, best.given.best_range * plot.doctrine.range_share - 0.1)
    urgency = _KEEN if is_objective(plot.terms, best.enemy.index) else 1.0
    goal = UnitGoal(best.enemy.x, best.enemy.y, short_by, urgency)
    goal.reach = best.given.reach - 0.1
    goal.from_shore = best.enemy.footing.wet and _needs_dry_ground(unit)
    return goal


def _needs_dry_ground(unit: Unit) -> bool:
    gait = unit.gait
    return not unit.footing.wet and (gait.ogre or (gait.on_foot and not gait.marines))


def _search(plot: NavalPlot, unit: Unit, escorting: bool) -> UnitGoal | None:
    """Cast about where the nearest hidden enemy should be by now."""
    goal: UnitGoal | None = None
    nearest = 1e9
    for contact in plot.view.contacts():
        stale = contact.turns_ago > _FRESH or contact.turns_ago >= plot.view.turn() - 1
        x, y = _estimated_position(plot, contact)
        apart = length(x - unit.x, y - unit.y)
        if apart < nearest and not (escorting and stale):
            # The pattern is mirrored, so that it favours neither side.
            bearing = 5 * (plot.view.force().index(unit) + plot.view.turn())
            spread = _SEARCH * float(min(3, contact.turns_ago))
            across = spread if contact.x > unit.x else -spread
            up = spread if contact.y > unit.y else -spread
            chart = plot.terms.chart
            x = max(0.0, min(chart.width, x + across * course_x(bearing)))
            y = max(0.0, min(chart.height, y + up * course_y(bearing)))
            goal, nearest = UnitGoal(x, y, 0.0), apart
    return goal


def _estimated_position(plot: NavalPlot, contact: HiddenContact) -> tuple[float, float]:
    """It is supposed to be making for the objective, or else for this side's units."""
    objective, force = plot.terms.objective, plot.view.force()
    prey = [friend for friend in force if is_objective(plot.terms, friend.index)] or force
    x, y = prey[0].x, prey[0].y
    if objective is not None and objective.deliver and objective.side != plot.view.side:
        x, y = objective.x, objective.y
    speed = float(contact.design.move) / (2.0 if contact.design.gait.ogre else 1.5)
    apart = length(x - contact.x, y - contact.y)
    share = min(1.0, speed * float(contact.turns_ago) / max(1.0, apart))
    return contact.x + share * (x - contact.x), contact.y + share * (y - contact.y)


def _screen(unit: Unit, charge: Unit, objective: Objective) -> UnitGoal:
    """Ahead of a convoy, to one side or the other."""
    dx, dy = objective.x - charge.x, objective.y - charge.y
    apart = max(_SCREEN, length(dx, dy))
    ahead, aside = _SCREEN / apart, (0.5 if unit.number % 2 == 0 else -0.5) * _SCREEN / apart
    return UnitGoal(charge.x + ahead * dx + aside * dy, charge.y + ahead * dy - aside * dx, 1.0)
