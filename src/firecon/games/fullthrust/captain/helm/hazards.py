"""Ordnance that a ship can avoid by its next move."""

from typing import Final

from firecon.core.geometry import course_x, course_y, length
from firecon.games.fullthrust.captain.bearings import blurred_arcs
from firecon.games.fullthrust.captain.helm.forecast import FleetForecast, Friend, Pairing
from firecon.games.fullthrust.captain.helm.opponents import chance_of_finding
from firecon.games.fullthrust.captain.helm.squadrons import Squadron
from firecon.games.fullthrust.captain.predictions import Centre, Prediction

_CLEAR_MU: Final = 2.5  # beyond a salvo's radius, for a squadron's centre to be sure of escaping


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
        if self._launchers:
            foes = Centre([enemy.ship for enemy in forecast.enemies], terms)
            usual = Prediction(leader, terms, foes, doctrine)
            dx, dy, run = squadron.offset_x, squadron.offset_y, float(leader.velocity)
            x, y = (
                leader.x + run * course_x(leader.course),
                leader.y + run * course_y(leader.course),
            )
            self.markers = [(usual.x + dx, usual.y + dy), (x + dx, y + dy)]
            found = chance_of_finding(run, squadron.thrust, squadron.most_turn, doctrine)
            self._otherwise = (1.0 - self._obvious) * found

    def damage_at(self, x: float, y: float) -> float:
        """From all the salvos that could be put on a point."""
        damage = 0.0
        for pairing in self._launchers:
            ship = pairing.enemy.ship
            dx, dy = x - ship.x, y - ship.y
            hx, hy, range_mu = course_x(ship.course), course_y(ship.course), length(dx, dy)
            arc, _, _ = blurred_arcs(dx * hx + dy * hy, dx * hy - dy * hx, range_mu, 0.0)
            damage += pairing.taken.salvo_damage(range_mu, arc)
        return damage

    def expected_damage(self, x: float, y: float) -> float:
        """To a squadron that ends its move at a point."""
        if not self.markers:
            return 0.0
        caught = 0.0
        for marker_x, marker_y in self.markers:
            beyond = length(marker_x - x, marker_y - y) - self.radius_mu
            caught += max(0.0, min(1.0, 1.0 - beyond / _CLEAR_MU))
        chance = self._otherwise + self._obvious * caught / float(len(self.markers))
        return chance * self.damage_at(x, y)


def missile_risk(forecast: FleetForecast, friend: Friend, x: float, y: float) -> float:
    """The points at risk by staying in reach of missiles that could be outrun."""
    damage = 0.0
    for missile in forecast.missiles:
        if length(missile.x - x, missile.y - y) <= missile.build.speed_mu + missile.radius_mu:
            damage += missile.build.punch()
    return forecast.doctrine.outrunning * friend.per_point * damage
