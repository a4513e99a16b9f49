"""The state of one system on a record sheet."""

from typing import Any, Final

from firecon.games.fullthrust.arcs import offensive
from firecon.games.fullthrust.attack import Attack, Defence
from firecon.games.fullthrust.design.fitting import Fitting

NOBODY: Final = -1
A_MARKER: Final = -2  # what a fire control serves while it is busy with a missile

_NO_STOCK: Final[list[int]] = []
_MARKS: Final = (
    "lost",
    "wrecked",
    "spent",
    "used",
    "locked_on",
    "locked_by",
    "serves",
    "ready_on",
    "ace_lost",
    "balked",
)


class System:
    def __init__(self, index: int, fitting: Fitting, label: str, code: int) -> None:
        self.index = index
        self.fitting = fitting
        self.label = label
        self.code = code
        self.lost = 0  # stages
        self.wrecked = 0  # of the stages lost, those past repair
        self.spent = False
        self.used = False  # this turn
        self.locked_on = NOBODY  # the ship that a fire control must stay on this turn
        self.locked_by = ""  # the id of the rule that holds it there
        self.serves = NOBODY  # whom a fire control works for this turn, if not its own ship
        self.ready_on = 0  # the turn by which a bay's fighters are rearmed
        self.ace_lost = False  # a bay's ace was picked off ahead of his group
        self.balked = False  # a bay's turkeys failed their last morale roll
        self.stock = list(fitting.stock) if len(fitting.stock) > 0 else _NO_STOCK

    def stages_left(self) -> int:
        return self.fitting.stages - self.lost

    def works(self) -> bool:
        return self.lost < self.fitting.stages and not self.spent

    def idle(self) -> bool:
        """Whether it has been given no job this turn."""
        return not self.used and self.locked_on == NOBODY and self.serves == NOBODY

    def stand_down(self) -> None:
        self.used = False
        self.locked_on, self.locked_by, self.serves = NOBODY, "", NOBODY

    def attack(self) -> Attack:
        attack = self.fitting.attack
        assert attack is not None
        return attack

    def defence(self) -> Defence:
        defence = self.fitting.defence
        assert defence is not None
        return defence

    def fire_arcs(self) -> int:
        """The arcs through which a gun may fire at ships."""
        return self.fitting.arcs if self.attack().fires_aft else offensive(self.fitting.arcs)

    def copy_marks(self, other: "System") -> None:
        self.lost, self.wrecked, self.spent = other.lost, other.wrecked, other.spent
        self.used, self.serves, self.ready_on = other.used, other.serves, other.ready_on
        self.locked_on, self.locked_by = other.locked_on, other.locked_by
        self.ace_lost, self.balked = other.ace_lost, other.balked
        if len(other.stock) > 0:
            self.stock = list(other.stock)

    def to_json(self) -> dict[str, Any]:
        """Only the marks in which it differs from new."""
        new = System(self.index, self.fitting, self.label, self.code)
        marks = {k: getattr(self, k) for k in _MARKS if getattr(self, k) != getattr(new, k)}
        return marks if self.stock == new.stock else marks | {"stock": list(self.stock)}

    def restore(self, saved: dict[str, Any]) -> None:
        for name in _MARKS:
            setattr(self, name, saved.get(name, getattr(self, name)))
        self.stock = list(saved.get("stock", self.stock))
