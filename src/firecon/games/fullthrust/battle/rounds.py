"""Salvo loads: ready in a launcher, and then on their way."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from firecon.core.dice import Hand, Purpose
from firecon.core.engine.referee import Referee
from firecon.core.scoring import Die
from firecon.games.fullthrust.battle import events
from firecon.games.fullthrust.battle.damage import Blow
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.design.fitting import Load

_WARHEADS: Final = Purpose("missile damage")


class Round:
    """A load that a launcher could fire now."""

    def __init__(self, ship: Ship, launcher: System, line: int) -> None:
        thrown = launcher.fitting.launcher
        assert thrown is not None
        self.ship = ship
        self.launcher = launcher
        self.magazine = ship.systems[launcher.fitting.magazine]
        self.line = line  # of the magazine's stock
        self.load: Load = self.magazine.fitting.loads[line]
        self.missiles = thrown.missiles

    def left(self) -> int:
        return self.magazine.stock[self.line]

    def fire(self) -> None:
        self.magazine.stock[self.line] -= 1
        self.ship.use(self.launcher)


def ready_rounds(ship: Ship, launcher: System, for_ships: bool = True) -> list[Round]:
    """FT-SM-1: one salvo a turn, from the launcher's own magazine."""
    lines = len(ship.systems[launcher.fitting.magazine].stock)
    return [
        Round(ship, launcher, line)
        for line in range(lines)
        if _is_ready(ship, launcher, line, for_ships)
    ]


def has_rounds(ship: Ship, for_ships: bool = True) -> bool:
    """Whether any of its launchers has one ready."""
    for launcher in ship.launchers:
        for line in range(len(ship.systems[launcher.fitting.magazine].stock)):
            if _is_ready(ship, launcher, line, for_ships):
                return True
    return False


def _is_ready(ship: Ship, launcher: System, line: int, for_ships: bool) -> bool:
    magazine, thrown = ship.systems[launcher.fitting.magazine], launcher.fitting.launcher
    if launcher.used or magazine.stock[line] <= 0 or thrown is None:
        return False
    load = magazine.fitting.loads[line]
    return load.for_ships == for_ships and load.size == thrown.size


def overdrawn(fired: list[Round]) -> str:
    """Why some rounds cannot all be fired together, if they cannot."""
    for ready in fired:
        if sum(r.magazine is ready.magazine and r.line == ready.line for r in fired) > ready.left():
            return f"{ready.ship.name}'s {ready.magazine.label} has {ready.left()} left."
    return ""


def roll_warheads(die: Die, hand: Hand, dice: int) -> int:
    """A warhead that always scores the same needs no dice."""
    first = die.scores[0]
    return dice * first if all(score == first for score in die.scores) else die.total(hand, dice)


@mypyc_attr(allow_interpreted_subclasses=True)
class Thrown(Incoming):
    """Missiles from a launcher. Each kind says how many of them hit."""

    saved: ClassVar[tuple[str, ...]] = ("line",)

    def __init__(self, ship: Ship, source: System, strength: int, x: float, y: float) -> None:
        super().__init__(ship, source, strength, x, y)
        self.line = 0

    def load(self) -> Load:
        return self.ship.systems[self.source.fitting.magazine].fitting.loads[self.line]

    def expected_hits(self, kills: float) -> float:
        raise NotImplementedError

    def expected_damage(self, kills: float) -> float:
        return self.expected_hits(kills + float(self.kills)) * self.load().warhead.mean()

    def roll_hits(self, referee: Referee[Battle], target: Ship) -> int:
        raise NotImplementedError

    def attack(self, referee: Referee[Battle], target: Ship) -> None:
        hits = self.roll_hits(referee, target)
        if hits > 0:
            hand = referee.hand(_WARHEADS, self.ship.unit, self.source.code)
            self.explode(referee, target, hits, hand)

    def explode(self, referee: Referee[Battle], target: Ship, hits: int, hand: Hand) -> None:
        """FT-SM-5: a marker's hits are one attack, and their total is what the armour splits."""
        load = self.load()
        warhead = load.warhead
        points = roll_warheads(warhead.die, hand, hits * warhead.dice)
        if referee.listening:
            referee.tell(
                events.MissilesHit(
                    target=target.name,
                    load=load.name,
                    hits=hits,
                    scores=warhead.die.scores,
                    points=points,
                    dice=tuple(hand.faces),
                )
            )
        blow = Blow(referee, self.ship.side, target)
        blow.land(f"{load.name} missile", points, warhead.mode)
        blow.finish()
