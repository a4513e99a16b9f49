"""What the log says of More Thrust missiles."""

from dataclasses import dataclass, replace

from firecon.core.events import Event, OpenEvent, Reader
from firecon.core.validation.names import counted


@dataclass(frozen=True, kw_only=True)
class MissileLaunched(Event):
    rule: str = "FT-MT-1"
    ship: str
    missile: str

    def describe(self) -> str:
        return f"{self.ship} launches its {self.missile}."

    def glimpse(self, reader: Reader) -> str:
        return f"{self.ship} launches a missile." if self.seen_by is None else ""


@dataclass(frozen=True, kw_only=True)
class MissileMoved(Event):
    rule: str = "FT-MT-2"
    missile: str
    at_start: int
    at_midpoint: int
    distance: float
    x: float
    y: float
    course: int
    turns_left: int
    lost: bool

    def describe(self) -> str:
        return self._words(f", with {counted(self.turns_left, 'move')} left")

    def _words(self, fuel: str) -> str:
        turns = "".join(
            f", {'S' if points > 0 else 'P'}{abs(points)} at the {where}"
            for where, points in (("start", self.at_start), ("midpoint", self.at_midpoint))
            if points
        )
        left = ", off the table" if self.lost else fuel
        return (
            f"{self.missile} flies {self.distance:.2f} MU{turns}, "
            f"to ({self.x:.2f}, {self.y:.2f}), course {self.course}{left}."
        )

    def glimpse(self, reader: Reader) -> str:
        return self._words("") if self.seen_by is None else ""


@dataclass(frozen=True, kw_only=True)
class MissileClosed(OpenEvent):
    rule: str = "FT-MT-3"
    missile: str
    target: str
    range_mu: float

    def describe(self) -> str:
        return f"{self.missile} attacks {self.target}, {self.range_mu:.2f} MU away."


@dataclass(frozen=True, kw_only=True)
class BurntOut(OpenEvent):
    rule: str = "FT-MT-2"
    missile: str

    def describe(self) -> str:
        return f"{self.missile} has no target and no moves left, and burns out."


@dataclass(frozen=True, kw_only=True)
class Detonated(OpenEvent):
    rule: str = "FT-MT-5"
    missile: str
    target: str
    points: int

    def describe(self) -> str:
        return f"{self.missile} hits {self.target}: {self.rolled} = {self.points} DP."


@dataclass(frozen=True, kw_only=True)
class NeedleStruck(Event):
    rule: str = "FT-MT-5"
    target: str
    system: str
    needs: int
    found: bool  # a system named by guesswork may not be there

    def describe(self) -> str:
        hit = "hits" if self.found else "finds no such system working"
        result = hit if self.dice[0] >= self.needs else "misses"
        aim = f"{self.target}'s {self.system}"
        return f"Its needle at {aim}, needs {self.needs}+: {self.rolled} {result}."

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        return reader.reads(self.target)

    def glimpse(self, reader: Reader) -> str:
        """Whether the system was there is on the target's sheet."""
        return replace(self, found=True).describe()


@dataclass(frozen=True, kw_only=True)
class Pulsed(Event):
    rule: str = "FT-MT-5"
    missile: str
    target: str
    screen: int
    fails_on: int

    def describe(self) -> str:
        screen = f" less screen {self.screen}" if self.screen else ""
        result = "makes every system check" if self.fails_on else "does nothing"
        return f"{self.missile} pulses at {self.target}: {self.rolled}{screen} {result}."

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        return reader.reads(self.target)

    def glimpse(self, reader: Reader) -> str:
        return replace(self, screen=0).describe()
