"""Writing a result to a file."""

from pathlib import Path

from firecon.api.arguments import FileName
from firecon.api.battles import BattleReport
from firecon.api.checks import Finding
from firecon.core.errors import InputError
from firecon.files.destinations import CSV, REPORT, check_destination
from firecon.files.documents import write_atomically

_JOBS = "playtest, compare, balance, price or tournament"


def write_report(result: Finding | BattleReport, path: FileName, *, command: str = "") -> None:
    """Write a battle, or what the lab found, as one web page that needs no other file.

    `command` is shown as the way to get the result again.
    """
    from firecon.render.reports.page import page  # Matplotlib is slow to import

    if not isinstance(result, Finding | BattleReport):
        raise InputError(f"it has no report. Give the result of battle, {_JOBS}.", "result")
    check_destination(Path(path), REPORT)
    write_atomically(Path(path), page(result, command))


def write_csv(result: Finding, path: FileName) -> None:
    """Write what the lab found as one table for a spreadsheet."""
    from firecon.render.reports.spreadsheet import spreadsheet

    if not isinstance(result, Finding):
        raise InputError(f"it has no table. Give the result of {_JOBS}.", "result")
    check_destination(Path(path), CSV)
    write_atomically(Path(path), spreadsheet(result))
