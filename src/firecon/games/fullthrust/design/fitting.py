"""A finished design and its systems. Nothing here changes during a battle."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Final

from firecon.core.scoring import Die
from firecon.games.fullthrust.arcs import ALL_ARCS
from firecon.games.fullthrust.attack import Attack, Defence, MissileBuild, Warhead
from firecon.games.fullthrust.design.bill import Bill

# The jobs that the base game gives to systems other than weapons.
DRIVE: Final = "drive"
FIRE_CONTROL: Final = "fire-control"
ADFC: Final = "adfc"
SCREEN: Final = "screen"
MAGAZINE: Final = "magazine"
BAY: Final = "bay"
MISSILE: Final = "missile"
SENSORS: Final = "sensors"
FTL: Final = "ftl"

# FX-FTR-9: who flies a fighter group.
STANDARD_PILOTS: Final = "standard"
ACE: Final = "ace"
TURKEY: Final = "turkey"
PILOT_QUALITIES: Final = (STANDARD_PILOTS, ACE, TURKEY)

NO_MAGAZINE: Final = -1
STANDARD_SENSORS: Final = 3


@dataclass(frozen=True, kw_only=True)
class Launcher:
    """What a salvo launcher or rack throws. It fires only loads of its own `size`."""

    title: str
    size: str
    missiles: int
    mass: int
    problems: tuple[str, ...] = ()  # why it is illegal


@dataclass(frozen=True, kw_only=True, eq=False)
class Load:
    """One salvo in a magazine or rack."""

    name: str
    size: str
    range_mu: float
    warhead: Warhead
    mass_share: Fraction  # of its launcher's mass
    cost_factor: Fraction = Fraction(1)
    for_ships: bool = True  # as against a load that only shoots at markers
    traits: dict[str, int] = field(default_factory=dict)  # a house rule's own numbers


@dataclass(frozen=True, kw_only=True, eq=False)
class Fitting:
    """One system on the record sheet."""

    type: str
    title: str
    role: str = ""
    rank: int = 0  # its class, if it has one
    mass: int = 0
    points: Fraction = Fraction(0)
    arcs: int = ALL_ARCS
    attack: Attack | None = None
    defence: Defence | None = None
    one_shot: bool = False
    launcher: Launcher | None = None
    missile: MissileBuild | None = None
    magazine: int = NO_MAGAZINE  # the system that feeds a launcher; a rack feeds itself
    loads: tuple[Load, ...] = ()
    stock: tuple[int, ...] = ()  # how many of each load, or a bay's fighters
    pilots: str = STANDARD_PILOTS  # of a bay's fighters
    stages: int = 1  # failures that it takes to knock it out
    stages_lost: Die | None = None  # rolled on a failure, where one can cost several stages
    repairs_a_turn: int = 1
    can_be_named: bool = True  # by a needle beam
    protects: float = 0.0  # the share of a ship's worth that the computer puts on each stage
    house_rule: str = ""  # the rule that put it here, if any
    rule_id: str = ""
    traits: dict[str, int] = field(default_factory=dict)  # a house rule's own numbers


@dataclass(frozen=True)
class HoldSpace:
    """All of a ship's space of one kind, such as cargo (FX-BAY-2)."""

    title: str
    holds: tuple[int, ...]  # the mass of each, in the order in which they are lost


@dataclass(frozen=True, kw_only=True, eq=False)
class Design:
    name: str
    ship_class: str
    mass: int
    hull: int
    armour: int  # in all its layers
    armour_layers: tuple[int, ...]  # innermost first
    thrust: int
    advanced_drive: bool
    civilian: bool
    sensors: int
    carrier: bool
    fighters: int  # in all its bays
    drones: int
    row_ends: tuple[int, ...]  # the hull box that ends each row
    crew_boxes: tuple[int, ...]  # the hull box that each crew factor sits on
    hold_spaces: tuple[HoldSpace, ...]
    fittings: tuple[Fitting, ...]
    labels: tuple[str, ...]  # what the log calls each fitting
    codes: tuple[int, ...]  # each fitting's own dice, whatever else is fitted
    bill: Bill
