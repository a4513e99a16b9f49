"""The orders that are worth trying for a ship or a squadron."""

from typing import Final

from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.captain.tracks import Track
from firecon.games.fullthrust.movement.cinematic import CINEMATIC
from firecon.games.fullthrust.movement.orders import Order

_FINEST_THRUST: Final = 8  # with more, only some changes of speed are tried
_WIDEST_GAP: Final = 4  # points of speed between two orders that are played out
_MOST_KEPT: Final = 4096


class Choice:
    """An order. Few are played out, and the rest lie `share` of the way between two that are."""

    def __init__(self, order: Order, move: Track, slower: int, faster: int, share: float) -> None:
        self.order = order
        self.move = move  # its x and y are measured from where the ship starts
        self.slower = slower  # places in the list of choices
        self.faster = faster
        self.share = share


_KEPT: Final[dict[int, list[Choice]]] = {}


def choices_for(ship: Ship, thrust: int, most_turn: int) -> list[Choice]:
    """Its legal orders that need no more thrust or turning than is given."""
    if ship.rulebook.movement is not CINEMATIC or thrust >= 256:
        return _choices(ship, thrust, most_turn)
    key = ((ship.velocity * 256 + thrust) * 256 + most_turn) * 16 + ship.course
    choices = _KEPT.get(key)
    if choices is None:
        if len(_KEPT) >= _MOST_KEPT:
            _KEPT.clear()
        choices = _KEPT[key] = _choices(ship, thrust, most_turn)
    return choices


def _choices(ship: Ship, thrust: int, most_turn: int) -> list[Choice]:
    movement = ship.rulebook.movement
    unlimited = thrust >= ship.thrust and most_turn >= movement.most_turn(ship)
    by_turn: dict[int, list[Order]] = {}
    for order in movement.legal_orders(ship):
        points = abs(order.turn)
        pivots = ship.velocity == 0 and order.change == 0
        if unlimited or pivots or (points <= most_turn and points + abs(order.change) <= thrust):
            by_turn.setdefault(order.turn, []).append(order)
    choices: list[Choice] = []
    for _, turn in sorted([(abs(turn), turn) for turn in by_turn]):
        _add_turn(choices, ship, _thinned(by_turn[turn], 1 + (thrust - 1) // _FINEST_THRUST))
    return choices


def _thinned(orders: list[Order], stride: int) -> list[Order]:
    """Slowest first."""
    ranked = [orders[n] for _, n in sorted([(order.change, n) for n, order in enumerate(orders)])]
    ends = (ranked[0], ranked[-1])
    return [order for order in ranked if order in ends or order.change % max(1, stride) == 0]


def _add_turn(choices: list[Choice], ship: Ship, orders: list[Order]) -> None:
    """Play out the slowest, the fastest, and enough of those between."""
    first, last = len(choices), len(orders) - 1
    parts = max(1, (last + _WIDEST_GAP - 1) // _WIDEST_GAP)
    stops = [part * last // parts for part in range(parts + 1)]
    for place, order in enumerate(orders):
        slower = max([stop for stop in stops if stop <= place])
        faster = min([stop for stop in stops if stop >= place])
        share = float(place - slower) / float(max(1, faster - slower))
        choices.append(Choice(order, _move(ship, order), first + slower, first + faster, share))


def _move(ship: Ship, order: Order) -> Track:
    move = Track()
    if ship.rulebook.movement is CINEMATIC:  # so that it is the same wherever the ship starts
        start = Track()
        start.put(0.0, 0.0, ship.course, ship.velocity)
        move.follow(start, order.turn, order.change)
    else:
        move.obey(ship, order)
        move.x, move.y = move.x - ship.x, move.y - ship.y
    return move
