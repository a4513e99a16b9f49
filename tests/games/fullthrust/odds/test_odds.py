"""Exact odds against icepool, and sampled battles against exact odds."""

import pytest
from icepool import d6

import firecon
from tests import oracle
from tests.table import FORWARD, duel, part, target, towards


def sampled_fire(table):
    def trial(seed):
        table.fire(seed)
        return table["Target"].damage

    return oracle.sample(table, trial)


@pytest.mark.parametrize(("screens", "mean"), [(0, 4 / 5), (1, 19 / 30), (2, 7 / 15)])
def test_ft_beam_2_one_die_has_the_published_mean(screens, mean):
    assert firecon.beam_odds(1, 12, screens=screens).mean == pytest.approx(mean)


@pytest.mark.parametrize("screens", [0, 1, 2])
@pytest.mark.parametrize(
    ("beam_class", "range_mu"), [(1, 0), (1, 12.5), (2, 12), (3, 24), (3, 24.5), (4, 5), (6, 13)]
)
def test_beam_odds_match_icepool(beam_class, range_mu, screens):
    odds = firecon.beam_odds(beam_class, range_mu, screens=screens)

    oracle.assert_same_odds(odds, oracle.beam(beam_class, range_mu, screens))


def test_ft_sm_4_an_undefended_salvo_does_12_and_a_quarter():
    assert firecon.salvo_odds().mean == pytest.approx(12.25)


@pytest.mark.parametrize("pds", [0, 1, 3, 8])
@pytest.mark.parametrize("scatterguns", [0, 1, 2])
def test_salvo_odds_match_icepool(pds, scatterguns):
    odds = firecon.salvo_odds(pds=pds, scatterguns=scatterguns)

    oracle.assert_same_odds(odds, oracle.salvo(pds, scatterguns))


def test_sampled_beams_fit_their_exact_odds_and_not_a_neighbour_s():
    results = sampled_fire(duel([part("beam", class_=4)], target(20, part("screen"))))

    assert oracle.fits(results, firecon.beam_odds(4, 20, screens=1).distribution)
    assert not oracle.fits(results, firecon.beam_odds(4, 20, screens=0).distribution)
    assert not oracle.fits(results, firecon.beam_odds(4, 20, screens=2).distribution)


def test_sampled_sister_weapons_roll_independently():
    results = sampled_fire(duel([part("beam", 2, class_=1)], target(6)))

    assert oracle.fits(results, oracle.chances(2 @ oracle.beam_die()))
    assert not oracle.fits(results, oracle.chances(2 * oracle.beam_die()))


@pytest.mark.parametrize(
    ("weapon", "damage"),
    [
        (part("pulse-torpedo", arcs=["F"]), d6),
        (part("k-gun", class_=3, arcs=["F"]), oracle.k_gun_hit(3)),
    ],
    ids=["torpedo", "K-gun"],
)
def test_sampled_aimed_shots_fit_icepool(weapon, damage):
    results = sampled_fire(duel([weapon], target(10)))

    assert oracle.fits(results, oracle.chances(oracle.aimed(3, damage)))
    assert not oracle.fits(results, oracle.chances(oracle.aimed(4, damage)))


def test_sampled_salvos_fit_their_exact_odds_and_not_a_neighbour_s():
    table = duel([part("salvo-rack", arcs=FORWARD)], target(20, part("pds", 2)))

    def trial(seed):
        table.play("place salvos", answers={"place salvo": [[0, *towards(0, 20)]]})
        table.play("find targets")
        table.defend(seed)
        table.play("missile attacks", seed)
        return table["Target"].damage

    results = oracle.sample(table, trial)

    assert oracle.fits(results, firecon.salvo_odds(pds=2).distribution)
    assert not oracle.fits(results, firecon.salvo_odds(pds=3).distribution)


def test_sampled_threshold_dice_are_independent():
    table = duel([part("beam", 10, class_=2)], target(6, part("pds", 6)))

    def trial(seed):
        table["Target"].damage = 199  # one box short of the second row's end
        table.fire(seed)
        return sum(not pds.works() for pds in table["Target"].systems)

    results = oracle.sample(table, trial)

    assert oracle.fits(results, oracle.chances(6 @ (d6 >= 5)))
    assert not oracle.fits(results, oracle.chances(6 @ (d6 >= 6)))
