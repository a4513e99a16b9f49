"""What has been crossed off a record sheet. Systems count from 0."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from firecon.games.fullthrust.battle.ship import Ship


@dataclass(frozen=True, kw_only=True)
class DamageMarks:
    hull: int = 0  # boxes lost
    armour: Sequence[int] = ()  # lost, by layer from the innermost
    stages: Mapping[int, int] = field(default_factory=dict)  # lost, by system
    spent: Collection[int] = ()  # one-shot systems that have fired
    stock: Mapping[int, Sequence[int]] = field(default_factory=dict)  # gone, by system and load

    @classmethod
    def of(cls, ship: Ship) -> Self:
        return cls(
            hull=ship.damage,
            armour=[
                built - left
                for built, left in zip(ship.design.armour_layers, ship.layers, strict=True)
            ],
            stages={system.index: system.lost for system in ship.systems},
            spent={system.index for system in ship.systems if system.spent},
            stock={
                system.index: [
                    built - left
                    for built, left in zip(system.fitting.stock, system.stock, strict=True)
                ]
                for system in ship.systems
            },
        )


UNDAMAGED = DamageMarks()
