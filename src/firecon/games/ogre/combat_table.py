"""The combat results table (OG-CRT-1, OG-CRT-2, OG-CRT-4)."""

from typing import Final

from firecon.core.geometry import TOLERANCE

NO_EFFECT: Final = 0
DISABLED: Final = 1
DESTROYED: Final = 2
DOUBLED: Final = 3  # destroyed, and double damage from a torpedo
RESULT_NAMES: Final = ("NE", "D", "X", "XX")

# The columns. The first and last need no die.
HOPELESS: Final = 0
ONE_TO_TWO: Final = 1
ONE_TO_ONE: Final = 2
TWO_TO_ONE: Final = 3
CERTAIN: Final = 6
COLUMN_NAMES: Final = ("NE", "1-2", "1-1", "2-1", "3-1", "4-1", "X")


def column_for(attack: float, defence: int) -> int:
    """Odds round down, in the defender's favour.

    >>> [COLUMN_NAMES[column_for(attack, 4)] for attack in (1.5, 2, 7, 8, 19, 20)]
    ['NE', '1-2', '1-1', '2-1', '4-1', 'X']
    """
    if attack <= 0.0:
        return HOPELESS
    if defence == 0:
        return CERTAIN
    ratio = attack / float(defence) + TOLERANCE
    if ratio < 1.0:
        return ONE_TO_TWO if ratio >= 0.5 else HOPELESS
    return min(CERTAIN, int(ratio) + 1)


class CombatTable:
    def __init__(self, columns: list[list[str]]) -> None:
        rolled = [[RESULT_NAMES.index(name) for name in column] for column in columns]
        self.results = [[NO_EFFECT] * 6, *rolled, [DESTROYED] * 6]  # by column and face
        self.disables = [column.count(DISABLED) / 6 for column in self.results]
        self.doubles = [column.count(DOUBLED) / 6 for column in self.results]
        self.destroys = [(c.count(DESTROYED) + c.count(DOUBLED)) / 6 for c in self.results]
