"""Who has won a battle, given what each side brought and what it lost."""

from typing import Final

from firecon.core.geometry import TOLERANCE

SHARE: Final = "share"
POINTS: Final = "points"
MEASURES: Final = (SHARE, POINTS)

WINNING_LEAD: Final = 5.0  # points of share


class Verdict:
    """The winner, if any. A battle that was judged by share also has each side's figures."""

    def __init__(self, winner: int | None) -> None:
        self.winner = winner
        self.percent_kept: list[float] = []
        self.scores: list[float] = []


def by_points(hundredths_lost: list[int]) -> Verdict:
    """A side scores all that its enemies lose, so the highest score is the smallest loss."""
    least = min(hundredths_lost)
    return Verdict(hundredths_lost.index(least) if hundredths_lost.count(least) == 1 else None)


def by_share(
    points: list[int], hundredths_lost: list[int], anything_left: list[bool], hits: list[list[int]]
) -> Verdict:
    """`hits[attacker][target]` is the damage done. It matters only with three sides or more."""
    kept = [
        100.0 - hundredths_lost[side] / max(1, points[side]) if anything_left[side] else 0.0
        for side in range(len(points))
    ]
    scores = _scores(kept, hits)
    verdict = Verdict(_leader(scores, anything_left))
    verdict.percent_kept, verdict.scores = kept, scores
    return verdict


def loss_weights(by: str, points: list[int], side: int) -> list[float]:
    """What a point that each side loses counts for, beside one of this side's own."""
    own = max(1, points[side])
    return [own / max(1, theirs) if by == SHARE else 1.0 for theirs in points]


def _scores(kept: list[float], hits: list[list[int]]) -> list[float]:
    """The shares that each side took from its enemies, less the share that it lost.

    A side's loss is credited to its enemies in proportion to their hits on it, or evenly if there
    were none. So with two sides a score is just the lead in share kept.

    >>> _scores([80.0, 50.0], [[0, 0], [0, 0]])
    [30.0, -30.0]
    >>> _scores([80.0, 50.0, 100.0], [[0, 9, 0], [4, 0, 0], [0, 0, 0]])
    [30.0, -30.0, 0.0]
    """
    sides = len(kept)
    scores = [share - 100.0 for share in kept]
    for target in range(sides):
        enemies = [side for side in range(sides) if side != target]
        total = sum([hits[side][target] for side in enemies])
        for side in enemies:
            part = hits[side][target] / total if total > 0 else 1.0 / len(enemies)
            scores[side] += (100.0 - kept[target]) * part
    return scores


def _leader(scores: list[float], anything_left: list[bool]) -> int | None:
    """It must lead the other sides that are left, and also lead 0, the score for staying out."""
    left = [side for side in range(len(scores)) if anything_left[side]]
    for side in left:
        to_beat = max([0.0, *[scores[other] for other in left if other != side]])
        if scores[side] - to_beat >= WINNING_LEAD - TOLERANCE:
            return side
    return None
