"""What the log says of modular missiles."""

from dataclasses import dataclass

from firecon.core.events import Event, OpenEvent, Reader


@dataclass(frozen=True, kw_only=True)
class Steered(Event):
    rule: str = "MM-4"
    missile: str
    control: str | None

    def describe(self) -> str:
        if self.control is None:
            return f"Nothing steers {self.missile}, which coasts and cannot attack."
        return f"{self.missile} is steered by its ship's {self.control}."

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        """It would tell the enemy that no path is written."""
        return reader.owns(self.missile)


@dataclass(frozen=True, kw_only=True)
class PathWritten(OpenEvent):
    rule: str = "MM-4"
    missile: str
    stops: list[list[float]]

    def describe(self) -> str:
        path = ", then ".join(f"({x:.2f}, {y:.2f})" for x, y in self.stops)
        return f"{self.missile} has its path written in secret: {path}."


@dataclass(frozen=True, kw_only=True)
class Torn(OpenEvent):
    rule: str = "MM-4"
    missile: str
    ships: tuple[str, ...]

    def describe(self) -> str:
        ships = " and ".join(self.ships)
        return f"{self.missile} is equally near {ships}, and takes the highest of {self.rolled}."


@dataclass(frozen=True, kw_only=True)
class Timed(OpenEvent):
    rule: str = "MM-4"
    missile: str
    timing: str

    def describe(self) -> str:
        return f"{self.missile} rolls {self.rolled}, and moves {self.timing}."


@dataclass(frozen=True, kw_only=True)
class ArrivalPlanned(OpenEvent):
    rule: str = "MM-5"
    missile: str
    on_turn: int
    x: float
    y: float
    course: int

    def describe(self) -> str:
        return (
            f"{self.missile} is ordered in secret to jump in on turn {self.on_turn}, "
            f"at ({self.x:.2f}, {self.y:.2f}), course {self.course}."
        )


@dataclass(frozen=True, kw_only=True)
class Discarded(OpenEvent):
    missile: str
    reason: str

    def describe(self) -> str:
        return f"{self.missile} {self.reason}, and is removed."


@dataclass(frozen=True, kw_only=True)
class Disguised(OpenEvent):
    rule: str = "MM-6"
    missile: str
    ship: str

    def describe(self) -> str:
        return f"{self.missile} passes for a ship: {self.ship}."


@dataclass(frozen=True, kw_only=True)
class Revealed(OpenEvent):
    rule: str = "MM-6"
    missile: str
    disguise: str
    ship: str
    range_mu: float

    def describe(self) -> str:
        seer = f"{self.ship}, {self.range_mu:.2f} MU away,"
        return f"{seer} sees that {self.disguise} is really {self.missile}."


@dataclass(frozen=True, kw_only=True)
class BeamFired(OpenEvent):
    rule: str = "MM-3"
    ship: str
    weapon: str
    missile: str
    range_mu: float
    screen: int
    killed: bool

    def describe(self) -> str:
        return (
            f"{self.ship}'s {self.weapon} at {self.missile}, {self.range_mu:.2f} MU, "
            f"as screen {self.screen}: {self.rolled} {'destroys it' if self.killed else 'misses'}."
        )
