"""Ordnance that a ship can avoid by its next move."""

from typing import Final

from firecon.core.geometry import heading, length
from firecon.games.fullthrust.captain.bearings import blurred_arcs
from firecon.games.fullthrust.captain.helm.forecast import FleetForecast, Friend, Pairing
from firecon.games.fullthrust.captain.helm.opponents import chance_of_finding
from firecon.games.fullthrust.captain.helm.squadrons import Squadron
from firecon.games.fullthrust.captain.predictions import Centre, Prediction

_LONE_CLEAR_MU: Final = 1.0  # beyond a salvo's radius, for a lone ship to be sure of escaping


class SalvoThreat:
    """The enemy's placed salvos, which are likeliest where a squadron is plainly going."""

    def __init__(self, forecast: FleetForecast, squadron: Squadron) -> None:
        leader, doctrine, terms = squadron.leader, forecast.doctrine, forecast.plot.terms
        self._launchers: list[Pairing] = [
            pairing for pairing in squadron.victim.pairings if pairing.taken.salvo_peak > 0.0
        ]
        self.radius_mu = leader.rulebook.salvo_radius_mu
        self.markers: list[tuple[float, float]] = []
        self._obvious = doctrine.obvious / (1.0 + doctrine.obvious)
        self._otherwise = 0.0
        self._dodging = doctrine.dodging
        self._clear_mu = doctrine.clear_mu if len(squadron.members) > 1 else _LONE_CLEAR_MU
        self._shots: list[_LikelyMarker] = []
        if self._launchers:
            foes = Centre([enemy.ship for enemy in forecast.enemies], terms)
            usual = Prediction(leader, terms, foes, doctrine)
            dx, dy, run = squadron.offset_x, squadron.offset_y, float(leader.velocity)
            along = heading(leader.course)
            x, y = leader.x + run * along.x, leader.y + run * along.y
            self.markers = [(usual.x + dx, usual.y + dy), (x + dx, y + dy)]
            found = chance_of_finding(run, squadron.thrust, squadron.most_turn, doctrine)
            self._otherwise = (1.0 - self._obvious) * found
            self._shots = [
                _LikelyMarker(pairing, *at) for pairing in self._launchers for at in self.markers
            ]

    def damage_at(self, x: float, y: float) -> float:
        """From all the salvos that could find a ship at a point, weighted for dodging."""
        damage = 0.0
        for pairing in self._launchers:
            damage += _damage_towards(pairing, x, y, self.radius_mu)
        return self._dodging * damage

    def expected_damage(self, x: float, y: float) -> float:
        """To a squadron that ends its move at a point."""
        if not self.markers:
            return 0.0
        damage = 0.0
        for shot in self._shots:
            beyond = length(shot.x - x, shot.y - y) - self.radius_mu
            damage += shot.damage * max(0.0, min(1.0, 1.0 - beyond / self._clear_mu))
        obvious = self._dodging * self._obvious * damage / float(len(self.markers))
        return obvious + self._otherwise * self.damage_at(x, y)


class _LikelyMarker:
    """One ship's salvos, put as near to a point as their range allows."""

    def __init__(self, pairing: Pairing, x: float, y: float) -> None:
        ship = pairing.enemy.ship
        share = min(1.0, pairing.taken.salvo_range_mu / (length(x - ship.x, y - ship.y) + 1e-6))
        self.x = ship.x + share * (x - ship.x)
        self.y = ship.y + share * (y - ship.y)
        self.damage = _damage_towards(pairing, x, y, 2.0 * ship.rulebook.salvo_radius_mu)


def _damage_towards(pairing: Pairing, x: float, y: float, short_mu: float) -> float:
    """From markers that may fall so far short of a point."""
    ship = pairing.enemy.ship
    dx, dy, along = x - ship.x, y - ship.y, heading(ship.course)
    range_mu, ahead = length(dx, dy), dx * along.x + dy * along.y
    arc, _, _ = blurred_arcs(ahead, dx * along.y - dy * along.x, range_mu, 0.0)
    return pairing.taken.salvo_damage(max(0.0, range_mu - short_mu), arc)


def missile_risk(forecast: FleetForecast, friend: Friend, x: float, y: float) -> float:
    """The points at risk by staying in reach of missiles that could be outrun."""
    damage = 0.0
    for missile in forecast.missiles:
        if length(missile.x - x, missile.y - y) <= missile.build.speed_mu + missile.radius_mu:
            damage += missile.build.punch()
    return forecast.doctrine.outrunning * friend.per_point * damage
