"""What the lab's commands share: their flags, the progress bar, and showing a finding."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from firecon.cli.interrupts import InterruptGuard, results_guarded
from firecon.cli.output import INTERRUPTED, finish, present, screen
from firecon.cli.reports import Outputs
from firecon.core.validation.names import fold

if TYPE_CHECKING:
    from firecon.api.findings import Finding
    from firecon.render.terminal import Screen

Battles = Annotated[
    int | None, Option(help="How many, for each arm.  [default: until sure to 1 point, or 10 s]")
]
Precision = Annotated[
    str | None, Option(metavar="1%", help="Go on until the interval is this far either way.")
]
Workers = Annotated[int | None, Option(help="Processes.  [default: one a processor]")]
Checkpoint = Annotated[
    str | None,
    Option(metavar="FILE", help="Keep progress here, or none.  [default: in your cache folder]"),
]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Fight on a Dask cluster, as in tcp://host:8786.")
]
Checks = Annotated[
    list[str] | None,
    Option(
        "--check",
        metavar="CAPTAIN",
        help="Repeat the verdict with this captain on every side, such as look-ahead.",
    ),
]


@dataclass(frozen=True)
class JobFlags:
    """The flags that say how hard to work, and what to do with the result."""

    battles: int | None
    precision: str | None
    seed: int
    workers: int | None
    checkpoint: str | None
    scheduler: str | None
    checks: list[str] | None
    as_json: bool

    def run(
        self, outputs: Outputs, find: Callable[..., "Finding"], *arguments: object, **keys: object
    ) -> None:
        from firecon.reports.text.findings import show_finding

        checks = self.checks and [name for names in self.checks for name in names.split(",")]
        with results_guarded() as guard:
            with outputs.checked(), _progress_bar(guard) as progress:
                result = find(
                    *arguments,
                    battles=self.battles,
                    precision=self.precision,
                    seed=self.seed,
                    workers=self.workers,
                    checkpoint=_place(self.checkpoint),
                    force=outputs.force,
                    scheduler=self.scheduler,
                    checks=checks or None,
                    progress=progress,
                    **keys,
                )
            with outputs.writing(result):
                present(result, self.as_json, show_finding)
        finish(result.notices, result.problems, not result.problems)
        if result.stopped_by == "interrupt":
            raise typer.Exit(INTERRUPTED)


def _place(checkpoint: str | None) -> str | bool:
    return True if checkpoint is None else fold(checkpoint) != "none" and checkpoint


class _Notices(logging.Handler):
    def __init__(self, errors: "Screen") -> None:
        super().__init__()
        self._errors = errors

    def emit(self, record: logging.LogRecord) -> None:
        self._errors.hanging("notice: ", record.getMessage())


@contextmanager
def _notices_on(errors: "Screen") -> Iterator[None]:
    """What the lab logs cannot wait for the result."""
    logger, handler = logging.getLogger("firecon"), _Notices(errors)
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


@contextmanager
def _progress_bar(guard: InterruptGuard) -> Iterator[Callable[[int, int], None]]:
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    errors = screen(stderr=True)
    console = errors.console
    columns = ("Fighting", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # Drawn from this thread alone, which is the one that must receive Ctrl-C.
    with (
        Progress(
            *columns,
            console=console,
            transient=True,
            auto_refresh=False,
            redirect_stdout=False,
            disable=not console.is_terminal,
        ) as bar,
        _notices_on(errors),
    ):
        task = bar.add_task("", total=None)

        def show(done: int, total: int) -> None:
            guard.has_results = True
            # Each run has its own pace, and resumed battles are no part of it.
            if bar.tasks[0].total is None or bar.finished:
                bar.reset(task, completed=done, total=total)
            bar.update(task, completed=done, total=total, refresh=True)

        yield show
