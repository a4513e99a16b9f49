"""The two movement phases, and the rolls that terrain asks for."""

from typing import Final

from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE, length
from firecon.games.ogre.battle import events
from firecon.games.ogre.battle.charges import drop_charges
from firecon.games.ogre.battle.courses import DIVE, DROP, RAM, STOP, Course, Move, NextUnit
from firecon.games.ogre.battle.damage import NOBODY, NavalBlow
from firecon.games.ogre.battle.driving_over import drive_over, groups_entered
from firecon.games.ogre.battle.mishaps import roll_in_stream, roll_in_swamp
from firecon.games.ogre.battle.observer import change_footing
from firecon.games.ogre.battle.ramming import ram
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import DELIVERED, Unit
from firecon.games.ogre.battle.walk import ARRIVED, HALTED, SCRAPED, Walk
from firecon.games.ogre.maps.footing import BREAKING_ICE, FORDING, MIRED, Footing, footing_at
from firecon.games.ogre.maps.shapes import Segment

_MOST_COURSES: Final = 12  # for one unit in one phase
_PAUSED: Final = -1  # a further way for a leg to end

_STREAM: Final = Purpose("entering a stream")


def move_units(referee: Referee[NavalBattle]) -> None:
    battle = referee.state
    force = battle.force(battle.mover())
    _in_turn(referee, [unit for unit in force if unit.can_move() or _may_dive(unit)], False)


def move_gevs_again(referee: Referee[NavalBattle]) -> None:
    """OG-GEV-1"""
    battle = referee.state
    gevs = [unit for unit in battle.force(battle.mover()) if unit.design.second_move > 0]
    _in_turn(referee, [gev for gev in gevs if gev.can_move() and not gev.moved_in_swamp], True)


def _may_dive(unit: Unit) -> bool:
    return unit.gait.submarine and not unit.stuck


def _in_turn(referee: Referee[NavalBattle], waiting: list[Unit], second: bool) -> None:
    side = referee.state.mover()
    while waiting:
        if referee.correction_point("a move"):
            waiting = [unit for unit in waiting if unit.in_play]
            continue
        unit = waiting.pop(referee.ask(NextUnit(side, waiting, second)) if len(waiting) > 1 else 0)
        if unit.in_play:
            _move(referee, unit, second)


def _move(referee: Referee[NavalBattle], unit: Unit, second: bool) -> None:
    battle = referee.state
    shift = battle.terms.rulebook.move_shift.ask(battle, unit)
    battle.tally.rules_acted(shift.rules)
    move = Move(battle, unit, second, shift)
    for _ in range(_MOST_COURSES):
        course = referee.ask(move)
        cost = move.cost_of_ram(battle.units[course.target]) if course.then == RAM else 0.0
        ending = _CourseRun(referee, move, course).follow()
        if ending == ARRIVED and unit.in_play and course.then != STOP:
            _act(referee, move, course, cost)
        elif ending != _PAUSED:
            break
        if not unit.in_play:
            return
    if unit.in_play and move.walk.in_swamp > 0.0:
        unit.moved_in_swamp = True
        if unit.footing is MIRED:
            roll_in_swamp(referee, unit, second)
    _check_arrival(referee, unit)


class _CourseRun:
    """One course, as it is carried out."""

    def __init__(self, referee: Referee[NavalBattle], move: Move, course: Course) -> None:
        self._referee = referee
        self._move = move
        self._course = course
        self._unit = move.mover
        self._observers = referee.state.terms.rulebook.observers
        self._segments: list[tuple[Footing, Segment]] = []  # since it was last settled
        self._points: list[tuple[float, float]] = []

    def follow(self) -> int:
        referee, walk = self._referee, self._move.walk
        walk.allowance = self._move.allowance(self._course.then)
        icy = len(referee.state.terms.chart.ice) > 0
        keeps = referee.listening or len(self._observers) > 0 or icy or self._unit.gait.ogre
        walk.segments = self._segments if keeps else None
        ending = ARRIVED
        for x, y in self._course.points:
            ending = self._leg(walk, x, y)
            if ending != ARRIVED:
                break
        self._commit(walk, ending)
        if self._unit.footing.fatal:
            NavalBlow(referee, NOBODY, "").destroy(self._unit, "OG-ICE-1")
        return ending

    def _leg(self, walk: Walk, x: float, y: float) -> int:
        """A unit that was only going to stop pauses where a house rule says."""
        referee, unit, pauses = self._referee, self._unit, False
        if self._observers and self._course.then == STOP:
            line = Segment(walk.x, walk.y, x, y)
            share = 1.0
            for observer in self._observers:
                share = min(share, observer.pause_on(referee.state, unit, line))
            pause_x, pause_y = line.x + share * line.dx, line.y + share * line.dy
            if share < 1.0 and walk.copy().go(pause_x, pause_y) == ARRIVED:
                x, y, pauses = pause_x, pause_y, True
        ending = self._advance(walk, x, y)
        while ending == SCRAPED:
            self._commit(walk, ending)
            self._move.streams += 1
            hand = referee.hand(_STREAM, unit.number, self._move.streams)
            ending = HALTED if roll_in_stream(referee, unit, hand) else self._advance(walk, x, y)
        return _PAUSED if pauses and ending == ARRIVED else ending

    def _advance(self, walk: Walk, x: float, y: float) -> int:
        from_x, from_y = walk.x, walk.y
        ending = walk.leg(x, y)
        if self._referee.listening and (walk.x != from_x or walk.y != from_y):
            self._points.append((walk.x, walk.y))
        return ending

    def _commit(self, walk: Walk, ending: int) -> None:
        """The move is told before what it brings about, so a hidden unit's stays its secret."""
        referee, unit = self._referee, self._unit
        from_x, from_y = unit.x, unit.y
        unit.x, unit.y = walk.x, walk.y
        if self._points:
            self._report(walk, ending)
        change_footing(referee, unit, walk.footing)
        for observer in self._observers:
            observer.moved(referee, unit, self._segments)
        if unit.gait.ogre:
            self._drive_over_infantry()
        lanes = [line for footing, line in self._segments if footing is BREAKING_ICE]
        if lanes:
            referee.state.terrain.clear_lanes(from_x, from_y, lanes, unit.footing is BREAKING_ICE)
            NavalBlow(referee, unit.side, "broken ice").undermine()
        self._segments.clear()
        self._points.clear()

    def _drive_over_infantry(self) -> None:
        battle, ogre, rams = self._referee.state, self._unit, self._move.rams
        enemies = battle.force(1 - ogre.side)
        for group in groups_entered(battle.terms, ogre, rams, self._segments, enemies):
            rams.groups.append(group.index)
            drive_over(self._referee, ogre, group, 0.0)

    def _report(self, walk: Walk, ending: int) -> None:
        move, gait = self._move, self._unit.gait
        crossed = dict.fromkeys([footing for footing, _ in self._segments if footing.rule])
        notes = [f"{footing.name} ({footing.rule_for(gait)})" for footing in crossed]
        if crossed and not walk.footing.rule:
            notes.append(f"then {walk.footing.name}")
        if walk.bonus() > 0.0 and walk.footing.wet and walk.spent > walk.allowance + 0.005:
            notes.append("all on open water (OG-GEV-3)")
        if move.stays_surfaced(self._course.then):
            notes.append("slowed on the surface (ON-9)")
        if ending == HALTED and not walk.footing.fatal:
            notes.append(why_halted(walk))
        self._referee.tell(
            events.UnitMoved(
                rule="OG-GEV-1" if move.second else "OG-TURN-1",
                unit=self._unit.name,
                path=tuple([[x, y] for x, y in self._points]),
                again=move.second,
                spent=walk.spent,
                allowance=walk.allowance,
                bonus=walk.bonus(),
                shifted_by=move.shift.rules,
                notes=tuple(notes),
                seen_by=self._unit.known_to(),
            )
        )


def why_halted(walk: Walk) -> str:
    if walk.obstacle is MIRED and walk.footing is MIRED:
        return "stopped by swamp (OG-TER-2)"
    if walk.obstacle is FORDING and walk.footing.ashore:
        return "stopped by a stream (OG-TER-1)"
    return "stopped by the shoreline (OG-GEV-2)"


def _act(referee: Referee[NavalBattle], move: Move, course: Course, cost: float) -> None:
    unit, battle = move.mover, referee.state
    if course.then == DROP:
        drop_charges(referee, unit, battle.units[course.target])
    elif course.then == RAM and battle.units[course.target].gait.on_foot:
        # With no cost, the squad was taken as it drove in.
        if cost > 0.0 and battle.units[course.target].in_play:
            move.walk.spent += cost
            drive_over(referee, unit, battle.units[course.target], cost)
    elif course.then == RAM:
        ram(referee, unit, battle.units[course.target], move.rams)
    else:
        _dive_or_surface(referee, unit, course.then == DIVE)
        move.switched, move.walk.footing = True, unit.footing


def _dive_or_surface(referee: Referee[NavalBattle], unit: Unit, diving: bool) -> None:
    """ON-9. A submarine that comes up through ice leaves a hole in it."""
    terrain = referee.state.terrain
    ice = 0 if diving else terrain.ice_at(unit.x, unit.y)
    if ice > 0:
        terrain.lanes.append(Segment(unit.x, unit.y, unit.x, unit.y))
    if referee.listening:
        referee.tell(events.Switched(unit=unit.name, dives=diving, ice=ice))
    change_footing(referee, unit, footing_at(terrain, unit.gait, diving, unit.x, unit.y))
    if ice > 0:
        NavalBlow(referee, unit.side, "broken ice").undermine()


def _check_arrival(referee: Referee[NavalBattle], unit: Unit) -> None:
    goal = referee.state.terms.objective
    if goal is None or not goal.deliver or not unit.in_play or unit.index not in goal.units:
        return
    if length(unit.x - goal.x, unit.y - goal.y) <= goal.within + TOLERANCE:
        unit.leave_play(DELIVERED)
        if referee.listening:
            referee.tell(events.Arrived(unit=unit.name))
