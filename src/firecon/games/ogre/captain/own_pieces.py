"""The units, courses and places that a user's own naval captain sees. Each is a read-only copy."""

from typing import NamedTuple

from firecon.core.geometry import length
from firecon.core.mentions import plain
from firecon.core.own_captain import point_of
from firecon.games.ogre.battle.courses import Course
from firecon.games.ogre.battle.unit import Unit


class LastSeen(NamedTuple):
    """A hidden enemy."""

    design: str
    x: float
    y: float
    turns_ago: int


class SeenObjective(NamedTuple):
    """`side` must destroy `needed` of some units, or deliver that many to near a point."""

    side: str
    task: str
    needed: int
    x: float | None
    y: float | None
    within: float | None


class OnTheMap:
    def __init__(self, x: float, y: float) -> None:
        self._x = x
        self._y = y

    @property
    def x(self) -> float:
        return self._x

    @property
    def y(self) -> float:
        return self._y

    def range_to(self, other: object) -> float:
        """To anything with an `x` and a `y`, or to a pair of numbers."""
        x, y = (other._x, other._y) if isinstance(other, OnTheMap) else point_of(other)
        return length(x - self._x, y - self._y)


class SeenCourse(OnTheMap):
    """An order, and where it ends if no roll stops the unit."""

    def __init__(self, text: str, course: Course, x: float, y: float) -> None:
        super().__init__(x, y)
        self._text = text
        self._course = course

    @property
    def text(self) -> str:
        return self._text

    @property
    def path(self) -> tuple[tuple[float, float], ...]:
        return tuple(self._course.points)

    @property
    def then(self) -> str:
        """One of stop, dive, surface, ram and drop charges."""
        return self._course.then

    def __repr__(self) -> str:
        return f"<order {self._text}, to ({self._x:.1f}, {self._y:.1f})>"


class SeenUnit(OnTheMap):
    def __init__(self, unit: Unit, objective: bool) -> None:
        super().__init__(unit.x, unit.y)
        self._index = unit.index
        self._name = plain(unit.name)
        self._design = unit.design
        self._objective = objective
        self._move = unit.speed() if unit.can_move() else 0
        self._hull_left = unit.hull_left()
        self._attack = unit.power
        self._defence = unit.defence()
        self._reach = unit.reach
        self._submerged = unit.footing.submerged
        self._disabled = unit.is_disabled()

    @property
    def name(self) -> str:
        return self._name

    @property
    def mode(self) -> str:
        return self._design.gait.mode

    @property
    def points(self) -> int:
        return self._design.points

    @property
    def is_objective(self) -> bool:
        """Whether it is one of those to be destroyed or delivered."""
        return self._objective

    @property
    def move(self) -> int:
        """In inches, as its damage leaves it."""
        return self._move

    @property
    def hull(self) -> int:
        """The boxes or treads that it was built with, or 0 if one hit destroys it."""
        return self._design.hull

    @property
    def hull_left(self) -> int:
        return self._hull_left

    @property
    def attack(self) -> float:
        """The strength of all that it can fire in a turn."""
        return self._attack

    @property
    def defence(self) -> int:
        return self._defence

    @property
    def reach(self) -> float:
        """The range of its longest weapon that can still fire."""
        return self._reach

    @property
    def submerged(self) -> bool:
        return self._submerged

    @property
    def disabled(self) -> bool:
        return self._disabled

    def __repr__(self) -> str:
        return f"<{self._name} at ({self._x:.1f}, {self._y:.1f})>"
