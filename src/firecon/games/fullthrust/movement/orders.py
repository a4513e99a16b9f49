"""Written movement orders: their notation, their limits and where they lead."""

from __future__ import annotations

import re
from typing import Final

from firecon.core.decisions import Decision
from firecon.core.dice import Randomness
from firecon.core.geometry import course_x, course_y, turned
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.battle.ship import Ship

ORDER: Final = "order"
DRONE_ORDER: Final = "drone order"
HALF_CIRCLE: Final = 6

_NOTATION: Final = re.compile(r"\d{0,4}(?:([PS])(\d{1,2}))?,?([+-]\d{1,3})?(?::\d{1,4})?", re.ASCII)


class Order:
    """Points of turn, to starboard if positive, and a change of velocity; or else a `jump`."""

    def __init__(self, turn: int, change: int, jump: bool = False) -> None:
        self.turn = turn
        self.change = change
        self.jump = jump

    def holds(self) -> bool:
        return self.turn == 0 and self.change == 0 and not self.jump

    def written(self) -> str:
        """FT-MOVE-4.

        >>> Order(-2, 4).written(), Order(0, -1).written(), Order(0, 0).written()
        ('P2,+4', '-1', '+0')
        """
        if self.jump:
            return "FTL"
        turn = f"{'S' if self.turn > 0 else 'P'}{abs(self.turn)}"
        if self.turn == 0:
            return f"{self.change:+}"
        return f"{turn},{self.change:+}" if self.change != 0 else turn


HOLD: Final = Order(0, 0)
JUMP: Final = Order(0, 0, jump=True)


def read_order(text: str) -> Order:
    """Read `P2,+4`, `p2 +4`, `8P2+4:12` or `FTL`. A blank order keeps course and speed."""
    compact = "".join(text.upper().split())
    if compact == JUMP.written():
        return JUMP
    found = _NOTATION.fullmatch(compact)
    if found is None or (compact.isdigit() and int(compact) != 0):
        raise IllegalAnswerError(f"{text!r} is not an order. Write one like P2,+4.", "FT-MOVE-4")
    points = int(found[2] or 0)
    return Order(-points if found[1] == "P" else points, int(found[3] or 0))


def most_turn(ship: Ship) -> int:
    """FT-MOVE-2"""
    if ship.design.advanced_drive or ship.thrust == 1:
        return ship.thrust
    return ship.thrust // 2


def order_refusal(ship: Ship, order: Order) -> IllegalAnswerError | None:
    if order.jump and (ship.decoy or not ship.can_jump):
        return IllegalAnswerError(f"{ship.name} has no working FTL drive.", "FT-FTL-1")
    points = abs(order.turn)
    if ship.velocity == 0 and order.change == 0 and points <= HALF_CIRCLE:
        return None  # FT-MOVE-5
    if ship.velocity + order.change < 0:
        reason = f"{ship.name} has velocity {ship.velocity}, and cannot go backwards."
        return IllegalAnswerError(reason, "FT-MOVE-1")
    if points > most_turn(ship):
        reason = f"{ship.name} has thrust {ship.thrust}, and turns {most_turn(ship)} at most."
        return IllegalAnswerError(reason, "FT-MOVE-2")
    if points + abs(order.change) > ship.thrust:
        reason = f"{order.written()} needs more than {ship.name}'s thrust of {ship.thrust}."
        return IllegalAnswerError(reason, "FT-MOVE-2")
    return None


def legal_orders(ship: Ship) -> list[Order]:
    widest = max(most_turn(ship), HALF_CIRCLE if ship.velocity == 0 else 0)
    orders = [
        Order(turn, change)
        for turn in range(-widest, widest + 1)
        for change in range(-ship.thrust, ship.thrust + 1)
    ]
    return [order for order in orders if order_refusal(ship, order) is None]


def destination(ship: Ship, turn: int, change: int) -> tuple[float, float]:
    """FT-MOVE-3: half the turn, half the move, then the rest of each. First halves round down."""
    velocity = ship.velocity + change
    midway = ship.course + (turn // 2 if turn >= 0 else -(-turn // 2))
    final = ship.course + turn
    first, second = float(velocity // 2), float(velocity - velocity // 2)
    return (
        ship.x + first * course_x(midway) + second * course_x(final),
        ship.y + first * course_y(midway) + second * course_y(final),
    )


def carry_out(ship: Ship, order: Order) -> None:
    ship.x, ship.y = destination(ship, order.turn, order.change)
    ship.course = turned(ship.course, order.turn)
    ship.velocity += order.change


class WriteOrder(Decision[Order]):
    def __init__(self, ship: Ship) -> None:
        super().__init__(DRONE_ORDER if ship.decoy else ORDER, ship.side, ship.unit)
        self.ship = ship

    def question(self) -> str:
        ship = self.ship
        return (
            f"What is {ship.name}'s order? It is on course {ship.course} at velocity "
            f"{ship.velocity}, with thrust {ship.thrust}."
        )

    def refusal(self, answer: Order) -> IllegalAnswerError | None:
        return order_refusal(self.ship, answer)

    def at_random(self, randomness: Randomness) -> Order:
        orders = legal_orders(self.ship)
        return orders[randomness.below(len(orders))]

    def write(self, answer: Order) -> object:
        return answer.written()

    def read(self, written: object) -> Order:
        return HOLD if written is None else read_order(str(written))
