"""A side's movement orders, written all at once."""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from firecon.core.engine.referee import Commander
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.battle.movement import awaiting_orders
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.movement.interface import Movement
from firecon.games.fullthrust.movement.orders import HOLD, JUMP, ORDER, Order, WriteOrder
from firecon.games.fullthrust.play.sight import FullThrustSight
from firecon.games.fullthrust.sheets.map_scenes import heading
from firecon.play.asking import Answer, Asker, Preview, Question, Written
from firecon.play.scenes import PieceId
from firecon.play.sight import Sight
from firecon.render.maps.scenes import Spot

_LONGEST_ORDER = 40
# The smallest changes to an order, of turn and of velocity.
_NUDGES = {"port": (-1, 0), "starboard": (1, 0), "slower": (0, -1), "faster": (0, 1)}


@dataclass(frozen=True, kw_only=True)
class LegalOrder:
    text: str
    turn: int  # points, to starboard if positive
    change: int  # of velocity
    path: list[Spot]
    course: int  # at its end, as are the next two
    heading: float  # in degrees clockwise from up
    velocity: int
    leaves: bool  # the table, for good
    nudges: dict[str, str]  # the next legal order to port or starboard, slower or faster


@dataclass(frozen=True, kw_only=True)
class ShipOrders:
    piece: PieceId
    name: str
    course: int
    velocity: int
    thrust: int
    orders: list[LegalOrder]
    hold: str  # the one of them that is meant if none is written
    jump: str | None  # the order to leave by FTL, if it can


@dataclass(frozen=True, kw_only=True)
class OrdersQuestion(Question):
    """Answer with each ship's order, such as "P2+4", by its piece. One left out holds course."""

    kind: Literal["orders"] = "orders"
    ships: list[ShipOrders]
    example: str  # of how an order is written


class OrdersAsker(Asker):
    def __init__(self, first: WriteOrder, sight: Sight[Battle], with_the_rest: bool) -> None:
        self._with_the_rest = with_the_rest
        self._first = first.ship
        self._sight = sight
        self._battle: Battle = sight.battle
        self._movement: Movement = self._battle.terms.rulebook.movement

    @cached_property
    def _ships(self) -> dict[PieceId, Ship]:
        """In the order in which the battle asks."""
        waiting = awaiting_orders(self._battle) if self._with_the_rest else [self._first]
        fleet = [ship for ship in waiting if ship.side == self._first.side]
        return {self._sight.id_of(ship): ship for ship in fleet[fleet.index(self._first) :]}

    def question(self) -> Question:
        ships = [self._ship_orders(piece, ship) for piece, ship in self._ships.items()]
        texts = [order.text for ship in ships for order in ship.orders]
        return OrdersQuestion(
            topic=ORDER,
            text="Write your orders.",
            may_pass=True,
            ships=ships,
            example=max(reversed(texts), key=len),
        )

    def _ship_orders(self, piece: PieceId, ship: Ship) -> ShipOrders:
        legal = {order.written(): order for order in self._movement.legal_orders(ship)}
        legal.setdefault(HOLD.written(), HOLD)
        orders = [self._described(ship, order) for order in legal.values()]
        _link_nudges(orders)
        return ShipOrders(
            piece=piece,
            name=self._sight.name_of(ship),
            course=ship.course,
            velocity=ship.velocity,
            thrust=ship.thrust,
            orders=orders,
            hold=HOLD.written(),
            jump=None if self._movement.refusal(ship, JUMP) else JUMP.written(),
        )

    def _described(self, ship: Ship, order: Order) -> LegalOrder:
        path = self._movement.path(ship, order)
        _, _, course, velocity = self._movement.end(ship, order)
        return LegalOrder(
            text=order.written(),
            turn=order.turn,
            change=order.change,
            path=[(round(x, 2), round(y, 2)) for x, y in path],
            course=course,
            heading=heading(course),
            velocity=velocity,
            leaves=not self._battle.terms.on_table(*path[-1]),
            nudges={},
        )

    def written(self, answer: Answer) -> Written:
        return [self._read(ship, text).written() for ship, text in self._texts(answer)]

    def preview(self, answer: Answer) -> Preview:
        """The legal orders keep their paths, whatever is wrong with the rest."""
        faults: list[IllegalAnswerError] = []
        orders: list[tuple[Ship, Order]] = []
        try:
            texts = self._texts(answer)
        except IllegalAnswerError as fault:
            return Preview(refusal=str(fault))
        for ship, text in texts:
            try:
                orders.append((ship, self._read(ship, text)))
            except IllegalAnswerError as fault:
                faults.append(fault)
        return Preview(
            refusal=" ".join(self._sight.words(str(fault)) for fault in faults),
            rule=faults[0].rule if faults else "",
            paths=[self._movement.path(ship, order) for ship, order in orders],
            notes=[note for ship, order in orders if (note := self._warning(ship, order))],
        )

    def _warning(self, ship: Ship, order: Order) -> str:
        name = self._sight.name_of(ship)
        if self._described(ship, order).leaves:
            return f"{name} would leave the table, and the battle (FT-MOVE-6)."
        if order.jump:
            return f"{name} would make no attack from now on, and jump next turn (FT-FTL-1)."
        if ship.bays and not order.holds():
            return f"{name} could not launch or land fighters this turn (FT-FTR-6)."
        return ""

    def _texts(self, answer: Answer) -> list[tuple[Ship, object]]:
        if not isinstance(answer, dict) or not answer.keys() <= self._ships.keys():
            raise IllegalAnswerError("Give an order for each of these ships, by its piece.")
        return [(ship, answer.get(piece, "")) for piece, ship in self._ships.items()]

    def _read(self, ship: Ship, text: object) -> Order:
        if not isinstance(text, str) or len(text) > _LONGEST_ORDER:
            raise IllegalAnswerError(f"Write {ship.name}'s order as a short text.", "FT-MOVE-4")
        try:
            order = self._movement.read(text) if text.strip() else HOLD
        except IllegalAnswerError as fault:
            fault.cause = f"{ship.name}: {fault.cause}"
            raise
        if refusal := self._movement.refusal(ship, order):
            raise refusal
        return order

    def suggestion(self, captain: Commander) -> Answer:
        """On a copy, for each order takes account of those before it."""
        trial = self._battle.clone()
        view = FullThrustSight(trial, self._sight.side, self._sight.salt).view_for_advice(
            self._first.side
        )
        for ship in self._ships.values():
            trial.orders[ship.index] = captain.answer(view, WriteOrder(trial.ships[ship.index]))
        return {piece: trial.orders[ship.index].written() for piece, ship in self._ships.items()}

    def passing(self) -> Written:
        return [HOLD.written()] * len(self._ships)

    def forced(self) -> Written | None:
        adrift = all(
            ship.thrust == 0
            and len(self._movement.legal_orders(ship)) == 1
            and self._movement.refusal(ship, JUMP)
            for ship in self._ships.values()
        )
        return self.passing() if adrift else None


def _link_nudges(orders: list[LegalOrder]) -> None:
    """A movement system may have many orders of one turn and change. The nearest is meant."""
    alike = defaultdict(list)
    for order in orders:
        alike[order.turn, order.change].append(order)
    for order in orders:
        for name, (turn, change) in _NUDGES.items():
            others = alike[order.turn + turn, order.change + change]
            if others:
                gaps = [(math.dist(other.path[-1], order.path[-1]), other.text) for other in others]
                order.nudges[name] = min(gaps)[1]
