"""A job's process, as the server sees it."""

import multiprocessing
import time
from collections.abc import Generator
from contextlib import suppress

from firecon.formats.known_rules import offered_plugins
from firecon.lab.interrupts import interrupts_held, spare_resource_tracker
from firecon.service.lab_queue.messages import Found, Message, Progress
from firecon.service.lab_queue.process import work

MOST_MINUTES = 60
GRACE_SECONDS = 20.0  # for a job to stop when told
REPORT_SECONDS = 300.0

_GLANCE_SECONDS = 0.1


class RunningJob:
    """One thread reads its `messages`, and any other may `stop` it."""

    def __init__(self, number: int, question: str) -> None:
        self.number = number
        self.progress: Progress | None = None
        self.found: Found | None = None
        self.why_stopped = ""
        self._question = question
        self._time_up = time.monotonic() + 60 * MOST_MINUTES
        self._killed_at = float("inf")
        self._hurried = False

    def stop(self, why: str, within: float | None = None) -> None:
        """It keeps its results so far. `within` is all the seconds that it may still take."""
        if within is not None:
            self._killed_at, self._hurried = time.monotonic() + within, True
        elif not (self.why_stopped or self.found):
            self._killed_at = time.monotonic() + GRACE_SECONDS
        self.why_stopped = self.why_stopped or why

    def skip_report(self) -> None:
        self._hurried = True
        if self.found:
            self._killed_at = time.monotonic()

    def messages(self) -> Generator[Message, None, None]:
        """Start the process, and pass on what it says until it ends or is killed."""
        context = multiprocessing.get_context("spawn")
        (its_stops, stops), (from_job, to_server) = context.Pipe(False), context.Pipe(False)
        arguments = (self._question, offered_plugins(), its_stops, to_server)
        process = context.Process(target=work, args=arguments, name="firecon job")
        with stops, from_job:
            spare_resource_tracker()
            with its_stops, to_server, interrupts_held():  # so that only we can stop it
                process.start()
            try:
                told = False
                with suppress(EOFError, OSError):  # it has ended
                    while (now := time.monotonic()) < self._killed_at:
                        if now > self._time_up:
                            self.stop(f"It was stopped at the limit of {MOST_MINUTES} minutes.")
                        if self.why_stopped and not told:
                            told = True
                            with suppress(OSError):  # its last words are still to be read
                                stops.send_bytes(b"stop")
                        if from_job.poll(_GLANCE_SECONDS):
                            yield self._noted(from_job.recv())
            finally:
                process.kill()
                process.join()
                process.close()

    def _noted(self, message: Message) -> Message:
        if isinstance(message, Progress):
            self.progress = message
        elif isinstance(message, Found):
            self.found = message
            self._killed_at = time.monotonic() + (0 if self._hurried else REPORT_SECONDS)
        return message
