"""Keeping the few best of many orders."""

from mypy_extensions import i64, mypyc_attr

from firecon.games.fullthrust.captain.helm.choices import TrialOrder


@mypyc_attr(acyclic=True)
class Shortlisted:
    def __init__(self, choice: TrialOrder, merit: float, rough: float) -> None:
        self.choice = choice
        self.merit = merit
        self.rough = rough  # the part of its merit that is to be worked out again


@mypyc_attr(acyclic=True)
class Shortlist:
    def __init__(self, places: int) -> None:
        self.entries: list[Shortlisted] = []  # the best first
        self.to_beat = -1e18
        self._places = places

    def offer(self, choice: TrialOrder, merit: float, rough: float = 0.0) -> None:
        if merit <= self.to_beat:
            return
        entries = self.entries
        place: i64 = len(entries)
        if place < self._places:
            entry = Shortlisted(choice, merit, rough)
            entries.append(entry)
        else:
            place -= 1
            entry = entries[place]
            entry.choice, entry.merit, entry.rough = choice, merit, rough
        while place > 0 and entries[place - 1].merit < merit:
            entries[place] = entries[place - 1]
            place -= 1
        entries[place] = entry
        if len(entries) == self._places:
            self.to_beat = entries[-1].merit
