"""The odds of a ship's fire at one range, as plain data."""

from collections import Counter
from dataclasses import dataclass

from firecon.core.odds import Odds
from firecon.games.fullthrust.odds.damage import check_size, damage_scored, hull_lost
from firecon.games.fullthrust.odds.ship_fire import ShipFire


@dataclass(frozen=True, kw_only=True)
class Firing:
    """Sister guns that fire. `dice` and `needs` (to hit) are for each, and `mean` for all."""

    weapon: str
    count: int
    band: int  # from 1
    dice: int
    needs: int | None
    mean: float


@dataclass(frozen=True, kw_only=True)
class NotFiring:
    weapon: str
    count: int
    reason: str


@dataclass(frozen=True, kw_only=True)
class ShipFireOdds(Odds):
    """As `Odds`, the damage scored after screens. `hull` is the hull boxes lost after armour.

    `thresholds` holds the chance of finishing each hull row but the last, and `threshold` is the
    first of them. A kill finishes every row.
    """

    hull: Odds
    threshold: float
    thresholds: list[float]
    kill: float
    firing: list[Firing]
    not_firing: list[NotFiring]

    def to_json(self) -> dict[str, object]:
        return super().to_json() | {"hull": self.hull.to_json()}


def outcome(aim: ShipFire, range_mu: float) -> ShipFireOdds:
    shots, target = aim.shots(range_mu), aim.target
    check_size(shots, target)
    damage, hull = damage_scored(shots, target).odds(), hull_lost(shots, target)
    rows = [min(1.0, float(hull.of[end:].sum())) for end in target.design.row_ends]
    return ShipFireOdds(
        **vars(damage),
        hull=hull.odds(),
        threshold=rows[0],
        thresholds=rows[:-1],
        kill=rows[-1],
        firing=[
            Firing(
                weapon=shot.weapon,
                count=count,
                band=shot.band + 1,
                dice=shot.dice,
                needs=shot.needs,
                mean=count * shot.attack.mean(shot.band, target.screen),
            )
            for shot, count in Counter(shots).items()
        ],
        not_firing=not_firing(aim, range_mu),
    )


def not_firing(aim: ShipFire, range_mu: float) -> list[NotFiring]:
    return [
        NotFiring(weapon=weapon, count=count, reason=reason)
        for (weapon, reason), count in Counter(aim.refusals(range_mu)).items()
    ]
