"""A finished design. Nothing here changes during a battle."""

from dataclasses import dataclass
from typing import Final

RIV: Final = "riv"
SEA: Final = "sea"
SUB: Final = "sub"
GEV: Final = "gev"
HEAVY_TANK: Final = "heavy-tank"
LIGHT_TANK: Final = "light-tank"
OGRE: Final = "ogre"
INFANTRY: Final = "infantry"
MARINES: Final = "marines"
FIXED: Final = "fixed"
BUILDING: Final = "building"
MODES: Final = (
    RIV,
    SEA,
    SUB,
    GEV,
    HEAVY_TANK,
    LIGHT_TANK,
    OGRE,
    INFANTRY,
    MARINES,
    FIXED,
    BUILDING,
)
NAVAL_MODES: Final = (RIV, SEA, SUB, GEV)
BRIDGE: Final = "bridge"  # which only a map can give

SEAGOING_SIZE: Final = 10

GUN: Final = "gun"
MISSILE: Final = "missile"
TORPEDO: Final = "torpedo"
DEPTH_CHARGE: Final = "depth-charge"
CRUISE_MISSILE: Final = "cruise-missile"
ANTIPERSONNEL: Final = "antipersonnel"
LASER: Final = "laser"
TOWER_LASER: Final = "tower-laser"
ROUNDS: Final = (MISSILE, TORPEDO, DEPTH_CHARGE, CRUISE_MISSILE)
WEAPON_KINDS: Final = (GUN, *ROUNDS, ANTIPERSONNEL, LASER, TOWER_LASER)

# Where a launcher's rounds are: in the ship's magazine, in its own, or just the one in it.
POOLED: Final = "pooled"
OWN: Final = "own"
SINGLE: Final = "single"
FEEDS: Final = (POOLED, OWN, SINGLE)

NO_MAGAZINE: Final = -1

# What odds can be asked against, beside stock units and named weapons.
HULL: Final = "hull"
TREADS: Final = "treads"
MOUNT: Final = "weapon"
BOAT: Final = "boat"
PARTS: Final = (HULL, TREADS, MOUNT, BOAT)


class Weapon:
    """The one profile that battle, odds and captain all read."""

    def __init__(
        self,
        name: str,
        kind: str,
        attack: int,
        range: float,
        at_submerged: float,
        at_gev: float,
        intercepts_on: int,
    ) -> None:
        self.name = name
        self.attack = attack
        self.range = range
        self.at_submerged = at_submerged
        self.at_gev = at_gev
        self.intercepts_on = intercepts_on
        self.missile = kind == MISSILE
        self.torpedo = kind == TORPEDO
        self.depth_charge = kind == DEPTH_CHARGE
        self.cruise_missile = kind == CRUISE_MISSILE
        self.antipersonnel = kind == ANTIPERSONNEL
        self.laser = kind in (LASER, TOWER_LASER)
        self.tower = kind == TOWER_LASER
        self.aimed = not (self.depth_charge or self.cruise_missile)  # at a unit, in the fire phase


@dataclass(frozen=True, kw_only=True, eq=False)
class NavalFitting:
    """One type of mount on a design."""

    name: str
    weapon: Weapon
    defence: int
    hundredths: int = 0  # of a point, when it is destroyed
    round_hundredths: int = 0  # for each of its rounds that is gone (OG-VIC-1)
    one_shot: bool = False
    all_at_once: bool = False  # it may empty its magazine, and takes it along when destroyed
    under_water: bool = False  # it can fire submerged


@dataclass(frozen=True, kw_only=True)
class NavalBillLine:
    """A line of a unit's bill. Space and points are for all `count` together."""

    name: str
    count: int
    space: float
    points: float


class Gait:
    """All that terrain asks of a unit. Units that share one share a route graph."""

    def __init__(
        self, mode: str, size: int, clearance: float, breaks_ice: bool, sticks: bool
    ) -> None:
        self.mode = mode
        self.size = size
        self.clearance = clearance  # from the shore
        self.breaks_ice = breaks_ice
        self.sticks = sticks  # in streams
        self.vessel = mode in (RIV, SEA, SUB)
        self.submarine = mode == SUB
        self.gev = mode == GEV
        self.ogre = mode == OGRE
        self.tank = mode in (HEAVY_TANK, LIGHT_TANK)
        self.light = mode in (GEV, LIGHT_TANK)
        self.on_foot = mode in (INFANTRY, MARINES)
        self.marines = mode == MARINES
        self.building = mode == BUILDING
        self.bridge = mode == BRIDGE


@dataclass(frozen=True, kw_only=True, eq=False)
class NavalDesign:
    name: str
    unit_class: str = ""
    gait: Gait
    draft: str = ""
    move: int = 0
    second_move: int = 0
    hull: int = 0  # or treads or structure points; 0 for a unit that one X destroys
    defence: int = 0
    squads: int = 1
    fittings: tuple[NavalFitting, ...] = ()  # one for each mount
    labels: tuple[str, ...] = ()  # what the log calls each mount
    codes: tuple[int, ...] = ()  # each mount's own dice, whatever else is fitted
    feeds: tuple[int, ...] = ()  # each mount's magazine
    rounds: tuple[int, ...] = ()  # in each magazine
    points: int = 0
    box_hundredths: int = 0  # of a point, for each hull box lost
    lines: tuple[NavalBillLine, ...] = ()
    space_limit: int | None = None  # a land unit has none
    problems: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()

    def body_name(self) -> str:
        return "treads" if self.gait.ogre else "structure" if self.gait.building else "hull"
