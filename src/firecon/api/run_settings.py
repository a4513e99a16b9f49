"""How hard a job of the lab works, and where."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from firecon.core.engine.time_limit import refused_if_slow
from firecon.core.validation.advice import using
from firecon.core.validation.arguments import LARGEST_SEED, whole
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import quote
from firecon.formats.progress import ProgressFile
from firecon.lab import experiment
from firecon.lab.checkpoints import Checkpointer
from firecon.lab.experiment import Experiment
from firecon.lab.goals import MOST_BATTLES, Goal
from firecon.lab.runners import MOST_WORKERS, processors

_BEFORE_CHECKS = 0.7
_FINEST, _COARSEST = 0.0005, 0.25
_SHARE = re.compile(r"\s*\N{PLUS-MINUS SIGN}?\s*(\d{0,9}\.?\d{1,12})\s*(%?)\s*", re.ASCII)


class RunKeys(TypedDict, total=False):
    """The keywords that every job of the lab takes."""

    battles: int | None
    precision: float | str | None
    seed: int
    workers: int | None
    checks: Sequence[str] | bool | None
    progress: Callable[[int, int], None] | None
    checkpoint: str | Path | bool | None
    force: bool
    scheduler: str | None


@dataclass(kw_only=True)
class RunSettings:
    battles: int | None = None
    precision: float | str | None = None
    seed: int = 1
    workers: int | None = 1
    checks: Sequence[str] | bool | None = None
    progress: Callable[[int, int], None] | None = None
    checkpoint: str | Path | bool | None = None  # True is the cache
    force: bool = False  # whether the checkpoint may replace any file
    scheduler: str | None = None

    def __post_init__(self) -> None:
        self.seed = whole("seed", self.seed, 0, LARGEST_SEED)
        if self.battles is not None:
            self.battles = whole("battles", self.battles, 1, MOST_BATTLES)
        asked = self.workers
        self._workers = processors() if asked is None else whole("workers", asked, 1, MOST_WORKERS)
        self._precision = None if self.precision is None else _share(self.precision)
        self._timed = self.battles is None and self._precision is None

    def goal(self, leaving_time: bool = False) -> Goal:
        """With neither a count nor a precision, a job stops at the usual precision or time.

        One that is `leaving_time` for checks stops sooner.
        """
        if self._timed:
            seconds = experiment.SECONDS * (_BEFORE_CHECKS if leaving_time else 1)
            return Goal(precision=experiment.PRECISION, seconds=seconds)
        return Goal(self.battles or MOST_BATTLES, self._precision)

    @contextmanager
    def experiment(self) -> Iterator[Experiment]:
        workers = min(self._workers, self.battles or self._workers)
        checkpointer = self._checkpointer()
        with (
            refused_if_slow(
                "ask for a number of battles", using("battles"), ", and firecon will wait"
            ),
            experiment.open_experiment(
                workers, self.progress, self.scheduler, checkpointer, self._timed
            ) as opened,
        ):
            yield opened

    def _checkpointer(self) -> Checkpointer | None:
        place, run_settings = self.checkpoint, (self.battles, self._precision)
        if isinstance(place, str | Path):
            return Checkpointer(ProgressFile(Path(place), self.force), run_settings, eager=True)
        if not isinstance(place, bool | None):
            raise InputError(
                f"{quote(place)} is not a file.", "checkpoint", remedy="Give a path, or True."
            )
        # A run that stops by the clock is short, and would not repeat exactly.
        return (
            Checkpointer(ProgressFile(None), run_settings, eager=False)
            if place and any(run_settings)
            else None
        )


def _share(written: float | str) -> float:
    found = _SHARE.fullmatch(f"{written:.12f}" if isinstance(written, float) else str(written))
    share = float(found[1]) / (100 if found[2] else 1) if found else None
    if share is None or not _FINEST <= share <= _COARSEST:
        remedy = f"Write one from {_FINEST:.2%} to {_COARSEST:.0%}, such as 1% or 0.01."
        raise InputError(f"{quote(written)} is not a precision.", "precision", remedy=remedy)
    return share
