"""Exact odds of whole-number results."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from firecon.core.scoring import Die

# Rerolls have no limit, so some lists must end. What is cut is reported as the tail.
_DEEPEST_REROLL = 24
_SMALLEST_TAIL = 1e-12
# Long sums stay quick by dropping chances too small to change a float near 1.
NEGLIGIBLE = 1e-19


@dataclass(frozen=True)
class Odds:
    """The chance of each result. `mean` is exact: it includes the `tail` beyond the list."""

    mean: float
    distribution: dict[int, float]
    tail: float

    def at_least(self, result: int) -> float:
        """The chance of `result` or more."""
        return self.tail + sum(p for value, p in self.distribution.items() if value >= result)

    def to_json(self) -> dict[str, object]:
        listed = {str(value): chance for value, chance in self.distribution.items()}
        return asdict(replace(self, distribution={})) | {"distribution": listed}


@dataclass(frozen=True)
class DescribedOdds(Odds):
    """The answer to a user's question. `run_with` names the rules that it was worked out under."""

    run_with: dict[str, str] = field(default_factory=dict, kw_only=True)


@dataclass(frozen=True)
class Chances:
    """A distribution being worked on: `of[n]` is the chance of n. Adding two adds their results.

    >>> two_dice = Chances.of_die(Die((1, 2, 3, 4, 5, 6))).times(2).odds()
    >>> two_dice.mean, round(two_dice.distribution[7] * 36, 9)
    (7.0, 6.0)
    """

    of: NDArray[np.float64]
    mean: float

    @classmethod
    def certain(cls, result: int) -> "Chances":
        chances = np.zeros(result + 1)
        chances[result] = 1.0
        return cls(chances, float(result))

    @classmethod
    def of_die(cls, die: Die) -> "Chances":
        if not die.reroll:
            return cls._of_faces(die.scores)
        # After the first 6 come any number of others, and then a face that ends the run.
        sixes = np.arange(_DEEPEST_REROLL)
        run = np.bincount(die.scores[5] + die.reroll[5] * sixes, weights=6.0 ** -(sixes + 2))
        rerolled = np.convolve(run, np.bincount(die.reroll[:5]))
        total = np.bincount(die.scores[:5], minlength=len(rerolled)) / 6
        total[: len(rerolled)] += rerolled
        return cls(total, die.mean)

    @classmethod
    def mixed(cls, cases: Iterable[tuple[float, "Chances"]]) -> "Chances":
        """One of several distributions, each with its own chance."""
        weighted = list(cases)
        total = np.zeros(max(len(case.of) for _, case in weighted))
        for weight, case in weighted:
            total[: len(case.of)] += weight * case.of
        return cls(total, sum(weight * case.mean for weight, case in weighted))

    @classmethod
    def _of_faces(cls, faces: Iterable[int]) -> "Chances":
        scores = list(faces)
        return cls(np.bincount(scores) / len(scores), sum(scores) / len(scores))

    def __add__(self, other: "Chances") -> "Chances":
        return Chances(np.convolve(self.of, other.of), self.mean + other.mean)

    def at_least(self, result: int) -> float:
        return max(0.0, 1.0 - float(self.of[:result].sum()))

    def times(self, count: int) -> "Chances":
        """The sum of `count` separate results."""
        return sum([self] * count, Chances.certain(0))

    def trimmed(self) -> "Chances":
        """Without its largest results, where their chances are negligible."""
        return Chances(self.of[: np.flatnonzero(self.of > NEGLIGIBLE)[-1] + 1], self.mean)

    def if_made(self, chance: float) -> "Chances":
        """This result with the given chance, otherwise nothing."""
        return Chances.mixed([(chance, self), (1 - chance, Chances.certain(0))])

    def taken_from(self, start: int) -> "Chances":
        """What is left of `start` after subtracting this result; never less than nothing."""
        left = np.zeros(start + 1)
        short = self.of[:start]
        left[start : start - len(short) : -1] = short
        left[0] = max(0.0, 1 - short.sum()) if len(self.of) > start else 0.0
        return Chances(left, float(left @ np.arange(start + 1)))

    def each_scoring(self, score: "Chances") -> "Chances":
        """The total when each of this many things scores separately."""
        total = np.array(self.of[-1:])
        for chance in self.of[-2::-1].tolist():
            total = np.convolve(total, score.of)
            total[0] += chance
            if total[-1] <= NEGLIGIBLE:
                total = total[: np.flatnonzero(total > NEGLIGIBLE).max(initial=0) + 1]
        return Chances(total, self.mean * score.mean)

    def odds(self) -> Odds:
        beyond = np.cumsum(self.of[::-1])[::-1]
        listed = max(1, int(np.count_nonzero(beyond > _SMALLEST_TAIL)))
        chances = {value: p for value, p in enumerate(self.of[:listed].tolist()) if p > 0}
        return Odds(float(self.mean), chances, float(self.of[listed:].sum()))
