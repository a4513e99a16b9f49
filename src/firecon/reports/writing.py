"""Writing a result to a file."""

from pathlib import Path

from firecon.api.battles import BattleReport
from firecon.api.findings import Finding
from firecon.core.validation.arguments import FileName
from firecon.core.validation.errors import InputError
from firecon.formats.destinations import Destination
from firecon.formats.outputs import CSV, REPORT

_JOBS = "playtest, compare, balance, price or tournament"


def write_report(
    result: Finding | BattleReport, path: FileName, *, command: str = "", force: bool = False
) -> None:
    """Write a battle, or what the lab found, as one web page that needs no other file.

    `command` is shown as the way to get the result again. Without `force`, it replaces only an
    empty file, or an unedited report.
    """
    from firecon.reports.pages.page import page  # Matplotlib is slow to import

    if not isinstance(result, Finding | BattleReport):
        raise InputError(
            "it has no report.", "result", remedy=f"Give the result of battle, {_JOBS}."
        )
    Destination(Path(path), REPORT, force).write(page(result, command))


def write_csv(result: Finding, path: FileName, *, force: bool = False) -> None:
    """Write what the lab found as one table for a spreadsheet. `force` is as for a report."""
    from firecon.reports.spreadsheet import spreadsheet

    if not isinstance(result, Finding):
        raise InputError("it has no table.", "result", remedy=f"Give the result of {_JOBS}.")
    Destination(Path(path), CSV, force).write(spreadsheet(result))
