"""Dividing the fire controls on one target between torpedoes and other weapons (FX-Q-1)."""

from firecon.core.rules.hooks import Shift
from firecon.games.fullthrust.battle.controls import better
from firecon.games.fullthrust.battle.system import System


def fires_apart(gun: System) -> bool:
    attack = gun.attack()
    return attack.own_fire_control and attack.needs_fire_control


class Direction:
    """The shifts of the fire controls that direct guns that fire apart, and of the rest."""

    def __init__(self, shared: list[Shift], apart: list[Shift]) -> None:
        self._shared = shared
        self._apart = apart

    def controls(self, gun: System) -> list[Shift]:
        return self._apart if fires_apart(gun) else self._shared

    def shift(self, gun: System) -> Shift | None:
        best: Shift | None = None
        for shift in self.controls(gun):
            best = better(best, shift)
        return best


def directions(guns: list[System], shifts: list[Shift]) -> list[Direction]:
    """The ways worth trying: if both kinds of gun fire, either may have the best fire control."""
    apart = others = False
    for gun in guns:
        if fires_apart(gun):
            apart = True
        elif gun.attack().needs_fire_control:
            others = True
    if not (apart and others):
        return [Direction(shifts, shifts)]
    ranked = sorted(shifts, key=lambda shift: -shift.amount)
    return [Direction(ranked[:1] + ranked[2:], ranked[1:2]), Direction(ranked[1:], ranked[:1])]
