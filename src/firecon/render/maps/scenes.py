"""What a map shows of a battle, in the table's own units."""

from dataclasses import dataclass, field

Spot = tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class MapPiece:
    """A ship or a unit, at one moment."""

    name: str
    side: int
    at: Spot
    shape: str  # "ship", "vehicle" or "fixed"
    state: str  # "afloat", "submerged", "destroyed", "left" or "waiting"
    harmed: bool
    heading: float | None = None  # in degrees clockwise from up, if its game has courses
    objective: bool = False  # the other side must destroy it


@dataclass(frozen=True)
class Marker:
    kind: str  # "fighters", "missile" or "salvo"
    side: int
    at: Spot


@dataclass(frozen=True)
class Feature:
    """Terrain or an objective: rings to fill, or with a `width` lines to draw so wide."""

    kind: str
    outlines: list[list[Spot]]
    width: float = 0.0


@dataclass(frozen=True)
class MapScene:
    """The table between two turns. `changes` are what the battle has done to the terrain."""

    pieces: list[MapPiece]
    markers: list[Marker] = field(default_factory=list)
    changes: list[Feature] = field(default_factory=list)


@dataclass(frozen=True)
class KeyEntry:
    """A line of the map's key."""

    words: str
    shape: str = "ship"
    state: str = "afloat"


@dataclass(frozen=True)
class Setting:
    """The table, and how the game's pieces look on it."""

    width: float
    height: float
    unit: str
    ground: str  # the map's colours: "space", "sea", or any other word for plain ones
    features: list[Feature] = field(default_factory=list)
    task: str = ""
    ship_outline: str = "M0-11 7.5 9 0 4.5-7.5 9Z"  # an SVG path, in pixels, that points up
    key: tuple[KeyEntry, ...] = ()  # for the shapes and states that are the game's own
