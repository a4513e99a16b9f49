"""Step 10 of the turn: damage control (FT-CREW-2)."""

from typing import Final

from firecon.core.decisions import UNUSED, Allot
from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.battle import events
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import System

REPAIR: Final = "repair"

_REPAIR: Final = Purpose("damage control")


class AssignRepairs(Allot):
    """One ship sends its parties to jobs. A system that takes several repairs is several jobs."""

    def __init__(self, ship: Ship, jobs: list[System]) -> None:
        every_job = list(range(len(jobs)))
        super().__init__(REPAIR, ship.side, ship.unit, [every_job] * ship.repair_parties())
        self.ship = ship
        self.jobs = jobs
        self.needs: tuple[int, ...] = ship.rulebook.tables.repair_needs
        self.shift = ship.shift(ship.rulebook.repair_shift)
        if self.shift.amount != 0:
            self.needs = tuple([needs - self.shift.amount for needs in self.needs])

    def question(self) -> str:
        return f"Where do {self.ship.name}'s repair parties go?"

    def item_names(self) -> list[str]:
        return [f"party {number + 1}" for number in range(len(self.options))]

    def target_names(self) -> list[str]:
        return [system.label for system in self.jobs]

    def parties(self, answer: list[int]) -> list[int]:
        """How many parties each job gets."""
        parties = [0] * len(self.jobs)
        for job in answer:
            if job != UNUSED:
                parties[job] += 1
        return parties

    def joint_refusal(self, answer: list[int]) -> IllegalAnswerError | None:
        if all(parties <= len(self.needs) for parties in self.parties(answer)):
            return None
        return IllegalAnswerError(f"At most {len(self.needs)} parties share a job.", "FT-CREW-2")


def control_damage(referee: Referee[Battle]) -> None:
    for ship in referee.state.in_play():
        jobs: list[System] = []
        for system in ship.systems:
            if system.lost > system.wrecked and not system.spent:
                for _ in range(min(system.lost - system.wrecked, system.fitting.repairs_a_turn)):
                    jobs.append(system)
        if jobs:
            _repair(referee, ship, AssignRepairs(ship, jobs))


def _repair(referee: Referee[Battle], ship: Ship, decision: AssignRepairs) -> None:
    jobs = decision.jobs
    for job, parties in enumerate(decision.parties(referee.ask(decision))):
        if parties == 0:
            continue
        system, needs = jobs[job], decision.needs[parties - 1]
        face = referee.hand(_REPAIR, ship.unit, system.code + job - jobs.index(system)).roll()
        if system.fitting.house_rule:
            referee.state.tally.rule_acted(system.fitting.house_rule)
        referee.state.tally.rules_acted(decision.shift.rules)
        if face >= needs:
            ship.repair(system)
        if referee.listening:
            referee.tell(
                events.Repair(
                    ship=ship.name,
                    system=system.label,
                    parties=parties,
                    needs=needs,
                    dice=(face,),
                    seen_by=referee.state.privy_to(ship),
                )
            )
