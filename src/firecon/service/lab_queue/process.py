"""The process that answers one question. All that it knows of the server is its end of a pipe."""

import _thread
import os
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from pydantic import TypeAdapter
from pydantic_core import to_json

from firecon.api.findings import Finding
from firecon.core.validation.advice import FrontEnd, worded_for
from firecon.core.validation.errors import FireconError
from firecon.formats.known_rules import offer_plugins
from firecon.lab.descriptions import details
from firecon.lab.interrupts import on_interrupt
from firecon.service.lab_queue.messages import Failed, Found, Progress, Reported
from firecon.service.lab_queue.questions import Question

_NICENESS = 10
_BELOW_NORMAL = 0x4000  # Windows's class of priority


def work(question: str, plugins: Sequence[Path], stops: Connection, to_server: Connection) -> None:
    """Any word on `stops` stops the battles, as Ctrl-C would. Its closing ends the process."""
    _lower_priority()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # the server's may be ignored
    progress = _ProgressSender(to_server)
    with on_interrupt(progress.stop), worded_for(FrontEnd.SITE):
        threading.Thread(target=_watch_for_stop, args=[stops], daemon=True).start()
        try:
            offer_plugins(plugins)
            asked: Question = TypeAdapter(Question).validate_json(question)
            _publish(asked.answer(progress.show), to_server)
        except FireconError as error:
            to_server.send(Failed(str(error)))


class _ProgressSender:
    def __init__(self, to_server: Connection) -> None:
        self._to_server = to_server
        self._last = Progress(0, 0, 0)
        self._stopped = False

    def stop(self, _: int) -> None:
        """For a stop that comes before the lab is listening."""
        self._stopped = True

    def show(self, done: int, expected: int) -> None:
        if self._stopped:
            raise KeyboardInterrupt
        last = self._last
        self._last = Progress(last.stage + (last.done == last.expected), done, expected)
        self._to_server.send(self._last)


def _publish(finding: Finding, to_server: Connection) -> None:
    """The result goes first, for the report takes a while."""
    # These are slow to import, and the server, which imports this module, needs none of them.
    from firecon.reports.spreadsheet import spreadsheet
    from firecon.reports.text.findings import battles_fought, title_of

    run_with = (f"{heading}: {words}." for heading, words in details(finding.run_with).items())
    to_server.send(
        Found(
            title=title_of(finding),
            verdict=finding.verdict,
            cautions=[*finding.cautions, *finding.problems, *finding.notices],
            battles_fought=" ".join([battles_fought(finding), *run_with])
            if finding.battles
            else "",
            result=to_json(finding.to_json(), inf_nan_mode="null").decode(),
            csv=spreadsheet(finding) if finding.battles else None,
            whole=finding.stopped_by != "interrupt",
        )
    )
    if finding.battles:
        from firecon.reports.pages.page import page

        to_server.send(Reported(page(finding, "", on_site=True)))


def _watch_for_stop(stops: Connection) -> None:
    with suppress(EOFError, OSError):
        while True:
            stops.recv_bytes()
            _thread.interrupt_main()  # which needs no signal from the system, so works on Windows
    os._exit(1)  # the workers follow, for they watch a pipe too


def _lower_priority() -> None:
    """The site comes first. Workers inherit this."""
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
