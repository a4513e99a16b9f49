"""Choosing a squadron's manoeuvre, by this turn's fire and by what it leads to."""

from typing import Final

from firecon.core.dice import Purpose
from firecon.core.geometry import length
from firecon.games.fullthrust.captain.bearings import blurred_arcs
from firecon.games.fullthrust.captain.helm.choices import TrialOrder, choices_for
from firecon.games.fullthrust.captain.helm.forecast import FleetForecast, Friend
from firecon.games.fullthrust.captain.helm.hazards import SalvoThreat, missile_risk
from firecon.games.fullthrust.captain.helm.outlook import Outlook
from firecon.games.fullthrust.captain.helm.shortlist import Shortlist
from firecon.games.fullthrust.captain.helm.squadrons import Squadron
from firecon.games.fullthrust.captain.motion import Motion
from firecon.games.fullthrust.captain.table_edges import overrun
from firecon.games.fullthrust.movement.orders import Order

_MIXING: Final = Purpose("mixing its moves")
_SHORTLIST: Final = 7  # the orders whose fire is worked out ship by ship
_OFF_TABLE: Final = 1e6
_OUT_OF_ROOM: Final = 10.0  # of the stake, for each MU that a station would overrun the table
_NOBODY: Final[list[Friend]] = []


class Manoeuvres:
    def __init__(self, forecast: FleetForecast, squadron: Squadron) -> None:
        self._forecast = forecast
        self._squadron = squadron
        self._outlook = Outlook(forecast, squadron)
        self.caution = self._outlook.caution
        self.salvos = SalvoThreat(forecast, squadron)
        self._end = Motion()
        self._x = squadron.leader.x + squadron.offset_x
        self._y = squadron.leader.y + squadron.offset_y
        several = len(squadron.members) > 1
        self._behind_mu = forecast.doctrine.own_depth_mu if several else 0.0
        self._in_front_mu = forecast.doctrine.exposed_mu if several else 0.0

    def end_of(self, order: Order) -> Motion:
        """Where an order takes the squadron's centre. It holds until this is next called."""
        squadron, end = self._squadron, self._end
        end.obey(squadron.leader, order)
        end.x += squadron.offset_x
        end.y += squadron.offset_y
        return end

    def _end_of(self, choice: TrialOrder) -> Motion:
        self._end.make(choice.move, self._x, self._y)
        return self._end

    def quarry(self) -> Motion:
        """Where the enemy that it steers by is expected to end this move."""
        return self._outlook.quarry

    def ranked(self) -> list[Order]:
        """The few best orders for the leader, the best first."""
        exact = Shortlist(_SHORTLIST)
        for entry in self._shortlist().entries:
            fire = self._exchange(self._end_of(entry.choice))
            exact.offer(entry.choice, entry.merit - entry.rough + fire)
        return [entry.choice.order for entry in exact.entries]

    def _shortlist(self) -> Shortlist:
        """Some luck is added to each order's merit, so that none can be foreseen."""
        forecast, squadron, outlook = self._forecast, self._squadron, self._outlook
        choices = choices_for(squadron.leader, squadron.thrust, squadron.most_turn)
        futures = [
            outlook.future_after(self._end_of(choice)) if choice.slower == place else 0.0
            for place, choice in enumerate(choices)
        ]
        luck = forecast.doctrine.mixing * outlook.stake
        if self.salvos.markers:
            x, y = self.salvos.markers[0]
            luck += forecast.doctrine.salvo_mixing * outlook.loss * self.salvos.damage_at(x, y)
        plot, shortlist = forecast.plot, Shortlist(_SHORTLIST)
        randomness = plot.dice.randomness(plot.turn, _MIXING, squadron.leader.unit)
        for choice in choices:
            end, slower = self._end_of(choice), futures[choice.slower]
            fire = outlook.fire_after(end)
            merit = fire + slower + choice.share * (futures[choice.faster] - slower)
            if merit + luck > shortlist.to_beat:
                merit += randomness.between(0.0, luck) - outlook.off_range(end)
                merit -= outlook.loss * self.salvos.expected_damage(end.x, end.y)
                merit -= missile_risk(forecast, squadron.victim, end.x, end.y)
                shortlist.offer(choice, merit - self._edge_risk(end), fire)
        return shortlist

    def _edge_risk(self, end: Motion) -> float:
        """The leader must be able to stop on the table, and so must all of a formation."""
        squadron, forecast = self._squadron, self._forecast
        leader, turns, terms = squadron.leader, forecast.turns_left, forecast.plot.terms
        x, y = end.x - squadron.offset_x, end.y - squadron.offset_y
        lost = overrun(x, y, end.course, end.velocity, leader.thrust, turns, terms)
        risk = self._outlook.edge_risk(end, turns) + _OFF_TABLE * lost
        for member in squadron.members if squadron.rigid else _NOBODY:
            own_x = x + member.orders.offset_x - squadron.orders.offset_x
            own_y = y + member.orders.offset_y - squadron.orders.offset_y
            lost = overrun(own_x, own_y, end.course, end.velocity, squadron.thrust, turns, terms)
            risk += _OUT_OF_ROOM * self._outlook.stake * lost
        return risk

    def _exchange(self, own: Motion) -> float:
        """Points given less points taken this turn, with each enemy in its own place."""
        forecast, squadron = self._forecast, self._squadron
        best = given = taken = 0.0
        spill = forecast.doctrine.spill * self._outlook.gain
        for pairing in squadron.victim.pairings:
            enemy = pairing.enemy
            dx, dy = enemy.end.x - own.x, enemy.end.y - own.y
            range_mu = length(dx, dy)
            taken += pairing.damage_taken(dx, dy, max(0.0, range_mu - self._in_front_mu))
            ahead, abeam = own.bearing(dx, dy)
            first, second, chance = blurred_arcs(ahead, abeam, range_mu, enemy.doubt_mu)
            damage, range_mu = 0.0, range_mu + self._behind_mu
            for member in _NOBODY if squadron.withdrawing else squadron.members:
                fire = member.pairings[enemy.place].given
                damage += fire.damage(range_mu, enemy.blur, first, second, chance)
            spare = max(0.0, damage - enemy.to_kill)  # which goes into the ships near it
            shot = (damage - spare) * enemy.per_point + spare * spill
            best = max(best, shot)
            given += shot
        others = (given - best) / float(max(1, len(forecast.enemies) - 1))
        return best + forecast.doctrine.second_target * others - self._outlook.loss * taken
