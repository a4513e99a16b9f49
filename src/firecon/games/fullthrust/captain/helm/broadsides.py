"""A squadron's fire by range and arc. It is coarse, being for moves that are yet to come."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from firecon.games.fullthrust.captain.armament import ExpectedFire
from firecon.games.fullthrust.captain.bearings import blurred_arcs
from firecon.games.fullthrust.captain.firepower import ROW_MU, Arcs

_NO_FIRE: Final = Arcs()


@mypyc_attr(acyclic=True)
class Broadside:
    """The damage that some ships can do to one target, with their guns or their `salvos`."""

    def __init__(self, fires: list[ExpectedFire], salvos: bool) -> None:
        rows: list[Arcs] = []
        for fire in fires:
            fire.add_to(rows, salvos)
        for row in rows:
            row.find_best()
        self.reach_mu = ROW_MU * float(len(rows))
        self._limit_mu = self.reach_mu + ROW_MU / 2.0 if rows else -1.0
        rows.append(_NO_FIRE)
        self._rows = rows

    def at(self, range_mu: float, ahead: float, abeam: float, doubt_mu: float) -> float:
        """For a target so far ahead and to starboard."""
        if range_mu >= self._limit_mu:
            return 0.0
        place = max(0.0, range_mu * (1.0 / ROW_MU) - 0.5000001)
        row: i64 = int(place)
        first, second, chance = blurred_arcs(ahead, abeam, range_mu, doubt_mu)
        near, far, share = self._rows[row], self._rows[row + 1], place - float(row)
        damage = near.of(first)
        damage += (far.of(first) - damage) * share
        if chance > 0.0:
            other = near.of(second)
            damage += (other + (far.of(second) - other) * share - damage) * chance
        return damage

    def best_in(self, row: int) -> float:
        return self._rows[row].best if row < len(self._rows) else 0.0


NO_BROADSIDE: Final = Broadside([], False)
