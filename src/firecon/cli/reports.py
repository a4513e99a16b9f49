"""`--report`, `--csv` and `--force`, and keeping a command's files apart."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from firecon.cli.command_line import command_line
from firecon.core.validation.errors import InputError

if TYPE_CHECKING:
    from firecon.api.battles import BattleReport
    from firecon.api.findings import Finding

Report = Annotated[
    Path | None, Option("--report", metavar="F.html", help="Write a page to post, with charts.")
]
Csv = Annotated[
    Path | None, Option("--csv", metavar="F.csv", help="Write the figures for a spreadsheet.")
]
Force = Annotated[
    bool, Option("--force", help="Replace a file that firecon did not write, or that you edited.")
]

_OUTPUT_FLAGS = ("report", "csv", "save", "checkpoint", "sheet", "export")


@contextmanager
def files_kept_apart(context: typer.Context) -> Iterator[None]:
    """Even with --force, no output of a command may be another, or a file that it reads."""
    from firecon.formats.input_guard import never_reading, same_file

    named = {flag: Path(path) for flag in _OUTPUT_FLAGS if (path := context.params.get(flag))}
    for first, second in combinations(named, 2):
        if same_file(named[first], named[second]):
            fault = f"it is also the file for --{second}."
            raise InputError(fault, remedy="Choose another name.", source=str(named[first]))
    with never_reading(*named.values()):
        yield


@dataclass(frozen=True)
class Outputs:
    """The files that a command is to write when its battles are over."""

    context: typer.Context
    force: bool
    report: Path | None
    csv: Path | None = None
    save: Path | None = None

    @contextmanager
    def checked(self) -> Iterator[None]:
        """For the battles to be fought in, so that a bad path is refused before the first."""
        from firecon.formats.destinations import Destination
        from firecon.formats.outputs import CSV, REPORT, SAVED_GAME

        with files_kept_apart(self.context):
            for path, kind in ((self.report, REPORT), (self.csv, CSV), (self.save, SAVED_GAME)):
                if path is not None:
                    Destination(path, kind, self.force).check()
            yield

    @contextmanager
    def writing(self, result: "Finding | BattleReport") -> Iterator[None]:
        """Write each once the result is printed, even if that fails, or another of them does."""
        from firecon.api.findings import Finding
        from firecon.reports.writing import write_csv, write_report

        settled = (
            {"battles": result.battles} if isinstance(result, Finding) and result.battles else {}
        )
        with ExitStack() as afterwards:  # last first, and the report is the slowest
            if self.report is not None:
                command = command_line(self.context, settled)
                afterwards.callback(
                    write_report, result, self.report, command=command, force=self.force
                )
            if isinstance(result, Finding):
                if self.csv is not None:
                    afterwards.callback(write_csv, result, self.csv, force=self.force)
            elif self.save is not None:
                afterwards.callback(result.save, self.save, force=self.force)
            yield
