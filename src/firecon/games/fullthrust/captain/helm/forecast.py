"""What every ship could do to every other, and how much the side minds being hit."""

from typing import Final

from mypy_extensions import mypyc_attr

from firecon.core.victory import WINNING_LEAD
from firecon.games.fullthrust.battle.missiles.launching import missiles_among
from firecon.games.fullthrust.battle.ship import JUMPED, Ship
from firecon.games.fullthrust.battle.victory import percent_lost
from firecon.games.fullthrust.captain.armament import ExpectedFire
from firecon.games.fullthrust.captain.bearings import blurred_arcs
from firecon.games.fullthrust.captain.firepower import blur_for
from firecon.games.fullthrust.captain.helm.groups import gathered
from firecon.games.fullthrust.captain.motion import Motion
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.predictions import Prediction

_OVERKILL: Final = 0.2  # damage beyond a kill makes it surer, and may be turned on another ship
_SAFE_LEAD: Final = 0.4  # a greater one changes nothing
_LEAST_CAUTION: Final = 0.1


@mypyc_attr(acyclic=True)
class Contact:
    """A ship, and what damage to it is worth in our own side's points."""

    def __init__(self, plot: Plot, ship: Ship, weight: float) -> None:
        prize = plot.prize(ship)
        self.ship = ship
        self.armament = plot.armaments.of(ship)
        self.per_point = weight * prize.per_point
        self.to_kill = prize.to_kill

    def points_for(self, damage: float) -> float:
        if damage > self.to_kill:
            damage = self.to_kill + _OVERKILL * (damage - self.to_kill)
        return damage * self.per_point


def points_per_point(contacts: list[Contact], damage: float) -> float:
    """The mean worth of so much damage to a squadron, put into its best targets in turn."""
    left, points, above = damage + 1.0, 0.0, 1e18
    while left > 0.0:
        per_point, boxes = -1.0, 0.0
        for contact in contacts:
            if per_point < contact.per_point < above:
                per_point, boxes = contact.per_point, contact.to_kill
            elif contact.per_point == per_point:
                boxes += contact.to_kill
        if per_point < 0.0:
            break
        points += per_point * min(left, boxes)
        left, above = left - boxes, per_point
    return points / max(1e-6, damage + 1.0 - max(0.0, left))


@mypyc_attr(acyclic=True)
class Enemy(Contact):
    def __init__(self, plot: Plot, prediction: Prediction, weight: float, place: int) -> None:
        super().__init__(plot, prediction.ship, weight)
        self.prediction = prediction
        self.place = place  # among the forecast's enemies
        self.end = prediction.end
        self.blur = blur_for(prediction.doubt_mu)
        self.doubt_mu = prediction.doubt_mu + plot.doctrine.least_doubt_mu
        self.turning = plot.doctrine.heading_doubt * float(min(2, prediction.most_turn) + 1)
        # Its two best shots at our ships, where they now mean to go.
        self._victim = -1
        self._best_shot = self._second_shot = 0.0

    def expect(self, end: Motion, doubt_mu: float) -> None:
        """Take a better guess at its move."""
        self.end, self.doubt_mu, self.blur = end, doubt_mu, blur_for(doubt_mu)
        self.turning = min(self.turning, doubt_mu / 10.0)

    def shot_elsewhere(self, ship: Ship) -> float:
        return self._second_shot if ship.index == self._victim else self._best_shot

    def note_shot(self, ship: Ship, shot: float) -> None:
        if ship.index == self._victim:
            self._best_shot, self._victim = self._second_shot, -1
        if shot > self._best_shot:
            self._best_shot, self._second_shot, self._victim = shot, self._best_shot, ship.index
        else:
            self._second_shot = max(self._second_shot, shot)

    def forget_shots(self) -> None:
        self._victim, self._best_shot, self._second_shot = -1, 0.0, 0.0


@mypyc_attr(acyclic=True)
class Pairing:
    """One of our ships and one enemy. (dx, dy) leads from ours to theirs, after both move."""

    def __init__(self, enemy: Enemy, given: ExpectedFire, taken: ExpectedFire) -> None:
        self.enemy = enemy
        self.given = given
        self.taken = taken
        self.reach_mu = max(given.reach_mu, taken.reach_mu) + enemy.doubt_mu

    def damage_given(self, own: Motion, dx: float, dy: float, range_mu: float) -> float:
        ahead, abeam = own.bearing(dx, dy)
        first, second, chance = blurred_arcs(ahead, abeam, range_mu, self.enemy.doubt_mu)
        return self.given.damage(range_mu, self.enemy.blur, first, second, chance)

    def damage_taken(self, dx: float, dy: float, range_mu: float) -> float:
        enemy = self.enemy
        ahead, abeam = enemy.end.bearing(-dx, -dy)
        doubt_mu = enemy.doubt_mu + enemy.turning * range_mu
        first, second, chance = blurred_arcs(ahead, abeam, range_mu, doubt_mu)
        return self.taken.damage(range_mu, enemy.blur, first, second, chance)


@mypyc_attr(acyclic=True)
class Friend(Contact):
    def __init__(self, plot: Plot, ship: Ship) -> None:
        super().__init__(plot, ship, 1.0)
        self.pairings: list[Pairing] = []  # in the order of the forecast's enemies
        self.orders = plot.terms.standing_orders[ship.index]
        self.withdrawing = plot.is_withdrawing(ship)
        self.best_shot = 0.0  # the most points that it could take in a turn
        self.worst_fire = 0.0  # the most damage that it could suffer

    def pair(self, enemy: Enemy, given: ExpectedFire, taken: ExpectedFire) -> None:
        self.pairings.append(Pairing(enemy, given, taken))
        self.best_shot = max(self.best_shot, enemy.points_for(given.peak + given.salvo_peak))
        self.worst_fire += taken.peak


class FleetForecast:
    """Made while orders are written, from positions and record sheets alone."""

    def __init__(self, plot: Plot) -> None:
        view, predictions = plot.view, plot.predictions_by_position()
        weights = view.loss_weights()
        self.plot = plot
        self.doctrine = plot.doctrine
        self.turns_left = view.turns_left()
        enemies = [Enemy(plot, p, weights[p.ship.side], n) for n, p in enumerate(predictions)]
        fleet, foes = view.fleet(), [prediction.ship for prediction in predictions]
        friends, armaments = [Friend(plot, ship) for ship in fleet], plot.armaments
        for friend in friends:
            for enemy in enemies:
                given = armaments.fire(friend.armament, fleet, enemy.ship)
                friend.pair(enemy, given, armaments.fire(enemy.armament, foes, friend.ship))
        self.fleet, self.enemies = friends, enemies
        self.enemy_squadrons = [[enemies[place] for place in group] for group in gathered(foes)]
        self.caution = _caution(plot, weights)
        # Only a missile on its last move can be outrun.
        missiles = missiles_among(view.incoming())
        self.missiles = [m for m in missiles if m.ship.side != view.side and m.turns_left == 1]


def _caution(plot: Plot, weights: list[float]) -> float:
    """A side that is winning plays for time, and one that is not takes more and more risks."""
    doctrine, late = plot.doctrine, float(plot.turn) / float(plot.terms.turns)
    lead = _lead(plot, weights, min(1.0, doctrine.hull_lead) * (1.0 - late))
    lead = max(-_SAFE_LEAD, min(_SAFE_LEAD, lead))
    caution = doctrine.caution
    caution += lead * (doctrine.lead_caution + doctrine.late_lead_caution * late * late)
    caution -= doctrine.pressing * late if 100.0 * lead < WINNING_LEAD else 0.0
    return max(_LEAST_CAUTION, caution / doctrine.boldness)


def _lead(plot: Plot, weights: list[float], by_boxes: float) -> float:
    """As a share of its own points. Boxes lost now foretell points lost later."""
    view, lead = plot.view, 0.0
    for ship in view.casualties():
        lost = float(percent_lost(ship, plot.terms)) / 100.0
        if not view.has_left(ship):
            boxes = float(ship.hits_taken) / float(ship.design.hull + ship.design.armour)
            lost += by_boxes * (min(1.0, boxes) - lost)
        elif ship.fate != JUMPED:
            lost = float(plot.terms.lost_percent) / 100.0
        lead += lost * float(ship.points) * (-1.0 if ship.side == view.side else weights[ship.side])
    points = 0
    for ship in view.roster():
        points += ship.points
    return lead / float(max(1, points))
