"""The state of one system on a record sheet."""

from typing import Final

from firecon.core.marks import MarkList
from firecon.games.fullthrust.amendments import AmendedArcs
from firecon.games.fullthrust.arcs import offensive
from firecon.games.fullthrust.attack import Attack, Defence
from firecon.games.fullthrust.design.fitting import Fitting

NOBODY: Final = -1
A_MARKER: Final = -2  # what a fire control serves while it is busy with a missile

_NO_STOCK: Final[list[int]] = []


class SystemMarks:
    lost: int = 0  # stages
    wrecked: int = 0  # of the stages lost, those past repair
    needled: int = 0  # needle hits that have yet to take effect
    spent: bool = False
    used: bool = False  # this turn
    locked_on: int = NOBODY  # the ship that a fire control must stay on this turn
    locked_by: str = ""  # the id of the rule that holds it there
    serves: int = NOBODY  # whom a fire control works for this turn, if not its own ship
    ready_on: int = 0  # the turn by which a bay's fighters are rearmed
    ace_lost: bool = False  # a bay's ace was picked off ahead of his group
    balked: bool = False  # a bay's turkeys failed their last morale roll
    stock: list[int] = _NO_STOCK  # what is left of each load


SYSTEM_MARKS: Final = MarkList(SystemMarks)


class System(SystemMarks):
    def __init__(self, index: int, fitting: Fitting, label: str, code: int) -> None:
        self.index = index
        self.fitting = fitting
        self.label = label
        self.code = code
        self.amended_arcs: AmendedArcs | None = None  # by house rules
        self._fire_arcs = 0 if fitting.attack is None else self.printed_arcs()
        if len(fitting.stock) > 0:
            self.stock = list(fitting.stock)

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
        return self._fire_arcs

    def amend_arcs(self, amended: AmendedArcs | None) -> None:
        self.amended_arcs = amended
        self._fire_arcs = self.printed_arcs() if amended is None else amended.arcs

    def printed_arcs(self) -> int:
        return self.fitting.arcs if self.attack().fires_aft else offensive(self.fitting.arcs)

    def to_json(self) -> dict[str, object]:
        return SYSTEM_MARKS.changes(self, System(self.index, self.fitting, self.label, self.code))
