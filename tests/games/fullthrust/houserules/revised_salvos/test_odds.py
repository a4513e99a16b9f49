"""The exact odds of a volley against icepool, and sampled volleys against those odds."""

import pytest

import firecon
from tests import oracle
from tests.games.fullthrust.houserules.revised_salvos.volleys import (
    RACK,
    RULE,
    missile_duel,
    track_and_launch,
)
from tests.table import part, ship, target


def sampled_volleys(table):
    def trial(seed):
        track_and_launch(table)
        table.defend(seed)
        table.play("missile attacks", seed)
        return table["Target"].damage

    return oracle.sample(table, trial)


@pytest.mark.parametrize(
    ("range_mu", "pds", "mean"),
    [(24, 0, 17.5), (26.5, 0, 10.5), (20, 3, 10.70795), (12, 3, 13.46286)],
)
def test_a_standard_volley_has_the_known_mean(range_mu, pds, mean):
    assert firecon.volley_odds(range_mu, pds=pds).mean == pytest.approx(mean, abs=5e-6)


@pytest.mark.parametrize(("range_mu", "tap"), [(20, 0), (18, 1), (12, 2), (5, 3), (0, 4)])
@pytest.mark.parametrize(("pds", "scatterguns"), [(0, 0), (1, 0), (4, 0), (0, 1), (2, 2)])
def test_rs_5_odds_against_defences_match_icepool(range_mu, tap, pds, scatterguns):
    odds = firecon.volley_odds(range_mu, pds=pds, scatterguns=scatterguns)

    oracle.assert_same_odds(odds, oracle.volley(pds=pds, scatterguns=scatterguns, tap=tap))


@pytest.mark.parametrize(
    ("range_mu", "asked", "model"),
    [
        (24.5, {}, {"needs": 2}),
        (27, {}, {"needs": 5}),
        (29, {}, {"needs": 7}),
        (20, {"stealth": 5}, {"needs": 4}),
        (20, {"stealth": 4, "ecm": 5, "guidance": 5}, {"needs": 3}),
        (20, {"ecm": 0}, {"needs": -1}),
        (20, {"guidance": 1}, {"needs": 4}),
        (25, {"escorts": 2}, {"needs": 5}),
        (6, {"evade": 1}, {"tap": 1}),
        (6, {"options": {f"{RULE}.max_screen": 1}}, {"tap": 3, "max_screen": 1}),
        (20, {"options": {f"{RULE}.salvo_size": 4}}, {"missiles": 4}),
        (20, {"salvos": 3}, {"missiles": 18}),
        (20, {"launcher": "SML-3x4"}, {"missiles": 4, "warhead": "3d6"}),
        (20, {"launcher": "SML-12x1"}, {"missiles": 1, "warhead": "12d6"}),
        (20, {"launcher": "SML-Lx9"}, {"missiles": 9, "warhead": "1d3"}),
        (20, {"launcher": "SML-Mx15"}, {"missiles": 15, "warhead": "1"}),
        (24, {"missile": "ER-SM1"}, {"warhead": "1d3", "tap": 2}),
        (30, {"missile": "FB-ER"}, {"tap": 1}),
        (17, {"missile": "SM1+"}, {"warhead": "2d6", "needs": 3}),
        (62, {"launcher": "SML-2x6", "missile": "ELR-SM2"}, {"warhead": "1", "needs": 4}),
    ],
    ids=str,
)
def test_odds_with_levels_escorts_sizes_and_options_match_icepool(range_mu, asked, model):
    odds = firecon.volley_odds(range_mu, pds=2, **asked)

    oracle.assert_same_odds(odds, oracle.volley(pds=2, **model))


@pytest.mark.parametrize(
    ("asked", "rule"), [({"evade": 3}, "RS-4"), ({"missile": "SM2"}, "RS-10")], ids=str
)
def test_odds_of_a_volley_that_could_not_be_fired_are_refused(asked, rule):
    with pytest.raises(firecon.InputError, match=rule):
        firecon.volley_odds(12, **asked)


def test_sampled_evading_volleys_fit_their_exact_odds_and_not_a_neighbour_s():
    table = missile_duel([RACK], target(12, part("pds", 3), part("scattergun")))

    results = sampled_volleys(table)

    assert oracle.fits(results, firecon.volley_odds(12, pds=3, scatterguns=1).distribution)
    for range_mu in (6, 18):
        neighbour = firecon.volley_odds(range_mu, pds=3, scatterguns=1)
        assert not oracle.fits(results, neighbour.distribution)


def test_sampled_volleys_with_every_modifier_fit_their_exact_odds_and_not_a_neighbour_s():
    rack = RACK | {"pattern": "SML-2x4", "guidance": 4}
    enemies = target(25, part("pds"), stealth=4), ship("Escort", (101, 110), ecm=4)
    asked = {"launcher": "SML-2x4", "salvos": 2, "guidance": 4, "pds": 1, "stealth": 4}

    results = sampled_volleys(missile_duel([rack, rack], *enemies, also=["stealth-ecm"]))

    assert oracle.fits(results, firecon.volley_odds(25, escorts=1, **asked).distribution)
    assert not oracle.fits(results, firecon.volley_odds(25, escorts=0, **asked).distribution)
