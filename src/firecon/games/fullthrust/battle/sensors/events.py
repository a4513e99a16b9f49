"""What the log says of sensors."""

from dataclasses import dataclass

from firecon.core.events import Event, Reader

_LEARNT = (
    "nothing more",
    "its mass, and whether it is a warship",
    "its mass, drives and screens",
    "all its systems as built",
    "its whole record sheet",
)


@dataclass(frozen=True, kw_only=True)
class Identified(Event):
    batch = "sensors"

    rule: str = "FT-SEN-1"
    side: str
    ship: str
    how: str

    def describe(self) -> str:
        return f"{self.side} identifies {self.ship} by {self.how}."

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        """The finder is a real ship, which a contact need not be."""
        return addressed and reader.trusts(self.how)

    def glimpse(self, reader: Reader) -> str:
        return f"{self.side} identifies {self.ship}." if self.seen_by is None else ""


@dataclass(frozen=True, kw_only=True)
class Scanned(Event):
    batch = "sensors"

    rule: str = "FT-SEN-2"
    ship: str
    target: str
    bonus: int
    range_mu: float
    learnt: int
    hidden_by: str  # a house rule that keeps the result from the scanner

    def describe(self) -> str:
        rolled = f"{self.rolled} {self.bonus:+}" if self.bonus else self.rolled
        result = f"shows {_LEARNT[self.learnt - 1]}"
        if self.hidden_by and self.learnt > 1:
            result = f"would show {_LEARNT[self.learnt - 1]}, but {self.hidden_by} hides it"
        return f"{self.ship} scans {self.target}, {self.range_mu:.2f} MU away: {rolled} {result}."

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        return reader.owns(self.ship) or reader.reads(f"{self.ship}, {self.target}")

    def glimpse(self, reader: Reader) -> str:
        """A ship's own side hands over what the scan shows, but the roll would tell the sensors."""
        scans = f"{self.ship} scans {self.target}, {self.range_mu:.2f} MU away"
        if not reader.owns(self.target) or self.hidden_by:
            return f"{scans}."
        return f"{scans}, and learns {_LEARNT[self.learnt - 1]}."
