"""A More Thrust missile on the table (FT-MT-2 to FT-MT-4)."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE, length
from firecon.core.scoring import Die
from firecon.games.fullthrust.arcs import AFT, arcs_towards
from firecon.games.fullthrust.attack import Defence, MissileBuild
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.missiles import events
from firecon.games.fullthrust.battle.missiles.flight import Flight, Steer
from firecon.games.fullthrust.battle.missiles.warheads import detonate
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.strikes import choose_target
from firecon.games.fullthrust.battle.system import System

MISSILE_TARGET: Final = "missile target"


def build_of(system: System) -> MissileBuild:
    build = system.fitting.missile
    assert build is not None
    return build


def can_attack(course: int, dx: float, dy: float, radius_mu: float) -> bool:
    """FT-MT-3: a ship that lies at (dx, dy) from a missile."""
    return length(dx, dy) <= radius_mu + TOLERANCE and arcs_towards(course, dx, dy) != AFT


@mypyc_attr(allow_interpreted_subclasses=True)
class Missile(Incoming):
    kind: ClassVar[str] = "missile"
    saved: ClassVar[tuple[str, ...]] = ("course", "turns_left")

    def __init__(self, ship: Ship, source: System, strength: int, x: float, y: float) -> None:
        super().__init__(ship, source, strength, x, y)
        self.build = build_of(source)
        self.radius_mu: float = ship.rulebook.tables.missiles.radius_mu
        self.course = ship.course
        self.turns_left = self.build.turns  # moves that it has yet to make

    def name(self) -> str:
        return f"{self.ship.name}'s {self.source.label}"

    def defence_die(self, defence: Defence) -> Die:
        return defence.at_missile

    def defence_note(self) -> str:
        return "FT-MT-4"

    def expected_damage(self, kills: float) -> float:
        # It can die only once, so each further die adds less. This is near to (5/6) ** dice.
        unhit = max(0.0, 1.0 - kills / 2.0)
        return float(self.left()) * unhit * unhit * self.build.punch()

    def launch(self, referee: Referee[Battle]) -> None:
        """It has just been put on the table."""

    def fly(self, referee: Referee[Battle]) -> None:
        """Step 4."""
        self.move(referee, referee.ask(self.steering(1)))

    def steering(self, ship_moves: int) -> Steer:
        return Steer(self, self.build, self.x, self.y, self.course, ship_moves)

    def move(self, referee: Referee[Battle], flight: Flight) -> None:
        self.x, self.y, self.course = flight.end(self.x, self.y, self.course)
        self.turns_left -= 1
        self.gone = not referee.state.terms.on_table(self.x, self.y)
        if referee.listening:
            referee.tell(
                events.MissileMoved(
                    missile=self.name(),
                    at_start=flight.at_start,
                    at_midpoint=flight.at_midpoint,
                    distance=flight.distance,
                    x=self.x,
                    y=self.y,
                    course=self.course,
                    turns_left=self.turns_left,
                    lost=self.gone,
                    seen_by=self.known_to(),
                )
            )

    def known_to(self) -> int | None:
        return self.ship.side if self.hidden() else None

    def in_reach(self, ships: list[Ship]) -> list[Ship]:
        return [
            s for s in ships if can_attack(self.course, s.x - self.x, s.y - self.y, self.radius_mu)
        ]

    def heading_for(self, ships: list[Ship]) -> Ship | None:
        """Only if it has no choice."""
        near = self.in_reach(ships)
        return near[0] if len(near) == 1 else None

    def seek(self, referee: Referee[Battle]) -> None:
        near = self.in_reach(referee.state.enemies(self.ship.side))
        choose_target(referee, MISSILE_TARGET, self, near)
        self.announce_target(referee)

    def announce_target(self, referee: Referee[Battle]) -> None:
        target = self.target
        if not referee.listening:
            return
        if target is not None:
            range_mu = length(target.x - self.x, target.y - self.y)
            referee.tell(
                events.MissileClosed(missile=self.name(), target=target.name, range_mu=range_mu)
            )
        elif self.turns_left == 0:
            referee.tell(events.BurntOut(missile=self.name(), seen_by=self.known_to()))

    def attack(self, referee: Referee[Battle], target: Ship) -> None:
        if self.left() > 0:
            detonate(referee, self, self.build.warheads, target)

    def end_attacks(self) -> None:
        self.gone = self.gone or self.target is not None or self.turns_left == 0
