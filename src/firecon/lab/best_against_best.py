"""Measuring with each side's best doctrines, after a search in proportion to the battles.

The search gets a level deeper each time that the battles pass a power of two times `UNSEARCHED`.
So their number alone fixes the result, even of a run that the clock or Ctrl-C stopped. A run
pauses at the end of a level, searches, and goes on. An arm whose doctrines have changed starts
again, and until it has passed the pause the earlier result stands.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic, Protocol, TypeVar

from firecon.core.engine.time_limit import TooSlowError
from firecon.lab.arms import Arm
from firecon.lab.contests import Contest
from firecon.lab.doctrine_search import LEAST_DEPTH, Chosen, search
from firecon.lab.experiment import Experiment, Margin, Run
from firecon.lab.goals import PAUSE, Goal
from firecon.lab.ledger import Ledger
from firecon.lab.mixes import Mixes

UNSEARCHED = 48  # battles; so few are too rough to be worth a search

_DEEPEST = 10  # which tells apart doctrines that differ by a point or so
_STRIDE = 3  # levels; a longer one would leave Ctrl-C little to show
# Times the time limit: when a level must be expected to end, and when its search is given up.
_OVERRUN, _GIVE_UP = 1.1, 1.25


class Measured(Protocol):
    stopped_by: str
    expected: int

    @property
    def battles(self) -> int: ...


M = TypeVar("M", bound=Measured)


def fight_at_best(
    experiment: Experiment,
    arms: Sequence[Arm],
    seed: int,
    goal: Goal,
    margin: Margin,
    compared: bool = False,
) -> tuple[list[Arm], Run, list[Chosen]]:
    """The arms under their best doctrines. Arms are `compared` if they vary one scenario."""
    ledger = Ledger(experiment, seed)

    def under(chosen: Sequence[Mixes]) -> list[Arm]:
        return [replace(arm, mixes=mixes) for arm, mixes in zip(arms, chosen, strict=True)]

    job = BestAgainstBest[Run](experiment, seed, [Contest([arm]) for arm in arms], compared)
    run, choices = job.run(goal, lambda chosen, part: ledger.run(under(chosen), part, margin))
    return under([choice.mixes for choice in choices]), run, choices


class BestAgainstBest(Generic[M]):
    def __init__(
        self, experiment: Experiment, seed: int, contests: Sequence[Contest], compared: bool
    ) -> None:
        self._experiment = experiment
        self._contests = contests
        self._compared = compared
        self._trials = Ledger(experiment, seed)

    def run(
        self, goal: Goal, measure: Callable[[Sequence[Mixes], Goal], M]
    ) -> tuple[M, list[Chosen]]:
        """`measure` should go on from its last call, if it has the same doctrines again."""
        choices, level = [Chosen(contest.usual) for contest in self._contests], 0
        if all(len(options) == 1 for contest in self._contests for options in contest.options):
            return measure([choice.mixes for choice in choices], goal), choices
        measured = measure([choice.mixes for choice in choices], _part(goal, level))
        while measured.stopped_by == PAUSE:
            measured.stopped_by = "time"  # or Ctrl-C, if it gets no further
            if not (level := self._next_level(level, goal, measured, choices)):
                break
            try:
                if not (deeper := self._search(level, goal)):
                    break
                further = measure([choice.mixes for choice in deeper], _part(goal, level))
            except TooSlowError:
                break
            if further.battles > _passed(level):
                measured, choices = further, deeper
        if self._experiment.interrupted:
            measured.stopped_by = "interrupt"
        return measured, choices

    def _search(self, level: int, goal: Goal) -> list[Chosen] | None:
        steps = search(self._contests, _depth(level), self._trials.series, self._compared)
        seconds = None if goal.seconds is None else goal.seconds * _GIVE_UP
        try:
            while self._trials.bring_up(next(steps), seconds):
                pass
        except StopIteration as end:
            found: list[Chosen] = end.value
            return found
        return None

    def _next_level(self, level: int, goal: Goal, measured: M, choices: list[Chosen]) -> int:
        """It skips levels that it will surely pass. It is 0 if there is no time for another."""
        surely = goal.battles if measured.expected >= goal.battles else measured.expected // 2
        reach = [
            deeper
            for deeper in range(level + 1, (_DEEPEST if level else 1) + 1)
            if (deeper == level + 1 or _passed(deeper) < surely)
            and self._has_time(goal, level, deeper, choices)
        ]
        return reach[(len(reach) - 1) % _STRIDE] if reach else 0

    def _has_time(self, goal: Goal, level: int, deeper: int, choices: list[Chosen]) -> bool:
        if goal.seconds is None:
            return True
        if level:
            searched = sum(choice.battles for choice in choices)
            searching = searched * _depth(deeper) // _depth(level) - searched
        else:
            tried = (len(options) for contest in self._contests for options in contest.options)
            searching = LEAST_DEPTH * sum(tried)
        # Half of the battles so far are supposed to be lost to a change of doctrine.
        measuring = len(self._contests) * (_passed(deeper) - _passed(level + 1) // 2)
        seconds, battles = self._experiment.seconds, self._experiment.battles
        return seconds * (1 + (searching + measuring) / battles) <= goal.seconds * _OVERRUN


def _passed(level: int) -> int:
    """A result at this level has more battles than these."""
    return UNSEARCHED << level - 1 if level else 0


def _depth(level: int) -> int:
    return LEAST_DEPTH << level - 1


def _part(goal: Goal, level: int) -> Goal:
    pause = _passed(level + 1) if level < _DEEPEST else None
    return replace(goal, least=_passed(level) + 1, pause=pause)
