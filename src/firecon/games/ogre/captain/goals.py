"""Where a unit is trying to get to."""

from typing import Final

from firecon.core.geometry import course_x, course_y, length
from firecon.core.standing_orders import NO_ORDERS, NO_RANGE
from firecon.games.ogre.battle.state import HiddenContact
from firecon.games.ogre.battle.terms import Objective
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.captain.firepower import Firepower
from firecon.games.ogre.captain.mission import best_pace, is_objective
from firecon.games.ogre.captain.orders import formation_of, must_withdraw, pace_of, station_of
from firecon.games.ogre.captain.plot import NavalPlot
from firecon.games.ogre.design.design import RIV

ANYWHERE: Final = 1e6
INSIDE: Final = 0.1  # inches by which a unit makes sure of being within a range

# What a unit is doing.
FIGHTING: Final = 0
HUNTING: Final = 1  # a unit that the objective names
DELIVERING: Final = 2
SCREENING: Final = 3
WITHDRAWING: Final = 4
KEEPING_STATION: Final = 5

_FRESH: Final = 2  # turns for which a lost contact is worth leaving a convoy for
_LAST: Final = 1_000_000  # the rank of an enemy that terrain keeps it from


class UnitGoal:
    def __init__(self, task: int, x: float, y: float, short_by: float) -> None:
        self.task = task
        self.x = x
        self.y = y
        self.short_by = short_by  # this near is near enough
        self.in_hand = ANYWHERE  # the inches that it can leave for later moves, and be in time
        self.quarry: Unit | None = None
        self.keeps_range = False  # it has orders to come no nearer than `short_by`, either
        self.pace = ANYWHERE  # that those who keep station on it can follow
        self.from_shore = False  # it is afloat, and the unit could not fire if it followed


def goal_of(plot: NavalPlot, unit: Unit, second: bool) -> UnitGoal:
    if plot.terms.standing_orders[unit.index] is NO_ORDERS:
        return _own_goal(plot, unit, second)
    if must_withdraw(plot, unit):
        return UnitGoal(WITHDRAWING, unit.x, unit.y, ANYWHERE)
    formation, objective = formation_of(plot, unit), plot.terms.objective
    if len(formation) < 2:
        return _own_goal(plot, unit, second)
    convoy = any(is_objective(plot.terms, friend.index) for friend in formation)
    if objective is not None and objective.deliver and convoy:
        goal = _delivery(plot, unit, objective, second)
        if unit is not formation[0] and _may_leave_station(unit, formation[0], goal):
            return goal
    else:
        goal = _own_goal(plot, unit, second)
    if unit is formation[0]:
        goal.pace = pace_of(plot, formation, second)
        return goal
    x, y = station_of(plot, unit, formation[0])
    station = UnitGoal(KEEPING_STATION, x, y, 0.0)
    station.quarry = goal.quarry
    return station


def _may_leave_station(unit: Unit, leader: Unit, delivery: UnitGoal) -> bool:
    """A unit that must be delivered makes the last of the way by itself."""
    there = length(delivery.x - leader.x, delivery.y - leader.y) <= delivery.short_by
    near = length(delivery.x - unit.x, delivery.y - unit.y) <= delivery.short_by + float(
        unit.speed()
    )
    return delivery.short_by > 0.0 and (there or near)


def _own_goal(plot: NavalPlot, unit: Unit, second: bool) -> UnitGoal:
    mission, objective = plot.assessment().mission, plot.terms.objective
    delivering = objective is not None and objective.deliver and objective.side == unit.side
    if objective is not None and delivering and is_objective(plot.terms, unit.index):
        return _delivery(plot, unit, objective, second)
    # The prizes that it is guarding.
    charges = (
        [f for f in plot.view.force() if mission.is_prize(f)] if mission.owner == unit.side else []
    )
    if objective is not None and delivering and _leads_through_ice(plot, unit, charges):
        return _delivery(plot, unit, objective, second)
    if mission.is_prize(unit):
        return UnitGoal(WITHDRAWING, unit.x, unit.y, ANYWHERE)
    goal = _best_target(plot, unit, charges, second)
    if goal is None:
        goal = _search(plot, unit, charges) or (
            _screen(plot, unit, charges, second) if charges else None
        )
        if goal is not None:
            _keep_afloat(plot, unit, goal)
    return goal or UnitGoal(WITHDRAWING, unit.x, unit.y, ANYWHERE)


def _keep_afloat(plot: NavalPlot, unit: Unit, goal: UnitGoal) -> None:
    """A GEV does not go ashore just to be at its post."""
    shore = plot.terms.chart.shore
    if unit.gait.gev and not unit.footing.ashore and shore.holds(goal.x, goal.y):
        x, y = shore.nearest(goal.x, goal.y, False)
        out = 1.0 + 1.0 / max(INSIDE, length(x - goal.x, y - goal.y))
        goal.x, goal.y = goal.x + out * (x - goal.x), goal.y + out * (y - goal.y)
        if not plot.terms.chart.on_table(goal.x, goal.y):
            goal.x, goal.y = unit.x, unit.y


def _delivery(plot: NavalPlot, unit: Unit, objective: Objective, second: bool) -> UnitGoal:
    named = is_objective(plot.terms, unit.index)
    goal = UnitGoal(
        DELIVERING, objective.x, objective.y, objective.within - INSIDE if named else 0.0
    )
    turns = float(plot.view.turns_left()) - plot.doctrine.margin
    icy = len(plot.terms.chart.ice) > 0 and not unit.gait.gev and not unit.gait.submarine
    goal.in_hand = _inches_in(plot, unit, turns - (plot.doctrine.margin if icy else 0.0), second)
    return goal


def _inches_in(plot: NavalPlot, unit: Unit, turns: float, second: bool) -> float:
    """What it could cover in the rest of this turn and some more. Terrain may cost a GEV a move."""
    pace = float(unit.speed() + unit.design.second_move) / (2.0 if unit.footing.slow else 1.0)
    return max(0.0, turns * pace + (0.0 if second else float(unit.design.second_move)))


def _leads_through_ice(plot: NavalPlot, unit: Unit, charges: list[Unit]) -> bool:
    """The first icebreaker does, if the convoy needs one."""
    if not (plot.terms.chart.ice and unit.gait.vessel and unit.gait.breaks_ice):
        return False
    if not any(prize.gait.vessel and not prize.gait.breaks_ice for prize in charges):
        return False
    leaders = [
        f for f in plot.view.force() if f.gait.vessel and f.gait.breaks_ice and f.speed() > 0
    ]
    afloat = [friend for friend in leaders if not friend.gait.submarine] or leaders
    return len(afloat) > 0 and afloat[0].index == unit.index


def _best_target(plot: NavalPlot, unit: Unit, charges: list[Unit], second: bool) -> UnitGoal | None:
    """By its orders, then the objective, and then the enemy that is best for its distance."""
    assessment, orders = plot.assessment(), plot.terms.standing_orders[unit.index]
    mission = assessment.mission
    best: Firepower | None = None
    first, most, hunting = _LAST, 0.0, False
    for enemy in plot.view.enemies() if unit.batteries else []:
        prize = mission.is_prize(enemy) and mission.has_stake(unit)
        rank = 2 * (orders.rank(enemy.index) if orders.targets else 0) + int(not prize)
        if rank > first:
            continue
        fire = assessment.firepower(unit, enemy)
        appeal = fire.total / (unit.range_to(enemy) + plot.doctrine.nearness)
        if appeal == 0.0 or (rank == first and appeal <= most):
            continue
        ordered = rank < 2 * len(orders.targets)
        if charges and not ordered and not _threatens(plot, charges, unit, fire):
            continue
        if not _can_close(plot, unit, enemy, fire.reach):
            rank, prize = _LAST, False
        if rank < first or (rank == first and appeal > most):
            best, first, most, hunting = fire, rank, appeal, prize
    if best is None:
        return None
    enemy = best.target.unit
    short_by = max(0.0, best.best_range * plot.doctrine.range_share - INSIDE)
    goal = UnitGoal(HUNTING if hunting else FIGHTING, enemy.x, enemy.y, short_by)
    goal.quarry, goal.from_shore = enemy, enemy.footing.wet and _needs_dry_ground(unit)
    if orders.preferred_range != NO_RANGE:
        goal.short_by, goal.keeps_range = max(0.0, orders.preferred_range - INSIDE), True
    elif hunting:
        _time_the_hunt(plot, unit, goal, enemy, second)
    return goal


def _can_close(plot: NavalPlot, unit: Unit, enemy: Unit, reach: float) -> bool:
    """Whether terrain lets it come within reach."""
    gait = unit.gait
    if gait.mode == RIV and gait.sticks and not enemy.footing.wet:  # a stream is no way for it
        x, y = plot.terms.chart.shore.nearest(enemy.x, enemy.y, False)
        return length(x - enemy.x, y - enemy.y) <= reach
    if (gait.vessel and not enemy.footing.wet) or (gait.tank and not enemy.footing.ashore):
        return plot.terms.routes[unit.index].least_gap(unit.x, unit.y, enemy.x, enemy.y) <= reach
    return True


def _needs_dry_ground(unit: Unit) -> bool:
    gait = unit.gait
    return not unit.footing.wet and (gait.ogre or (gait.on_foot and not gait.marines))


def _time_the_hunt(plot: NavalPlot, unit: Unit, goal: UnitGoal, prize: Unit, second: bool) -> None:
    """It must get there with time to do the job, and head off a prize that is on its way."""
    objective, turns = plot.terms.objective, float(plot.view.turns_left())
    pace = best_pace(plot.terms, prize)
    if objective is not None and objective.deliver and pace > 0.0:
        dx, dy = objective.x - prize.x, objective.y - prize.y
        apart = max(INSIDE, length(dx, dy))
        turns = min(turns, (apart - objective.within) / pace)
        reach, ahead = plot.assessment().move_of(unit) + goal.short_by, 0.0
        while ahead + 1.0 < turns and length(goal.x - unit.x, goal.y - unit.y) > reach:
            ahead, reach = ahead + 1.0, reach + best_pace(plot.terms, unit)
            goal.x, goal.y = (
                prize.x + dx * ahead * pace / apart,
                prize.y + dy * ahead * pace / apart,
            )
    goal.in_hand = _inches_in(plot, unit, turns - plot.doctrine.siege, second)


def _threatens(plot: NavalPlot, charges: list[Unit], guard: Unit, fire: Firepower) -> bool:
    """Whether an enemy is a guard's business: it can be shot now, or will soon reach a prize."""
    enemy, assessment = fire.target.unit, plot.assessment()
    if guard.range_to(enemy) <= fire.reach + assessment.move_of(guard):
        return True
    reach = fire.target.reach + plot.doctrine.leash * assessment.move_of(enemy)
    for prize in charges:
        if enemy.range_to(prize) <= reach + plot.doctrine.leash * float(prize.speed()):
            return True
    return False


def _search(plot: NavalPlot, unit: Unit, charges: list[Unit]) -> UnitGoal | None:
    """Cast about where the nearest hidden enemy should be by now."""
    goal: UnitGoal | None = None
    nearest, convoy = 1e9, len(charges) > 0 and charges[0].design.move > 0
    for contact in plot.view.contacts():
        stale = contact.turns_ago > _FRESH or contact.turns_ago >= plot.view.turn() - 1
        if (convoy and stale) or not _can_search(plot, unit, charges):
            continue
        x, y = _estimated_position(plot, contact, charges)
        apart = length(x - unit.x, y - unit.y)
        if apart < nearest:
            # The pattern is mirrored, so that it favours neither side.
            bearing = 5 * (plot.view.force().index(unit) + plot.view.turn())
            spread = plot.doctrine.search * float(min(3, contact.turns_ago))
            across = spread if contact.x > unit.x else -spread
            up = spread if contact.y > unit.y else -spread
            chart = plot.terms.chart
            x = max(0.0, min(chart.width, x + across * course_x(bearing)))
            y = max(0.0, min(chart.height, y + up * course_y(bearing)))
            goal, nearest = UnitGoal(FIGHTING, x, y, 0.0), apart
    return goal


def _can_search(plot: NavalPlot, unit: Unit, charges: list[Unit]) -> bool:
    """What hides is under water. A guard that could do nothing to it there stays on guard."""
    for arm in plot.assessment().of(unit).arms:
        if arm.weapon.at_submerged > 0.0 or not charges:
            return True
    return False


def _estimated_position(
    plot: NavalPlot, contact: HiddenContact, charges: list[Unit]
) -> tuple[float, float]:
    """It is supposed to be making for the objective, or else for this side's units."""
    objective, prey = plot.terms.objective, charges or plot.view.force()
    x, y = prey[0].x, prey[0].y
    if objective is not None and objective.deliver and objective.side != plot.view.side:
        x, y = objective.x, objective.y
    speed = float(contact.design.move) / (2.0 if contact.design.gait.ogre else 1.5)
    apart = length(x - contact.x, y - contact.y)
    share = min(1.0, speed * float(contact.turns_ago) / max(1.0, apart))
    return contact.x + share * (x - contact.x), contact.y + share * (y - contact.y)


def _screen(plot: NavalPlot, unit: Unit, charges: list[Unit], second: bool) -> UnitGoal:
    """Between the prizes and the nearest enemy, seen or not, and to one side or the other."""
    charge, x, y, nearest = charges[0], unit.x, unit.y, 1e9
    mission = plot.assessment().mission
    threats = [(enemy.x, enemy.y) for enemy in plot.view.enemies() if mission.has_stake(enemy)]
    for threat_x, threat_y in threats or _hidden_threats(plot):
        for prize in charges:
            apart = length(threat_x - prize.x, threat_y - prize.y)
            if apart < nearest:
                charge, x, y, nearest = prize, threat_x, threat_y, apart
    dx, dy, screen = x - charge.x, y - charge.y, plot.doctrine.screen
    apart = max(screen, length(dx, dy))
    # The prizes move after their escorts. A GEV sweeps further ahead, and then falls back on them.
    inches = screen + float(charge.speed() + unit.design.second_move)
    ahead = min(1.0, (plot.doctrine.falling_back * screen if second else inches) / apart)
    aside = (0.5 if unit.number % 2 == 0 else -0.5) * screen / apart
    x, y = charge.x + ahead * dx + aside * dy, charge.y + ahead * dy - aside * dx
    chart = plot.terms.chart
    return UnitGoal(SCREENING, max(0.0, min(chart.width, x)), max(0.0, min(chart.height, y)), 1.0)


def _hidden_threats(plot: NavalPlot) -> list[tuple[float, float]]:
    """A convoy's hunters lie on its way. Others are still where they were seen, or nearer."""
    objective = plot.terms.objective
    if objective is not None and objective.deliver:
        return [(objective.x, objective.y)]
    return [(contact.x, contact.y) for contact in plot.view.contacts()]
