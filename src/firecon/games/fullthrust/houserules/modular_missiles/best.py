"""The legal missiles that no other beats in every respect."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import combinations_with_replacement, product
from operator import and_

from firecon.games.fullthrust.attack import MissileBuild
from firecon.games.fullthrust.houserules.modular_missiles.battle.build import (
    NORMAL,
    PROOF_FROM_MASS,
    SENTIENT,
    UNGUIDED,
)
from firecon.games.fullthrust.houserules.modular_missiles.parts import (
    DECOY,
    DRIVES,
    GUIDANCE,
    TANK,
    WARHEADS,
    Recipe,
)

_GUIDANCE_FROM_WORST = (UNGUIDED, NORMAL, SENTIENT)
_WARHEAD_MASS = max(part.mass for part in WARHEADS.values())  # they all weigh the same

Merits = tuple[float, ...]


def legal_recipes(most_mass: int) -> Iterator[Recipe]:
    for drive, guidance, fuel in product(DRIVES, GUIDANCE, range(1, int(most_mass / TANK.mass))):
        spare_mass = most_mass - Recipe(drive, fuel, guidance, ()).mass
        for number in range(1, int(spare_mass / _WARHEAD_MASS) + 1):
            for warheads in combinations_with_replacement(WARHEADS, number):
                yield Recipe(drive, fuel, guidance, warheads)


def unbeaten(builds: Mapping[Recipe, MissileBuild]) -> list[Recipe]:
    """One missile beats another if it is as good in every respect, and better in some."""
    merits = {recipe: _merits(recipe, build) for recipe, build in builds.items()}
    best = _frontier(list(set(merits.values())))
    return [recipe for recipe in builds if merits[recipe] in best]


def _merits(recipe: Recipe, build: MissileBuild) -> Merits:
    """More is better. A second decoy warhead adds nothing."""
    return (
        -build.mass,
        -build.points,
        build.mass >= PROOF_FROM_MASS,
        build.turns,
        build.speed_mu,
        build.turn_at_start,
        _GUIDANCE_FROM_WORST.index(recipe.guidance),
        build.decoy,
        *(recipe.warheads.count(name) for name in WARHEADS if name != DECOY),
    )


def _frontier(distinct: Sequence[Merits]) -> set[Merits]:
    """Each set of missiles is the bits of a number, which saves comparing millions of pairs."""
    as_good = [
        {least: _bits(value >= least for value in values) for least in set(values)}
        for values in zip(*distinct, strict=True)
    ]
    return {
        merits
        for place, merits in enumerate(distinct)
        if reduce(and_, (as_good[n][value] for n, value in enumerate(merits))) == 1 << place
    }


def _bits(flags: Iterable[bool]) -> int:
    return int("".join("01"[flag] for flag in flags)[::-1], 2)
