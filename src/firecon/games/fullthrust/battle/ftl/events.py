"""What the log says of jumps."""

from dataclasses import dataclass

from firecon.core.events import OpenEvent


@dataclass(frozen=True, kw_only=True)
class WarmedUp(OpenEvent):
    batch = "movement"

    rule: str = "FT-FTL-1"
    ship: str

    def describe(self) -> str:
        return f"{self.ship} warms up its FTL drive, and holds its fire."


@dataclass(frozen=True, kw_only=True)
class _Jumped(OpenEvent):
    name: str
    near: tuple[str, ...]
    ranges: tuple[float, ...]

    @property
    def too_near(self) -> str:
        ships = zip(self.near, self.ranges, strict=True)
        return f"too near {' and '.join(f'{ship} ({mu:.2f} MU)' for ship, mu in ships)}"


@dataclass(frozen=True, kw_only=True)
class JumpedOut(_Jumped):
    result: str

    def describe(self) -> str:
        risk = f" is {self.too_near}: {self.rolled}" if self.near else ""
        return f"{self.name}{risk} {self.result}."


@dataclass(frozen=True, kw_only=True)
class JumpedIn(_Jumped):
    rule: str = "FT-FTL-3"
    aim: tuple[float, float]
    distance: int
    course: int
    x: float
    y: float
    at_edge: bool

    def describe(self) -> str:
        *distance, low, half = self.dice
        return (
            f"{self.name} jumps in for ({self.aim[0]:.2f}, {self.aim[1]:.2f}). "
            f"It scatters [{' '.join(map(str, distance))}] = {self.distance} MU, on course "
            f"[{low}] + {self.course - low} for [{half}] = {self.course}, "
            f"to {'the edge at ' * self.at_edge}({self.x:.2f}, {self.y:.2f})"
            f"{f', {self.too_near}' if self.near else ''}."
        )


@dataclass(frozen=True, kw_only=True)
class Mishap(OpenEvent):
    ship: str
    points: int
    multiplied: bool  # by the last die

    def describe(self) -> str:
        rolled = self.rolled
        if self.multiplied:
            rolled = f"[{' '.join(map(str, self.dice[:-1]))}] x [{self.dice[-1]}]"
        return f"The jump damages {self.ship}: {rolled} = {self.points} DP."


@dataclass(frozen=True, kw_only=True)
class Engulfed(OpenEvent):
    marker: str

    def describe(self) -> str:
        return f"The jump destroys {self.marker}."
