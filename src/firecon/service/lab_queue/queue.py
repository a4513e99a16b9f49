"""Taking the lab's jobs in turn. The queue itself is in the database, so it outlasts the server."""

import logging
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

from firecon.service.lab_queue import jobs
from firecon.service.lab_queue.jobs import Job, State
from firecon.service.lab_queue.messages import Failed, Found, Reported
from firecon.service.lab_queue.questions import BaseQuestion
from firecon.service.lab_queue.running import RunningJob
from firecon.service.store.database import Database

_RETRY_SECONDS = 5.0
_TIDYING_SECONDS = 1.5  # for a deleted one to dismiss its workers
_CANCELLED = "It was cancelled."
_SERVER_ENDED = "firecon was stopped while it ran."
_BROKEN = "firecon failed here. Its terminal may show why."

_log = logging.getLogger(__name__)


class Queue:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._changed = threading.Condition()  # held while a job changes state
        self._running: RunningJob | None = None
        self._open = False

    @contextmanager
    def working(self) -> Iterator[None]:
        jobs.abandon(self._database, _SERVER_ENDED)
        self._open = True
        thread = threading.Thread(target=self._work, name="lab jobs", daemon=True)
        thread.start()
        try:
            yield
        finally:
            with self._changed:
                self._open = False
                if self._running:
                    _log.warning("Keeping the lab's results. Ctrl-C again skips their report.")
                    self._running.stop(_SERVER_ENDED)
                self._changed.notify()
            thread.join()

    def hurry(self) -> None:
        """The server is ending, and will wait only for the running job's results."""
        if running := self._running:
            running.skip_report()

    def add(self, question: BaseQuestion) -> int:
        topic = question.vet()
        with self._changed:
            self._changed.notify()
            return jobs.add(self._database, question, topic)

    def cancel(self, number: int) -> None:
        with self._changed:
            if self._running and self._running.number == number:
                self._running.stop(_CANCELLED)
            elif jobs.read(self._database, number).state == "queued":
                jobs.mark(self._database, number, "stopped", _CANCELLED)

    def remove(self, number: int) -> None:
        with self._changed:
            jobs.remove(self._database, number)
            if self._running and self._running.number == number:
                self._running.stop(_CANCELLED, _TIDYING_SECONDS)

    def bring_up_to_date(self, job: Job) -> None:
        """Progress changes too often to be stored."""
        running = self._running
        if running and running.number == job.id and job.state == "running":
            job.progress, job.note = running.progress, running.why_stopped

    def _work(self) -> None:
        while True:
            try:
                running = self._next()
                if running is None:
                    return
                self._run_to_end(running)
            except Exception:  # such as a full disc, which need not end the lab for good
                _log.exception("A job of the lab failed.")
                with self._changed:
                    self._changed.wait(_RETRY_SECONDS)

    def _next(self) -> RunningJob | None:
        with self._changed:
            self._running = None
            while self._open and self._running is None:
                jobs.abandon(self._database, _BROKEN, "failed")
                if taken := jobs.take_next(self._database):
                    self._running = RunningJob(*taken)
                else:
                    self._changed.wait()
            return self._running

    def _run_to_end(self, running: RunningJob) -> None:
        fault, page = _BROKEN, None
        with closing(running.messages()) as messages:
            for message in messages:
                if isinstance(message, Found):
                    jobs.keep_result(self._database, running.number, message)
                elif isinstance(message, Reported):
                    page = message.page
                    break
                elif isinstance(message, Failed):
                    fault = message.reason
        state, note = _ending(running, fault, page is not None)
        jobs.mark(self._database, running.number, state, note, page)


def _ending(running: RunningJob, fault: str, reported: bool) -> tuple[State, str]:
    if running.found is None:
        stopped = f"{running.why_stopped} It did not stop in time, so it has no results."
        return ("stopped", stopped) if running.why_stopped else ("failed", fault)
    missing = "" if reported or not running.found.csv else "Its report could not be made."
    if running.found.whole:
        return "finished", missing
    return "stopped", f"{running.why_stopped or _SERVER_ENDED} {missing}".strip()
