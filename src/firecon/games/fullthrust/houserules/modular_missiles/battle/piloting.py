"""How the computer guides its modular missiles."""

from firecon.core.decisions import Placement
from firecon.core.geometry import COS_30, course_x, course_y, length, nearest_course
from firecon.games.fullthrust.battle.missiles.flight import Flight, Steer
from firecon.games.fullthrust.battle.missiles.missile import can_attack
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.captain.missiles import flight_ends, steer_missile
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.predictions import Prediction, centre_of
from firecon.games.fullthrust.captain.valuation import firepower, missile_reach_mu
from firecon.games.fullthrust.houserules.modular_missiles.battle.arrivals import PlanArrival
from firecon.games.fullthrust.houserules.modular_missiles.battle.beams import beam_dice, beams_of
from firecon.games.fullthrust.houserules.modular_missiles.battle.build import UNGUIDED
from firecon.games.fullthrust.houserules.modular_missiles.battle.controls import free_controls
from firecon.games.fullthrust.houserules.modular_missiles.battle.missile import (
    COAST,
    PROGRAMMED,
    STEERED,
    ModularMissile,
    PickGuidance,
    SpareControl,
    modular_among,
)


def pick_guidance(plot: Plot, decision: PickGuidance) -> int:
    """Steer it if the ship has a fire control over, after its guns and its other missiles."""
    ship = decision.missile.ship
    flying = [m for m in modular_among(plot.view.incoming()) if m.ship is ship]
    wanted = len([m for m in flying if m.parts.guidance == UNGUIDED and not m.programmed])
    wanted += 1 if _needs_control(plot, ship) else 0
    return STEERED if wanted <= len(free_controls(ship)) else PROGRAMMED


def spare_control(plot: Plot, decision: SpareControl) -> int:
    """The last one is given up only if the missile is worth more than a turn's gunfire."""
    missile = decision.missile
    last = len(decision.controls) == 1 and _needs_control(plot, missile.ship)
    return COAST if last and missile.raw_damage() <= firepower(missile.ship) else COAST + 1


def _needs_control(plot: Plot, ship: Ship) -> bool:
    x, y = plot.destination_of(ship)
    armed = any(gun.attack().needs_fire_control for gun in ship.guns)
    return armed and any(
        length(prediction.x - x, prediction.y - y) <= ship.reach_mu
        for prediction in plot.predictions()
    )


class _End:
    """Where a move leaves a missile."""

    def __init__(self, decision: Steer, flight: Flight) -> None:
        self.flight = flight
        self.x, self.y, self.course = flight.end(decision.x, decision.y, decision.course)

    def range_to(self, spot: tuple[float, float]) -> float:
        return length(spot[0] - self.x, spot[1] - self.y)

    def range_to_nearest(self, spots: list[tuple[float, float]]) -> float:
        least = 1e9
        for spot in spots:
            least = min(least, self.range_to(spot))
        return least

    def can_run_at(self, spot: tuple[float, float], speed_mu: float) -> bool:
        dx, dy = spot[0] - self.x, spot[1] - self.y
        ahead = dx * course_x(self.course) + dy * course_y(self.course)
        return COS_30 * length(dx, dy) <= ahead <= speed_mu


def steer(plot: Plot, decision: Steer) -> Flight:
    """As any missile, unless that would waste a decoy, hit a friend or invite beam fire."""
    missile, predictions = decision.marker, plot.predictions()
    assert isinstance(missile, ModularMissile)
    if predictions and not missile.armed():
        return _lure(plot, decision, missile, predictions)
    usual = _End(decision, steer_missile(plot, decision))
    if not predictions:
        return usual.flight
    if missile.programmed:
        return _clear_of_friends(plot, decision, missile, predictions, usual)
    if (missile.hidden() or missile.parts.screen() is not None) and missile.turns_left > 1:
        return _clear_of_beams(plot, decision, missile, predictions, usual)
    return usual.flight


def _ends(plot: Plot, decision: Steer) -> list[_End]:
    ends = [_End(decision, end.flight) for end in flight_ends(decision.build, decision.course)]
    return [end for end in ends if plot.terms.on_table(end.x, end.y)]


def _cheapest(ends: list[_End], costs: list[float], otherwise: Flight) -> Flight:
    return ends[costs.index(min(costs))].flight if ends else otherwise


def _lure(
    plot: Plot, decision: Steer, missile: ModularMissile, predictions: list[Prediction]
) -> Flight:
    """Hang as near the enemy as it can without being seen through, to draw their fire."""
    spots = [prediction.after(decision.ship_moves) for prediction in predictions]
    wanted, stay = missile.parts.reveal_mu + plot.doctrine.lure_mu, Flight(0, 0, 0.0)
    ends = [_End(decision, stay), *_ends(plot, decision)]
    costs = [abs(end.range_to_nearest(spots) - wanted) for end in ends]
    return _cheapest(ends, costs, stay)


def _clear_of_friends(
    plot: Plot, decision: Steer, missile: ModularMissile, predictions: list[Prediction], usual: _End
) -> Flight:
    """The nearest move to the usual one that leaves no friend as its likely victim."""
    unordered = float(decision.ship_moves - 1)
    enemies = [prediction.after(decision.ship_moves) for prediction in predictions]
    friends = [_friend_after(plot, ship, unordered) for ship in plot.view.fleet()]
    safe: list[_End] = []
    for end in _ends(plot, decision):
        nearest = end.range_to_nearest(enemies) + plot.doctrine.path_doubt_mu
        risk_mu = min(missile.radius_mu, nearest) + plot.doctrine.path_doubt_mu * unordered
        if not any(can_attack(end.course, x - end.x, y - end.y, risk_mu) for x, y in friends):
            safe.append(end)
    return _cheapest(safe, [end.range_to((usual.x, usual.y)) for end in safe], usual.flight)


def _friend_after(plot: Plot, ship: Ship, more_moves: float) -> tuple[float, float]:
    x, y = plot.destination_of(ship)
    return x + more_moves * (x - ship.x), y + more_moves * (y - ship.y)


def _clear_of_beams(
    plot: Plot, decision: Steer, missile: ModularMissile, predictions: list[Prediction], usual: _End
) -> Flight:
    """If it cannot strike this turn, wait where fewest beams reach and it can strike next."""
    moves = decision.ship_moves
    gaps = [usual.range_to(prediction.after(moves)) for prediction in predictions]
    if min(gaps) <= missile.radius_mu:
        return usual.flight
    quarry = predictions[gaps.index(min(gaps))].after(moves + 1)
    ends = [end for end in _ends(plot, decision) if end.can_run_at(quarry, missile.build.speed_mu)]
    # Of moves that are as safe as each other, the one that leaves the shortest run.
    costs = [_dice_at(plot, end, predictions, moves) + end.range_to(quarry) / 100.0 for end in ends]
    return _cheapest(ends, costs, usual.flight)


def _dice_at(plot: Plot, end: _End, predictions: list[Prediction], moves: int) -> float:
    dice = 0
    for prediction in predictions:
        range_mu = end.range_to(prediction.after(moves)) - plot.doctrine.path_doubt_mu * float(
            moves
        )
        dice += sum([beam_dice(beam, max(0.0, range_mu)) for beam in beams_of(prediction.ship)])
    return float(dice)


def plan_arrival(plot: Plot, decision: PlanArrival) -> Placement | None:
    """Go for a mishap if that beats its other warheads, or else for range if it needs range."""
    terms, turn, enemies = plot.terms, decision.first_turn, plot.view.enemies()
    if not enemies:
        return None
    x, y = _thick_of(plot, enemies, float(turn))
    own_x, own_y = centre_of([decision.ship], terms, float(turn))
    apart, course = length(x - own_x, y - own_y), nearest_course(x - own_x, y - own_y)
    clear_mu = plot.doctrine.jump_clear_mu
    payload = sum([warhead.punch() for warhead in decision.build.payload()], 0.0)
    if payload > terms.rulebook.tables.jumps.blast.mean():
        if apart <= missile_reach_mu(decision.build):
            return None
        x, y = x - clear_mu * course_x(course), y - clear_mu * course_y(course)
    x, y = terms.nearest_on_table(x, y)
    for friend in plot.view.fleet():
        friend_x, friend_y = centre_of([friend], terms, float(turn))
        if length(friend_x - x, friend_y - y) < clear_mu:
            return None
    return Placement(decision.option(turn, course), x, y)


def _thick_of(plot: Plot, ships: list[Ship], moves: float) -> tuple[float, float]:
    """Where the ship nearest their centre will be. The centre itself may be empty space."""
    x, y = centre_of(ships, plot.terms, moves)
    spots = [centre_of([ship], plot.terms, moves) for ship in ships]
    gaps = [length(spot[0] - x, spot[1] - y) for spot in spots]
    return spots[gaps.index(min(gaps))]
