"""What a design weighs and costs."""

import math
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Line:
    """One line of the bill. Mass and points are for all `count` together."""

    title: str
    mass: int
    points: Fraction
    cpv: Fraction
    count: int = 1


@dataclass(frozen=True, kw_only=True)
class Bill:
    """Totals leave out fighters, as the printed ones do (FT-NPV-1), and round up once."""

    lines: tuple[Line, ...]
    fighter_points: int
    fighter_cpv: int
    problems: tuple[str, ...]  # why the design is illegal
    notices: tuple[str, ...]
    useless: bool = False  # it has weapons, and can fire none of them

    @property
    def mass_used(self) -> int:
        return sum(line.mass for line in self.lines)

    @property
    def npv(self) -> int:
        return math.ceil(sum(line.points for line in self.lines))

    @property
    def cpv(self) -> int:
        return math.ceil(sum(line.cpv for line in self.lines))
