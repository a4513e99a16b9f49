"""An enemy squadron, as one of ours expects it to move and to trade fire."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from firecon.core.geometry import course_x, length
from firecon.games.fullthrust.captain.armament import ExpectedFire
from firecon.games.fullthrust.captain.doctrine import Doctrine
from firecon.games.fullthrust.captain.firepower import ROW_MU
from firecon.games.fullthrust.captain.helm.broadsides import NO_BROADSIDE, Broadside
from firecon.games.fullthrust.captain.helm.forecast import (
    Contact,
    Enemy,
    FleetForecast,
    points_per_point,
)
from firecon.games.fullthrust.captain.helm.prospects import SAFE_ROWS, Prospects
from firecon.games.fullthrust.captain.helm.squadrons import Squadron
from firecon.games.fullthrust.captain.motion import Motion, nearest, size, within
from firecon.games.fullthrust.captain.predictions import usual_speed

_TOKEN_FIRE: Final = 0.1  # less than this share of its best is no way to fight a battle


@mypyc_attr(acyclic=True)
class EnemySquadron:
    def __init__(self, forecast: FleetForecast, squadron: Squadron, members: list[Enemy]) -> None:
        doctrine, leader = forecast.doctrine, members[0]
        self._doctrine = doctrine
        self._width, self._height = forecast.plot.terms.width, forecast.plot.terms.height
        self._prediction = leader.prediction
        self.thrust: i64 = leader.ship.thrust
        self._most_turn = leader.prediction.most_turn

        target, damage = _best_target(forecast, squadron, members)
        self.target, self.members = target, members
        ours = [friend.pairings[target.place].given for friend in squadron.members]
        theirs = [squadron.victim.pairings[enemy.place].taken for enemy in members]
        contacts: list[Contact] = list(members)
        gain = points_per_point(contacts, doctrine.volleys * damage)
        self.gain = 0.0 if squadron.withdrawing else gain  # for each point of damage to it
        self._given, self._taken = Broadside(ours, False), Broadside(theirs, False)
        self._salvos_given, self._salvos_taken = _salvos(ours), _salvos(theirs)
        self.has_salvos = not (self._salvos_given is self._salvos_taken is NO_BROADSIDE)
        # A marker finds a ship beyond its own range, the more surely the steadier the ship is.
        radius_mu = squadron.leader.rulebook.salvo_radius_mu
        self._own_slack_mu = doctrine.salvo_slack * radius_mu
        self._slack_mu = max(self._own_slack_mu, radius_mu - 2.0 * target.prediction.doubt_mu)
        self.reach_mu = self._given.reach_mu  # of our guns

        self.start, self.end = _centre(members, False), _centre(members, True)
        self._before, self.now = Motion(), Motion()  # its last move, in the line being played out
        self._found = 1.0  # the chance that our salvos find it in that move

    def is_outranged(self) -> bool:
        return self._given.reach_mu > self._taken.reach_mu

    def most_given(self) -> float:
        """In points."""
        return self.gain * (self._given.best_in(0) + self._salvos_given.best_in(0))

    def most_damage_taken(self) -> float:
        return self._taken.best_in(0) + self._salvos_taken.best_in(0)

    def best_ratio(self) -> float:
        """The most points that it gives us for each point of damage, at any useful range."""
        best, least = 0.0, _TOKEN_FIRE * self.most_given()
        for row in range(self._rows()):
            given = self.gain * (self._given.best_in(row) + self._salvos_given.best_in(row))
            if given > least:
                taken = self._taken.best_in(row) + self._salvos_taken.best_in(row)
                best = max(best, given / (taken + 1e-6))
        return best

    def _rows(self) -> int:
        reach = max(self._given.reach_mu, self._salvos_given.reach_mu)
        return int(max(reach, max(self._taken.reach_mu, self._salvos_taken.reach_mu)) / ROW_MU)

    def prospects(self, squadron: Squadron, loss: float, stake: float) -> Prospects:
        """`loss` is what each point of damage to our squadron counts for."""
        doctrine = self._doctrine
        ours = chance_of_finding(self.start.speed, self.thrust, self._most_turn, doctrine)
        theirs = chance_of_finding(
            doctrine.dodging_speed, squadron.thrust, squadron.most_turn, doctrine
        )
        balances = [
            self.gain * (self._given.best_in(row) + ours * self._salvos_given.best_in(row))
            - loss * (self._taken.best_in(row) + theirs * self._salvos_taken.best_in(row))
            for row in range(self._rows() + SAFE_ROWS)
        ]
        edge = float(self.thrust - squadron.thrust) / float(self.thrust + squadron.thrust + 1)
        slip = max(0.0, min(1.0, doctrine.slip + doctrine.slip_thrust * edge))
        return Prospects(balances, slip, stake, doctrine)

    def begin(self) -> None:
        """Start a line of play from where this turn's move is expected to leave it."""
        self.now.copy(self.end)

    def reply(self, own: Motion) -> None:
        """Move again, having seen where our squadron is."""
        doctrine, before, prediction = self._doctrine, self._before, self._prediction
        before.copy(self.now)
        run = doctrine.aim_ahead * own.speed
        x, y = own.x + run * own.heading_x, own.y + run * own.heading_y
        turn: i64 = before.points_to(x, y) if prediction.faces_foes else prediction.ship.last_turn
        wanted = doctrine.pursuit * usual_speed(length(x - before.x, y - before.y), doctrine)
        slow = (1.0 - prediction.habit) * doctrine.settling * (wanted - before.speed)
        change = max(nearest(slow), -before.velocity)
        if before.velocity > 0 or change != 0:
            turn = within(turn, self._most_turn)
            change = within(change, max(0, self.thrust - size(turn)))
        now = self.now
        now.follow(before, turn, change)
        now.x, now.y = max(0.0, min(self._width, now.x)), max(0.0, min(self._height, now.y))
        if self.has_salvos:
            self._found = chance_of_finding(before.speed, self.thrust, self._most_turn, doctrine)

    def exchange(self, own: Motion, doubt_mu: float) -> tuple[float, float]:
        """The points that we gain by gunfire, and the damage that we take."""
        foe, doctrine = self.now, self._doctrine
        dx, dy = foe.x - own.x, foe.y - own.y
        range_mu = length(dx, dy)
        ahead, abeam = own.bearing(dx, dy)
        given = self._given.at(range_mu, ahead, abeam, doubt_mu + doctrine.own_turning * range_mu)
        ahead, abeam = foe.bearing(-dx, -dy)
        taken = self._taken.at(range_mu, ahead, abeam, doubt_mu + doctrine.enemy_turning * range_mu)
        return self.gain * given, taken

    def salvos_within(self, range_mu: float) -> float:
        """The damage that its salvos could do there, whichever way it faces."""
        return self._salvos_taken.best_in(int(max(0.0, range_mu - ROW_MU) / ROW_MU))

    def salvo_balance(self, before: Motion, own: Motion, loss: float) -> float:
        """Salvos are placed before ships move. `loss` allows for our chance of dodging theirs."""
        given = (
            self._found
            * self.gain
            * _salvo_damage(self._salvos_given, before, self.now, self._slack_mu)
        )
        return given - loss * _salvo_damage(
            self._salvos_taken, self._before, own, self._own_slack_mu
        )


def chance_of_finding(speed: float, thrust: i64, most_turn: i64, doctrine: Doctrine) -> float:
    """A salvo's, which is less the further a ship can swerve from where it was going."""
    swerve = max(float(thrust), speed * course_x(min(3, most_turn)) * 0.9)
    chance = 1.0 - (swerve - doctrine.dodge_from_mu) / doctrine.dodge_span_mu
    return min(1.0, max(doctrine.least_hit, chance))


def _best_target(
    forecast: FleetForecast, squadron: Squadron, members: list[Enemy]
) -> tuple[Enemy, float]:
    """And the most damage that the squadron could do to it in a turn."""
    target, its_damage, most = members[0], 0.0, -1.0
    for enemy in members:
        damage = 0.0
        for friend in squadron.members:
            fire = friend.pairings[enemy.place].given
            damage += fire.peak + fire.salvo_peak
        value = enemy.points_for(damage) * forecast.plot.priority(squadron.leader, enemy.ship)
        if value > most:
            target, its_damage, most = enemy, damage, value
    return target, its_damage


def _salvos(fires: list[ExpectedFire]) -> Broadside:
    for fire in fires:
        if fire.salvo_peak > 0.0:
            return Broadside(fires, True)
    return NO_BROADSIDE


def _salvo_damage(broadside: Broadside, shooter: Motion, target: Motion, slack_mu: float) -> float:
    dx, dy = target.x - shooter.x, target.y - shooter.y
    ahead, abeam = shooter.bearing(dx, dy)
    range_mu = length(dx, dy) + 1e-6
    share = max(0.1, 1.0 - slack_mu / range_mu)
    return broadside.at(share * range_mu, share * ahead, share * abeam, ROW_MU)


def _centre(members: list[Enemy], moved: bool) -> Motion:
    """It has the leader's course and speed."""
    centre, leader = Motion(), members[0]
    total = x = y = 0.0
    for enemy in members:
        mass = float(enemy.ship.design.mass)
        total += mass
        x += mass * (enemy.end.x if moved else enemy.ship.x)
        y += mass * (enemy.end.y if moved else enemy.ship.y)
    if moved:
        centre.put(x / total, y / total, leader.end.course, leader.end.velocity)
    else:
        centre.put(x / total, y / total, leader.ship.course, leader.ship.velocity)
    return centre
