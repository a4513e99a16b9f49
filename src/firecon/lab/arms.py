"""One arm of an experiment, and fighting a batch of its battles."""

import time
from dataclasses import dataclass, field

from firecon.core.engine.scenario import BaseScenario
from firecon.core.engine.time_limit import time_limit
from firecon.core.rules.plugins import blaming_plugins
from firecon.lab.mixes import Mixes, drawn, unmixed
from firecon.lab.totals import Totals

DRAW = 255  # in a record of winners
OWN_DICE = 10**9  # between the offsets of arms that must not share dice

# What is kept of each battle, beside the totals.
NOTHING, WINNER = "nothing", "winner"

_CANDIDATES = range(0, 40, 2)  # for the typical battle; none of these is swapped


@dataclass(frozen=True)
class Arm:
    """With `swaps`, the sides change edges in every second battle."""

    scenario: BaseScenario
    keeps: str = NOTHING
    swaps: bool = False
    offset: int = 0  # added to each battle's number, for an arm that must have dice of its own
    most_seconds: float | None = None  # for one battle
    mixes: Mixes = ()  # in place of the scenario's captains

    @property
    def captains(self) -> Mixes:
        return self.mixes or unmixed(self.scenario.captains)

    def as_fought(self, seed: int, number: int) -> BaseScenario:
        """The scenario with the captains of one battle, whose number includes the offset."""
        return self.scenario.under(drawn(self.mixes, seed, number)) if self.mixes else self.scenario


@dataclass(frozen=True)
class Series:
    """Some of an arm's battles, in order. `winners` has a byte for each, if the arm keeps them."""

    totals: Totals = field(default_factory=Totals)
    winners: bytes = b""
    seconds: float = 0.0  # spent fighting

    def __add__(self, later: "Series") -> "Series":
        totals, winners = self.totals + later.totals, self.winners + later.winners
        return Series(totals, winners, self.seconds + later.seconds)


def fight_batch(arm: Arm, seed: int, numbers: range) -> Series:
    started = time.perf_counter()
    totals, winners = Totals(), bytearray()
    mixed = any(len(mix) > 1 for mix in arm.mixes)
    scenario = arm.as_fought(seed, arm.offset)
    with blaming_plugins():
        for number in numbers:
            swapped = arm.swaps and number % 2 == 1
            if mixed:
                scenario = arm.as_fought(seed, arm.offset + number)
            with time_limit(arm.most_seconds):
                outcome = scenario.fight(seed, arm.offset + number, swapped)
            totals.count(outcome)
            if number in _CANDIDATES:
                totals.candidates[arm.offset + number, outcome.winner, *outcome.hundredths_lost] = 1
            if arm.keeps != NOTHING:
                winners.append(DRAW if outcome.winner is None else outcome.winner)
    return Series(totals, bytes(winners), time.perf_counter() - started)
