"""Choosing a movement order, by scoring where each would leave the ship."""

from functools import cache
from typing import Final

from firecon.core.geometry import course_x, course_y, length, nth_turn
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.captain.escape import flee, should_flee
from firecon.games.fullthrust.captain.table_edges import coast, overrun, stays_on
from firecon.games.fullthrust.movement.cinematic import CINEMATIC
from firecon.games.fullthrust.movement.orders import HALF_CIRCLE, HOLD, Order, WriteOrder
from league.former.fullthrust.forecast import Pairing
from league.former.fullthrust.intent import FAR_AWAY_MU
from league.former.fullthrust.plot import Plot
from league.former.ordnance.sorties import needs_deck

_OFF_TABLE: Final = 1e6
_FORMATION_MU: Final = 3.0  # this near the flagship is near enough
_CARRIER_MU: Final = 38.0
_SECOND_TARGET: Final = 0.8  # its mean shot at other targets, against its best


def steer(plot: Plot, decision: WriteOrder) -> Order:
    """The flagship keeps with the fleet's centre, and the other ships with the flagship."""
    ship = decision.ship
    if not plot.view.any_enemies():
        return coast(plot.view, ship)
    forecast, intent = plot.forecast(), plot.intent()
    flagship = intent.flagship
    order = intent.flagship_order
    if order is None:
        order = _special_order(plot, flagship)
    if order is None:
        order = _best_order(
            _OrderScorer(plot, flagship, forecast.next_x, forecast.next_y, plot.doctrine.waiting)
        )
    intent.flagship_order = order
    if ship is flagship:
        return order
    special = _special_order(plot, ship)
    if special is not None:
        return special

    x, y, course, velocity = ship.rulebook.movement.end(flagship, order)
    run = float(velocity)
    pull = 0.0 if _hangs_back(plot, ship) else plot.doctrine.cohesion
    helm = _OrderScorer(plot, ship, x + run * course_x(course), y + run * course_y(course), pull)
    helm.keep_clear_of(x, y)
    for friend in forecast.fleet:
        if friend.ship.index < ship.index and friend.ship is not flagship:
            x, y = plot.destination_of(friend.ship)
            helm.keep_clear_of(x, y)
    return _best_order(helm)


def _special_order(plot: Plot, ship: Ship) -> Order | None:
    if should_flee(plot.today, ship):
        return flee(plot.today, ship)
    return (
        HOLD
        if ship.bays and needs_deck(plot.today, ship) and stays_on(plot.view, ship, HOLD)
        else None
    )


def _hangs_back(plot: Plot, ship: Ship) -> bool:
    """Carriers, and ships that can do no harm, do not follow the flagship into action."""
    return (
        ship.design.carrier
        or plot.forecast().duels[ship.index][plot.intent().focus].given.reach_mu == 0
    )


def _best_order(helm: "_OrderScorer") -> Order:
    ship = helm.ship
    movement = ship.rulebook.movement
    if movement is CINEMATIC:
        brakes = min(ship.thrust, ship.velocity)
        orders = _sample_orders(
            ship.thrust, min(HALF_CIRCLE, movement.most_turn(ship)), brakes, ship.velocity == 0
        )
    else:
        orders = movement.legal_orders(ship)
    for order in orders:
        helm.consider(order)
    return helm.best_order


@cache
def _sample_orders(thrust: int, widest: int, brakes: int, at_rest: bool) -> list[Order]:
    """Every cinematic order is near to a turn with no, half or full thrust either way."""
    orders: list[Order] = []
    for option in range(2 * widest + 1):
        turn = nth_turn(option)
        spare = thrust - abs(turn)
        brake = min(spare, brakes)
        changes = [0, spare, -brake, spare // 2, -(brake // 2)]
        useful = [True, spare > 0, brake > 0, spare > 2, brake > 2]
        orders += [Order(turn, change) for n, change in enumerate(changes) if useful[n]]
    if at_rest:
        for turn in range(widest + 1, HALF_CIRCLE + 1):
            orders += [Order(turn, 0), Order(-turn, 0)]
    return orders


class _OrderScorer:
    def __init__(self, plot: Plot, ship: Ship, rally_x: float, rally_y: float, pull: float) -> None:
        intent, doctrine = plot.intent(), plot.doctrine
        duels = plot.forecast().duels[ship.index]
        self.ship = ship
        self._movement = ship.rulebook.movement
        self._terms = plot.terms
        self._doctrine = doctrine
        self._turns_left = plot.view.turns_left()
        self._duels: list[Pairing] = []
        self._most_to_gain = 0.0
        for duel in duels:
            apart = length(duel.enemy.x - ship.x, duel.enemy.y - ship.y)
            nearest = max(0.0, apart - float(ship.velocity + ship.thrust))
            if nearest < max(duel.given.reach_mu, duel.taken.reach_mu):
                self._duels.append(duel)
                most = (1.0 + _SECOND_TARGET) * duel.given.value_at_best(nearest)
                self._most_to_gain = max(self._most_to_gain, most)
        self._rally_x = rally_x
        self._rally_y = rally_y
        self._pull = pull
        self._speed = intent.speed
        self._caution = doctrine.caution / (2.0 if intent.pressing else 1.0)
        self._station = doctrine.charge if intent.hurrying else doctrine.station

        focus = duels[intent.focus]
        reach = focus.given.reach_mu
        self._focus = focus.enemy
        self._range_mu = min(intent.range_mu, reach * 0.8) if reach > 0 else FAR_AWAY_MU
        if ship.design.carrier and ship is not intent.flagship:
            self._range_mu = max(self._range_mu, min(_CARRIER_MU, reach * 0.9))
        shared = ship.rulebook.shared_controls
        if shared is not None and shared.firepower_enabled(ship, plot.view.fleet()) > 0.0:
            self._range_mu = min(self._range_mu, 0.7 * shared.range_mu([ship]))
        self._gap_mu = intent.gap_mu
        self._friends: list[tuple[float, float]] = []
        self._missiles = intent.missiles
        self._per_point = plot.forecast().own(ship).prize.per_point if intent.missiles else 0.0
        # Station-keeping is weighed against what the ship could do, or lose, in a turn.
        self._stake = focus.given.value_at_best(0.0) + 0.05 * float(ship.points)

        self.best_order = HOLD
        self._best = -1e18

    def keep_clear_of(self, x: float, y: float) -> None:
        ship = self.ship
        if length(x - ship.x, y - ship.y) < float(ship.velocity + ship.thrust) + self._gap_mu:
            self._friends.append((x, y))

    def consider(self, order: Order) -> None:
        x, y, course, velocity = self._movement.end(self.ship, order)
        hx, hy = course_x(course), course_y(course)
        score = 0.0
        if self._turns_left > 0:
            speed = float(velocity)
            score -= self._stake * self._out_of_station(x + speed * hx, y + speed * hy, speed)
        if score + self._most_to_gain <= self._best:
            return
        score += self._exchange(x, y, hx, hy)
        if score > self._best:
            score -= self._edge_risk(x, y, course, velocity) + self._hazards(x, y)
        if score > self._best:
            self._best, self.best_order = score, order

    def _exchange(self, x: float, y: float, hx: float, hy: float) -> float:
        """Points given less points taken this turn."""
        best = given = taken = 0.0
        for duel in self._duels:
            enemy = duel.enemy
            dx, dy = enemy.x - x, enemy.y - y
            range_mu = length(dx, dy)
            shot = duel.given.value(range_mu, dx, dy, hx, hy)
            best = max(best, shot)
            given += shot
            # An enemy fires anyway. What matters is how much better a target this ship makes.
            reply = duel.taken.value(range_mu, -dx, -dy, enemy.heading_x, enemy.heading_y)
            elsewhere = enemy.second_shot if enemy.best_victim is self.ship else enemy.best_shot
            taken += max(0.0, reply - elsewhere)
        others = (given - best) / float(max(1, len(self._duels) - 1))
        return best + _SECOND_TARGET * others - self._caution * taken

    def _hazards(self, x: float, y: float) -> float:
        """Crowding a friend, and staying in reach of a missile that could be outrun."""
        cost = 0.0
        for friend_x, friend_y in self._friends:
            if length(friend_x - x, friend_y - y) < self._gap_mu:
                cost += self._doctrine.crowding * self._stake
        for missile in self._missiles:
            if length(missile.x - x, missile.y - y) <= missile.build.speed_mu + missile.radius_mu:
                cost += self._doctrine.dodging * self._per_point * missile.build.punch()
        return cost

    def _edge_risk(self, x: float, y: float, course: int, velocity: int) -> float:
        thrust, turns, terms = self.ship.thrust, self._turns_left, self._terms
        if_hit = overrun(x, y, course, velocity, thrust // 2, turns, terms)
        if if_hit == 0.0:
            return 0.0
        certain = overrun(x, y, course, velocity, thrust, turns, terms)
        return _OFF_TABLE * certain + self._doctrine.edge * self._stake * min(if_hit, 12.0)

    def _out_of_station(self, x: float, y: float, speed: float) -> float:
        """How badly placed it will be after coasting on for another turn."""
        off_range = abs(length(self._focus.next_x - x, self._focus.next_y - y) - self._range_mu)
        astray = length(self._rally_x - x, self._rally_y - y) - _FORMATION_MU
        return (
            self._station * off_range
            + self._pull * max(0.0, astray)
            + self._doctrine.haste * max(0.0, speed - self._speed)
        )
