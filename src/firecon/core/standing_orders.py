"""What a scenario tells the computer to do with one ship, as captains read it."""

from __future__ import annotations

from typing import Final

NO_RANGE: Final = 0.0
NEVER: Final = 1000  # a percentage that no loss reaches


class StandingOrders:
    """Ships go by their indexes in the battle."""

    def __init__(
        self,
        formation: list[int],
        preferred_range: float,
        targets: list[list[int]],
        withdraw_at_hull: int,
        withdraw_at_points: int,
    ) -> None:
        # The ships that keep station together, this one among them, or none. The first leads, and
        # when it is gone or withdrawing, the next does.
        self.formation = formation
        # Where it started from the formation's first ship, along the table's own axes.
        self.offset_x = 0.0
        self.offset_y = 0.0
        self.preferred_range = preferred_range
        self.targets = targets  # groups of equal priority, the most wanted first
        self.withdraw_at_hull = withdraw_at_hull  # the percentage lost, of its own hull
        self.withdraw_at_points = withdraw_at_points  # and of its side's points
        self._ranks = {ship: rank for rank, group in enumerate(targets) for ship in group}

    def rank(self, enemy: int) -> int:
        """0 for the most wanted target. All that it does not list share the last rank."""
        return self._ranks.get(enemy, len(self.targets))

    def withdraws(self, damage: int, hull: int, points_lost: float, points: float) -> bool:
        """Given its own damage and hull, and what its side has lost of the points it fielded."""
        if damage > 0 and 100 * damage >= self.withdraw_at_hull * hull:
            return True
        return points_lost > 0.0 and 100.0 * points_lost >= float(self.withdraw_at_points) * points

    def at_offset(self, x: float, y: float) -> StandingOrders:
        placed = StandingOrders(
            self.formation,
            self.preferred_range,
            self.targets,
            self.withdraw_at_hull,
            self.withdraw_at_points,
        )
        placed.offset_x, placed.offset_y = x, y
        return placed


NO_ORDERS: Final = StandingOrders([], NO_RANGE, [], NEVER, NEVER)


def as_deployed(
    orders: list[StandingOrders], starts: list[tuple[float, float]]
) -> list[StandingOrders]:
    """With the offsets of one battle, whose ships start at these points."""
    placed = list(orders)
    for index, own in enumerate(orders):
        if len(own.formation) > 0:
            (x, y), (first_x, first_y) = starts[index], starts[own.formation[0]]
            placed[index] = own.at_offset(x - first_x, y - first_y)
    return placed
