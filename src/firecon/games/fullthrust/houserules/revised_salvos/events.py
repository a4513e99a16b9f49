"""What the log says of tracking and volleys."""

from dataclasses import dataclass, replace

from firecon.core.events import Event, OpenEvent, Reader
from firecon.core.validation.names import counted
from firecon.games.fullthrust.battle.events import scoring


@dataclass(frozen=True, kw_only=True)
class Tracked(OpenEvent):
    batch = "tracking"

    rule: str = "RS-2"
    ship: str
    system: str
    target: str
    lender: str | None  # the friend whose fire control it is

    def describe(self) -> str:
        if self.lender is None:
            return f"{self.ship}'s {self.system} tracks {self.target}."
        return f"{self.ship} tracks {self.target} with {self.lender}'s {self.system}."


@dataclass(frozen=True, kw_only=True)
class VolleyLaunched(OpenEvent):
    batch = "launches"

    rule: str = "RS-4"
    ship: str
    target: str
    load: str
    salvos: int
    missiles: int
    range_mu: float
    reach_mu: float
    swing: int
    attack_points: int

    def describe(self) -> str:
        swing = f", swinging {30 * self.swing} degrees" if self.swing else ""
        return (
            f"{self.ship} launches {self.missiles} {self.load} in {counted(self.salvos, 'salvo')} "
            f"at {self.target}: {self.range_mu:.2f} MU of {self.reach_mu:g}, "
            f"{self.attack_points} TAP{swing}."
        )


@dataclass(frozen=True, kw_only=True)
class VolleyAttacked(OpenEvent):
    rule: str = "RS-6"
    volley: str
    missiles: int
    left: int
    needs: int
    short_by: int
    signature: int
    guidance: int
    escorts: tuple[str, ...]
    hits: int

    def describe(self) -> str:
        if not self.left:
            return f"{self.volley} has been shot down."
        modifiers = {
            "range": self.short_by,
            "stealth and ECM": self.signature,
            "guidance": self.guidance,
            f"escort ({', '.join(self.escorts)})": len(self.escorts),
        }
        why = ", ".join(f"{shift:+} {cause}" for cause, shift in modifiers.items() if shift)
        return (
            f"{self.volley}, {self.left} of {self.missiles} left, needs {max(1, self.needs)}+"
            f"{f' ({why})' if why else ''}: {self.rolled} is {counted(self.hits, 'hit')}."
        )


@dataclass(frozen=True, kw_only=True)
class WarheadsHit(Event):
    rule: str = "RS-11"
    load: str
    hits: int
    dice_each: int
    scores: tuple[int, ...]  # for each face
    percent: int
    screen: int
    ships: tuple[str, ...]  # the target, and then any others that it harms
    points: int
    past_armour: int

    def describe(self) -> str:
        target, *others = self.ships
        terms = [
            f"{counted(self.dice_each, 'die', 'dice')} each",
            f"screen {self.screen}" if self.screen else "",
            f"faces score {' '.join(map(str, self.scores))}" if self.scores else "",
            f"{self.percent}% of each hit rounded up" if self.percent != 100 else "",
        ]
        result = f"{self.points} DP"
        if self.dice:
            reading = ", ".join(filter(None, terms))
            result = f"{self.rolled} ({reading}) {scoring(self.points, self.past_armour)}"
        near = f", and the same to {' and '.join(others)}" if others else ""
        return f"{counted(self.hits, self.load + ' hit')} on {target}: {result}{near}."

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        return reader.reads(self.ships[0])

    def glimpse(self, reader: Reader) -> str:
        """What the faces score would tell the screen."""
        return replace(self, screen=0, scores=()).describe()


@dataclass(frozen=True, kw_only=True)
class Swept(OpenEvent):
    rule: str = "RS-11"
    marker: str
    lost: int
    of: int

    def describe(self) -> str:
        if self.lost == self.of:
            return f"The nova destroys {self.marker}."
        return f"The nova kills {self.lost} of the {self.of} in {self.marker}."


@dataclass(frozen=True, kw_only=True)
class InterceptorsFired(OpenEvent):
    rule: str = "RS-11"
    ship: str
    load: str
    target: str
    range_mu: float
    needs: int
    hits: int
    kills: int
    left: int

    def describe(self) -> str:
        return (
            f"{self.ship} fires {self.load} at {self.target}, {self.range_mu:.2f} MU, "
            f"needs {self.needs}+: {self.rolled} is {counted(self.hits, 'hit')}, "
            f"leaving {self.left or 'none'}."
        )
