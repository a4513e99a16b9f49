"""The terms of a battle: everything that is settled before it starts."""

from collections.abc import Callable
from dataclasses import dataclass

from firecon.core.geometry import TOLERANCE
from firecon.core.standing_orders import StandingOrders
from firecon.core.state import Step
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.design.fitting import Design
from firecon.games.fullthrust.rulebook import Rulebook


@dataclass(frozen=True, kw_only=True)
class Terms:
    rulebook: Rulebook
    steps: list[Step]
    ordnance: dict[str, type[Incoming]]  # by kind
    side_names: list[str]
    width: float
    height: float
    turns: int
    victory_by: str
    group_points: int  # what a full fighter group is worth
    damaged_percent: int
    crippled_percent: int
    lost_percent: int
    jumped_percent: int
    fighter_morale: bool
    bogeys: bool  # whether ships must be identified by sensors
    poorest_sensors: int  # the least that any side can be left with
    guess: Callable[[Design, int], tuple[Design, int]]  # a stand-in's design and points
    standing_orders: list[StandingOrders]  # by ship
    arrivals: list[int]  # the turn on which each ship jumps in, or 0
    decoys: dict[tuple[int, int], int]  # a missile's false ship, by its own ship and system

    def nearest_on_table(self, x: float, y: float) -> tuple[float, float]:
        return max(0.0, min(self.width, x)), max(0.0, min(self.height, y))

    def on_table(self, x: float, y: float) -> bool:
        return (
            -TOLERANCE <= x <= self.width + TOLERANCE and -TOLERANCE <= y <= self.height + TOLERANCE
        )
