"""A Full Thrust battle as plain data, and the view of it that each side is given."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from firecon.core.standing_orders import NO_ORDERS
from firecon.core.state import Outcome, SideView, State
from firecon.core.victory import loss_weights
from firecon.games.fullthrust.battle import victory
from firecon.games.fullthrust.battle.incoming import Incoming, restore_incoming
from firecon.games.fullthrust.battle.knowledge import EVERYTHING, Knowledge
from firecon.games.fullthrust.battle.ship import WAITING, Ship
from firecon.games.fullthrust.battle.terms import Terms
from firecon.games.fullthrust.movement.orders import HOLD, Order


class Battle(State):
    def __init__(self, terms: Terms, ships: list[Ship]) -> None:
        super().__init__(terms.steps, len(terms.side_names))
        self.terms = terms
        self.ships = ships  # the real ones, and then any decoys
        self.orders = [HOLD] * len(ships)  # secret until the ships move
        self.initiative = list(range(self.sides))  # winner first
        self.incoming: list[Incoming] = []
        self.arc_calls: dict[str, int] = {}  # borderline arcs settled this turn
        self.hits = [[0] * self.sides for _ in range(self.sides)]  # boxes, by attacker and target
        self.knowledge = Knowledge(terms, ships)

    def in_play(self) -> list[Ship]:
        return [ship for ship in self.ships if ship.in_play and not ship.decoy]

    def fleet(self, side: int) -> list[Ship]:
        return [s for s in self.ships if s.in_play and s.side == side and not s.decoy]

    def enemies(self, side: int) -> list[Ship]:
        """Decoys too. Anything put to the side itself takes `enemies_seen`."""
        return [ship for ship in self.ships if ship.in_play and ship.side != side]

    def seen(self, side: int, ship: Ship) -> Ship:
        return self.knowledge.seen(side, ship)

    def enemies_seen(self, side: int) -> list[Ship]:
        knowledge = self.knowledge
        if not knowledge.has_secrets:
            return self.enemies(side)
        return [knowledge.seen(side, s) for s in self.ships if s.in_play and s.side != side]

    def markers_seen(self, side: int) -> list[Incoming]:
        return [m for m in self.incoming if m.ship.side == side or not m.hidden()]

    def privy_to(self, ship: Ship) -> int | None:
        """Who may see what is marked on a ship's sheet: its side, or None for everyone."""
        hidden = any(self.knowledge.level(side, ship) < EVERYTHING for side in range(self.sides))
        return ship.side if hidden else None

    def is_drone(self, ship: Ship) -> bool:
        return ship.decoy and ship.index not in self.terms.decoys.values()

    def has_ships(self, side: int) -> bool:
        """On the table, or yet to arrive."""
        for ship in self.ships:
            if ship.side == side and not ship.decoy and (ship.in_play or ship.fate == WAITING):
                return True
        return False

    def present(self, side: int) -> bool:
        return self.has_ships(side) or any(marker.ship.side == side for marker in self.incoming)

    def armed(self, ship: Ship) -> bool:
        """FT-FTL-1: a ship that is about to jump makes no attack."""
        return not ship.warming and not self.orders[ship.index].jump

    def clear_markers(self) -> None:
        """Take off those that are spent or destroyed."""
        if not self.incoming:
            return
        kept: list[Incoming] = []
        for marker in self.incoming:
            marker.kills, marker.blasted = marker.kills + marker.blasted, 0
            if marker.gone or marker.left() == 0:
                marker.leave(self.ships)
            else:
                kept.append(marker)
        self.incoming = kept

    def view(self, side: int) -> View:
        return View(self, side)

    def outcome(self) -> Outcome:
        ships = [ship for ship in self.ships if not ship.decoy]
        lost = victory.hundredths_lost(ships, self.incoming, self.terms)
        fates = [victory.condition(ship) for ship in ships]
        verdict = victory.verdict(ships, lost, self.hits, self.terms)
        return Outcome(verdict, self.turn, lost, fates, self.tally)

    def loss_weights(self, side: int) -> list[float]:
        """What each side's losses count for towards victory, as far as one side can tell."""
        ships = [ship for ship in self.ships if ship.side == side and not ship.decoy]
        for ship in self.ships:
            if ship.side != side and (ship.in_play or ship.hits_taken > 0):
                ships.append(self.seen(side, ship))
        return loss_weights(self.terms.victory_by, victory.points_fielded(ships, self.terms), side)

    def clone(self) -> Battle:
        twin = Battle(self.terms, [ship.clone() for ship in self.ships])
        twin.copy_progress(self)
        twin.orders = list(self.orders)
        twin.initiative = list(self.initiative)
        twin.arc_calls = dict(self.arc_calls)
        twin.hits = [list(row) for row in self.hits]
        twin.incoming = [twin._marker(marker.to_json()) for marker in self.incoming]
        twin.knowledge.scanned = [list(levels) for levels in self.knowledge.scanned]
        return twin

    def as_seen_by(self, side: int) -> Battle:
        """No orders are written, no enemy is yet to arrive, and every ship is taken as scanned."""
        arrivals = [self.terms.arrivals[s.index] if s.side == side else 0 for s in self.ships]
        standing = self.terms.standing_orders
        orders = [standing[s.index] if s.side == side else NO_ORDERS for s in self.ships]
        ships = [self.knowledge.supposed(side, ship) for ship in self.ships]
        twin = Battle(replace(self.terms, arrivals=arrivals, standing_orders=orders), ships)
        twin.copy_progress(self)
        twin.initiative = list(self.initiative)
        twin.hits = [list(row) for row in self.hits]
        twin.knowledge.scanned = [[EVERYTHING] * len(ships) for _ in self.knowledge.scanned]
        for marker in self.markers_seen(side):
            # A marker is played from its ship's record sheet, which a stand-in lacks.
            if self.knowledge.level(side, marker.ship) == EVERYTHING:
                twin.incoming.append(twin._marker(marker.to_json()))
        for rule in self.terms.rulebook.rules:
            rule.conceal(twin, side)
        return twin

    def to_json(self) -> dict[str, Any]:
        return {
            **super().to_json(),
            "ships": [ship.to_json() for ship in self.ships],
            "orders": [order.written() for order in self.orders],
            "initiative": list(self.initiative),
            "incoming": [marker.to_json() for marker in self.incoming],
            "arc_calls": dict(self.arc_calls),
            "hits": [list(row) for row in self.hits],
            "scanned": [list(levels) for levels in self.knowledge.scanned],
        }

    def restore(self, saved: dict[str, Any]) -> None:
        super().restore(saved)
        for ship in self.ships:
            ship.restore(saved["ships"][ship.index])
        movement = self.terms.rulebook.movement
        self.orders = [movement.read(saved["orders"][ship.index]) for ship in self.ships]
        self.initiative = list(saved["initiative"])
        self.incoming = [self._marker(marker) for marker in saved["incoming"]]
        self.arc_calls = dict(saved["arc_calls"])
        for side, row in enumerate(saved.get("hits", ())):  # since format 3
            self.hits[side] = [row[target] for target in range(self.sides)]
        for side, levels in enumerate(self.knowledge.scanned):
            levels[:] = [saved["scanned"][side][ship.index] for ship in self.ships]

    def _marker(self, saved: dict[str, Any]) -> Incoming:
        return restore_incoming(self.terms.ordnance[saved["kind"]], saved, self.ships)


class View(SideView):
    """What one side may know. It is for reading: a commander acts only by its answers."""

    def __init__(self, battle: Battle, side: int) -> None:
        super().__init__(battle, side)
        self._battle = battle
        self.terms = battle.terms

    def turns_left(self) -> int:
        """Not counting this one."""
        return self.terms.turns - self._battle.turn

    def fleet(self) -> list[Ship]:
        return self._battle.fleet(self.side)

    def enemies(self) -> list[Ship]:
        """Stand-ins take the place of ships whose record sheets the side cannot read."""
        return self._battle.enemies_seen(self.side)

    def any_enemies(self) -> bool:
        return any(ship.in_play and ship.side != self.side for ship in self._battle.ships)

    def loss_weights(self) -> list[float]:
        return self._battle.loss_weights(self.side)

    def casualties(self) -> list[Ship]:
        """Every side's ships that have been hit or have left the table, as this side sees them."""
        battle, found = self._battle, []
        for ship in battle.ships:
            known = ship.side == self.side or not self.terms.bogeys  # or it may have been a drone
            if ship.hits_taken > 0 or (known and ship.is_lost() and not ship.decoy):
                found.append(battle.seen(self.side, ship))
        return found

    def has_left(self, ship: Ship) -> bool:
        """Whether a ship, or the one behind a stand-in, is out of the battle."""
        return not self._battle.ships[ship.index].in_play

    def roster(self) -> list[Ship]:
        """The side's own ships, in play or not."""
        return [ship for ship in self._battle.ships if ship.side == self.side and not ship.decoy]

    def incoming(self) -> list[Incoming]:
        """A marker leads to real ships, so take no more than an enemy's `index` and `side`."""
        return self._battle.markers_seen(self.side)

    def order_of(self, ship: Ship) -> Order | None:
        """The order written for one of this side's own ships."""
        return self._battle.orders[ship.index] if ship.side == self.side else None
