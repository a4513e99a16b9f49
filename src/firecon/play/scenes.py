"""What a player is shown of a battle. Lengths are the table's own, and y runs up from 0."""

from dataclasses import dataclass, field

from firecon.render.maps.scenes import Feature, Spot

PieceId = str  # it lasts all game, and says nothing of what the piece is


@dataclass(frozen=True, kw_only=True)
class Piece:
    """A ship, unit, marker or contact, with no more than its viewer may know.

    `shape` is ship, vehicle, fixed, bogey, contact (where a hidden unit was last seen), fighters,
    missile or salvo. `state` is afloat, submerged, destroyed or left.
    """

    id: PieceId
    side: int
    name: str
    shape: str
    at: Spot
    state: str = "afloat"
    heading: float | None = None  # in degrees clockwise from up
    speed: float | None = None  # how far it would go in a turn
    size: float = 1.0  # how big to draw it: 1 is a destroyer
    count: int | None = None  # of a marker's missiles or fighters
    target: PieceId | None = None  # that a marker is attacking, or a ship is tracking
    hull_left: float | None = None  # as a share, if that is known
    objective: bool = False
    notes: list[str] = field(default_factory=list)  # such as "course 3, velocity 6"
    plan: list[Spot] = field(default_factory=list)  # the path of its own side's written order
    drift: list[Spot] = field(default_factory=list)  # the path of its next move, with no order


@dataclass(frozen=True, kw_only=True)
class Scene:
    """`features` are what the battle has done to the terrain, and `notes` such as the weather."""

    pieces: list[Piece]
    features: list[Feature] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Zone:
    """A circle, or with `bearings` the sector clockwise from the first to the second."""

    at: Spot
    radius: float
    bearings: tuple[float, float] | None = None  # in degrees clockwise from up
    label: str = ""


@dataclass(frozen=True, kw_only=True)
class Detail:
    """All about one piece. Its `bands` are as a chosen target changes them, and `notes` say why.

    A band's label is as in "class 2 beam: 1 die to 24 MU", so that one weapon's can share a line.
    """

    sheet: str | None = None  # SVG, with its damage marked
    arcs: list[Zone] = field(default_factory=list)
    bands: list[Zone] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class LogLine:
    """A line of the log."""

    turn: int
    rule: str
    text: str
