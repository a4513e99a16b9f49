"""The ships, orders and markers that a user's own captain sees. Each is a read-only copy."""

from __future__ import annotations

import math
from typing import Final, NamedTuple

from firecon.core.geometry import TOLERANCE, course_x, course_y, length, rotated
from firecon.core.own_captain import point_of
from firecon.games.fullthrust.arcs import arc_names, arcs_towards, offensive
from firecon.games.fullthrust.attack import FULL_BANDS
from firecon.games.fullthrust.battle.rounds import ready_rounds
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.battle.terms import Terms
from firecon.games.fullthrust.movement.orders import Order

_STALE: Final = "this is from an earlier turn. Use the ships of this turn's view"


class SeenWeapon(NamedTuple):
    """A working gun or loaded salvo launcher."""

    name: str
    arcs: tuple[str, ...]
    reach: float
    salvo: bool


class SeenMarker(NamedTuple):
    """A missile or a fighter group."""

    kind: str
    x: float
    y: float
    friendly: bool


class Sheet:
    """What a ship's copies read, until the turn's orders are written and it may hold secrets."""

    def __init__(self, ship: Ship, terms: Terms, turns_left: int) -> None:
        self.ship: Ship | None = ship
        self.terms = terms
        self.turns_left = turns_left
        self.thrust = ship.thrust

    def read(self) -> Ship:
        ship = self.ship
        if ship is None:
            raise ValueError(_STALE)
        return ship


class Whereabouts:
    """A ship at a place: where it is, where an order ends, or where it may be later."""

    def __init__(self, sheet: Sheet, x: float, y: float, course: int, velocity: int) -> None:
        self._sheet = sheet
        self._x = x
        self._y = y
        self._course = course
        self._velocity = velocity

    @property
    def x(self) -> float:
        return self._x

    @property
    def y(self) -> float:
        return self._y

    @property
    def course(self) -> int:
        return self._course

    @property
    def velocity(self) -> int:
        return self._velocity

    @property
    def margin(self) -> float:
        """How near the edge it comes if it brakes as hard as it can. Below 0, it leaves."""
        sheet, run, velocity = self._sheet, 0, self._velocity
        for _ in range(sheet.turns_left):
            velocity -= sheet.thrust
            if velocity <= 0:
                break
            run += velocity
        x = self._x + float(run) * course_x(self._course)
        y = self._y + float(run) * course_y(self._course)
        here = _inside(self._x, self._y, sheet.terms)
        # Any order that stays on the table for now must come before one that does not.
        return min(here, _inside(x, y, sheet.terms)) if here >= 0.0 else here - 1e6

    def ahead(self, turns: float = 1.0) -> Whereabouts:
        """Where it will be if it keeps its course and velocity."""
        run = turns * float(self._velocity)
        x, y = self._x + run * course_x(self._course), self._y + run * course_y(self._course)
        return Whereabouts(self._sheet, x, y, self._course, self._velocity)

    def range_to(self, other: object) -> float:
        """To anything with an `x` and a `y`, or to a pair of numbers."""
        x, y = (other._x, other._y) if isinstance(other, Whereabouts) else point_of(other)
        return length(x - self._x, y - self._y)

    def bearing_to(self, other: object) -> float:
        """In clock points off the bow: 0 is ahead, 3 to starboard, -3 to port, and 6 astern."""
        x, y = (other._x, other._y) if isinstance(other, Whereabouts) else point_of(other)
        abeam, ahead = rotated(x - self._x, y - self._y, -self._course)
        return _clock_points(abeam, ahead)

    def arc_to(self, other: object) -> str:
        """F, FS, AS, A, AP or FP. On a border, it is the first of the two, clockwise."""
        x, y = (other._x, other._y) if isinstance(other, Whereabouts) else point_of(other)
        return arc_names(arcs_towards(self._course, x - self._x, y - self._y))[0]

    def damage_to(self, other: Whereabouts) -> float:
        """The mean damage of all its guns that bear, under the rules in force."""
        ship, target = self._sheet.read(), other._sheet.read()
        dx, dy = other._x - self._x, other._y - self._y
        range_mu, arcs = length(dx, dy), arcs_towards(self._course, dx, dy)
        sight, damage = ship.sight(target), 0.0
        for gun in ship.guns:
            bears = gun.fire_arcs() & arcs
            if bears != 0 and sight.allows(gun):
                attack = ship.attack_on(gun, target)
                mean = attack.mean(attack.band(range_mu, sight.sixths_for(attack)), target.screen)
                damage += mean if bears == arcs else 0.5 * mean  # a die settles a border
        return damage

    def __repr__(self) -> str:
        return f"<{self._where()}>"

    def _where(self) -> str:
        return f"({self._x:.1f}, {self._y:.1f}), course {self._course}, velocity {self._velocity}"


class SeenOrder(Whereabouts):
    """An order, and where it ends."""

    def __init__(self, sheet: Sheet, ship: Ship, order: Order) -> None:
        x, y, course, velocity = ship.rulebook.movement.end(ship, order)
        super().__init__(sheet, x, y, course, velocity)
        self._order = order

    @property
    def text(self) -> str:
        return self._order.written()

    @property
    def turn(self) -> int:
        """In clock points, to starboard if positive."""
        return self._order.turn

    @property
    def change(self) -> int:
        """Of velocity."""
        return self._order.change

    def __repr__(self) -> str:
        return f"<order {self.text}, to {self._where()}>"


class SeenShip(Whereabouts):
    """A ship as a side knows it. For one that it cannot read, these are a typical ship's."""

    def __init__(self, sheet: Sheet, name: str) -> None:
        ship = sheet.read()
        super().__init__(sheet, ship.x, ship.y, ship.course, ship.velocity)
        self._name = name
        self._design = ship.design
        self._side = ship.side
        self._points = ship.points
        self._hull_left = ship.hull_left()
        self._armour = ship.armour
        self._screen = ship.screen
        self._guns = ship.guns  # a ship makes a new list when its guns change
        self._salvos = [(launcher, _salvo_mu(ship, launcher)) for launcher in ship.launchers]
        self._reach = ship.reach_mu

    @property
    def name(self) -> str:
        return self._name

    @property
    def side(self) -> str:
        return self._sheet.terms.side_names[self._side]

    @property
    def mass(self) -> int:
        return self._design.mass

    @property
    def points(self) -> int:
        return self._points

    @property
    def thrust(self) -> int:
        """What its drive gives now."""
        return self._sheet.thrust

    @property
    def hull(self) -> int:
        """The boxes that it was built with."""
        return self._design.hull

    @property
    def hull_left(self) -> int:
        return self._hull_left

    @property
    def armour(self) -> int:
        """The boxes that are left."""
        return self._armour

    @property
    def screen(self) -> int:
        return self._screen

    @property
    def weapons(self) -> tuple[SeenWeapon, ...]:
        guns = [
            SeenWeapon(
                g.label, tuple(arc_names(g.fire_arcs())), g.attack().reach_mu(FULL_BANDS), False
            )
            for g in self._guns
        ]
        salvos = [
            SeenWeapon(launcher.label, tuple(arc_names(offensive(launcher.fitting.arcs))), mu, True)
            for launcher, mu in self._salvos
            if mu > 0.0
        ]
        return tuple(guns + salvos)

    @property
    def reach(self) -> float:
        """The printed range of its longest weapon."""
        return max(self._reach, self.salvo_reach)

    @property
    def salvo_reach(self) -> float:
        """0 if it has no salvo to fire."""
        reach = 0.0
        for _, mu in self._salvos:
            reach = max(reach, mu)
        return reach

    def reach_against(self, other: Whereabouts) -> float:
        """How far its guns reach at one ship, with its fire controls and the rules in force."""
        ship, target = self._sheet.read(), other._sheet.read()
        sight, reach = ship.sight(target), 0.0
        for gun in ship.guns:
            if sight.allows(gun):
                attack = ship.attack_on(gun, target)
                reach = max(reach, attack.reach_mu(sight.sixths_for(attack)))
        return reach

    def __repr__(self) -> str:
        return f"<{self._name} at {self._where()}>"


def _salvo_mu(ship: Ship, launcher: System) -> float:
    return max([ready.load.range_mu for ready in ready_rounds(ship, launcher)], default=0.0)


def _inside(x: float, y: float, terms: Terms) -> float:
    return min(min(x, terms.width - x), min(y, terms.height - y))


def _clock_points(abeam: float, ahead: float) -> float:
    """An arctangent to six places, by arithmetic that every platform does alike.

    >>> [_clock_points(*way) for way in [(0, 2), (1, 1), (-4, 0), (1, -1), (0, -3)]]
    [0.0, 1.5, -3.0, 4.5, 6.0]
    """
    distance = length(abeam, ahead)
    if distance <= TOLERANCE:
        return 0.0
    tangent = abs(abeam) / (distance + abs(ahead))  # of half the angle from the keel's line
    for _ in range(2):
        tangent /= 1.0 + length(1.0, tangent)
    s = tangent * tangent
    eighth = tangent * (1.0 - s * (1.0 / 3.0 - s * (0.2 - s * (1.0 / 7.0 - s / 9.0))))
    points = eighth * 48.0 / math.pi
    points = float(int((points if ahead >= 0.0 else 6.0 - points) * 1e6 + 0.5)) / 1e6
    return -points if abeam < -TOLERANCE else points
