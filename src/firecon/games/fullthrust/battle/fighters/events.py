"""What the log says of fighters."""

from dataclasses import dataclass, replace

from firecon.core.events import OpenEvent, Reader
from firecon.core.validation.names import counted
from firecon.games.fullthrust.battle.events import scoring

PILOT_WORDS = {1: "with an ace", -1: "turkeys"}  # by a group's edge


@dataclass(frozen=True, kw_only=True)
class _OfGroup(OpenEvent):
    group: str
    fighters: int
    edge: int = 0  # 1 with an ace, and -1 for turkeys

    @property
    def who(self) -> str:
        pilots = f", {PILOT_WORDS[self.edge]}" if self.edge else ""
        return f"{self.group} ({counted(self.fighters, 'fighter')}{pilots})"


@dataclass(frozen=True, kw_only=True)
class FightersMoved(_OfGroup):
    verb: str
    distance: float
    endurance: int
    x: float
    y: float
    escorting: str | None

    def describe(self) -> str:
        where = f"escort {self.escorting}" if self.escorting else f"({self.x:.2f}, {self.y:.2f})"
        return (
            f"{self.who} {self.verb} {self.distance:.2f} MU to {where}, "
            f"with endurance {self.endurance}."
        )


@dataclass(frozen=True, kw_only=True)
class FightersLanded(_OfGroup):
    rule: str = "FT-FTR-6"
    ready_on: int | None

    def describe(self) -> str:
        ready = f"ready on turn {self.ready_on}" if self.ready_on else "out for the battle"
        return f"{self.who} lands, and rolls to rearm: {self.rolled} {ready}."

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        return reader.reads(self.group)

    def glimpse(self, reader: Reader) -> str:
        return f"{self.who} lands."


@dataclass(frozen=True, kw_only=True)
class FightersClosed(_OfGroup):
    rule: str = "FT-FTR-3"
    target: str
    range_mu: float

    def describe(self) -> str:
        return f"{self.who} goes for {self.target}, {self.range_mu:.2f} MU away."


@dataclass(frozen=True, kw_only=True)
class Intercepted(OpenEvent):
    rule: str = "FT-FTR-7"
    group: str
    ship: str
    escort: str

    def describe(self) -> str:
        return f"{self.escort}, escorting {self.ship}, heads off {self.group}."


@dataclass(frozen=True, kw_only=True)
class Dogfight(_OfGroup):
    rule: str = "FT-FTR-4"
    spent: bool
    foe: str
    kills: int

    def describe(self) -> str:
        spent = ", out of endurance," if self.spent else ""
        return f"{self.who}{spent} dogfights {self.foe}: {self.rolled} kills {self.kills}."


@dataclass(frozen=True, kw_only=True)
class EscortFired(_OfGroup):
    rule: str = "FT-FTR-7"
    target: str
    note: str
    kills: int
    surplus: int

    def describe(self) -> str:
        note = f" ({self.note})" if self.note else ""
        surplus = f", with {self.surplus} to spare" if self.surplus else ""
        return f"{self.who} at {self.target}{note}: {self.rolled} kills {self.kills}{surplus}."


@dataclass(frozen=True, kw_only=True)
class EscortLosses(OpenEvent):
    rule: str = "FT-FTR-7"
    group: str
    lost_on: int
    lost: int

    def describe(self) -> str:
        risk = f"risks a fighter for each kill, lost on {self.lost_on}+"
        return f"{self.group} {risk}: {self.rolled} loses {self.lost}."


@dataclass(frozen=True, kw_only=True)
class WipedOut(OpenEvent):
    group: str

    def describe(self) -> str:
        return f"{self.group} is WIPED OUT."


@dataclass(frozen=True, kw_only=True)
class Morale(_OfGroup):
    rule: str = "FT-FTR-5"

    def describe(self) -> str:
        needs = self.fighters + self.edge
        result = "presses on" if self.dice[0] <= needs else "breaks off"
        return f"{self.who} checks morale, needs {needs} or less: {self.rolled} {result}."


@dataclass(frozen=True, kw_only=True)
class WentHome(OpenEvent):
    rule: str = "FX-FTR-9"
    group: str

    def describe(self) -> str:
        return f"{self.group} has broken off twice running, and gives up the fight."


@dataclass(frozen=True, kw_only=True)
class AceDuelled(OpenEvent):
    rule: str = "FX-FTR-9"
    group: str
    foe: str
    killed: bool

    def describe(self) -> str:
        result = "kills him" if self.killed else "misses"
        return f"The ace of {self.group} fires at the ace of {self.foe}: {self.rolled} {result}."


@dataclass(frozen=True, kw_only=True)
class AceFired(OpenEvent):
    rule: str = "FX-FTR-9"
    group: str
    target: str
    system: str
    points: int

    def describe(self) -> str:
        return self._words(f"{self.target}'s {self.system}")

    def _words(self, aim: str) -> str:
        result = f"{self.rolled} {scoring(self.points, 0)}"
        return f"The ace of {self.group} fires a needle shot at {aim}: {result}."

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        return reader.reads(self.target) or reader.owns(self.group)

    def glimpse(self, reader: Reader) -> str:
        return self._words(self.target)


@dataclass(frozen=True, kw_only=True)
class FightersAttacked(_OfGroup):
    rule: str = "FT-FTR-3"
    target: str
    screen: int
    points: int
    past_armour: int

    def describe(self) -> str:
        screen = f", screen {self.screen}" if self.screen else ""
        damage = scoring(self.points, self.past_armour)
        return f"{self.who} attacks {self.target}{screen}: {self.rolled} {damage}."

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        return reader.reads(self.target)

    def glimpse(self, reader: Reader) -> str:
        return replace(self, screen=0).describe()
