"""Exact odds of two whole-number results that depend on each other."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from firecon.core.odds import NEGLIGIBLE, Chances
from firecon.core.scoring import Die

_FEW = 8  # so few results are quicker added one by one than convolved


@dataclass(frozen=True)
class Joint:
    """`of[i, j]` is the chance of the pair (`first` + i, `second` + j). Adding two adds results.

    >>> beam = (0, 0, 0, 1, 1, 2)
    >>> two_dice = Joint.of_die(Die(beam, reroll=beam)).times(2)
    >>> round(float(two_dice.of[0, 0]), 9), round(two_dice.seconds().mean * 15, 9)
    (0.25, 4.0)
    """

    of: NDArray[np.float64]
    first: int = 0
    second: int = 0

    @classmethod
    def nothing(cls) -> "Joint":
        return cls(np.ones((1, 1)))

    @classmethod
    def of_die(cls, die: Die) -> "Joint":
        """The die's own score, and the score of the dice that it earns."""
        earned = Chances.of_die(Die(die.reroll, die.reroll)) if die.reroll else Chances.certain(0)
        chances = np.zeros((max(die.scores) + 1, len(earned.of)))
        for score in die.scores[:5]:
            chances[score, 0] += 1 / 6
        chances[die.scores[5]] += earned.of / 6
        return cls(chances)._trimmed()

    def __add__(self, other: "Joint") -> "Joint":
        """Quickest with the smaller on the right."""
        height, width = self.of.shape
        # With room after each row, one long convolution serves them all.
        padded = np.zeros((height, width + other.of.shape[1] - 1))
        padded[:, :width] = self.of
        total = np.zeros((height + len(other.of) - 1, padded.shape[1]))
        for down, row in enumerate(other.of):
            possible = np.flatnonzero(row)
            if len(possible) <= _FEW:
                for across in possible:
                    total[down : down + height, across : across + width] += row[across] * self.of
            else:
                spread = np.convolve(padded.ravel(), row[: possible[-1] + 1])
                total[down : down + height] += spread[: padded.size].reshape(padded.shape)
        return Joint(total, self.first + other.first, self.second + other.second)._trimmed()

    def times(self, count: int) -> "Joint":
        """The sum of `count` separate results."""
        return sum([self] * count, Joint.nothing())

    def if_made(self, chance: float) -> "Joint":
        """This result with the given chance, otherwise nothing."""
        total = np.pad(self.of * chance, ((self.first, 0), (self.second, 0)))
        total[0, 0] += 1 - chance
        return Joint(total)._trimmed()

    def spilling(self, kept: Callable[[int], int]) -> "Joint":
        """The first result keeps what `kept` says of it, and the rest is added to the second."""
        height, width = self.of.shape
        firsts = [kept(self.first + row) for row in range(height)]
        spills = [self.first + row - first for row, first in enumerate(firsts)]
        if not any(spills):
            return self
        top, left = min(firsts), min(spills)
        total = np.zeros((max(firsts) - top + 1, max(spills) - left + width))
        for row, first, spill in zip(self.of, firsts, spills, strict=True):
            total[first - top, spill - left : spill - left + width] += row
        return Joint(total, top, self.second + left)._trimmed()

    def second_at_most(self, most: int) -> "Joint":
        """Any larger second result counts as `most`."""
        if self.second + self.of.shape[1] - 1 <= most:
            return self
        below = max(0, most - self.second)
        rest = self.of[:, below:].sum(axis=1, keepdims=True)
        return Joint(np.hstack([self.of[:, :below], rest]), self.first, most - below)

    def seconds(self) -> Chances:
        """The second result, whatever the first."""
        chances = np.pad(self.of.sum(axis=0), (self.second, 0))
        chances /= chances.sum()  # so that rounding cannot put a certainty above 1
        return Chances(chances, float(chances @ np.arange(len(chances))))

    def _trimmed(self) -> "Joint":
        rows = np.flatnonzero(self.of.sum(axis=1) > NEGLIGIBLE)
        columns = np.flatnonzero(self.of.sum(axis=0) > NEGLIGIBLE)
        kept = self.of[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        return Joint(kept, self.first + int(rows[0]), self.second + int(columns[0]))
