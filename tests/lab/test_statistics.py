"""The intervals and fits alone, against exact sums and independent fits."""

import math
import statistics

import numpy as np
import pytest

from firecon.lab.arms import DRAW
from firecon.lab.best_trial import nearest
from firecon.lab.fits import MatchupScore, even_shift, ratings
from firecon.lab.opposition import draw_fleet
from firecon.lab.statistics import Estimate, mean_score, score_difference, wilson_interval
from tests.lab.planted import SEEDS, covering

WIN, LOSS, DRAWN = b"\0", b"\1", bytes([DRAW])


def binomial(count, chance, hits):
    return math.comb(count, hits) * chance**hits * (1 - chance) ** (count - hits)


def gains(hits, count):
    return score_difference(WIN * hits + LOSS * (count - hits), LOSS * count, False).interval


@pytest.mark.parametrize("interval_of", [wilson_interval, gains])
@pytest.mark.parametrize("count", [20, 200])
def test_no_rate_however_rare_is_covered_less_than_92_times_in_100(interval_of, count):
    intervals = [interval_of(hits, count) for hits in range(count + 1)]

    def cover(rate):
        inside = (n for n, (low, high) in enumerate(intervals) if low <= rate <= high)
        return sum(binomial(count, rate, hits) for hits in inside)

    rates = [n / 20 / count for n in range(1, 300)]
    assert min(map(cover, rates + [1 - rate for rate in rates])) > 0.92


@pytest.mark.parametrize("changed", [0.005, 0.02, 0.04, 0.1])
def test_rare_changes_either_way_are_called_clear_about_1_time_in_20_at_most(changed):
    def clear(ups, downs):
        same = LOSS * (100 - ups - downs)
        found = score_difference(
            WIN * ups + LOSS * downs + same, LOSS * ups + WIN * downs + same, False
        )
        return not found.low <= 0 <= found.high

    splits = [(count, ups) for count in range(30) for ups in range(count + 1)]
    chances = (
        binomial(100, changed, n) * binomial(n, 0.5, ups)
        for n, ups in splits
        if clear(ups, n - ups)
    )

    assert sum(chances) < 0.06


def test_a_swapped_pair_is_one_sample_in_students_interval():
    winners = (WIN + WIN + LOSS + LOSS + WIN + LOSS + DRAWN + DRAWN) * 250
    margin = 1.9623 * statistics.stdev([1, 0, 0.5, 0.5] * 250) / math.sqrt(1000)

    assert mean_score(winners, True).interval == pytest.approx(
        (0.5 - margin, 0.5 + margin), abs=1e-5
    )


def test_pairs_cancel_what_an_edge_is_worth():
    winners = (WIN + LOSS) * 200

    assert 0 < mean_score(winners, True).margin < mean_score(winners, False).margin / 4


def test_of_two_equal_trials_the_surer_is_nearest():
    assert nearest([Estimate(0, -0.2, 0.2), Estimate(0, -0.01, 0.01)]) == 1


def test_ratings_match_zermelos_iteration():
    results = {(0, 1): (70, 100), (0, 2): (40.5, 100), (1, 2): (0, 100)}
    won = np.zeros((3, 3))
    for (first, second), (score, battles) in results.items():  # with the one added draw
        won[first, second], won[second, first] = score + 0.5, battles - score + 0.5
    strength = np.ones(3)
    for _ in range(500):
        strength = won.sum(1) / ((won + won.T) / np.add.outer(strength, strength)).sum(1)
    elo = 400 * np.log10(strength)

    assert ratings(3, results).values == pytest.approx(elo - elo.mean())


def test_ratings_and_leads_cover_the_truth():
    elo, dice = [120, 30, -40, -110], np.random.default_rng(1)
    odds = {(a, b): 1 / (1 + 10 ** ((elo[b] - elo[a]) / 400)) for b in range(4) for a in range(b)}
    fits = [ratings(4, {k: (dice.binomial(60, p), 60) for k, p in odds.items()}) for _ in SEEDS]

    for player, truth in enumerate(elo):
        assert 180 <= covering((fit.of(player).interval for fit in fits), truth) < 200
    assert 180 <= covering((fit.lead(0, 1).interval for fit in fits), 90) < 200


@pytest.mark.battles
@pytest.mark.parametrize(("evens", "truth"), [([700], 700), ([760, 700], 60)])
def test_a_prices_interval_covers_the_truth_though_opposing_fleets_have_quirks(evens, truth):
    dice, points = np.random.default_rng(1), np.geomspace(480, 1100, 24)

    def interval():
        worth = points * np.exp(dice.normal(0, 0.1, 24))
        scores = [dice.binomial(20, 1 / (1 + (worth / even) ** 6)) for even in evens]
        return even_shift(
            [list(map(MatchupScore, points, each, [20] * 24)) for each in scores]
        ).interval

    assert 180 <= covering((interval() for _ in SEEDS), truth) < 200


def test_opposing_fleets_vary_and_come_near_the_points_asked_for():
    prices = [30, 80, 200]
    fleets = [draw_fleet(prices, 600, 1, number) for number in range(20)]

    assert all(abs(sum(prices[design] for design in fleet) - 600) <= 15 for fleet in fleets)
    assert len({tuple(sorted(fleet)) for fleet in fleets}) > 5
