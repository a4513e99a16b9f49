"""The computer allows for stealth."""

import pytest

from tests.games.fullthrust.captain.plots import expected_fire
from tests.table import duel, part, target


def test_the_helm_expects_stealth_to_shorten_the_bands():
    table = duel([part("beam", class_=1)], target(5, stealth=5), rules=["stealth-ecm"])

    found = [expected_fire(table).best_damage(mu, 0) for mu in (7.9, 8.1)]

    assert found == pytest.approx([0.8, 0])
