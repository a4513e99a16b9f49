"""What being at each range from the enemy promises for the rest of the battle."""

from typing import Final

from mypy_extensions import i64

from firecon.games.fullthrust.captain.doctrine import Doctrine
from firecon.games.fullthrust.captain.firepower import ROW_MU

SAFE_ROWS: Final = 5  # how far beyond all weapons an outgunned squadron would like to be


class Prospects:
    """The best range is worth holding, and each other is worth that less the cost of the way."""

    def __init__(
        self, balances: list[float], slip: float, stake: float, doctrine: Doctrine
    ) -> None:
        """A balance is a turn's points given, less those taken, in one row of range.

        `slip` is the chance that the enemy gets a row nearer than the squadron would like.
        """
        last = len(balances) - 1
        expected = [
            balance + slip * (min(balances[max(0, row - 1)], balance) - balance)
            for row, balance in enumerate(balances)
        ]
        goal, most = last, 0.0
        for row, balance in enumerate(expected):
            if balance > 0.0 and balance >= most:
                goal, most = row, balance
        row_cost = ROW_MU * (doctrine.travel * most + doctrine.eagerness * stake)
        values = [doctrine.holding * most] * (last + 1)
        for step in (1, -1):
            row = goal + step
            while 0 <= row <= last:
                value = values[row - step] - row_cost + doctrine.crossing * min(0.0, expected[row])
                values[row] = (
                    max(value, doctrine.holding * expected[row]) if expected[row] > 0.0 else value
                )
                row += step
        self.best_balance = max(0.0, balances[goal])
        self.best_mu = (float(goal) + 0.5) * ROW_MU
        self._values = values
        self._last = float(last)
        self._beyond = 0.0 if goal == last else row_cost  # the cost of each further row

    def at(self, range_mu: float) -> float:
        place = max(0.0, range_mu * (1.0 / ROW_MU) - 0.5)
        if place >= self._last:
            return self._values[-1] - self._beyond * (place - self._last)
        row: i64 = int(place)
        near = self._values[row]
        return near + (self._values[row + 1] - near) * (place - float(row))
