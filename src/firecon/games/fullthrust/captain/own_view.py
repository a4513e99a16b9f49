"""The view of a battle that a user's own captain is given while orders are written."""

from __future__ import annotations

from random import Random
from typing import Final

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Commander
from firecon.core.mentions import plain
from firecon.core.own_captain import random_for
from firecon.games.fullthrust.battle.ship import Ship, by_position
from firecon.games.fullthrust.battle.state import View
from firecon.games.fullthrust.captain.own_pieces import SeenMarker, SeenOrder, SeenShip, Sheet
from firecon.games.fullthrust.movement.cinematic import CinematicMovement
from firecon.games.fullthrust.movement.orders import Order, WriteOrder

_cinematic_orders: Final[dict[tuple[int, int, bool], list[Order]]] = {}


class OwnView:
    """What one side knows as it writes a turn's orders. Nothing in it can alter the battle."""

    def __init__(self, view: View, standard: Commander, captain_dice: SeededDice) -> None:
        self._view = view
        self._standard = standard
        self._captain_dice = captain_dice
        self._random: Random | None = None
        self._turn = view.turn()
        self._written: dict[int, Order] = {}
        # The battle's own names and order would give away its bogeys.
        bogeys = view.terms.bogeys
        enemies = by_position(view.enemies()) if bogeys else view.enemies()
        self._friends = [self._seen(ship, plain(ship.name)) for ship in view.fleet()]
        self._enemies = [self._seen(s, s.design.name if bogeys else plain(s.name)) for s in enemies]
        markers = [SeenMarker(m.kind, m.x, m.y, m.ship.side == view.side) for m in view.incoming()]
        self._markers = sorted(markers)

    @property
    def game(self) -> str:
        return "full-thrust"

    @property
    def side(self) -> str:
        return self._view.terms.side_names[self._view.side]

    @property
    def turn(self) -> int:
        return self._turn

    @property
    def turns(self) -> int:
        return self._view.terms.turns

    @property
    def table(self) -> tuple[float, float]:
        return self._view.terms.width, self._view.terms.height

    @property
    def friends(self) -> list[SeenShip]:
        """All of the side's ships that are on the table."""
        return list(self._friends)

    @property
    def enemies(self) -> list[SeenShip]:
        return list(self._enemies)

    @property
    def markers(self) -> list[SeenMarker]:
        return list(self._markers)

    @property
    def random(self) -> Random:
        """Seeded by the battle, the side and the turn, and apart from the battle's dice."""
        if self._random is None:
            self._random = random_for(self._captain_dice, self._turn, self._view.side)
        return self._random

    def orders(self, ship: SeenShip) -> list[SeenOrder]:
        """Every legal order but a jump, the gentlest first. It may be asked of an enemy."""
        sheet = ship._sheet
        real = sheet.read()
        return [SeenOrder(sheet, real, order) for order in _legal_orders(real)]

    def safe_orders(self, ship: SeenShip, margin: float = 0.0) -> list[SeenOrder]:
        """Those with at least this `margin`, or if there is none, those with the most."""
        orders = self.orders(ship)
        safe = [order for order in orders if order.margin >= margin]
        if len(safe) > 0:
            return safe
        most = max([order.margin for order in orders])
        return [order for order in orders if order.margin == most]

    def ordered(self, ship: SeenShip) -> SeenOrder | None:
        """The order that a friend has been given this turn, if it has had one yet."""
        real = ship._sheet.read()
        order = self._written.get(real.index)
        return None if order is None else SeenOrder(ship._sheet, real, order)

    def advice(self, ship: SeenShip) -> SeenOrder:
        """The order that `balanced` would give a friend."""
        real = ship._sheet.read()
        if real.side != self._view.side:
            raise ValueError(f"{ship.name} is an enemy, and advice is only for view.friends")
        return SeenOrder(ship._sheet, real, self._standard.answer(self._view, WriteOrder(real)))

    def _seen(self, ship: Ship, name: str) -> SeenShip:
        return SeenShip(Sheet(ship, self._view.terms, self._view.turns_left()), name)

    def _friend(self, ship: Ship) -> SeenShip:
        for friend in self._friends:
            if friend._sheet.ship is ship:
                return friend
        raise LookupError(ship.name)

    def _close(self) -> None:
        for ship in self._friends + self._enemies:
            ship._sheet.ship = None


def _legal_orders(ship: Ship) -> list[Order]:
    movement = ship.rulebook.movement
    if type(movement) is not CinematicMovement:
        return sorted(movement.legal_orders(ship), key=_effort)
    # Listing them takes far longer than the rest of a script's turn.
    key = ship.thrust, min(ship.velocity, ship.thrust + 1), ship.design.advanced_drive
    orders = _cinematic_orders.get(key)
    if orders is None:
        orders = sorted(movement.legal_orders(ship), key=_effort)
        _cinematic_orders[key] = orders
    return orders


def _effort(order: Order) -> tuple[int, bool]:
    return abs(order.turn) + abs(order.change), not order.holds()
