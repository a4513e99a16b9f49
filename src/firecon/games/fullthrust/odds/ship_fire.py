"""Which of a ship's guns can fire at another, as the fire step itself would find."""

from dataclasses import dataclass
from itertools import pairwise

from firecon.core.odds.ranges import RangeMean, edges, means_by_range
from firecon.games.fullthrust.attack import OUT_OF_RANGE, Attack
from firecon.games.fullthrust.battle.controls import controls_for
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.targeting import Fire, Target


@dataclass(frozen=True)
class GunShot:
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
class ShipFire:
    """One ship with another in one of its arcs, and all its fire controls on it.

    One may be a `friend`'s, which is taken to be near enough.
    """

    shooter: Ship
    target: Ship
    arc: int
    friend: Ship | None = None

    def shots(self, range_mu: float) -> list[GunShot]:
        """In the order in which a battle resolves them."""
        return [
            GunShot(gun.fitting.title, self.shooter.attack_on(gun, self.target), band)
            for gun, band in zip(self.shooter.guns, self._bands(range_mu), strict=True)
            if band != OUT_OF_RANGE
        ]

    def refusals(self, range_mu: float) -> list[tuple[str, str]]:
        """Each gun that cannot fire, with the reason that a player would be given for it."""
        fire = self._fire_at(range_mu)
        refused = []
        for gun, band in zip(fire.guns, fire.bands_at(0), strict=True):
            if band == OUT_OF_RANGE:
                reason = str(fire.why_left_out(gun, 0))
                # Without its number, so that sister guns can share a line.
                refused.append((gun.fitting.title, reason.replace(gun.label, gun.fitting.title)))
        return refused

    def range_bands(self, longest_mu: float) -> list[tuple[float, float]]:
        """The bands of range, out to the last gun's reach, in which the dice do not change."""
        ends = [*edges(self._bands, longest_mu), longest_mu]
        rolls = [[(shot.attack, shot.dice, shot.needs) for shot in self.shots(mu)] for mu in ends]
        changes = zip(ends, pairwise([*rolls, []]), strict=True)
        return list(pairwise([0.0, *(end for end, (near, far) in changes if near != far)]))

    def by_range(self) -> list[RangeMean]:
        """The mean damage after screens, which takes far less work than its distribution."""
        return means_by_range(self._bands, self._mean, len(self.shooter.guns))

    def _mean(self, range_mu: float) -> float:
        screen = self.target.screen
        return sum((shot.attack.mean(shot.band, screen) for shot in self.shots(range_mu)), 0.0)

    def _bands(self, range_mu: float) -> list[int]:
        return self._fire_at(range_mu).bands_at(0)

    def _fire_at(self, range_mu: float) -> Fire:
        controls = controls_for(self.shooter, [self.friend] if self.friend else [])
        target = Target(self.shooter, self.target, range_mu, self.arc, controls)
        return Fire(self.shooter, controls, [target])
