"""Everything that moves like a ship in one scenario: the ships, and then their decoys."""

from collections import Counter
from dataclasses import dataclass

from firecon.core.validation.errors import InputError
from firecon.core.validation.limits import MOST_SHIPS
from firecon.core.validation.names import named_by_side, numbered
from firecon.games.fullthrust.battle.guesswork import decoy_design
from firecon.games.fullthrust.battle.ship import WAITING, Ship
from firecon.games.fullthrust.design.fitting import FTL, Design
from firecon.games.fullthrust.plan import Plan
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.building import build_all

_UNITS_A_SIDE = 1_000_000


@dataclass(frozen=True, kw_only=True)
class ListedShip:
    side: int
    number: int  # picks its dice, whatever ships the other sides bring
    name: str
    design: Design
    points: int = 0
    arrives: int = 0
    decoy: bool = False
    missile: tuple[int, int] | None = None  # for a decoy that is one: its ship and system

    def new_ship(self, index: int, rulebook: Rulebook) -> Ship:
        ship = Ship(index, self.number, self.side, self.name, self.design, rulebook)
        ship.points, ship.decoy = self.points, self.decoy
        if self.arrives or self.missile:
            ship.leave_play(WAITING)
        return ship


def list_ships(plan: Plan, rulebook: Rulebook) -> list[ListedShip]:
    places = [(n, place) for n, side in enumerate(plan.sides) for place in range(len(side.ships))]
    designs = build_all([ship for side in plan.sides for ship in side.ships], rulebook)
    owners = [plan.sides[side].name for side, _ in places]
    names = named_by_side(owners, [design.name for design in designs])
    return [
        ListedShip(
            side=side,
            number=side * _UNITS_A_SIDE + place,
            name=name,
            design=design,
            points=getattr(design.bill, plan.victory.points),
            arrives=_arrival(plan, side, place, name, design),
        )
        for (side, place), name, design in zip(places, names, designs, strict=True)
    ]


def list_decoys(ships: list[ListedShip], rulebook: Rulebook) -> list[ListedShip]:
    """One for each drone, and for each missile that can pass for a ship."""
    wanted = [
        (ship, None if system is None else (index, system))
        for index, ship in enumerate(ships)
        for system in _decoys_of(ship.design)
    ]
    if not wanted:
        return []
    [(side, most)] = Counter(ship.side for ship, _ in wanted).most_common(1)
    if most > MOST_SHIPS:
        raise InputError(
            f"{most} decoys are too many.", "sides", side, remedy=f"Use {MOST_SHIPS} at most."
        )
    design = decoy_design(rulebook)
    names = decoy_names([ship.name for ship in ships], [ship.design for ship in ships])
    return [
        ListedShip(
            side=ship.side,
            number=(ship.side + 1) * _UNITS_A_SIDE - 1 - place,
            name=names[place],
            design=design,
            points=design.bill.npv if missile else 0,  # to an enemy whose scan it deceives
            arrives=0 if missile else ship.arrives,
            decoy=True,
            missile=missile,
        )
        for place, (ship, missile) in enumerate(wanted)
    ]


def decoy_names(owners: list[str], designs: list[Design]) -> list[str]:
    return numbered(
        f"{owner}'s {'drone' if system is None else 'escort'}"
        for owner, design in zip(owners, designs, strict=True)
        for system in _decoys_of(design)
    )


def _decoys_of(design: Design) -> list[int | None]:
    """None for each drone, and then the index of each missile that can pass for a ship."""
    missiles = [n for n, each in enumerate(design.fittings) if each.missile and each.missile.decoy]
    return [*[None] * design.drones, *missiles]


def _arrival(plan: Plan, side: int, place: int, name: str, design: Design) -> int:
    positions = plan.sides[side].positions
    turn = (positions[place % len(positions)].arrives or 0) if positions else 0
    where = ("positions", plan.sides[side].name, "arrives")
    if turn > plan.turns:
        raise InputError(
            f"turn {turn} is after the last.", *where, remedy=f"Use {plan.turns} or less."
        )
    if turn and not any(fitting.role == FTL for fitting in design.fittings):
        raise InputError(
            f"{name} has no FTL drive.", *where, remedy="Fit one, or start it on the table."
        )
    return turn
