"""Launching and steering More Thrust missiles, and choosing what they attack."""

from typing import Final

from firecon.core.geometry import course_x, course_y, length, nth_turn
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
from firecon.games.fullthrust.captain.predictions import LIKELIHOOD, Prediction
from firecon.games.fullthrust.captain.valuation import missile_reach_mu

_DISTANCES: Final = [1.0, 0.8, 0.6, 0.4, 0.2]  # shares of a full move
_QUARRIES: Final = 3  # the most that one missile weighs up
_LATER: Final = 0.8  # a hit next turn, against one now
_OVERKILL: Final = 1.3
_SLACK_MU: Final = 1.5  # how far a ship may stray from its prediction in a move


def launch_missiles(plot: Plot, decision: LaunchMissiles) -> list[int]:
    """All together, so as to swamp the defence, at whatever they can catch and have yet to doom."""
    ship, answer, predictions = decision.ship, decision.nothing(), plot.predictions()
    flying = missiles_among(plot.view.incoming())
    due = sum([m.build.punch() for m in flying if m.ship.side == ship.side], 0.0)
    threat = sum([m.build.punch() for m in flying if m.ship.side != ship.side], 0.0)
    doomed = threat > _OVERKILL * plot.prize(ship).to_kill  # so none is worth keeping
    moves = plot.view.turns_left() + 1
    for item, system in enumerate(decision.missiles):
        build = build_of(system)
        caught = [
            prediction
            for prediction in predictions
            if _can_catch(ship, build, prediction, min(moves, build.turns))
        ]
        wanted = sum(
            [plot.prize(prediction.ship).to_kill * _OVERKILL for prediction in caught], 0.0
        )
        if due < wanted or (doomed and caught):
            answer[item] = LAUNCH
            due += build.punch()
    return answer


def _can_catch(ship: Ship, build: MissileBuild, prediction: Prediction, moves: int) -> bool:
    """Fly it straight at the predicted position, turn by turn."""
    radius: float = ship.rulebook.tables.missiles.radius_mu
    x, y, course = ship.x, ship.y, ship.course
    if length(prediction.x - x, prediction.y - y) > missile_reach_mu(build) + radius:
        return False
    for move in range(1, moves + 1):
        aim_x, aim_y = prediction.after(move)
        ends = [flight.end(x, y, course) for flight in flights(build)]
        gaps = [length(aim_x - end[0], aim_y - end[1]) for end in ends]
        x, y, course = ends[gaps.index(min(gaps))]
        # The further ahead the guess, the more it must have in hand.
        reach = (build.speed_mu - _SLACK_MU) * float(move) + radius
        in_hand = length(aim_x - ship.x, aim_y - ship.y) <= reach
        if in_hand and can_attack(course, aim_x - x, aim_y - y, radius - _SLACK_MU):
            return True
    return False


def flights(build: MissileBuild) -> list[Flight]:
    return [
        Flight(nth_turn(start), nth_turn(midpoint), share * build.speed_mu)
        for share in _DISTANCES
        for start in range(2 * build.turn_at_start + 1)
        for midpoint in range(2 * build.turn_at_midpoint + 1)
    ]


def steer_missile(plot: Plot, decision: Steer) -> Flight:
    """For the best chance of a good target now, or failing that for the best position."""
    missile = decision.marker
    assert isinstance(missile, Missile)
    moves_after = missile.turns_left - max(1, decision.ship_moves)
    quarries = _quarries(plot, decision, missile, moves_after)
    choice, most = Flight(0, 0, 0.0), -1e9
    for flight in flights(decision.build):
        x, y, course = flight.end(decision.x, decision.y, decision.course)
        score = 0.0
        for quarry in quarries:
            score = max(score, quarry.score(x, y, course, missile, moves_after))
        if score > most and plot.terms.on_table(x, y):
            choice, most = flight, score
    return choice


class _MissileTarget:
    def __init__(self, prediction: Prediction, value: float, ship_moves: int) -> None:
        self.value = value
        self.x, self.y = prediction.after(ship_moves)
        self.next_x, self.next_y = prediction.after(ship_moves + 1)
        self.ends = prediction.ends() if ship_moves == 1 else [(self.x, self.y)] * len(LIKELIHOOD)

    def score(self, x: float, y: float, course: int, missile: Missile, moves_after: int) -> float:
        radius, gap = missile.radius_mu, length(self.x - x, self.y - y)
        now = 0.0
        if gap < 4.0 * radius:
            for move, end in enumerate(self.ends):
                if can_attack(course, end[0] - x, end[1] - y, radius):
                    now += LIKELIHOOD[move]
        later = 0.0
        if moves_after > 0:
            dx, dy = self.next_x - x, self.next_y - y
            distance = length(dx, dy) + 1e-6
            facing = (1.0 + (dx * course_x(course) + dy * course_y(course)) / distance) / 2.0
            later = (
                _LATER * facing / (1.0 + distance / (missile.build.speed_mu * float(moves_after)))
            )
        return self.value * (now + (1.0 - now) * later + 0.05 / (1.0 + gap))


def _quarries(
    plot: Plot, decision: Steer, missile: Missile, moves_after: int
) -> list[_MissileTarget]:
    """The few enemies that are best worth its while."""
    reach = missile.build.speed_mu * float(moves_after + 1) + missile.radius_mu
    quarries: list[_MissileTarget] = []
    appeal: list[float] = []
    for prediction in plot.predictions():
        quarry = _MissileTarget(
            prediction, _value(plot, missile, prediction.ship, 0.0) + 0.01, decision.ship_moves
        )
        distance = length(quarry.x - decision.x, quarry.y - decision.y)
        quarries.append(quarry)
        appeal.append(quarry.value / (distance + 24.0) * (1.0 if distance < reach else 0.01))
    best: list[_MissileTarget] = []
    while appeal and len(best) < _QUARRIES:
        place = appeal.index(max(appeal))
        appeal.pop(place)
        best.append(quarries.pop(place))
    return best


def pick_missile_target(plot: Plot, decision: Engage) -> int:
    missile = decision.marker
    assert isinstance(missile, Missile)
    choice, most = HOLD_OFF, 0.0
    for number, ship in enumerate(decision.ships):
        value = _value(plot, missile, ship, damage_due(plot.view.incoming(), missile, ship))
        value += _collateral(plot, missile, ship)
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
    for weapon in [] if missile.immune() or due > 0 else able_defences(ship, 1):
        survives *= 1.0 - min(0.6, missile.defence_die(weapon.defence()).mean)
    prize = plot.prize(ship)
    return survives * (prize.gain(0.7 * due + missile.build.punch()) - prize.gain(0.7 * due))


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
