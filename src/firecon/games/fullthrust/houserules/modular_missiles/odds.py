"""The exact odds of one missile that has found its target, from the marker that a battle flies."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from firecon.core.odds import Chances, DescribedOdds, Odds
from firecon.core.odds.ranges import RangeMean, means_by_range
from firecon.core.scoring import Die, chance_of
from firecon.games.fullthrust.attack import Warhead
from firecon.games.fullthrust.battle.defence import able_defences
from firecon.games.fullthrust.battle.missiles.missile import Missile, build_of
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.houserules.modular_missiles.battle.beams import BeamShot, beams_of
from firecon.games.fullthrust.houserules.modular_missiles.battle.build import (
    JumpWarhead,
    ModularBuild,
)
from firecon.games.fullthrust.houserules.modular_missiles.battle.missile import ModularMissile
from firecon.games.fullthrust.odds.attacks import warhead_chances

_FACES = range(1, 7)


@dataclass(frozen=True, kw_only=True)
class MissileOdds(DescribedOdds):
    """As `Odds`, the damage rolled. Every chance allows for the missile being shot down.

    `through` is the chance that it is not. `emp` is the chance that the target's systems have to
    check, and `emp_system` that any one of them fails. `needle` is the chance of wrecking the
    system named, and `mishap` that a jump explodes.
    """

    through: float
    emp: float
    emp_system: float
    needle: float
    mishap: float
    name: str
    mass: int
    legal: bool
    problems: list[str]
    notices: list[str]


class MissileAttack:
    """The `carrier`'s missile attacks a `target`, which fires all its defences.

    The `gunner` fires all its beams at the missile from `range_mu`, and `fighters` escort.
    """

    def __init__(
        self, carrier: Ship, target: Ship, gunner: Ship, range_mu: float, fighters: int
    ) -> None:
        source = carrier.missiles[0]
        kind = ModularMissile if isinstance(build_of(source), ModularBuild) else Missile
        missile = kind(carrier, source, 1, gunner.x + range_mu, gunner.y)
        self.notices: list[str] = []
        self.build = missile.build
        self._warheads = missile.build.warheads
        self._screen = target.screen
        self._from_range = partial(MissileAttack, carrier, target, gunner, fighters=fighters)
        dice = self._beam_dice(missile, gunner) + self._defence_dice(missile, target, fighters)
        self._dice_rolled = len(dice) + len(gunner.guns)
        misses = {die: float(Chances.of_die(die).of[0]) for die in dict.fromkeys(dice)}
        self.through = math.prod((misses[die] for die in dice), start=1.0)

    def _beam_dice(self, missile: Missile, gunner: Ship) -> list[Die]:
        beams = beams_of(gunner)
        if not isinstance(missile, ModularMissile) or missile.parts.screen() is None:
            if beams:
                self.notices.append(
                    f"beams cannot fire at a missile of mass {missile.build.mass} (MM-3)."
                )
            return []
        shots = [BeamShot(gunner, beam, missile) for beam in beams]
        short = dict.fromkeys(shot.beam.fitting.title for shot in shots if shot.dice == 0)
        self.notices += [f"a {title} does not reach that far (FT-BEAM-1)." for title in short]
        return [shot.die for shot in shots for _ in range(shot.dice)]

    def _defence_dice(self, missile: Missile, target: Ship, fighters: int) -> list[Die]:
        defences = [weapon.defence() for weapon in able_defences(target, missile.salvos())]
        defences += [target.rulebook.tables.fighters.escort] * fighters
        if defences and missile.immune():
            mass = missile.build.mass
            self.notices.append(f"point defence cannot harm a missile of mass {mass} (MM-3).")
            return []
        return [missile.defence_die(defence) for defence in defences]

    def damage(self) -> Odds:
        return payload_chances(self._warheads).if_made(self.through).odds()

    def by_range(self) -> list[RangeMean]:
        """The mean damage, by the range from which the beams fire."""
        payload = payload_chances(self._warheads).mean

        def mean_at(range_mu: float) -> float:
            return self._from_range(range_mu).through * payload

        return means_by_range(mean_at, mean_at, self._dice_rolled)

    def emp(self) -> float:
        """The chance that the target's systems have to check."""
        return self._any(sum(f > 0 for f in self._pulses(w)) / 6 for w in self._warheads)

    def emp_system(self) -> float:
        """The chance that any one system fails such a check."""
        return self._any(
            sum(chance_of(f) for f in self._pulses(w) if f > 0) / 6 for w in self._warheads
        )

    def needle(self) -> float:
        """The chance of wrecking a system that every needle names."""
        return self._any(chance_of(w.wrecks_on) for w in self._warheads if w.wrecks_on > 0)

    def mishap(self) -> float:
        return self.through * _explodes(self._warheads)

    def _pulses(self, warhead: Warhead) -> list[int]:
        """For each face, the roll on which systems then fail, or 0."""
        return [warhead.fails_on(face, self._screen) for face in _FACES if warhead.upsets]

    def _any(self, chances: Iterable[float]) -> float:
        """The chance that it gets through, and at least one of some separate things happens."""
        return self.through * (1 - math.prod(1 - chance for chance in chances))


def payload_chances(warheads: Sequence[Warhead]) -> Chances:
    """Their dice, and the blast if a jump then goes wrong."""
    total = Chances.certain(0)
    for warhead in warheads:
        if not isinstance(warhead, JumpWarhead):
            total = (total + warhead_chances(warhead)).trimmed()
    for jump in _jumps(warheads)[:1]:
        total += warhead_chances(jump).if_made(_explodes(warheads))
    return total


def _jumps(warheads: Sequence[Warhead]) -> list[JumpWarhead]:
    return [warhead for warhead in warheads if isinstance(warhead, JumpWarhead)]


def _explodes(warheads: Sequence[Warhead]) -> float:
    return sum(jump.chance for jump in _jumps(warheads))
