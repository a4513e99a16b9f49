"""When a run has fought enough battles."""

from dataclasses import dataclass

MOST_BATTLES = 100_000_000
PAUSE = "pause"

_CHECK_GROWTH = 20  # checks come no closer than a twentieth of the battles so far

Width = tuple[int, float]  # a number of battles, and the margin that they gave


@dataclass(frozen=True)
class Goal:
    """Stop at whichever comes first. `battles` is for each arm, and `seconds` for the whole job."""

    battles: int = MOST_BATTLES
    precision: float | None = None
    seconds: float | None = None
    check_every: int = 500
    least: int = 0  # battles, before precision or time may stop it
    pause: int | None = None  # battles at which it stops for now

    def next_check(self, done: int) -> int:
        """Precision is checked only at these counts, so the workers' pace cannot matter.

        A check reads every battle, so in a long run they grow further apart.

        >>> [Goal().next_check(done) for done in (0, 499, 500, 19_500, 20_000, 40_000)]
        [500, 500, 1000, 20000, 21000, 42000]
        """
        step = self.check_every
        while 2 * step * _CHECK_GROWTH <= done:
            step *= 2
        return (done // step + 1) * step

    def met(self, done: int, seconds: float, width: Width | None) -> str | None:
        """The reason to stop, if there is one."""
        if done == self.battles:
            return "battles"
        if done >= self.least:
            if width and self.precision and width[0] == done and width[1] <= self.precision:
                return "precision"
            if self.seconds is not None and seconds >= self.seconds:
                return "time"
        return PAUSE if done == self.pause else None

    def expected(self, done: int, seconds: float, width: Width | None, pace: float) -> int:
        """How many battles it will take, when it is not met yet. `pace` is in battles a second."""
        ends: list[float] = [self.battles]
        if self.seconds is not None:
            ends.append(done + pace * (self.seconds - seconds))
        if self.precision:
            battles, margin = width or (1, 1.0)  # an interval narrows as the square root
            ends.append(max(self.next_check(done), battles * (margin / self.precision) ** 2))
        return max(done + 1, self.least, int(min(ends)))
