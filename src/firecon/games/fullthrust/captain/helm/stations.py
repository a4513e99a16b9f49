"""Each ship's own order: near its squadron's centre, where it gives most fire and takes least."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from firecon.core.geometry import length
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.captain.helm.choices import choices_for
from firecon.games.fullthrust.captain.helm.forecast import FleetForecast, Friend
from firecon.games.fullthrust.captain.helm.hazards import missile_risk
from firecon.games.fullthrust.captain.helm.manoeuvres import Manoeuvres
from firecon.games.fullthrust.captain.helm.shortlist import Shortlist
from firecon.games.fullthrust.captain.helm.squadrons import Squadron
from firecon.games.fullthrust.captain.motion import Motion
from firecon.games.fullthrust.captain.table_edges import overrun, stays_on
from firecon.games.fullthrust.movement.orders import HOLD, Order

_BASE_MU: Final = 1.0  # ships would gain by crowding on to one spot, but miniatures cannot
_IN_STATION_MU: Final = 0.5
_MELEE_MU: Final = 6.0
_CROWDING: Final = 0.5  # of its stake, for each friend that it ends too near
_SHORTLIST: Final = 8  # the orders whose fire is worked out
_AT_RISK: Final = 0.05  # the most of its own points that count towards its stake
_OFF_TABLE: Final = 1e6
_WORST_OVERRUN_MU: Final = 12.0
_NO_SHORTLIST: Final = Shortlist(0)


@mypyc_attr(acyclic=True)
class _Station:
    def __init__(self, friend: Friend) -> None:
        self.friend = friend
        self.order = HOLD
        self.end = Motion()
        self.settled = False
        at_risk = min(_AT_RISK * float(friend.ship.points), friend.points_for(friend.worst_fire))
        self.stake = friend.best_shot + at_risk or 1.0
        self.caution = 1.0
        self.quarry: Motion | None = None  # what its squadron steers by
        self.shortlist = _NO_SHORTLIST  # by how well each order keeps it in place


class Stations:
    """Ships first take the orders that keep them best in place, and then improve them in turn."""

    def __init__(self, forecast: FleetForecast) -> None:
        self._forecast = forecast
        self._doctrine = forecast.doctrine
        self._stations: list[_Station] = []
        self._gap_mu = _BASE_MU
        for enemy in forecast.enemies:
            enemy.forget_shots()
            self._gap_mu = max(self._gap_mu, _blast_mu(enemy.ship))
        self._markers: list[tuple[float, float, float]] = []  # and the damage that each would do
        self._trial = Motion()

    def fix(self, friend: Friend, order: Order) -> None:
        station = _Station(friend)
        station.settled = True
        self._stations.append(station)
        self._give(station, order)

    def keep_station(self, friend: Friend, squadron: Squadron, order: Order) -> None:
        """In a formation whose leader has this order. Ships in station all move alike."""
        ship, place, end = friend.ship, Motion(), self._trial
        place.obey(squadron.leader, order)
        place.x += friend.orders.offset_x - squadron.orders.offset_x
        place.y += friend.orders.offset_y - squadron.orders.offset_y
        end.obey(ship, order)
        alike = end.course == place.course and end.velocity == place.velocity
        alike = alike and length(end.x - place.x, end.y - place.y) < _IN_STATION_MU
        legal = ship.rulebook.movement.refusal(ship, order) is None
        if not (alike and legal and stays_on(self._forecast.plot.view, ship, order)):
            order = self._nearest(_Station(friend), place, 0.0).entries[0].choice.order
        self.fix(friend, order)

    def gather(self, members: list[Friend], manoeuvres: Manoeuvres, order: Order) -> None:
        """Round the centre of a squadron whose manoeuvre is this order."""
        centre, salvos = manoeuvres.end_of(order), manoeuvres.salvos
        slack_mu = self._doctrine.slack_mu * self._gap_mu * math.sqrt(float(len(members)))
        for friend in members:
            station = _Station(friend)
            station.quarry = manoeuvres.quarry()
            station.caution = manoeuvres.caution * self._doctrine.ship_caution
            station.shortlist = self._nearest(station, centre, slack_mu)
            self._stations.append(station)
            self._give(station, station.shortlist.entries[0].choice.order)
        for x, y in salvos.markers:
            damage = salvos.damage_at(x, y) / float(len(salvos.markers))
            if damage > 0.0:
                self._markers.append((x, y, damage))

    def orders(self) -> dict[int, Order]:
        """The ships with most at stake choose first."""
        while True:
            first: _Station | None = None
            for station in self._stations:
                if not station.settled and (first is None or station.stake > first.stake):
                    first = station
            if first is None:
                return {station.friend.ship.index: station.order for station in self._stations}
            self._improve(first)

    def _nearest(self, station: _Station, centre: Motion, slack_mu: float) -> Shortlist:
        ship, doctrine, end = station.friend.ship, self._doctrine, self._trial
        now_x, now_y = centre.x - ship.x, centre.y - ship.y
        next_x = now_x + centre.speed * centre.heading_x
        next_y = now_y + centre.speed * centre.heading_y
        coasts = station.stake * (1.0 if self._forecast.turns_left > 0 else 0.01)
        choices = choices_for(ship, ship.thrust, ship.rulebook.movement.most_turn(ship))
        # To keep clear of a blast, it may have to go far from the centre.
        shortlist = Shortlist(len(choices) if self._gap_mu > _BASE_MU else _SHORTLIST)
        for choice in choices:
            move = choice.move
            x, y = move.x + move.speed * move.heading_x, move.y + move.speed * move.heading_y
            astray = doctrine.cohesion * _beyond(length(next_x - x, next_y - y), slack_mu)
            aligned = move.heading_x * centre.heading_x + move.heading_y * centre.heading_y
            merit = -coasts * (astray + doctrine.alignment * (1.0 - aligned))
            if merit > shortlist.to_beat:
                off = length(now_x - move.x, now_y - move.y)
                merit -= station.stake * doctrine.closeness * _beyond(off, slack_mu)
            if merit > shortlist.to_beat:
                end.make(move, ship.x, ship.y)
                shortlist.offer(choice, merit - self._edge_risk(station, end))
        return shortlist

    def _edge_risk(self, station: _Station, end: Motion) -> float:
        thrust, terms = station.friend.ship.thrust, self._forecast.plot.terms
        turns = self._forecast.turns_left
        if_hit = overrun(end.x, end.y, end.course, end.velocity, thrust // 2, turns, terms)
        if if_hit == 0.0:
            return 0.0
        certain = overrun(end.x, end.y, end.course, end.velocity, thrust, turns, terms)
        risk = self._doctrine.ship_edge * station.stake * min(if_hit, _WORST_OVERRUN_MU)
        return _OFF_TABLE * certain + risk

    def _give(self, station: _Station, order: Order) -> None:
        friend, end = station.friend, station.end
        station.order = order
        end.obey(friend.ship, order)
        for pairing in friend.pairings:
            enemy = pairing.enemy
            dx, dy = enemy.end.x - end.x, enemy.end.y - end.y
            enemy.note_shot(
                friend.ship, friend.points_for(pairing.damage_taken(dx, dy, length(dx, dy)))
            )

    def _improve(self, station: _Station) -> None:
        friend, end = station.friend, self._trial
        choice, most = station.order, -1e18
        for entry in station.shortlist.entries:
            end.make(entry.choice.move, friend.ship.x, friend.ship.y)
            score = entry.merit - self._crowding(station, end) + self._exchange(station, end)
            score -= self._salvo_risk(station, end) + self._ill_placed(station, end)
            score -= missile_risk(self._forecast, friend, end.x, end.y)
            if score > most:
                choice, most = entry.choice.order, score
        station.settled = True
        if choice is not station.order:
            self._give(station, choice)

    def _ill_placed(self, station: _Station, end: Motion) -> float:
        """For its guns next turn. A ship at rest can pivot, so it minds its heading less."""
        quarry, doctrine = station.quarry, self._doctrine
        if quarry is None or self._forecast.turns_left == 0:
            return 0.0
        dx = quarry.x + quarry.speed * quarry.heading_x - end.x - end.speed * end.heading_x
        dy = quarry.y + quarry.speed * quarry.heading_y - end.y - end.speed * end.heading_y
        range_mu = length(dx, dy)
        astern = 1.0 - (dx * end.heading_x + dy * end.heading_y) / (range_mu + 1e-6)
        shares = doctrine.ship_facing * astern + doctrine.ship_haste / (range_mu + _MELEE_MU)
        return station.stake * shares if end.velocity > 0 else 0.0

    def _crowding(self, station: _Station, end: Motion) -> float:
        cost = 0.0
        for other in self._stations:
            if other.settled and length(other.end.x - end.x, other.end.y - end.y) < self._gap_mu:
                cost += _CROWDING * station.stake
        return cost

    def _exchange(self, station: _Station, own: Motion) -> float:
        """An enemy fires anyway. What counts is how much better a target this ship makes."""
        friend = station.friend
        best = given = taken = 0.0
        for pairing in friend.pairings:
            enemy = pairing.enemy
            dx, dy = enemy.end.x - own.x, enemy.end.y - own.y
            range_mu = length(dx, dy)
            if range_mu < pairing.reach_mu:
                shot = enemy.points_for(pairing.damage_given(own, dx, dy, range_mu))
                best = max(best, shot)
                given += shot
                reply = friend.points_for(pairing.damage_taken(dx, dy, range_mu))
                taken += max(0.0, reply - enemy.shot_elsewhere(friend.ship))
        others = (given - best) / float(max(1, len(friend.pairings) - 1))
        return best + self._doctrine.ship_second_target * others - station.caution * taken

    def _salvo_risk(self, station: _Station, end: Motion) -> float:
        """A salvo finds the nearest ship, so an escort can take one that is meant for another."""
        friend, risk = station.friend, 0.0
        for x, y, damage in self._markers:
            nearest, loss = friend.ship.rulebook.salvo_radius_mu, 0.0
            for other in self._stations:
                apart = length(other.end.x - x, other.end.y - y)
                if other is not station and apart <= nearest:
                    nearest, loss = apart, other.friend.points_for(damage)
            if length(end.x - x, end.y - y) < nearest:
                risk += friend.points_for(damage) - loss
        return self._doctrine.screening * risk


def _beyond(distance: float, slack_mu: float) -> float:
    """A little counts even within the slack, so that the centre is the best place of all."""
    return 0.1 * distance + max(0.0, distance - slack_mu)


def _blast_mu(enemy: Ship) -> float:
    """How far apart two ships must be for one of its salvos to miss one of them."""
    widest = 0.0
    for launcher in enemy.launchers:
        magazine = enemy.systems[launcher.fitting.magazine]
        for line, load in enumerate(magazine.fitting.loads):
            if magazine.stock[line] > 0:
                widest = max(widest, load.warhead.radius_mu + 0.1)
    return widest
