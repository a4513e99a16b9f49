"""The parts of a missile, and putting them together (MM-1)."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from firecon.core.scoring import chance_of
from firecon.core.validation.errors import within
from firecon.core.validation.names import counted, match, tallied
from firecon.games.fullthrust.houserules.modular_missiles.battle.build import (
    MARKER,
    NORMAL,
    SENTIENT,
    UNGUIDED,
    JumpWarhead,
    ModularBuild,
)
from firecon.games.fullthrust.tables import Jumps, Tables

FTL, DECOY = "ftl", "decoy"
MOST_MASS = 5


@dataclass(frozen=True)
class MissilePart:
    """Halves are exact as floats."""

    mass: float
    points: float


@dataclass(frozen=True)
class Drive(MissilePart):
    fast: bool
    agile: bool
    turns_a_tank: int


_PLAIN = MissilePart(0.5, 1.5)

TANK = _PLAIN
WARHEADS = {
    NORMAL: _PLAIN,
    "emp": _PLAIN,
    "needle": _PLAIN,
    FTL: MissilePart(0.5, 5),
    DECOY: MissilePart(0.5, 12.5),
}
DRIVES = {
    NORMAL: Drive(0.5, 1.5, fast=False, agile=False, turns_a_tank=3),
    "fast": Drive(1, 4.5, fast=True, agile=False, turns_a_tank=1),
    "agile": Drive(1, 4.5, fast=False, agile=True, turns_a_tank=2),
    "fast-agile": Drive(1.5, 10, fast=True, agile=True, turns_a_tank=1),
}
GUIDANCE = {
    NORMAL: _PLAIN,
    UNGUIDED: MissilePart(0, 0),
    SENTIENT: MissilePart(1, 4),
}


@dataclass(frozen=True)
class Recipe:
    """A missile's parts, by their proper names, with the warheads in the order of the list."""

    drive: str = NORMAL
    fuel: int = 1
    guidance: str = NORMAL
    warheads: tuple[str, ...] = (NORMAL,)

    @cached_property
    def bill(self) -> list[tuple[str, int, MissilePart]]:
        """The name, number and price of each kind of part."""
        guidance = "no" if self.guidance == UNGUIDED else self.guidance
        return [
            (f"{self.drive} drive", 1, DRIVES[self.drive]),
            ("fuel tank", self.fuel, TANK),
            (f"{guidance} guidance", 1, GUIDANCE[self.guidance]),
            *((f"{name} warhead", n, WARHEADS[name]) for name, n in Counter(self.warheads).items()),
        ]

    @cached_property
    def mass(self) -> float:
        """Before it is rounded up, as are its `points`."""
        return sum(count * part.mass for _, count, part in self.bill)

    @cached_property
    def points(self) -> float:
        return sum(count * part.points for _, count, part in self.bill)

    @property
    def title(self) -> str:
        """It leaves out whatever is as in a More Thrust missile."""
        details = [
            "" if self.drive == NORMAL else self.drive,
            "" if self.fuel == 1 else counted(self.fuel, "tank"),
            {NORMAL: "", UNGUIDED: "unguided"}.get(self.guidance, self.guidance),
            "" if self.warheads == (NORMAL,) else tallied(self.warheads),
        ]
        return f"missile ({', '.join(filter(None, details))})" if any(details) else "missile"


def read_recipe(drive: str, fuel: int, guidance: str, warheads: Sequence[str]) -> Recipe:
    with within("drive"):
        drive = match(drive, DRIVES, "drive")
    with within("guidance"):
        guidance = match(guidance, GUIDANCE, "guidance")
    with within("warhead"):
        names = [match(warhead, WARHEADS, "warhead") for warhead in warheads]
    return Recipe(drive, fuel, guidance, tuple(sorted(names, key=list(WARHEADS).index)))


def assemble(recipe: Recipe, tables: Tables, reveal_mu: float) -> ModularBuild:
    """An illegal missile is still built, with its problems."""
    drive, standard = DRIVES[recipe.drive], tables.missiles.standard
    payload = [tables.missiles.warheads[n] for n in recipe.warheads if n not in (FTL, DECOY)]
    jumps = [_jump(earlier, tables.jumps) for earlier in range(recipe.warheads.count(FTL))]
    return ModularBuild(
        title=recipe.title,
        mass=math.ceil(recipe.mass),
        points=math.ceil(recipe.points),
        speed_mu=standard.speed_mu * 4 / 3 if drive.fast else standard.speed_mu,
        turns=recipe.fuel * drive.turns_a_tank,
        turn_at_start=standard.turn_at_midpoint if drive.agile else standard.turn_at_start,
        turn_at_midpoint=standard.turn_at_midpoint,
        warheads=(*payload, *jumps),
        marker=MARKER,
        decoy=DECOY in recipe.warheads,
        problems=tuple(f"a {recipe.title} {fault} (MM-1)." for fault in _faults(recipe)),
        guidance=recipe.guidance,
        reveal_mu=reveal_mu,
    )


def _jump(earlier: int, jumps: Jumps) -> JumpWarhead:
    """It is tried only if all the `earlier` ones have failed to jump."""
    stays, explodes = (
        1 - chance_of(min(jumps.leaves_on, jumps.explodes_on)),
        chance_of(jumps.explodes_on),
    )
    blast = jumps.blast
    return JumpWarhead(
        dice=blast.dice,
        die=blast.die,
        mode=blast.mode,
        radius_mu=jumps.radius_mu,
        chance=math.prod([stays] * earlier, start=explodes),
    )


def _faults(recipe: Recipe) -> list[str]:
    faults = []
    if recipe.mass > MOST_MASS:
        faults.append(f"has mass {recipe.mass:g}, which is over the limit of {MOST_MASS}")
    if recipe.fuel < 1:
        faults.append("needs at least one fuel tank")
    return faults
