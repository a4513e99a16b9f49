"""What the ground at a point is to one kind of unit (ON-7 to ON-9, OG-WAT, OG-TER, OG-ICE-1)."""

from typing import Final

from firecon.games.ogre.design.design import SEAGOING_SIZE, Gait
from firecon.games.ogre.maps.chart import LAND, STREAM, SWAMP, WATER, Terrain

FOOTINGS: Final[dict[str, "Footing"]] = {}


class Footing:
    """`name` follows "it is", and `rule` is the one that makes it matter.

    A `risky` footing calls for a roll, and a `fatal` one destroys a unit that comes to it.
    """

    def __init__(self, name: str, rule: str, traits: str) -> None:
        self.name = name
        self.rule = rule
        self.barred = "barred" in traits
        self.slow = "slow" in traits
        self.risky = "risky" in traits
        self.fatal = "fatal" in traits
        self.submerged = "submerged" in traits
        self.wet = self.submerged or "wet" in traits
        self.ashore = "ashore" in traits
        self._by_size = "by size" in traits
        FOOTINGS[name] = self

    def rule_for(self, gait: Gait) -> str:
        """What ON-7 says of a river craft, ON-8 may say of a ship."""
        return "ON-8" if self._by_size and gait.size >= SEAGOING_SIZE else self.rule


AFLOAT: Final = Footing("on open water", "", "wet")
AT_PIER: Final = Footing("alongside a pier", "ON-8", "wet")
UNDER_BRIDGE: Final = Footing("under a bridge", "ON-7", "wet, by size")
IN_STREAM: Final = Footing("in a stream", "ON-7", "wet")
SCRAPING: Final = Footing("in a stream, at half rate", "ON-7", "wet slow risky")
BREAKING_ICE: Final = Footing("breaking ice, at half rate", "ON-7", "wet slow, by size")
DIVED: Final = Footing("submerged", "", "submerged")
UNDER_ICE: Final = Footing("under ice", "ON-9", "submerged")
ON_SEABED: Final = Footing("on the bottom, at half rate", "OG-WAT-1", "submerged slow")
THROUGH_ICE: Final = Footing("through the ice, at half rate", "OG-ICE-1", "submerged slow")
WADING: Final = Footing("wading, at half rate", "OG-WAT-3", "wet slow")
SWIMMING: Final = Footing("swimming", "OG-WAT-3", "wet")
ON_LAND: Final = Footing("on land", "", "ashore")
ON_BRIDGE: Final = Footing("on a bridge", "OG-TER-3", "ashore")
FORDING: Final = Footing("crossing a stream", "OG-TER-1", "ashore")
MIRED: Final = Footing("in swamp, at half rate", "OG-TER-2", "ashore slow risky")
IN_COVER: Final = Footing("in swamp", "OG-TER-2", "ashore")
ON_ICE: Final = Footing("on ice", "OG-ICE-1", "")
ON_THIN_ICE: Final = Footing("on ice too thin for it", "OG-ICE-1", "fatal")

OFF_TABLE: Final = Footing("off the table", "OG-TURN-3", "barred")
AGROUND: Final = Footing("on land, where no vessel may go", "ON-7", "barred")
STRANDED: Final = Footing("out of the water, where no ship may go", "ON-8", "barred")
BEACHED: Final = Footing("out of the water, where no submarine may go", "ON-9", "barred")
IN_SHOALS: Final = Footing("too near the shore for its draft", "ON-8", "barred")
DIVED_IN_STREAM: Final = Footing("submerged in a stream", "ON-9", "barred")
LOW_BRIDGE: Final = Footing("under a bridge too low for it", "ON-7", "barred, by size")
ICEBOUND: Final = Footing("in ice that it cannot break", "ON-7", "barred")
DROWNED: Final = Footing("in water, where it cannot go", "OG-WAT-1", "barred")
IN_CRATER: Final = Footing("in a crater", "OG-CM-3", "barred")


def footing_at(terrain: Terrain, gait: Gait, below: bool, x: float, y: float) -> Footing:
    """`below` is whether a submarine has dived, or any other unit comes from the water."""
    ground = terrain.chart.ground_at(x, y)
    if ground != WATER and terrain.cratered(x, y):
        return IN_CRATER
    if gait.vessel:
        return _sailing(terrain, gait, below and gait.submarine, ground, x, y)
    if (ground != WATER or not below) and terrain.bridge_at(x, y) is not None:
        return ON_BRIDGE
    if ground == WATER:
        return _over_water(gait, below, terrain.ice_at(x, y))
    if ground == SWAMP:
        return IN_COVER if gait.on_foot else MIRED
    return FORDING if ground == STREAM and gait.light else ON_LAND


def stops_a_gev(terrain: Terrain, before: Footing, after: Footing, x: float, y: float) -> bool:
    """OG-GEV-2: whether a change of footing at a point is a shoreline with no beach."""
    return before.ashore != after.ashore and not terrain.chart.beaches.holds(x, y)


def _sailing(terrain: Terrain, gait: Gait, dived: bool, ground: int, x: float, y: float) -> Footing:
    chart = terrain.chart
    if gait.size >= SEAGOING_SIZE and ground != WATER:
        return BEACHED if gait.submarine else STRANDED
    if ground == LAND or ground == SWAMP:  # noqa: SIM109 - faster compiled
        return BEACHED if gait.submarine else AGROUND
    berthed = gait.clearance > 0.0 and chart.too_shallow(x, y, gait.clearance)
    if berthed and not chart.piers.holds(x, y):
        return IN_SHOALS
    ice = terrain.ice_at(x, y)
    if dived:
        return DIVED_IN_STREAM if ground == STREAM else UNDER_ICE if ice > 0 else DIVED
    bridge = terrain.bridge_at(x, y)
    if bridge is not None and gait.size > bridge.clears:
        return LOW_BRIDGE
    if ground == STREAM:
        return SCRAPING if gait.sticks else IN_STREAM
    if ice > 0:
        return BREAKING_ICE if gait.breaks_ice else ICEBOUND
    return UNDER_BRIDGE if bridge is not None else AT_PIER if berthed else AFLOAT


def _over_water(gait: Gait, below: bool, ice: int) -> Footing:
    if ice > 0 and (gait.gev or gait.on_foot or (gait.size < ice and not below)):
        return ON_ICE
    if gait.gev:
        return AFLOAT
    if gait.on_foot:
        return SWIMMING if gait.marines else WADING
    if gait.ogre:
        return THROUGH_ICE if ice > 0 and not below else ON_SEABED
    return ON_THIN_ICE if ice > 0 else DROWNED
