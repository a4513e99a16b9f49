"""Launching and steering More Thrust missiles, and choosing what they attack."""

from functools import lru_cache
from typing import Final

from firecon.core.decisions import greatest
from firecon.core.geometry import TOLERANCE, course_x, course_y, length, nth_turn
from firecon.games.fullthrust.attack import MissileBuild
from firecon.games.fullthrust.battle.defence import able_defences
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.missiles.flight import Flight, Steer
from firecon.games.fullthrust.battle.missiles.launching import (
    LAUNCH,
    LaunchMissiles,
    missiles_among,
)
from firecon.games.fullthrust.battle.missiles.missile import Missile, build_of, can_attack
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.strikes import HOLD_OFF, Engage
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.predictions import Prediction
from firecon.games.fullthrust.captain.spots import Spot, likely_spots
from firecon.games.fullthrust.captain.valuation import missile_reach_mu

_DISTANCES: Final = [1.0, 0.8, 0.6, 0.4, 0.2]  # shares of a full move
_QUARRIES: Final = 3  # the most that one missile weighs up
_NEARNESS: Final = 0.05  # settles a choice between moves that are otherwise as good


def launch_missiles(plot: Plot, decision: LaunchMissiles) -> list[int]:
    """All together, so as to swamp the defence, at whatever they can catch and have yet to doom."""
    ship, answer, predictions = decision.ship, decision.nothing(), plot.predictions()
    flying = missiles_among(plot.view.incoming())
    due = threat = 0.0
    for missile in flying:
        if missile.ship.side == ship.side:
            due += missile.build.punch()
        else:
            threat += missile.build.punch()
    doomed = (
        threat > plot.doctrine.missile_overkill * plot.prize(ship).to_kill
    )  # so none is worth keeping
    moves = plot.view.turns_left() + 1
    alike: MissileBuild | None = None  # like missiles are listed together
    wanted = 0.0
    for item, system in enumerate(decision.missiles):
        build = build_of(system)
        if build is not alike:
            alike, wanted = build, 0.0
            for prediction in predictions:
                if _can_catch(plot, ship, build, prediction, min(moves, build.turns)):
                    wanted += plot.prize(prediction.ship).to_kill * plot.doctrine.missile_overkill
        if due < wanted or (doomed and wanted > 0.0):
            answer[item] = LAUNCH
            due += build.punch()
    return answer


def _can_catch(
    plot: Plot, ship: Ship, build: MissileBuild, prediction: Prediction, moves: int
) -> bool:
    """Fly it straight at the predicted position, turn by turn."""
    radius: float = ship.rulebook.tables.missiles.radius_mu
    x, y, course, slack_mu = ship.x, ship.y, ship.course, plot.doctrine.missile_slack_mu
    if length(prediction.x - x, prediction.y - y) > missile_reach_mu(build) + radius:
        return False
    for move in range(1, moves + 1):
        aim_x, aim_y = prediction.after(move)
        end = _nearest_end(flight_ends(build, course), aim_x - x, aim_y - y)
        x, y, course = x + end.dx, y + end.dy, end.course
        # The further ahead the guess, the more it must have in hand.
        reach = (build.speed_mu - slack_mu) * float(move) + radius
        in_hand = length(aim_x - ship.x, aim_y - ship.y) <= reach
        if in_hand and can_attack(course, aim_x - x, aim_y - y, radius - slack_mu):
            return True
    return False


class FlightEnd:
    """Where a move leaves a missile, measured from where it starts."""

    def __init__(self, flight: Flight, course: int) -> None:
        self.flight = flight
        self.dx, self.dy, self.course = flight.end(0.0, 0.0, course)
        self.heading_x = course_x(self.course)
        self.heading_y = course_y(self.course)


def flight_ends(build: MissileBuild, course: int) -> list[FlightEnd]:
    """The moves that the computer tries."""
    return _flight_ends(build.speed_mu, build.turn_at_start, build.turn_at_midpoint, course)


@lru_cache(maxsize=256)
def _flight_ends(speed_mu: float, at_start: int, at_midpoint: int, course: int) -> list[FlightEnd]:
    return [
        FlightEnd(Flight(nth_turn(start), nth_turn(midpoint), share * speed_mu), course)
        for share in _DISTANCES
        for start in range(2 * at_start + 1)
        for midpoint in range(2 * at_midpoint + 1)
    ]


def _nearest_end(ends: list[FlightEnd], dx: float, dy: float) -> FlightEnd:
    choice, least = ends[0], 1e9
    for end in ends:
        gap = length(dx - end.dx, dy - end.dy)
        if gap < least:
            choice, least = end, gap
    return choice


def steer_missile(plot: Plot, decision: Steer) -> Flight:
    """For the best chance of a good target now, or failing that for the best position."""
    missile = decision.marker
    assert isinstance(missile, Missile)
    quarries = _quarries(plot, decision, missile)
    choice, most = Flight(0, 0, 0.0), -1e9
    for end in flight_ends(decision.build, decision.course):
        x, y = decision.x + end.dx, decision.y + end.dy
        score = 0.0
        for quarry in quarries:
            if quarry.value * (1.0 + _NEARNESS) > most:  # or no move could make it the best
                score = max(score, quarry.score(x, y, end))
        if score > most and plot.terms.on_table(x, y):
            choice, most = end.flight, score
    return choice


class _MissileTarget:
    def __init__(
        self, plot: Plot, prediction: Prediction, value: float, missile: Missile, ship_moves: int
    ) -> None:
        self.value = value
        self._later = plot.doctrine.missile_later
        self._x, self._y = prediction.after(ship_moves)
        self._next_x, self._next_y = prediction.after(ship_moves + 1)
        self._radius_mu = missile.radius_mu
        self._run_mu = missile.build.speed_mu * float(_moves_after(missile, ship_moves))
        self._spots = likely_spots(prediction) if ship_moves == 1 else [Spot(self._x, self._y, 1.0)]
        self._reach_mu = 0.0  # from where it is expected, beyond which no spot can be attacked
        for spot in self._spots:
            stray = length(spot.x - self._x, spot.y - self._y)
            self._reach_mu = max(self._reach_mu, stray + missile.radius_mu + 2.0 * TOLERANCE)

    def score(self, x: float, y: float, end: FlightEnd) -> float:
        gap = length(self._x - x, self._y - y)
        now = 0.0
        if gap <= self._reach_mu:
            for spot in self._spots:
                if can_attack(end.course, spot.x - x, spot.y - y, self._radius_mu):
                    now += spot.chance
        later = 0.0
        if self._run_mu > 0.0:
            dx, dy = self._next_x - x, self._next_y - y
            distance = length(dx, dy) + 1e-6
            facing = (1.0 + (dx * end.heading_x + dy * end.heading_y) / distance) / 2.0
            later = self._later * facing / (1.0 + distance / self._run_mu)
        return self.value * (now + (1.0 - now) * later + _NEARNESS / (1.0 + gap))


def _moves_after(missile: Missile, ship_moves: int) -> int:
    return missile.turns_left - max(1, ship_moves)


def _quarries(plot: Plot, decision: Steer, missile: Missile) -> list[_MissileTarget]:
    """The few enemies that are best worth its while."""
    moves, predictions = decision.ship_moves, plot.predictions()
    reach = missile.build.speed_mu * float(_moves_after(missile, moves) + 1) + missile.radius_mu
    values = [
        (_value(plot, missile, each.ship, 0.0) + 0.01) * plot.priority(missile.ship, each.ship)
        for each in predictions
    ]
    appeals: list[float] = []
    for number, prediction in enumerate(predictions):
        x, y = prediction.after(moves)
        distance = length(x - decision.x, y - decision.y)
        appeal = values[number] / (distance + plot.doctrine.missile_far_mu)
        appeals.append(appeal * (1.0 if distance < reach else 0.01))
    best: list[_MissileTarget] = []
    for _ in range(min(_QUARRIES, len(predictions))):
        number = greatest(appeals)
        appeals[number] = -1e9
        best.append(_MissileTarget(plot, predictions[number], values[number], missile, moves))
    return best


def pick_missile_target(plot: Plot, decision: Engage) -> int:
    missile = decision.marker
    assert isinstance(missile, Missile)
    choice, most = HOLD_OFF, 0.0
    for number, ship in enumerate(decision.ships):
        value = _value(plot, missile, ship, damage_due(plot.view.incoming(), missile, ship))
        value = (value + _collateral(plot, missile, ship)) * plot.priority(missile.ship, ship)
        if value > most or (missile.turns_left == 0 and choice == HOLD_OFF and value == 0.0):
            choice, most = number + 1, value
    return choice


def damage_due(markers: list[Incoming], marker: Incoming, ship: Ship) -> float:
    """From the markers of one side that have already picked a ship, before any defence."""
    due = 0.0
    for other in markers:
        target = other.target
        if (
            other.ship.side == marker.ship.side
            and target is not None
            and target.index == ship.index
        ):
            due += other.raw_damage()
    return due


def _value(plot: Plot, missile: Missile, ship: Ship, due: float) -> float:
    survives = 1.0
    if due == 0.0 and not missile.immune():
        for weapon in able_defences(ship, 1):
            survives *= 1.0 - min(0.6, missile.defence_die(weapon.defence()).mean)
    prize, before = plot.prize(ship), plot.doctrine.missiles_relied_on * due
    return survives * (prize.gain(before + missile.build.punch()) - prize.gain(before))


def _collateral(plot: Plot, missile: Missile, target: Ship) -> float:
    value = 0.0
    for warhead in missile.build.warheads:
        value += blast_value(plot, missile.x, missile.y, warhead.radius_mu, warhead.mean(), target)
    return value


def blast_value(
    plot: Plot, x: float, y: float, radius_mu: float, damage: float, besides: Ship | None
) -> float:
    """What damage to the ships round a point gains, less what it costs in friends."""
    value = 0.0
    for ship in plot.view.enemies() + plot.view.fleet() if radius_mu > 0 else []:
        aimed_at = besides is not None and ship.index == besides.index
        if not aimed_at and length(ship.x - x, ship.y - y) <= radius_mu:
            value += plot.prize(ship).gain(damage) * (-1.0 if ship.side == plot.view.side else 1.0)
    return value
