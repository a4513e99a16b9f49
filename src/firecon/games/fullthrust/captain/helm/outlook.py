"""Playing out the moves after a squadron's next one, to see what that move leads to."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from firecon.core.geometry import length
from firecon.core.standing_orders import NO_RANGE
from firecon.games.fullthrust.captain.doctrine import Doctrine
from firecon.games.fullthrust.captain.helm.forecast import FleetForecast
from firecon.games.fullthrust.captain.helm.opponents import EnemySquadron, chance_of_finding
from firecon.games.fullthrust.captain.helm.squadrons import Squadron
from firecon.games.fullthrust.captain.helm.vantages import best_vantage
from firecon.games.fullthrust.captain.motion import Motion, size, within
from firecon.games.fullthrust.captain.table_edges import stopping_run

_IDLE_STAKE: Final = 0.02  # of its points, so that with no fire at all it still minds where it is
_OVERRUN: Final = 2.0  # of the stake, for each MU by which it could not stop on the table
_AS_ORDERED: Final = 0.08  # of the stake, for each MU from a range that it is ordered to keep
_FEW: Final = 3  # ships
_EDGE_IN_THRUST: Final = 2
_HALF_AS_GOOD_MU: Final = 12.0
_WORST_OVERRUN_MU: Final = 12.0


@mypyc_attr(acyclic=True)
class Outlook:
    """At each later move the enemy turns towards the squadron, which tries a few answers."""

    def __init__(self, forecast: FleetForecast, squadron: Squadron) -> None:
        doctrine = forecast.doctrine
        self._doctrine = doctrine
        self._thrust, self._most_turn = squadron.thrust, squadron.most_turn
        self._turns_left: i64 = forecast.turns_left
        self._width, self._height = forecast.plot.terms.width, forecast.plot.terms.height

        opponents = [EnemySquadron(forecast, squadron, group) for group in forecast.enemy_squadrons]
        self._focus = focus = _focus(forecast, squadron, opponents)
        self._others = [opponent for opponent in opponents if opponent is not focus]
        self._moves: i64 = min(_moves_ahead(forecast, squadron, focus), forecast.turns_left)
        self.gain = focus.gain  # what a point of damage to the enemy counts for
        self.quarry = focus.end
        self._has_salvos = focus.has_salvos
        dodging = focus.salvos_within(0.0) > 0.0
        self._cruise_per_mu = doctrine.dodging_per_mu if dodging else doctrine.cruise_per_mu
        self._momentum = doctrine.dodging_momentum if dodging else doctrine.momentum
        self.caution = caution = _caution(forecast, squadron, focus)
        self.loss = loss = caution * squadron.per_point  # what a point of damage to it counts for
        stake = focus.most_given() + loss * focus.most_damage_taken()
        self.stake = stake = stake or _IDLE_STAKE * squadron.points
        self._prospects = focus.prospects(squadron, loss, stake)

        self._vantage_gain = self._vantage_x = self._vantage_y = 0.0  # from the focus's centre
        if not (squadron.in_reserve or squadron.withdrawing) and _is_sluggish(focus, doctrine):
            plain = self._prospects.best_balance
            vantage = best_vantage(forecast, squadron, focus.members, loss, plain)
            if vantage is not None:
                self._vantage_gain = doctrine.vantage * vantage.gain
                self._vantage_x, self._vantage_y = vantage.x - focus.end.x, vantage.y - focus.end.y

        insistence, sought_mu = doctrine.insistence, doctrine.reach_share * focus.reach_mu
        if squadron.orders.preferred_range != NO_RANGE and not squadron.withdrawing:
            insistence, sought_mu = _AS_ORDERED, squadron.orders.preferred_range
        elif squadron.in_reserve or squadron.withdrawing or focus.reach_mu == 0.0:
            insistence = 0.0
        self._insistence, self._sought_mu = insistence * stake, sought_mu

        self._own, self._trial, self._kept = Motion(), Motion(), Motion()
        self._best = self._best_now = self._found = 0.0
        self._later: i64 = 0  # the turns that remain after the move being tried
        self._doubt_mu = focus.target.prediction.doubt_mu + doctrine.least_doubt_mu

    def fire_after(self, end: Motion) -> float:
        """The points that it gains by this turn's gunfire, roughly."""
        self._begin()
        return self._exchange(end, self._doubt_mu)

    def future_after(self, end: Motion) -> float:
        """The points that it gains in the turns to come."""
        if self._turns_left == 0:
            return 0.0
        self._begin()
        doctrine = self._doctrine
        if self._moves == 0:
            return doctrine.lasting * self._exchange(end, self._doubt_mu) + self._promise(end)
        own, value, weight = self._own, 0.0, 1.0
        own.copy(end)
        move: i64 = 1
        while True:
            weight *= doctrine.discount
            self._later = self._turns_left - move
            self._focus.reply(own)
            for opponent in self._others:
                opponent.reply(own)
            self._try_answers()
            if move == self._moves:
                return value + weight * self._best
            value += weight * self._best_now
            own.copy(self._kept)
            move += 1

    def _begin(self) -> None:
        self._focus.begin()
        for opponent in self._others:
            opponent.begin()

    def _try_answers(self) -> None:
        """Facing the enemy at three speeds, and turning hard either way."""
        own, thrust, hard = self._own, self._thrust, self._most_turn
        if self._has_salvos:
            self._found = chance_of_finding(own.speed, thrust, hard, self._doctrine)
        self._best = -1e18
        wanted = own.points_to(self._focus.now.x, self._focus.now.y)
        turn = within(wanted, hard)
        spare = thrust - size(turn)
        self._try(wanted if own.velocity == 0 else turn, 0)
        if spare > 0:
            self._try(turn, spare)
            if own.velocity > 0:
                self._try(turn, -min(spare, own.velocity))
        if turn != hard:
            self._try(hard, 0 if own.velocity > 0 else thrust - hard)
        if turn != -hard:
            self._try(-hard, 0 if own.velocity > 0 else thrust - hard)
        if size(wanted) > hard:  # the enemy is astern, so it may run or stop to pivot
            self._try(0, thrust)
            self._try(0, -min(thrust, own.velocity))

    def _try(self, turn: i64, change: i64) -> None:
        trial, focus = self._trial, self._focus
        trial.follow(self._own, turn, change)
        fire = self._exchange(trial, self._doubt_mu + self._doctrine.later_doubt_mu)
        if self._has_salvos:
            fire += focus.salvo_balance(self._own, trial, self._found * self.loss)
        if self._insistence > 0.0:
            fire -= self._off_range(trial, focus.now)
        score = fire
        if self._later > 0:
            score += self._doctrine.lasting * fire + self._promise(trial)
        if score > self._best:
            risk = self.edge_risk(trial, self._later)
            if score - risk > self._best:
                self._best, self._best_now = score - risk, fire - risk
                self._kept.copy(trial)

    def off_range(self, own: Motion) -> float:
        """The cost of ending this move away from a range that it insists on."""
        return self._off_range(own, self._focus.end) if self._insistence > 0.0 else 0.0

    def _off_range(self, own: Motion, foe: Motion) -> float:
        return self._insistence * abs(length(foe.x - own.x, foe.y - own.y) - self._sought_mu)

    def _exchange(self, own: Motion, doubt_mu: float) -> float:
        given, taken = self._focus.exchange(own, doubt_mu)
        for opponent in self._others:
            shot, damage = opponent.exchange(own, doubt_mu)
            given = max(given, shot)
            taken += damage
        return given - self.loss * taken

    def _promise(self, own: Motion) -> float:
        """How well placed it is, if both coast on a little."""
        doctrine, foe = self._doctrine, self._focus.now
        run, their_run = doctrine.coasting * own.speed, doctrine.coasting * foe.speed
        x, y = own.x + run * own.heading_x, own.y + run * own.heading_y
        dx, dy = foe.x + their_run * foe.heading_x - x, foe.y + their_run * foe.heading_y - y
        range_mu = length(dx, dy)
        shares = 0.0
        if range_mu > self._prospects.best_mu:
            shares += doctrine.facing * ((dx * own.heading_x + dy * own.heading_y) / range_mu - 1.0)
        excess = own.speed - doctrine.close_cruise - self._cruise_per_mu * range_mu
        shares -= doctrine.haste * excess if excess > 0.0 else -self._momentum * excess
        room = min(min(x, self._width - x), min(y, self._height - y))
        if self._vantage_gain == 0.0:
            shares -= doctrine.room * max(0.0, doctrine.room_mu - room)
        shares -= doctrine.melee * max(0.0, doctrine.melee_mu - range_mu)
        promise = self._prospects.at(range_mu) + self.stake * shares
        if self._vantage_gain > 0.0:
            off_mu = length(dx + self._vantage_x, dy + self._vantage_y)
            promise += self._vantage_gain / (1.0 + off_mu / doctrine.vantage_near_mu)
        if self._has_salvos:
            found = chance_of_finding(own.speed, self._thrust, self._most_turn, doctrine)
            promise -= doctrine.way_on * found * self.loss * self._focus.salvos_within(range_mu)
        return promise

    def edge_risk(self, own: Motion, turns: i64) -> float:
        """The cost of being unable to stop on the table, now or if its drive is hit."""
        if_hit = self._overrun(own, stopping_run(own.velocity, self._thrust // 2, turns))
        if if_hit == 0.0:
            return 0.0
        certain = self._overrun(own, stopping_run(own.velocity, self._thrust, turns))
        certain += self._overrun(own, 0.0)
        shares = _OVERRUN * certain + self._doctrine.edge * min(if_hit, _WORST_OVERRUN_MU)
        return self.stake * shares

    def _overrun(self, own: Motion, run: float) -> float:
        x, y = own.x + run * own.heading_x, own.y + run * own.heading_y
        return max(0.0, max(-x, x - self._width)) + max(0.0, max(-y, y - self._height))


def _focus(
    forecast: FleetForecast, squadron: Squadron, opponents: list[EnemySquadron]
) -> EnemySquadron:
    """The one to steer by: near, and with most to gain or to fear from."""
    focus, most, leader = opponents[0], -1.0, squadron.leader
    for opponent in opponents:
        distance = length(opponent.start.x - leader.x, opponent.start.y - leader.y)
        appeal = opponent.most_given() + squadron.per_point * opponent.most_damage_taken()
        appeal *= forecast.plot.priority(leader, opponent.target.ship)
        if appeal / (distance + _HALF_AS_GOOD_MU) > most:
            focus, most = opponent, appeal / (distance + _HALF_AS_GOOD_MU)
    return focus


def _moves_ahead(forecast: FleetForecast, squadron: Squadron, focus: EnemySquadron) -> int:
    """Playing moves out is slow, and gains little between big squadrons that are alike."""
    if squadron.in_reserve:
        return 0
    if (
        squadron.thrust >= focus.thrust + _EDGE_IN_THRUST
        or len(forecast.plot.view.roster()) <= _FEW
    ):
        return 2
    return 1 if focus.has_salvos or focus.is_outranged() else 0


def _is_sluggish(focus: EnemySquadron, doctrine: Doctrine) -> bool:
    several = len(focus.members) > 1
    return several and focus.end.speed + focus.target.prediction.doubt_mu < doctrine.sluggish_mu


def _caution(forecast: FleetForecast, squadron: Squadron, focus: EnemySquadron) -> float:
    """A fleet that is outgunned at every range cannot run for ever, so it takes the least bad."""
    ratio = focus.best_ratio() / (squadron.per_point + 1e-9)
    if squadron.in_reserve or ratio == 0.0 or ratio >= 1.0:
        return forecast.caution
    doctrine = forecast.doctrine
    cornered = min(1.0, float(forecast.turns_left) / doctrine.escape_turns)
    cornered *= min(1.0, doctrine.resolve) if squadron.thrust > focus.thrust else 1.0
    return forecast.caution * (1.0 - cornered * (1.0 - ratio))
