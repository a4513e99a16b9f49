"""One unit, alone on a map but for an enemy too far off to matter."""

import pytest

from tests.games.ogre.board import RIV, Board, box, unit
from tests.table import of_kind, refused

DEEP = {"mode": "sea", "size": 12, "draft": "deep", "move": 8, "hull": 24}
DRY = {"land": [box(0, 0, 90, 90)]}
COAST = {"land": [box(20, 0, 60, 90)]}


class Trial(Board):
    def __init__(self, kind, at, chart=None, others=(), plan=None, **figures):
        ours = [unit("Unit", at, kind, **figures), *others]
        super().__init__(ours, [unit("Foe", (99, 99), RIV)], map=chart or {}, **(plan or {}))

    @property
    def unit(self):
        return self["Unit"]

    def go(self, *points, dice=(), step="movement 1"):
        """One course, and where it leaves the unit."""
        self.move("Unit", list(points), dice=dice, step=step)
        return self.where()

    def where(self):
        """A unit is put a hundredth of an inch to one side of a line that stops it."""
        return pytest.approx((self.unit.x, self.unit.y), abs=0.011)

    def cannot_go(self, rule, *points, step="movement 1"):
        before = self.battle.clone()
        with refused(rule):
            self.go(*points, step=step)
        self.battle = before
        return True

    def goes_just(self, inches, rule, dice=(), step="movement 1"):
        """To the right, that far and no further."""
        x, y = self.unit.x, self.unit.y
        assert self.cannot_go(rule, (x + inches + 0.02, y), step=step)
        return self.go((x + inches, y), dice=dice, step=step) == (x + inches, y)

    def is_asked(self, step, dice=()):
        self.asked.clear()
        self.move("Unit", dice=dice, step=step)
        return any(d.topic == "move" and d.mover is self.unit for d in self.asked)

    def last_move(self):
        return of_kind(self.log, "moved")[-1]["text"]


def then(action, *points):
    return {"path": [list(point) for point in points], "then": action}
