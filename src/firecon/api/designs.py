"""Pricing and checking ships and fleets."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from firecon.core.validation.arguments import FileName, Options, whole
from firecon.formats.fleets import Fleet, read_design, read_fleet
from firecon.formats.library import FLEET, SHIP, Reference
from firecon.formats.proofreading import proofread
from firecon.formats.rulesets import Rules, RuleSelection, load_rulebook
from firecon.games.fullthrust.design.fitting import Design
from firecon.games.fullthrust.design.hull import row_lengths
from firecon.games.fullthrust.design.shipyard import build_all
from firecon.games.fullthrust.design.vetting import vet
from firecon.games.fullthrust.game import FULL_THRUST
from firecon.games.ogre.design.report import UnitReport, unit_reports
from firecon.games.ogre.game import OGRE_NAVAL
from firecon.lab.descriptions import RunWith, of_rules


@dataclass(frozen=True, kw_only=True)
class BillLine:
    """A line of a ship's bill. Mass and points are for all `count` together."""

    name: str
    count: int
    mass: int
    points: float


@dataclass(frozen=True, kw_only=True)
class ShipReport:
    """`npv` and `cpv` leave out fighters."""

    name: str
    game: str = FULL_THRUST.name
    ship_class: str
    mass: int
    mass_used: int
    npv: int
    cpv: int
    fighter_points: int
    fighter_cpv: int
    legal: bool
    useless: bool  # it has weapons, and can fire none of them
    problems: list[str]
    notices: list[str]
    thrust: int
    armour: int
    armour_layers: list[int]  # innermost first
    hull_rows: list[int]
    crew_factors: int
    crew_boxes: list[int]  # the hull boxes that bear a star, from 1
    parts: list[BillLine]
    run_with: RunWith

    def to_json(self) -> dict[str, Any]:
        return dataclasses.asdict(self)


@dataclass(frozen=True, kw_only=True)
class FleetReport:
    """`npv` and `cpv` leave out fighters. `problems` holds its ships' problems too."""

    name: str
    game: str
    ships: Sequence[ShipReport | UnitReport]
    npv: int
    cpv: int
    fighter_points: int
    limit: int | None
    legal: bool
    problems: list[str]
    notices: list[str]
    run_with: RunWith

    def to_json(self) -> dict[str, Any]:
        return dataclasses.asdict(self)


def ship(
    design: Reference,
    *,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> ShipReport | UnitReport:
    """Price a ship or a naval unit, and check that it is legal."""
    request = RuleSelection(rules, options or {}, plugins)
    with proofread([design], SHIP, request):
        return reports(read_design(design, None), request)[0]


def fleet(
    designs: Reference,
    *,
    limit: int | None = None,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> FleetReport:
    """Price a fleet, and check it against a `limit` on its NPV, fighters included."""
    limit = None if limit is None else whole("limit", limit, 0, 10**9)
    request = RuleSelection(rules, options or {}, plugins)
    with proofread([designs], FLEET, request):
        listed = read_fleet(designs)
        ships = reports(listed, request)
    npv, fighters = sum(s.npv for s in ships), sum(s.fighter_points for s in ships)
    problems = list(dict.fromkeys(f"{s.name}: {fault}" for s in ships for fault in s.problems))
    if limit is not None and npv + fighters > limit:
        total = f"{npv + fighters} points{' with its fighters' if fighters else ''}"
        problems.append(f"The fleet costs {total}, {npv + fighters - limit} over its limit.")
    return FleetReport(
        name=listed.name,
        game=listed.game.name,
        ships=ships,
        npv=npv,
        cpv=sum(s.cpv for s in ships),
        fighter_points=fighters,
        limit=limit,
        legal=not problems,
        problems=problems,
        notices=list(dict.fromkeys(f"{s.name}: {note}" for s in ships for note in s.notices)),
        run_with=ships[0].run_with,
    )


def reports(listed: Fleet, request: RuleSelection) -> Sequence[ShipReport | UnitReport]:
    if listed.game is OGRE_NAVAL:
        return unit_reports(listed.ships, load_rulebook(OGRE_NAVAL, request))
    rulebook = load_rulebook(FULL_THRUST, request)
    run_with = of_rules(rulebook)
    return [_report(design, run_with) for design in build_all(listed.ships, rulebook)]


def idle_rules(listed: Fleet, request: RuleSelection) -> list[str]:
    """The house rules that are off, though these designs give keys of theirs."""
    if listed.game is OGRE_NAVAL:
        return []
    rulebook = load_rulebook(FULL_THRUST, request)
    return sorted({key.rule for ship in listed.ships for key in vet(ship, rulebook)})


def _report(design: Design, run_with: RunWith) -> ShipReport:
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
        legal=not bill.problems,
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
        run_with=run_with,
    )
