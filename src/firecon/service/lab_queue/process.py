"""The process that answers one question. All that it knows of the server is its end of a pipe."""

import _thread
import os
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from pathlib import Path

from pydantic import TypeAdapter
from pydantic_core import to_json

from firecon.api.checks import Finding
from firecon.core.validation.errors import FireconError
from firecon.formats.known_rules import offer_plugins
from firecon.lab.descriptions import details
from firecon.lab.interrupts import on_interrupt
from firecon.service.lab_queue.messages import Failed, Found, Progress, Reported
from firecon.service.lab_queue.questions import Question
from firecon.web.faults import Fault, without_flags

_NICENESS = 10
_BELOW_NORMAL = 0x4000  # Windows's class of priority


def work(question: str, plugins: Sequence[Path], orders: Connection, news: Connection) -> None:
    """Any word on `orders` stops the battles, as Ctrl-C would. Its closing ends the process."""
    _give_way()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # the server's may be ignored
    meter = _Meter(news)
    with on_interrupt(meter.stop):
        threading.Thread(target=_obey, args=[orders], daemon=True).start()
        try:
            offer_plugins(plugins)
            asked: Question = TypeAdapter(Question).validate_json(question)
            _publish(asked.answer(meter.show), news)
        except FireconError as error:
            news.send(Failed(Fault.of(error).message))


class _Meter:
    def __init__(self, news: Connection) -> None:
        self._news = news
        self._last = Progress(0, 0, 0)
        self._stopped = False

    def stop(self, _: int) -> None:
        """For an order that comes before the lab is listening."""
        self._stopped = True

    def show(self, done: int, expected: int) -> None:
        if self._stopped:
            raise KeyboardInterrupt
        last = self._last
        self._last = Progress(last.stage + (last.done == last.expected), done, expected)
        self._news.send(self._last)


def _publish(finding: Finding, news: Connection) -> None:
    """The result goes first, for the report takes a while."""
    # These are slow to import, and the server, which imports this module, needs none of them.
    from firecon.reports.spreadsheet import spreadsheet
    from firecon.reports.text.findings import effort_made, title_of

    notices = [without_flags(notice) for notice in finding.notices]
    finding = replace(finding, verdict=without_flags(finding.verdict), notices=notices)
    run_with = (f"{heading}: {words}." for heading, words in details(finding.run_with).items())
    news.send(
        Found(
            title=title_of(finding),
            verdict=finding.verdict,
            cautions=[*finding.cautions, *finding.problems, *notices],
            effort=" ".join([effort_made(finding, on_site=True), *run_with])
            if finding.battles
            else "",
            result=to_json(finding.to_json(), inf_nan_mode="null").decode(),
            csv=spreadsheet(finding) if finding.battles else None,
            whole=finding.stopped_by != "interrupt",
        )
    )
    if finding.battles:
        from firecon.reports.pages.page import page

        news.send(Reported(page(finding, "", on_site=True)))


def _obey(orders: Connection) -> None:
    with suppress(EOFError, OSError):
        while True:
            orders.recv_bytes()
            _thread.interrupt_main()  # which needs no signal from the system, so works on Windows
    os._exit(1)  # the workers follow, for they watch a pipe too


def _give_way() -> None:
    """The site comes first. Workers inherit this."""
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
