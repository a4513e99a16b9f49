"""Logistic fits: ratings from a round robin, and the points at which a fleet is evenly matched."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from firecon.lab.statistics import Z_95, Estimate, t_95

Array = NDArray[np.float64]

_ELO = 400 / math.log(10)
_GROUPS = 24  # in the jackknife

LEAST_SLOPE = 0.5  # of the log odds, against the log of the points


def _logistic(inputs: Array, won: Array, fought: Array, ridge: float) -> tuple[Array, Array]:
    """The most likely weights, by Newton's method, and their covariance."""
    weights = np.zeros(inputs.shape[1])
    for _ in range(100):
        chance = (1 + np.tanh(inputs @ weights / 2)) / 2
        information = inputs.T @ (inputs * (fought * chance * (1 - chance))[:, None])
        covariance = np.linalg.inv(information + ridge * np.eye(len(weights)))
        step = covariance @ (inputs.T @ (won - fought * chance) - ridge * weights)
        weights += step / max(1.0, float(np.abs(step).max()) / 2)
        if np.abs(step).max() < 1e-10:
            break
    return weights, covariance


@dataclass(frozen=True)
class Ratings:
    values: Array
    covariance: Array

    def of(self, player: int) -> Estimate:
        return self._weighed(np.eye(len(self.values))[player])

    def lead(self, player: int, other: int) -> Estimate:
        each = np.eye(len(self.values))
        return self._weighed(each[player] - each[other])

    def order(self) -> list[int]:
        """The best first."""
        rounded = self.values.round(6).tolist()
        return sorted(range(len(rounded)), key=lambda player: -rounded[player])

    def _weighed(self, weights: Array) -> Estimate:
        value = float(weights @ self.values)
        margin = Z_95 * math.sqrt(weights @ self.covariance @ weights)
        return Estimate(value, value - margin, value + margin)


def ratings(count: int, results: Mapping[tuple[int, int], tuple[float, int]]) -> Ratings:
    """Bradley-Terry ratings on the Elo scale, with a mean of 0.

    `results` gives each pairing's score for its first player, and its number of battles. One
    drawn battle is added to each, so that a clean sweep has a finite rating.
    """
    inputs = np.zeros((len(results), count))
    for row, (first, second) in enumerate(results):
        inputs[row, [first, second]] = 1, -1
    won, fought = np.array(list(results.values()), dtype=float).T
    # The last row holds the mean at 0, which the results alone leave free.
    inputs = np.vstack([inputs, np.ones(count)])
    won, fought = np.append(won + 0.5, 0.5), np.append(fought + 1, 1)
    strengths, covariance = _logistic(inputs, won, fought, 0.0)
    centred = np.eye(count) - 1 / count
    return Ratings(_ELO * centred @ strengths, _ELO**2 * centred @ covariance @ centred)


@dataclass(frozen=True)
class MatchupScore:
    """One fleet's battles against one opposing fleet."""

    points: float  # the opposing fleet's
    score: float  # in all
    battles: int


@dataclass(frozen=True)
class Curve:
    """The score falls through a half at `even` points. `slope` is in log odds to log points."""

    even: float
    slope: float

    def score(self, points: float) -> float:
        return (1 - math.tanh(self.slope * math.log(points / self.even) / 2)) / 2


def curves(fleets: Sequence[Sequence[MatchupScore]]) -> list[Curve]:
    """One for each of some fleets. They share a slope, which steadies the gaps between them."""
    matchups = [(number, matchup) for number, fleet in enumerate(fleets) for matchup in fleet]
    logs = np.log([matchup.points for _, matchup in matchups])
    inputs = np.column_stack([np.eye(len(fleets))[[n for n, _ in matchups]], logs.mean() - logs])
    won, fought = np.array(
        [(matchup.score, matchup.battles) for _, matchup in matchups], dtype=float
    ).T
    *levels, slope = _logistic(inputs, won, fought, 0.01)[0].tolist()
    slope = max(slope, LEAST_SLOPE)
    return [Curve(math.exp(logs.mean() + level / slope), slope) for level in levels]


def even_shift(fleets: Sequence[Sequence[MatchupScore]]) -> Estimate:
    """The first fleet's even point, less the second's if there is one.

    The interval is a jackknife over the opposing fleets, so it covers their variety as well as
    the dice.
    """

    def shift(without: int | None) -> float:
        kept = [[matchup for n, matchup in enumerate(f) if _group(n) != without] for f in fleets]
        first, *others = (curve.even for curve in curves(kept))
        return first - sum(others)

    count, value = min(len(fleets[0]), _GROUPS), shift(None)
    spread = float(np.var([shift(without) for without in range(count)]))
    jackknife = t_95(count - 1) * math.sqrt((count - 1) * spread)
    margin = max(jackknife, _least_margin(fleets), overreach(fleets))
    return Estimate(value, value - margin, value + margin)


def overreach(fleets: Sequence[Sequence[MatchupScore]]) -> float:
    """How far beyond the opposing fleets an even point lies. No battle says what happens there."""
    points = [matchup.points for matchup in fleets[0]]
    return max(max(0.0, min(points) - c.even, c.even - max(points)) for c in curves(fleets))


def _group(number: int) -> int:
    """Fleets come in rounds, smallest first. A group takes another size from each round."""
    return (number + 7 * (number // _GROUPS)) % _GROUPS


def _least_margin(fleets: Sequence[Sequence[MatchupScore]]) -> float:
    """How far the few surprises that a run may have missed would move the even point."""
    curve = curves(fleets)[0]
    chances = ((matchup.battles, curve.score(matchup.points)) for matchup in fleets[0])
    information = 1 + sum(battles * chance * (1 - chance) for battles, chance in chances)
    return curve.even * Z_95**2 / information / curve.slope
