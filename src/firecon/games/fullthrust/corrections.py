"""What a referee may correct in Full Thrust."""

from collections.abc import Iterator
from functools import partial

from firecon.core.engine.corrections import (
    READY_OR_FIRED,
    WORKING_OR_LOST,
    Correctable,
    SheetEntry,
    Writer,
)
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.battle.fighters.group import FighterGroup, groups_among
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.missiles.missile import Missile
from firecon.games.fullthrust.battle.ship import DESTROYED, WAITING, WITHDRAWN, Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import NOBODY, System
from firecon.games.fullthrust.design.fitting import ACE, BAY
from firecon.games.fullthrust.movement.orders import HOLD, WriteOrder
from firecon.games.fullthrust.plan import FASTEST


def correctables(battle: Battle) -> list[Correctable]:
    ships = [ShipRecord(battle, ship) for ship in battle.ships if ship.fate != WAITING]
    return [*ships, *(_MarkerRecord(battle, marker) for marker in battle.incoming)]


class ShipRecord(Correctable):
    def __init__(self, battle: Battle, ship: Ship) -> None:
        super().__init__(ship, f"ship {ship.index}", ship.name, battle.privy_to(ship))
        self._battle = battle
        self._ship = ship

    def place(self, x: float, y: float) -> None:
        battle, ship = self._battle, self._ship
        _put(battle, ship, x, y)
        self._forget_arcs()
        if ship.fate == WITHDRAWN:
            self._bring_back()
        for group in groups_among(battle.incoming):
            if group.escorting == ship.index:
                group.follow(battle.ships)

    def writers(self) -> Iterator[tuple[SheetEntry, Writer]]:
        ship, design = self._ship, self._ship.design
        yield _course(ship.course), self._turn
        yield (
            SheetEntry(
                key="velocity", label="velocity", value=ship.velocity, most=FASTEST, tally=False
            ),
            partial(setattr, ship, "velocity"),
        )
        if ship.decoy:
            return
        yield (
            SheetEntry(key="hull", label="hull boxes lost", value=ship.damage, most=design.hull),
            self._mark_hull,
        )
        yield from self._armour()
        for system in ship.systems:
            yield from self._ammunition(system)
            yield _stages(system), partial(self._mark_system, system)
            if system.fitting.pilots == ACE:
                yield _ace(system), partial(_mark_ace, system)

    def write(self, key: str, value: int) -> None:
        super().write(key, value)
        ship, orders = self._ship, self._battle.orders
        order = orders[ship.index]
        if order is not HOLD and WriteOrder(ship).refusal(order) is not None:
            orders[ship.index] = HOLD
            self.upshot.append("It can no longer carry out its order, so it holds its course.")

    def _armour(self) -> Iterator[tuple[SheetEntry, Writer]]:
        layers = self._ship.design.armour_layers
        for layer, built in enumerate(layers):
            key, label = f"layer-{layer + 1}", f"armour lost from layer {layer + 1}"
            if len(layers) == 1:
                key, label = "armour", "armour lost"
            if built:
                lost = built - self._ship.layers[layer]
                entry = SheetEntry(key=key, label=label, value=lost, most=built)
                yield entry, partial(self._mark_armour, layer)

    def _ammunition(self, system: System) -> Iterator[tuple[SheetEntry, Writer]]:
        fitting, key = system.fitting, f"system-{system.index}"
        if fitting.launcher is None and any(m.source is system for m in self._battle.incoming):
            return  # what it held is on the table, and is corrected there
        if fitting.one_shot:
            fired = SheetEntry(
                key=f"{key}-fired",
                label=f"{system.label}'s shot",
                value=int(system.spent),
                most=1,
                states=READY_OR_FIRED,
            )
            yield fired, partial(self._mark_fired, system)
            return
        for line, built in enumerate(fitting.stock):
            what = "fighters" if fitting.role == BAY else fitting.loads[line].name
            gone = SheetEntry(
                key=f"{key}-load-{line}",
                label=f"{what} gone from {system.label}",
                value=built - system.stock[line],
                most=built,
            )
            if built:
                yield gone, partial(self._mark_stock, system, line)

    def _turn(self, course: int) -> None:
        self._ship.course = course
        self._forget_arcs()

    def _mark_hull(self, lost: int) -> None:
        ship = self._ship
        restored = lost < ship.damage
        ship.hits_taken += lost - ship.damage
        ship.damage = lost
        if ship.hull_left() == 0:
            ship.leave_play(DESTROYED)
            self.upshot.append("It is DESTROYED.")
        elif restored and ship.fate == DESTROYED and self._battle.terms.on_table(ship.x, ship.y):
            self._bring_back()

    def _mark_armour(self, layer: int, lost: int) -> None:
        ship = self._ship
        left = ship.design.armour_layers[layer] - lost
        ship.hits_taken += ship.layers[layer] - left
        ship.layers[layer] = left

    def _mark_system(self, system: System, lost: int) -> None:
        if lost > system.lost:
            self._ship.lose(system, lost - system.lost, False)
        else:
            system.lost, system.wrecked = lost, min(system.wrecked, lost)
            self._ship.recount()

    def _mark_fired(self, system: System, fired: int) -> None:
        system.spent = bool(fired)
        if system.stock:
            system.stock = [0 if fired else built for built in system.fitting.stock]
        self._ship.recount()

    def _mark_stock(self, system: System, line: int, gone: int) -> None:
        if system.stages_left() == 0:
            fault = f"{self.name}'s {system.label} is lost, with all that it held."
            raise IllegalAnswerError(f"{fault} Restore it first.", "FT-THR-3")
        system.stock[line] = system.fitting.stock[line] - gone

    def _bring_back(self) -> None:
        self._ship.enter_play()
        self.upshot.append("It is back in play.")

    def _forget_arcs(self) -> None:
        """A die that settled a borderline arc was for the old position."""
        calls, index = self._battle.arc_calls, str(self._ship.index)
        for pair in [pair for pair in calls if index in pair.split()[0].split(">")]:
            del calls[pair]


class _MarkerRecord(Correctable):
    def __init__(self, battle: Battle, marker: Incoming) -> None:
        key = f"{marker.kind} {marker.ship.index} {marker.source.index}"
        super().__init__(marker, key, marker.name(), marker.ship.side if marker.hidden() else None)
        self._battle = battle
        self._marker = marker

    def place(self, x: float, y: float) -> None:
        _put(self._battle, self._marker, x, y)
        if isinstance(self._marker, FighterGroup):
            self._marker.escorting = NOBODY

    def writers(self) -> Iterator[tuple[SheetEntry, Writer]]:
        marker = self._marker
        if isinstance(marker, Missile):
            yield _course(marker.course), partial(setattr, marker, "course")
        count = SheetEntry(
            key="count", label="number left", value=marker.left(), most=marker.strength
        )
        yield count, self._count

    def _count(self, left: int) -> None:
        marker = self._marker
        marker.kills = marker.strength - left
        if left == 0:
            marker.leave(self._battle.ships)
            self._battle.incoming = [m for m in self._battle.incoming if m is not marker]
            self.upshot.append("It is taken off the table.")


def _put(battle: Battle, thing: Ship | Incoming, x: float, y: float) -> None:
    terms = battle.terms
    if not terms.on_table(x, y):
        size = f"{terms.width:g} by {terms.height:g} MU"
        raise IllegalAnswerError(f"({x:g}, {y:g}) is off the table, which is {size}.")
    thing.x, thing.y = float(x), float(y)


def _course(course: int) -> SheetEntry:
    return SheetEntry(key="course", label="course", value=course, least=1, most=12, tally=False)


def _ace(bay: System) -> SheetEntry:
    return SheetEntry(
        key=f"system-{bay.index}-ace",
        label=f"the ace of {bay.label}",
        value=int(bay.ace_lost),
        most=1,
        states=("with his group", "picked off"),
    )


def _mark_ace(bay: System, lost: int) -> None:
    bay.ace_lost = bool(lost)


def _stages(system: System) -> SheetEntry:
    most = system.fitting.stages
    return SheetEntry(
        key=f"system-{system.index}",
        label=system.label if most == 1 else f"hits on {system.label}",
        value=system.lost,
        most=most,
        states=WORKING_OR_LOST if most == 1 else (),
    )
