"""Keeping a job's records from time to time, so that it can go on after a kill."""

import time
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from firecon.lab.arms import Arm
from firecon.lab.fingerprints import arm_digest, digest, this_firecon
from firecon.lab.goals import Goal
from firecon.lab.records import RunRecord

SAVE_SECONDS = 3.0

_WORK_TO_SAVING = 50  # however slow the disk or long the run


class ProgressStore(Protocol):
    """A place for one job's runs, by their keys."""

    def open(self, job: str) -> dict[str, Any]: ...
    def write(self, runs: dict[str, Any]) -> None: ...
    def close(self, finished: bool) -> None: ...


class Checkpointer:
    """A job is known by its first run and its `settings`, and each run by all that decides it."""

    def __init__(self, store: ProgressStore, settings: object, eager: bool) -> None:
        """Unless it is `eager`, a job that ends in its first few seconds leaves nothing."""
        self._store = store
        self._settings = settings
        self._saves = eager
        self._kept: dict[str, Any] | None = None
        self._records: dict[str, RunRecord] = {}
        self._due: float | None = None

    def record(
        self,
        arms: Sequence[Arm],
        seed: int,
        first: int,
        goal: Goal,
        margin: Callable[..., float] | None,
    ) -> RunRecord:
        """What was kept of this run from battle `first`, or an empty record. Either is kept up."""
        # The same arms may be measured in several ways, which stop at different counts.
        measure = [getattr(margin, part, None) for part in ("__qualname__", "__self__")]
        key = digest(this_firecon(), [arm_digest(arm) for arm in arms], seed, first, goal, measure)
        if self._kept is None:
            self._kept = self._store.open(digest(key, self._settings))
            self._saves |= bool(self._kept)
        record = RunRecord.from_json(self._kept[key]) if key in self._kept else RunRecord(len(arms))
        self._records[key] = record
        return record

    def tick(self) -> None:
        now = time.monotonic()
        self._due = self._due or now + SAVE_SECONDS
        if now >= self._due:
            self._saves = True
            self._save()
            self._due = now + max(SAVE_SECONDS, _WORK_TO_SAVING * (time.monotonic() - now))

    def close(self, finished: bool) -> None:
        if self._kept is not None:
            if self._saves and not finished:
                self._save()
            self._store.close(finished)

    def _save(self) -> None:
        begun = {key: record.to_json() for key, record in self._records.items() if record.battles}
        self._store.write((self._kept or {}) | begun)
