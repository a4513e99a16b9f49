"""What the log says of a loan."""

from dataclasses import dataclass, replace

from firecon.core.events import Event, Reader


@dataclass(frozen=True, kw_only=True)
class Lent(Event):
    batch = "tracking"

    lender: str
    system: str
    ship: str
    target: str
    range_mu: float

    def describe(self) -> str:
        return (
            f"{self.lender}, {self.range_mu:.2f} MU from {self.target}, "
            f"lends its {self.system} to {self.ship}."
        )

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        return reader.reads(self.lender)

    def glimpse(self, reader: Reader) -> str:
        return replace(self, system="fire control").describe()
