"""Reading a side's standing orders, and checking the ships that they name."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from firecon.core.engine.roster import Roster, chain_from
from firecon.core.engine.written_orders import WrittenOrders
from firecon.core.validation.errors import InputError
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import quote, suggest

_Place = tuple[str | int, ...]


@dataclass(frozen=True)
class OrdersReader:
    """For one side. Unless `all_read`, an enemy that it names may be one that could not be read."""

    roster: Roster
    side: int
    all_read: bool
    mistakes: Mistakes

    def read(
        self,
        of_side: WrittenOrders,
        entries: Sequence[tuple[WrittenOrders, int]],
        by_name: Mapping[str, WrittenOrders],
    ) -> dict[str, object]:
        """Its keys in a plan. Each of the `entries` of its list of ships comes with its count."""
        ships = self.roster.ships_of(self.side)
        layers: list[tuple[_Place, WrittenOrders, list[int]]] = []
        start = 0
        for number, (entry, count) in enumerate(entries):
            layers.append((("ships", number), entry, ships[start : start + count]))
            start += count
        named: list[tuple[_Place, WrittenOrders, list[int]]] = []
        for name, orders in by_name.items():
            with self._noted("ship_orders"):
                named.append((("ship_orders", name), orders, self._friends(name)))
        layers += sorted(named, key=lambda layer: -len(layer[2]))  # one ship's go over its design's

        self._check((), of_side, [])
        own = dict.fromkeys(ships, WrittenOrders())
        for place, orders, given_to in layers:
            self._check(place, orders, given_to)
            own |= {ship: own[ship].under(orders) for ship in given_to}
        with self._noted():
            self._refuse_circles([of_side.under(orders) for orders in own.values()])
        return {
            "orders": WrittenOrders().under(of_side),
            "ship_orders": list(own.values()) if any(o.given() for o in own.values()) else [],
        }

    def _noted(self, *place: str | int) -> AbstractContextManager[None]:
        return self.mistakes.noted("sides", self.side, *place)

    def _check(self, place: _Place, orders: WrittenOrders, given_to: list[int]) -> None:
        if orders.keep_station is not None:
            with self._noted(*place, "keep_station"):
                self._check_station(orders.keep_station, given_to)
                if orders.hold_formation is False:
                    raise InputError("it goes against hold_formation = false.", remedy="Keep one.")
        for name in orders.target_priority or () if self.all_read else ():
            with self._noted(*place, "target_priority"):
                if not self.roster.enemies(self.side, name):
                    raise InputError(
                        f"no enemy has the name or class {quote(name)}.",
                        remedy=suggest(name, self.roster.words_for_enemies(self.side)),
                    )

    def _check_station(self, name: str, given_to: list[int]) -> None:
        found = self._friends(name)
        if len(found) > 1:
            first = self.roster.names[found[0]]
            raise InputError(
                f"{len(found)} ships are called {quote(name)}.",
                remedy=f"Name one, such as {quote(first)}.",
            )
        if found == given_to:
            raise InputError("a ship cannot keep station on itself.", remedy="Name another.")

    def _friends(self, name: str) -> list[int]:
        found = self.roster.friends(self.side, name)
        if not found:
            raise InputError(
                f"this side has no ship called {quote(name)}.",
                remedy=suggest(name, self.roster.words_for_friends(self.side)),
            )
        return found

    def _refuse_circles(self, orders: Sequence[WrittenOrders]) -> None:
        stations = self.roster.stations(self.side, orders)
        for ship in stations:
            chain = chain_from(ship, stations)
            if stations.get(chain[-1]) == ship:
                first, *rest = (self.roster.names[each] for each in [*chain, ship])
                raise InputError(
                    f"{first} keeps station on {', which keeps station on '.join(rest)}.",
                    remedy="Let one of them lead, with no keep_station.",
                )
