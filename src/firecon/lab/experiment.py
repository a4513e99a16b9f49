"""Fighting some arms side by side on the same seeds, until a goal is met."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace

from firecon.core.engine.time_limit import MOST_BATTLE_SECONDS, TooSlowError
from firecon.lab.arms import Arm, Series
from firecon.lab.checkpoints import Checkpointer
from firecon.lab.cluster import open_cluster
from firecon.lab.goals import PAUSE, Goal, Width
from firecon.lab.interrupts import interrupts_held, on_interrupt
from firecon.lab.pace import refuse_long_wait, seconds_for
from firecon.lab.records import RunRecord
from firecon.lab.runners import Runner, open_runner

PRECISION = 0.01
SECONDS = 10.0
SECONDS_WITH_CHECKS = 15.0

_QUEUED = 3  # batches for each worker, so that none waits for a slower one
_ROUND = 2.5  # with many arms, a batch of each takes this many of a runner's batch times

Progress = Callable[[int, int], None]  # battles so far, and the number expected
Margin = Callable[[list[Series]], float]  # half the width of the widest interval that matters


@dataclass
class Run:
    """Every arm has fought battles 0 to n-1, so `battles=n` repeats any run."""

    series: list[Series]
    stopped_by: str = "interrupt"  # or "battles", "precision", "time" or "pause"
    expected: int = 0  # battles in the end, if it has paused

    @property
    def battles(self) -> int:
        return self.series[0].totals.battles


@dataclass(frozen=True)
class _Task:
    seed: int
    goal: Goal
    margin: Margin | None = None
    earlier: Sequence[Series] = ()
    aside: bool = False

    @property
    def first(self) -> int:
        return self.earlier[0].totals.battles if self.earlier else 0

    def series(self, record: RunRecord) -> list[Series]:
        if not self.first:
            return record.series()
        return [before + since for before, since in zip(self.earlier, record.series(), strict=True)]


class Experiment:
    """Runs experiments one after another. After Ctrl-C, each returns what it has, or nothing.

    A `timed` job is one that was given no count or precision. It raises `TooSlowError` sooner than
    keep its user waiting for an answer.
    """

    def __init__(
        self,
        runner: Runner,
        progress: Progress | None,
        checkpointer: Checkpointer | None,
        timed: bool = False,
    ) -> None:
        self._runner = runner
        self._progress = progress
        self._checkpointer = checkpointer
        self._timed = timed
        self._warm = False  # the workers have started
        self._fighting = False
        self.seconds = 0.0  # without start-up, and with the time before a resume
        self.battles = 0  # of all arms and runs
        self._shown = 0, 0  # the progress of the run in hand, or of one that has paused
        self._aside = 0  # battles fought while it was paused
        self.interrupted = False
        self.unchecked: list[str] = []  # the captains whose checks there was no time for

    def run(
        self,
        arms: Sequence[Arm],
        seed: int,
        goal: Goal,
        margin: Margin | None = None,
        earlier: Sequence[Series] = (),
        aside: bool = False,
    ) -> Run:
        """It goes on from each arm's `earlier` battles.

        A run `aside` serves one that has paused, and its battles count in that one's progress.
        """
        return self._run(arms, _Task(seed, goal, margin, earlier, aside), self._timed)

    def run_patiently(self, arms: Sequence[Arm], seed: int, battles: int) -> Run:
        """However long they take."""
        return self._run(arms, _Task(seed, Goal(battles)), timed=False)

    def run_if_time(self, arms: Sequence[Arm], seed: int, battles: int, like: Run) -> Run | None:
        """All or none, so that the clock changes no figure. `like` shows how long they may take."""
        if not self._timed:
            return self.run(arms, seed, Goal(battles))
        left = SECONDS_WITH_CHECKS - self.seconds
        if seconds_for(battles * len(arms), like.series, self._runner.workers) > left:
            return None
        try:
            run = self.run(arms, seed, Goal(battles, seconds=SECONDS_WITH_CHECKS))
        except TooSlowError:
            return None
        return None if run.stopped_by == "time" else run

    def _run(self, arms: Sequence[Arm], task: _Task, timed: bool) -> Run:
        checkpointer, goal = self._checkpointer, task.goal
        known_by = replace(goal, seconds=None)  # the clock changes no battle
        record = (
            checkpointer.record(arms, task.seed, task.first, known_by, task.margin)
            if checkpointer
            else RunRecord(len(arms))
        )
        if timed:
            arms = [replace(arm, most_seconds=MOST_BATTLE_SECONDS) for arm in arms]
        if not task.aside:  # battles that are fought again must not turn the progress back
            self._aside += max(0, self._shown[0] - task.first * len(arms))
        reason, expected = None, 0
        try:
            self._fighting = True
            reason, expected = self._collect(record, arms, task)
            self._fighting = False
        except KeyboardInterrupt:
            self._fighting, self.interrupted = False, True
        except TooSlowError:
            self._fighting, reason = False, "time"
            if goal.seconds is None or not record.battles:
                raise
        self.seconds += record.seconds
        self.battles += record.battles * len(arms)
        if task.aside:
            self._aside += record.battles * len(arms)
        elif reason != PAUSE:
            self._shown, self._aside = (0, 0), 0
        return Run(task.series(record), reason or "interrupt", expected)

    def interrupt(self) -> None:
        """Between runs there is nothing to break off, and the results so far must survive."""
        fighting, self._fighting, self.interrupted = self._fighting, False, True
        if fighting:
            raise KeyboardInterrupt

    def _collect(
        self, record: RunRecord, arms: Sequence[Arm], task: _Task
    ) -> tuple[str | None, int]:
        """The reason for stopping, and the battles that it then expected."""
        goal, margin = task.goal, task.margin
        rounds = _rounds(self._runner, arms, task.seed, goal, task.first + record.battles)
        width: Width | None = None
        began = time.perf_counter() - record.seconds
        while True:
            if record.battles:
                done, seconds = task.first + record.battles, self.seconds + record.seconds
                if margin and goal.precision and goal.next_check(done - 1) == done:
                    width = done, margin(task.series(record))
                reason = goal.met(done, seconds, width)
                if margin and goal.precision and reason == PAUSE:
                    width = done, margin(task.series(record))
                pace = record.battles / max(record.seconds, 1e-6)
                over = reason not in (None, PAUSE)
                expected = done if over else goal.expected(done, seconds, width, pace)
                if task.aside:
                    self._tell_progress(record.battles * len(arms))
                else:
                    self._shown = done * len(arms), expected * len(arms)
                    self._tell_progress(0)
                if reason:
                    return reason, expected
            if self.interrupted:
                return None, 0
            batches = next(rounds)
            if not self._warm:
                spent = [batch.seconds for batch in batches]
                fighting = max(*spent, sum(spent) / self._runner.workers)
                began, self._warm = time.perf_counter() - record.seconds - fighting, True
            record.add(batches)
            record.seconds = time.perf_counter() - began
            if self._checkpointer:
                self._checkpointer.tick()

    def _tell_progress(self, more: int) -> None:
        if self._progress:
            done, expected = self._shown
            self._progress(done + self._aside + more, expected + self._aside + more)


def _rounds(
    runner: Runner, arms: Sequence[Arm], seed: int, goal: Goal, issued: int
) -> Iterator[list[Series]]:
    """A batch of each arm, in the order of their battles, with later ones started ahead."""
    pending: deque[list[Callable[[], Series]]] = deque()
    least = 2 if any(arm.swaps for arm in arms) else 1  # a swapped pair is one sample
    size, last = 0.0, min(goal.battles, goal.pause or goal.battles)
    # A timed job's first round shows how long it must wait for the fewest battles that will do.
    needed = len(arms) * (goal.battles - issued if goal.seconds is None else least)
    watching = arms[0].most_seconds is not None
    while True:
        ahead = 1 + -(-_QUEUED * runner.workers // len(arms))
        while len(pending) < ahead and issued < last:
            # Batches shrink towards the end, so that the workers finish together.
            share = (last - issued) * len(arms) / runner.workers
            stop = issued + least * max(1, int(min(size, share) / least))
            check = goal.next_check(issued) if goal.precision else stop
            numbers = range(issued, min(stop, check, last))
            pending.append([runner.start(arm, seed, numbers) for arm in arms])
            issued = numbers.stop
        batches = []
        for wait in pending.popleft():
            batches.append(wait())
            if watching:
                refuse_long_wait(needed, batches, min(runner.workers, len(arms)))
        watching = False
        slowest = max(1e-6, *(batch.seconds for batch in batches))
        seconds = runner.batch_seconds * min(1, _ROUND * runner.workers / len(arms))
        size = batches[0].totals.battles * seconds / slowest
        yield batches


@contextmanager
def open_experiment(
    workers: int,
    progress: Progress | None,
    scheduler: str | None = None,
    checkpointer: Checkpointer | None = None,
    timed: bool = False,
) -> Iterator[Experiment]:
    place = open_runner(workers) if scheduler is None else open_cluster(scheduler)
    with ExitStack() as outermost, place as runner:
        experiment, finished = Experiment(runner, progress, checkpointer, timed), False
        outermost.enter_context(
            on_interrupt(lambda _: experiment.interrupt())
        )  # till workers have gone
        try:
            yield experiment
            finished = not experiment.interrupted
        finally:
            if checkpointer:
                with interrupts_held():
                    checkpointer.close(finished)
