"""Repairs and scans."""

from firecon.core.decisions import UNUSED
from firecon.core.guides import Guide, Hint, percent
from firecon.core.odds import Chances
from firecon.core.scoring import chance_of
from firecon.games.fullthrust.battle.knowledge import BOGEY
from firecon.games.fullthrust.battle.repairs import AssignRepairs
from firecon.games.fullthrust.battle.sensors.scans import Scan
from firecon.games.fullthrust.battle.ship import Ship


class RepairGuide(Guide[AssignRepairs]):
    one_by_one = True

    def subject(self) -> Ship:
        return self.decision.ship

    def item(self, number: int) -> Hint:
        return Hint(group="party")

    def cell(self, item: int, target: int) -> Hint:
        needs = self.decision.needs[: len(self.decision.options)]
        return Hint(" / ".join(percent(chance_of(face)) for face in needs))

    def only_answer(self) -> list[int] | None:
        """A repair costs nothing, so there is a choice only if jobs must share too few parties."""
        repair = self.decision
        jobs, parties = len(repair.jobs), len(repair.options)
        places = [job for job in range(jobs) for _ in repair.needs]
        if (jobs > 1 and parties < len(places)) or list(repair.needs) != sorted(repair.needs)[::-1]:
            return None
        return (places + [UNUSED] * parties)[:parties]

    def results(self, answer: list[int]) -> list[Hint]:
        repair, results = self.decision, []
        for job, parties in zip(repair.jobs, repair.parties(answer), strict=True):
            if parties:
                needs = repair.needs[parties - 1]
                words = f"mended on {needs} or more: {percent(chance_of(needs))}"
                results.append(Hint(words, Chances.certain(1).if_made(chance_of(needs)), job.label))
        return results


class ScanGuide(Guide[Scan]):
    one_by_one = True

    def item(self, number: int) -> Hint:
        return Hint(thing=self.decision.ships[number])

    def target(self, number: int) -> Hint:
        unknown = self.decision.known[number] == BOGEY
        return Hint(
            "any scan identifies it" if unknown else "", thing=self.decision.contacts[number]
        )

    def cell(self, item: int, target: int) -> Hint:
        ship = self.decision.ships[item]
        bonus = ship.rulebook.tables.sensors.scan_bonus.get(ship.sensors)
        reads = "" if bonus is None else f", rolls at {bonus:+} to read its sheet"
        return Hint(f"{ship.range_to(self.decision.contacts[target]):.1f} MU{reads}")
