"""The part of the rulebook that says how ships move. A house rule may replace it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.movement.orders import Order, read_order

if TYPE_CHECKING:
    from firecon.games.fullthrust.battle.ship import Ship


@mypyc_attr(allow_interpreted_subclasses=True)
class Movement:
    """A movement system. A subclass needs only `legal_orders` and `end`.

    The battle, the computer captain and the preview on the map all ask it. It serves every
    battle, so it keeps no state. A ship may always hold its course and speed.
    """

    def legal_orders(self, ship: Ship) -> list[Order]:
        """Every order that a ship may be given, apart from a jump. Holding is one of them."""
        raise NotImplementedError

    def end(self, ship: Ship, order: Order) -> tuple[float, float, int, int]:
        """The x, y, course and velocity that an order would leave a ship with.

        The captain also asks about orders that are not legal, to guess where an enemy will go.
        """
        raise NotImplementedError

    def bends(self, ship: Ship, order: Order) -> list[tuple[float, float]]:
        """The points at which its path turns on the way."""
        return []

    def path(self, ship: Ship, order: Order) -> list[tuple[float, float]]:
        x, y, _, _ = self.end(ship, order)
        return [(ship.x, ship.y), *self.bends(ship, order), (x, y)]

    def move(self, ship: Ship, order: Order) -> None:
        ship.x, ship.y, ship.course, ship.velocity = self.end(ship, order)

    def read(self, text: str) -> Order:
        """The order whose `written()` is this text."""
        return read_order(text)

    def most_turn(self, ship: Ship) -> int:
        """In points, while it is under way."""
        return max([abs(order.turn) for order in self.legal_orders(ship)], default=0)

    def refusal(self, ship: Ship, order: Order) -> IllegalAnswerError | None:
        if order.jump:
            return jump_refusal(ship)
        text = order.written()
        if order.holds() or text in [legal.written() for legal in self.legal_orders(ship)]:
            return None
        reason = f"{ship.name} cannot be ordered {text}."
        return IllegalAnswerError(reason, ship.rulebook.cite(ship.rulebook.movement_rule))


def jump_refusal(ship: Ship) -> IllegalAnswerError | None:
    if ship.decoy or not ship.can_jump:
        return IllegalAnswerError(f"{ship.name} has no working FTL drive.", "FT-FTL-1")
    return None
