"""Sending out repair parties."""

from firecon.core.decisions import UNUSED
from firecon.core.scoring import chance_of
from firecon.games.fullthrust.battle.repairs import AssignRepairs
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.valuation import firepower, system_value


def allot_parties(plot: Plot, decision: AssignRepairs) -> list[int]:
    """Each party goes where it adds most to the expected value of what is repaired."""
    ship = decision.ship
    power = firepower(ship)
    values = [system_value(ship, system, power) for system in decision.jobs]
    chances = [0.0] + [chance_of(needs) for needs in decision.needs]
    parties = [0] * len(values)
    answer = decision.nothing()
    for party in range(len(answer)):
        most = -1.0
        for job, value in enumerate(values):
            if parties[job] < len(decision.needs):
                gain = value * (chances[parties[job] + 1] - chances[parties[job]])
                if gain > most:
                    answer[party], most = job, gain
        if answer[party] != UNUSED:
            parties[answer[party]] += 1
    return answer
