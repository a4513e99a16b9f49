import random

import pytest

from firecon.core.engine.scenario import BaseScenario
from firecon.core.state import Outcome, Tally
from firecon.core.victory import Verdict

_LUCKS = 500_009  # a prime, so that arms with dice of their own do not meet


@pytest.fixture(scope="session")
def lucks():
    draw = random.Random(1).random
    return [draw() for _ in range(_LUCKS)]


@pytest.fixture
def plant(monkeypatch, lucks):
    """Have `winner(scenario, luck, swapped)` decide battles. Luck is from 0 to 1, by the seed."""

    def planting(winner):
        tally = Tally(2)

        def fight(scenario, seed, number, swapped=False):
            won = winner(scenario, lucks[(seed * 2477 + number) % _LUCKS], swapped)
            return Outcome(Verdict(won), 1, [100 * (won == 1), 100 * (won == 0)], [], tally)

        monkeypatch.setattr(BaseScenario, "fight", fight)

    return planting
