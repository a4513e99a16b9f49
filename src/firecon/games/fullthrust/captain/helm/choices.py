"""The orders that are worth trying for a ship or a squadron."""

from typing import Final

from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.captain.motion import Motion
from firecon.games.fullthrust.movement.cinematic import CINEMATIC
from firecon.games.fullthrust.movement.orders import HALF_CIRCLE, Order

_FINEST_THRUST: Final = 8  # with more, only some changes of speed are tried
_WIDEST_GAP: Final = 4  # points of speed between two orders that are played out
_MOST_KEPT: Final = 4096


class TrialOrder:
    """An order. Few are played out, and the rest lie `share` of the way between two that are."""

    def __init__(self, order: Order, move: Motion, slower: int, faster: int, share: float) -> None:
        self.order = order
        self.move = move  # its x and y are measured from where the ship starts
        self.slower = slower  # places in the list of choices
        self.faster = faster
        self.share = share


_KEPT: Final[dict[int, list[TrialOrder]]] = {}
_KEPT_ORDERS: Final[dict[tuple[int, int, int], list[list[Order]]]] = {}


def choices_for(ship: Ship, thrust: int, most_turn: int) -> list[TrialOrder]:
    """Its legal orders that need no more thrust or turning than is given."""
    if ship.rulebook.movement is not CINEMATIC or thrust >= 256:
        return _choices(ship, _by_turn(ship, thrust, most_turn))
    key = ((ship.velocity * 256 + thrust) * 256 + most_turn) * 16 + ship.course
    choices = _KEPT.get(key)
    if choices is None:
        if len(_KEPT) >= _MOST_KEPT:
            _KEPT.clear()
        limits = thrust, most_turn, min(thrust + 1, ship.velocity)
        if limits not in _KEPT_ORDERS:
            _KEPT_ORDERS[limits] = _by_turn(ship, thrust, most_turn)
        choices = _KEPT[key] = _choices(ship, _KEPT_ORDERS[limits])
    return choices


def _by_turn(ship: Ship, thrust: int, most_turn: int) -> list[list[Order]]:
    """The orders for each turn, the gentlest first."""
    movement = ship.rulebook.movement
    unlimited = thrust >= ship.thrust and most_turn >= movement.most_turn(ship)
    by_turn: dict[int, list[Order]] = {}
    for order in movement.legal_orders(ship):
        points = abs(order.turn)
        if points > HALF_CIRCLE and movement is CINEMATIC:
            continue  # which only some of the ships that share this list could do
        pivots = ship.velocity == 0 and order.change == 0
        if unlimited or pivots or (points <= most_turn and points + abs(order.change) <= thrust):
            by_turn.setdefault(order.turn, []).append(order)
    stride = 1 + (thrust - 1) // _FINEST_THRUST
    return [_thinned(by_turn[turn], stride) for _, turn in sorted([(abs(t), t) for t in by_turn])]


def _choices(ship: Ship, by_turn: list[list[Order]]) -> list[TrialOrder]:
    choices: list[TrialOrder] = []
    for orders in by_turn:
        _add_turn(choices, ship, orders)
    return choices


def _thinned(orders: list[Order], stride: int) -> list[Order]:
    """Slowest first."""
    ranked = [orders[n] for _, n in sorted([(order.change, n) for n, order in enumerate(orders)])]
    ends = (ranked[0], ranked[-1])
    return [order for order in ranked if order in ends or order.change % max(1, stride) == 0]


def _add_turn(choices: list[TrialOrder], ship: Ship, orders: list[Order]) -> None:
    """Play out the slowest, the fastest, and enough of those between."""
    first, last = len(choices), len(orders) - 1
    # Under other movement rules, an order may be nothing like its neighbours.
    gap = _WIDEST_GAP if ship.rulebook.movement is CINEMATIC else 1
    parts = max(1, (last + gap - 1) // gap)
    part = slower = faster = 0
    for place, order in enumerate(orders):
        if place > faster:
            part += 1
            slower, faster = faster, part * last // parts
        start = faster if place == faster else slower
        share = float(place - start) / float(max(1, faster - start))
        choices.append(TrialOrder(order, _move(ship, order), first + start, first + faster, share))


def _move(ship: Ship, order: Order) -> Motion:
    move = Motion()
    if ship.rulebook.movement is CINEMATIC:  # so that it is the same wherever the ship starts
        start = Motion()
        start.put(0.0, 0.0, ship.course, ship.velocity)
        move.follow(start, order.turn, order.change)
    else:
        move.obey(ship, order)
        move.x, move.y = move.x - ship.x, move.y - ship.y
    return move
