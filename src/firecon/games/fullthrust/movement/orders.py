"""Written movement orders, and their notation (FT-MOVE-4)."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from firecon.core.decisions import Decision
from firecon.core.dice import Randomness
from firecon.core.validation.errors import IllegalAnswerError

if TYPE_CHECKING:
    from firecon.games.fullthrust.battle.ship import Ship

ORDER: Final = "order"
DRONE_ORDER: Final = "drone order"
HALF_CIRCLE: Final = 6

_NOTATION: Final = re.compile(r"\d{0,4}(?:([PS])(\d{1,2}))?,?([+-]\d{1,3})?(?::\d{1,4})?", re.ASCII)


@mypyc_attr(allow_interpreted_subclasses=True)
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
        raise IllegalAnswerError(
            f"{text!r} is not an order.", "FT-MOVE-4", remedy="Write one like P2,+4."
        )
    points = int(found[2] or 0)
    return Order(-points if found[1] == "P" else points, int(found[3] or 0))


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
        return self.ship.rulebook.movement.refusal(self.ship, answer)

    def at_random(self, randomness: Randomness) -> Order:
        orders = self.ship.rulebook.movement.legal_orders(self.ship)
        return orders[randomness.below(len(orders))]

    def write(self, answer: Order) -> object:
        return answer.written()

    def read(self, written: object) -> Order:
        return HOLD if written is None else self.ship.rulebook.movement.read(str(written))
