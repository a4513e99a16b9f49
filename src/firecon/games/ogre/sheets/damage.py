"""What has been crossed off a naval record sheet. Mounts and magazines count from 0."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Self

from firecon.games.ogre.battle.unit import DESTROYED, Unit


@dataclass(frozen=True, kw_only=True)
class NavalDamageMarks:
    hull: int = 0  # boxes lost
    squads: int = 0  # lost; a unit with no hull is one squad
    mounts: Collection[int] = ()  # lost
    rounds: Mapping[int, int] = field(default_factory=dict)  # left, by magazine

    @classmethod
    def of(cls, unit: Unit) -> Self:
        squads_left = 0 if unit.fate == DESTROYED else unit.squads
        return cls(
            hull=unit.damage,
            squads=unit.design.squads - squads_left,
            mounts={mount.index for mount in unit.mounts if mount.lost},
            rounds=dict(enumerate(unit.rounds)),
        )


UNDAMAGED = NavalDamageMarks()
