"""How a die is read."""

from firecon.core.dice import Hand


class Die:
    """What each face scores, 1 to 6.

    With a `reroll` table, each 6 earns another die, without limit, which that table scores.

    >>> beam = (0, 0, 0, 1, 1, 2)
    >>> round(Die(beam, reroll=beam).mean, 9)
    0.8
    """

    def __init__(self, scores: tuple[int, ...], reroll: tuple[int, ...] = ()) -> None:
        self.scores = scores
        self.reroll = reroll
        # A run of extra dice has mean sum / 6 + run / 6, which is sum / 5.
        self.mean = (sum(scores) + sum(reroll) / 5) / 6

    def roll(self, hand: Hand) -> tuple[int, int]:
        """Return the first die's score, and the score of the dice that it earned."""
        face = hand.roll()
        first = self.scores[face - 1]
        extra = 0
        while face == 6 and len(self.reroll) > 0:
            face = hand.reroll()
            extra += self.reroll[face - 1]
        return first, extra

    def total(self, hand: Hand, dice: int = 1) -> int:
        """Roll some of these dice and add up everything they score."""
        score = 0
        for _ in range(dice):
            first, extra = self.roll(hand)
            score += first + extra
        return score


def chance_of(needs: int) -> float:
    """The chance that one die rolls `needs` or more.

    >>> chance_of(0), chance_of(4), chance_of(7)
    (1.0, 0.5, 0.0)
    """
    return max(0, min(6, 7 - needs)) / 6
