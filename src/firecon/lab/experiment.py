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
from firecon.lab.goals import Goal, Width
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
    stopped_by: str = "interrupt"  # or "battles", "precision" or "time"

    @property
    def battles(self) -> int:
        return self.series[0].totals.battles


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
        self.interrupted = False
        self.unchecked: list[str] = []  # the captains whose checks there was no time for

    def run(self, arms: Sequence[Arm], seed: int, goal: Goal, margin: Margin | None = None) -> Run:
        return self._run(arms, seed, goal, margin, self._timed)

    def run_patiently(self, arms: Sequence[Arm], seed: int, battles: int) -> Run:
        """However long they take."""
        return self._run(arms, seed, Goal(battles), None, timed=False)

    def run_if_time(self, arms: Sequence[Arm], seed: int, battles: int, like: Run) -> Run | None:
        """All or none, so that the clock changes no figure. `like` shows how long they may take."""
        if not self._timed:
            return self.run(arms, seed, Goal(battles))
        left = SECONDS_WITH_CHECKS - self.seconds
        if seconds_for(battles * len(arms), like.series, self._runner.workers) > left:
            return None
        try:
            run = self.run(arms, seed, Goal(battles, seconds=left))
        except TooSlowError:
            return None
        return None if run.stopped_by == "time" else run

    def _run(
        self, arms: Sequence[Arm], seed: int, goal: Goal, margin: Margin | None, timed: bool
    ) -> Run:
        checkpointer = self._checkpointer
        known_by = replace(goal, seconds=None)  # the time left differs after a resume
        record = (
            checkpointer.record(arms, seed, known_by, margin)
            if checkpointer
            else RunRecord(len(arms))
        )
        if timed:
            arms = [replace(arm, most_seconds=MOST_BATTLE_SECONDS) for arm in arms]
        reason = None
        try:
            self._fighting = True
            reason = self._collect(record, arms, seed, goal, margin)
            self._fighting = False
        except KeyboardInterrupt:
            self._fighting, self.interrupted = False, True
        except TooSlowError:
            self._fighting, reason = False, "time"
            if goal.seconds is None or not record.battles:
                raise
        self.seconds += record.seconds
        return Run(record.series(), reason or "interrupt")

    def interrupt(self) -> None:
        """Between runs there is nothing to break off, and the results so far must survive."""
        fighting, self._fighting, self.interrupted = self._fighting, False, True
        if fighting:
            raise KeyboardInterrupt

    def _collect(
        self, record: RunRecord, arms: Sequence[Arm], seed: int, goal: Goal, margin: Margin | None
    ) -> str | None:
        rounds = _rounds(self._runner, arms, seed, goal, record.battles)
        width: Width | None = None
        began = time.perf_counter() - record.seconds
        while True:
            if done := record.battles:
                if margin and goal.precision and goal.next_check(done - 1) == done:
                    width = done, margin(record.series())
                reason = goal.met(done, record.seconds, width)
                if self._progress:
                    expected = done if reason else goal.expected(done, record.seconds, width)
                    self._progress(done * len(arms), expected * len(arms))
                if reason:
                    return reason
            if self.interrupted:
                return None
            batches = next(rounds)
            if not self._warm:
                spent = [batch.seconds for batch in batches]
                fighting = max(*spent, sum(spent) / self._runner.workers)
                began, self._warm = time.perf_counter() - record.seconds - fighting, True
            record.add(batches)
            record.seconds = time.perf_counter() - began
            if self._checkpointer:
                self._checkpointer.tick()


def _rounds(
    runner: Runner, arms: Sequence[Arm], seed: int, goal: Goal, issued: int
) -> Iterator[list[Series]]:
    """A batch of each arm, in the order of their battles, with later ones started ahead."""
    pending: deque[list[Callable[[], Series]]] = deque()
    least = 2 if any(arm.swaps for arm in arms) else 1  # a swapped pair is one sample
    size = 0.0
    # A timed job's first round shows how long it must wait for the fewest battles that will do.
    needed = len(arms) * (goal.battles - issued if goal.seconds is None else least)
    watching = arms[0].most_seconds is not None
    while True:
        ahead = 1 + -(-_QUEUED * runner.workers // len(arms))
        while len(pending) < ahead and issued < goal.battles:
            # Batches shrink towards the end, so that the workers finish together.
            share = (goal.battles - issued) * len(arms) / runner.workers
            stop = issued + least * max(1, int(min(size, share) / least))
            check = goal.next_check(issued) if goal.precision else stop
            numbers = range(issued, min(stop, check, goal.battles))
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
