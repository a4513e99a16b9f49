"""What a run of battles adds up to."""

from collections import Counter
from dataclasses import dataclass, field, fields

from firecon.core.state import Outcome

Candidate = tuple[int, int | None, *tuple[int, ...]]  # a battle's number, winner and sides' losses


@dataclass
class Totals:
    """Whole numbers only, so the sum is the same however the battles are shared out."""

    battles: int = 0
    lengths: Counter[int] = field(default_factory=Counter)  # battles, by their number of turns
    wins: Counter[int | None] = field(default_factory=Counter)  # by side; None is a draw
    hundredths_lost: Counter[int] = field(default_factory=Counter)  # by side
    fates: Counter[tuple[int, str]] = field(default_factory=Counter)  # by unit and fate
    damage: Counter[tuple[int, str]] = field(default_factory=Counter)  # by side and weapon
    rule_uses: Counter[str] = field(default_factory=Counter)
    # A few battles, one of which a report replays.
    candidates: Counter[Candidate] = field(default_factory=Counter)

    def count(self, outcome: Outcome) -> None:
        self.battles += 1
        self.lengths[outcome.turns] += 1
        self.wins[outcome.winner] += 1
        self.fates.update(enumerate(outcome.fates))
        self.rule_uses.update(outcome.tally.rule_uses)
        for side, by_weapon in enumerate(outcome.tally.damage):
            self.hundredths_lost[side] += outcome.hundredths_lost[side]
            for weapon, boxes in by_weapon.items():
                self.damage[side, weapon] += boxes

    def typical(self) -> int:
        """The number of a candidate with the usual winner, and losses nearest to the mean."""
        usual = max(self.wins, key=self.wins.__getitem__, default=None)

        def oddness(candidate: Candidate) -> tuple[bool, float, int]:
            number, winner, *losses = candidate
            means = (self.hundredths_lost[side] / self.battles for side in range(len(losses)))
            gaps = (abs(lost - mean) for lost, mean in zip(losses, means, strict=True))
            return winner != usual, sum(gaps), number

        return min(map(oddness, self.candidates))[-1] if self.candidates else 0

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))
