"""Finding the ships that standing orders name, and settling each ship's orders."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Protocol

from firecon.core.engine.plan import BasePlan
from firecon.core.engine.written_orders import WrittenOrders
from firecon.core.standing_orders import NEVER, NO_ORDERS, NO_RANGE, StandingOrders
from firecon.core.validation.names import fold, named_by_side, numbered
from firecon.core.validation.origins import Sourced


class _Fielded(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def ships(self) -> Sequence[Sourced]: ...


class Roster:
    """A battle's ships by their indexes, and all that each may be called."""

    def __init__(self, sides: Sequence[_Fielded]) -> None:
        self.sides = [number for number, side in enumerate(sides) for _ in side.ships]
        ships = [ship for side in sides for ship in side.ships]
        owners = [sides[side].name for side in self.sides]
        self.names = [name for side in sides for name in numbered(s.name for s in side.ships)]
        logged = named_by_side(owners, [ship.name for ship in ships])
        self._called = [(s.name, self.names[n], logged[n]) for n, s in enumerate(ships)]
        self._kinds = [(*_endings(s.written_class()), owners[n]) for n, s in enumerate(ships)]
        self._by_name = _by_fold(self._called)
        self._by_kind = _by_fold(self._kinds)

    def ships_of(self, side: int) -> list[int]:
        return [ship for ship, owner in enumerate(self.sides) if owner == side]

    def friends(self, side: int, name: str) -> list[int]:
        return [ship for ship in self._by_name.get(fold(name), ()) if self.sides[ship] == side]

    def enemies(self, side: int, name: str) -> list[int]:
        """By name, class or side."""
        found = {*self._by_name.get(fold(name), ()), *self._by_kind.get(fold(name), ())}
        return sorted(ship for ship in found if self.sides[ship] != side)

    def words_for_friends(self, side: int) -> list[str]:
        return list({name: 0 for ship in self.ships_of(side) for name in self._called[ship][:2]})

    def words_for_enemies(self, side: int) -> list[str]:
        ships = [ship for ship, owner in enumerate(self.sides) if owner != side]
        words = [self._called[ship][0] for ship in ships]
        words += [kind for ship in ships for kind in self._kinds[ship]]
        return list(dict.fromkeys([*words, *(self.names[ship] for ship in ships)]))

    def stations(self, side: int, orders: Sequence[WrittenOrders]) -> dict[int, int]:
        """The ship that each of a side's ships names, given their orders, unless it is itself."""
        named = {
            ship: self.friends(side, own.keep_station)
            for ship, own in zip(self.ships_of(side), orders, strict=True)
            if own.keep_station is not None
        }
        return {ship: found[0] for ship, found in named.items() if found and found[0] != ship}


def chain_from(ship: int, stations: Mapping[int, int]) -> list[int]:
    """A ship, the one that it keeps station on, and so on, until there is none or one repeats."""
    chain = [ship]
    while chain[-1] in stations and stations[chain[-1]] not in chain:
        chain.append(stations[chain[-1]])
    return chain


def standing_orders(plan: BasePlan, points: Sequence[int]) -> list[StandingOrders]:
    """For each piece that has `points`, of which the plan's ships are the first.

    Names were checked when the file was read. The lab may have taken ships away since, so one that
    matches nothing is passed over.
    """
    settled = [NO_ORDERS] * len(points)
    if not any(side.has_orders() for side in plan.sides):
        return settled
    roster = Roster(plan.sides)
    for number, side in enumerate(plan.sides):
        own = side.ship_orders or [WrittenOrders()] * len(side.ships)
        whole = [side.orders.under(each) for each in own]
        formations = _formations(roster, number, whole, points)
        for place, ship in enumerate(roster.ships_of(number) if side.has_orders() else ()):
            settled[ship] = StandingOrders(
                formations.get(ship, []),
                float(whole[place].preferred_range or NO_RANGE),
                _targets(roster, number, whole[place].target_priority or ()),
                own[place].withdraw_at or NEVER,
                side.orders.withdraw_at or NEVER,
            )
    return settled


def _formations(
    roster: Roster, side: int, orders: Sequence[WrittenOrders], points: Sequence[int]
) -> dict[int, list[int]]:
    """Offsets are fixed on the table, so a chain of stations is one formation."""
    ships, stations = roster.ships_of(side), roster.stations(side, orders)
    holding = [
        ship
        for ship, own in zip(ships, orders, strict=True)
        if own.hold_formation and ship not in stations
    ]
    flagship = max(holding, key=points.__getitem__, default=0)
    stations |= {ship: flagship for ship in holding if ship != flagship}
    chains = {ship: chain_from(ship, stations) for ship in ships}
    by_leader = defaultdict(list)
    for ship in sorted(ships, key=lambda ship: (len(chains[ship]), -points[ship])):
        by_leader[chains[ship][-1]].append(ship)
    return {ship: group for group in by_leader.values() if len(group) > 1 for ship in group}


def _targets(roster: Roster, side: int, names: Sequence[str]) -> list[list[int]]:
    """A ship that fits several names has the rank of the first."""
    groups, taken = [], set[int]()
    for name in names:
        groups.append([ship for ship in roster.enemies(side, name) if ship not in taken])
        taken.update(groups[-1])
    return [group for group in groups if group]


def _endings(ship_class: str) -> list[str]:
    """
    >>> _endings("Light cruiser")
    ['Light cruiser', 'cruiser']
    """
    words = ship_class.split()
    return [" ".join(words[start:]) for start in range(len(words))]


def _by_fold(words: Sequence[Sequence[str]]) -> dict[str, list[int]]:
    ships = defaultdict(list)
    for ship, its_words in enumerate(words):
        for word in dict.fromkeys(map(fold, its_words)):
            ships[word].append(ship)
    return dict(ships)
