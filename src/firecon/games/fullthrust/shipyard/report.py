"""A ship's price and legality, as `firecon ship` gives them."""

from dataclasses import dataclass

from firecon.games.fullthrust.design.fitting import Design
from firecon.games.fullthrust.design.hull import row_lengths
from firecon.games.fullthrust.plan import GAME
from firecon.games.interface.designs import DesignReport


@dataclass(frozen=True, kw_only=True)
class BillLine:
    """A line of a ship's bill. Mass and points are for all `count` together."""

    name: str
    count: int
    mass: int
    points: float


@dataclass(frozen=True, kw_only=True)
class ShipReport(DesignReport):
    """`npv` and `cpv` leave out fighters."""

    game: str = GAME
    mass_used: int
    fighter_cpv: int
    thrust: int
    armour: int
    armour_layers: list[int]  # innermost first
    hull_rows: list[int]
    crew_factors: int
    crew_boxes: list[int]  # the hull boxes that bear a star, from 1
    parts: list[BillLine]

    def part_count(self) -> int:
        return sum(part.count for part in self.parts)


def ship_report(design: Design) -> ShipReport:
    bill = design.bill
    return ShipReport(
        name=design.name,
        ship_class=design.ship_class,
        mass=design.mass,
        mass_used=bill.mass_used,
        npv=bill.npv,
        cpv=bill.cpv,
        fighter_points=bill.fighter_points,
        fighter_cpv=bill.fighter_cpv,
        useless=bill.useless,
        problems=list(bill.problems),
        notices=list(bill.notices),
        thrust=design.thrust,
        armour=design.armour,
        armour_layers=list(design.armour_layers),
        hull_rows=row_lengths(design.row_ends),
        crew_factors=len(design.crew_boxes),
        crew_boxes=list(design.crew_boxes),
        parts=[
            BillLine(name=line.title, count=line.count, mass=line.mass, points=float(line.points))
            for line in bill.lines
        ],
    )
