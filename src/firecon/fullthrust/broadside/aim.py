"""Which of a ship's guns can fire at another, as the fire step itself would find."""

from dataclasses import dataclass
from itertools import pairwise

from firecon.core.stretches import RangeMean, edges, means_by_range
from firecon.fullthrust.attack import OUT_OF_RANGE, Attack
from firecon.fullthrust.battle.controls import Control, controls_for
from firecon.fullthrust.battle.ship import Ship
from firecon.fullthrust.battle.targeting import Fire, Target


@dataclass(frozen=True)
class Shot:
    """One gun that can fire."""

    weapon: str
    attack: Attack
    band: int

    @property
    def dice(self) -> int:
        return self.attack.dice[self.band]

    @property
    def needs(self) -> int | None:
        return self.attack.needs[self.band] if self.attack.needs else None


@dataclass(frozen=True)
class Aim:
    """One ship with another in one of its arcs, and its best fire control on it.

    That may be one of a `lender`'s, which is taken to be near enough.
    """

    shooter: Ship
    target: Ship
    arc: int
    lender: Ship | None = None

    def shots(self, range_mu: float) -> list[Shot]:
        """In the order in which a battle resolves them."""
        return [
            Shot(gun.fitting.title, gun.attack(), band)
            for gun, band in zip(self.shooter.guns, self._bands(range_mu), strict=True)
            if band != OUT_OF_RANGE
        ]

    def refusals(self, range_mu: float) -> list[tuple[str, str]]:
        """Each gun that cannot fire, with the reason that a player would be given for it."""
        fire = Fire(self.shooter, self._controls(), [self._target_at(range_mu)])
        refused = []
        for place, band in enumerate(self._bands(range_mu)):
            if band == OUT_OF_RANGE:
                gun = self.shooter.guns[place]
                reason = str(fire.why_not(fire.first_gun + place, 0))
                # Without its number, so that sister guns can share a line.
                refused.append((gun.fitting.title, reason.replace(gun.label, gun.fitting.title)))
        return refused

    def stretches(self, longest_mu: float) -> list[tuple[float, float]]:
        """The stretches of range, out to the last gun's reach, in which the dice do not change."""
        ends = [*edges(self._bands, longest_mu), longest_mu]
        rolls = [[(shot.attack, shot.dice, shot.needs) for shot in self.shots(mu)] for mu in ends]
        changes = zip(ends, pairwise([*rolls, []]), strict=True)
        return list(pairwise([0.0, *(end for end, (near, far) in changes if near != far)]))

    def by_range(self) -> list[RangeMean]:
        """The mean damage after screens, which takes far less work than its distribution."""
        return means_by_range(self._bands, self._mean, len(self.shooter.guns))

    def _mean(self, range_mu: float) -> float:
        return sum(shot.attack.mean(shot.band, self.target.screen) for shot in self.shots(range_mu))

    def _bands(self, range_mu: float) -> list[int]:
        target = self._target_at(range_mu)
        return [target.band(gun, target.best) for gun in self.shooter.guns]

    def _target_at(self, range_mu: float) -> Target:
        return Target(self.shooter, self.target, range_mu, self.arc, self._controls())

    def _controls(self) -> list[Control]:
        return controls_for(self.shooter, [self.lender] if self.lender else [])
