"""The design that a side supposes for a ship whose record sheet it cannot read."""

from typing import Any

from firecon.core.validation.forms import validate
from firecon.games.fullthrust.battle.knowledge import DRIVES, MASS, SYSTEMS
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.design.fitting import SCREEN, Design
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.building import build

ESCORT, CRUISER, CAPITAL = "escort", "cruiser", "capital ship"

_USUAL = {ESCORT: (25, 6, 0), CRUISER: (70, 4, 0), CAPITAL: (150, 4, 1)}  # mass, thrust, screens
_MOST_OF_A_KIND = 50


class Guesswork:
    """Call it with a design, and how well it is known, for a stand-in's design and points."""

    def __init__(self, rulebook: Rulebook, points: str) -> None:
        self._rulebook = rulebook
        self._points = points
        self._made: dict[tuple[Design, int], tuple[Design, int]] = {}

    def __call__(self, design: Design, level: int) -> tuple[Design, int]:
        made = self._made.get((design, level))
        if made is None:
            guess = design if level >= SYSTEMS else self._from_outside(design, level)
            made = self._made[design, level] = guess, getattr(guess.bill, self._points)
        return made

    def _from_outside(self, design: Design, level: int) -> Design:
        sensors = self._rulebook.tables.sensors
        size = ESCORT if design.mass <= sensors.escort_mass else CRUISER
        size = CAPITAL if design.mass > sensors.cruiser_mass else size
        mass, thrust, screens = _USUAL[size]
        if level >= MASS:
            mass = design.mass
        if level >= DRIVES:
            thrust, screens = design.thrust, sum(f.role == SCREEN for f in design.fittings)
        civilian = level >= MASS and design.civilian
        advanced = level >= DRIVES and design.advanced_drive
        return _typical(self._rulebook, size, mass, thrust, screens, civilian, advanced)


def decoy_design(rulebook: Rulebook) -> Design:
    """FT-DEC-1: it reads as an escort, and moves like one."""
    return _typical(rulebook, ESCORT, *_USUAL[ESCORT], civilian=False, advanced=False)


def _typical(
    rulebook: Rulebook,
    size: str,
    mass: int,
    thrust: int,
    screens: int,
    civilian: bool,
    advanced: bool,
) -> Design:
    written = {
        "name": size.capitalize(),
        "class": size,
        "mass": mass,
        "hull": max(1, mass * 3 // 10),
        "thrust": thrust,
        "advanced_drive": advanced,
        "civilian": civilian,
        "systems": beams_for(mass // 5 if civilian else mass, screens),
    }
    return build(validate(Blueprint, written), rulebook)


def beams_for(armed: int, screens: int) -> list[dict[str, Any]]:
    """The systems of a plain warship whose mass is `armed`."""
    counts: list[tuple[dict[str, Any], int]] = [
        ({"type": "beam", "class": 3, "arcs": ["FP", "F", "FS"]}, armed // 60),
        ({"type": "beam", "class": 2}, armed // 22),
        ({"type": "beam", "class": 1}, 1),
        ({"type": "pds"}, 1 + armed // 45),
        ({"type": "fire-control"}, 1 + armed // 60),
        ({"type": "screen"}, screens),
    ]
    return [entry | {"count": min(n, _MOST_OF_A_KIND)} for entry, n in counts if n]
