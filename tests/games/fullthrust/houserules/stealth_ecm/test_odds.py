"""Exact odds with levels against icepool, and sampled battles against exact odds."""

from fractions import Fraction

import pytest
from icepool import Die, d6

import firecon
from tests import oracle
from tests.games.fullthrust.houserules.stealth_ecm.levels import levelled_duel, levels_of
from tests.table import part, target


@pytest.mark.parametrize(
    ("stealth", "ecm", "fcs", "sixths"),
    [
        (4, 3, 3, 5),
        (3, 5, 3, 4),
        (5, 5, 3, 2),
        (0, 0, 3, 12),
        (3, 3, 1, 2),
        (4, 4, 4, 6),
        (5, 2, 5, 9),
        (5, 5, 2, 0),
        (5, 5, 1, -2),
    ],
)
@pytest.mark.parametrize(("range_mu", "screens"), [(4, 0), (10, 1), (20.5, 2), (36, 0)])
def test_se_2_beam_odds_match_icepool(stealth, ecm, fcs, sixths, range_mu, screens):
    odds = firecon.beam_odds(3, range_mu, screens=screens, stealth=stealth, ecm=ecm, fcs=fcs)

    model = oracle.beam(3, range_mu, screens, band_mu=12 * Fraction(sixths, 6))
    oracle.assert_same_odds(odds, model)


def test_se_2_without_fire_control_the_odds_are_of_nothing():
    oracle.assert_same_odds(firecon.beam_odds(3, 1, stealth=0, ecm=0, fcs=0), oracle.NOTHING)


def test_se_2_sampled_beams_fit_their_exact_odds_and_not_a_stock_ship_s():
    table = levelled_duel([part("beam", class_=3)], target(11, stealth=5, ecm=4), fcs=[4])

    def trial(seed):
        table.fire(seed)
        return table["Target"].damage

    results = oracle.sample(table, trial)

    assert oracle.fits(results, firecon.beam_odds(3, 11, stealth=5, ecm=4, fcs=4).distribution)
    assert not oracle.fits(results, firecon.beam_odds(3, 11).distribution)


def test_se_3_and_se_4_sampled_checks_fit_icepool():
    table = levelled_duel([part("beam", 10, class_=2)], target(1, ecm=5))

    def trial(seed):
        table["Target"].damage = 299  # one box short of the third row's end
        table.fire(seed)
        return levels_of(table["Target"])

    stealth, ecm = zip(*oracle.sample(table, trial), strict=True)

    levels_lost = Die([5])  # after three sixes running, nothing is left
    for _ in range(3):
        levels_lost = Die([1, 1, 1, 2, 2, 2 + levels_lost])
    ecm_left = (5 - oracle.aimed(4, levels_lost)).map(lambda level: max(0, level))
    assert oracle.fits(stealth, oracle.chances(3 @ (d6 < 4)))
    assert oracle.fits(ecm, oracle.chances(ecm_left))
    assert not oracle.fits(ecm, oracle.chances(5 @ (d6 < 4)))
