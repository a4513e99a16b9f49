"""The tables by which the helm judges fire agree with the rules."""

import pytest

from firecon.games.fullthrust.captain.firepower import BEST_ARC
from tests.games.fullthrust.captain.plots import expected_fire
from tests.table import FORWARD, duel, part, target

A_DIE = {0: 0.8, 1: 19 / 30}  # FT-BEAM: a die's mean with its rerolls, by screen level


@pytest.mark.parametrize("screen", [0, 1])
@pytest.mark.parametrize(("range_mu", "dice"), [(0, 3), (12, 3), (12.1, 2), (36, 1), (36.1, 0)])
def test_a_beam_loses_a_die_in_each_band(range_mu, dice, screen):
    screens = [part("screen", level=screen)] * screen
    fire = expected_fire(duel([part("beam", class_=3, arcs=FORWARD)], target(5, *screens)))

    by_arc = [fire.damage(range_mu, 0, arc, arc, 0.0) for arc in (*range(6), BEST_ARC)]

    mean = dice * A_DIE[screen]
    assert by_arc == pytest.approx([mean, mean, 0, 0, 0, mean, mean], abs=0.01)


@pytest.mark.parametrize("blur", [1, 2, 3])
def test_doubt_evens_out_an_edge_and_leaves_the_middle_of_a_band(blur):
    fire = expected_fire(duel([part("beam", class_=2)], target(5)))

    inside, outside = fire.best_damage(11.5, blur), fire.best_damage(12.5, blur)

    assert 0.8 < outside < inside < 1.6
    assert inside + outside == pytest.approx(1.6 + 0.8, abs=0.02)
    assert fire.best_damage(5, blur) == pytest.approx(1.6)
