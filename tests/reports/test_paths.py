import os
from pathlib import Path

import pytest

from tests.cli.conftest import DUEL, WASP
from tests.formats.desk import write
from tests.reports.reading import QUICK, rows

LAB = [
    "playtest",
    "compare",
    "balance --vary anvil.armour=1..2",
    "price anvil",
    "tournament gnat mote",
]


def files():
    return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.mark.parametrize(
    "command",
    [f"{job} --workers 1 {flag}" for job in LAB for flag in ("--report", "--csv")]
    + ["battle --report", "replay none.json --report"],
)
def test_every_command_refuses_a_missing_folder_before_any_battle(firecon, no_battles, command):
    assert "r: its folder does not exist" in firecon(f"{command} nowhere/r").refusal


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--report .", "it is a folder"),
        ("--report duel.toml --force", "it is an input"),
        ("--csv ./duel.toml --force", "it is an input"),
        ("--report wasp.toml", "is not a report"),
        ("--csv wasp.toml", "is not a CSV file"),
        ("--csv fleet.csv", "is not a CSV file"),
        ("--csv old.html", "is not a CSV file"),
        ("--report locked.html --force", "it is read-only"),
        ("--report same --csv ./SAME", "is also the file for --csv"),
        (f"--report {'x' * 300}.html", "it cannot be written"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_path_is_refused_and_nothing_is_touched(firecon, no_battles, flags, cause):
    write("fleet.csv", WASP)  # an input that only the scenario names
    write("duel.toml", DUEL.replace("wasp.toml", "fleet.csv"))
    write("old.html", "<p>old</p>")
    write("locked.html", "<p>old</p>")
    Path("locked.html").chmod(0o444)
    before = files()

    assert cause in firecon(f"playtest duel.toml {QUICK} {flags}").refusal
    assert files() == before


def test_a_folder_that_may_not_be_written_is_refused(firecon, no_battles, monkeypatch):
    def deny(**_):  # tests may run as a user who can write anywhere
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("tempfile.TemporaryFile", deny)

    assert "(Permission denied)" in firecon("battle duel.toml --report r.html").refusal


def test_a_report_may_not_replace_the_saved_game(firecon, no_battles):
    assert "also the file for --save" in firecon("battle duel.toml --save x --report x").refusal


def test_an_earlier_result_is_replaced_whatever_its_name(firecon):
    for seed in (1, 2):
        firecon(f"playtest duel.toml {QUICK} --seed {seed} --csv figures.txt")

    assert rows("figures.txt")[0]["seed"] == 2


def test_a_failed_write_leaves_the_old_file_and_still_prints_the_result(firecon, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write("r.csv", "old")
    before = files()
    monkeypatch.setattr(os, "fsync", full)

    run = firecon(f"playtest duel.toml {QUICK} --csv r.csv --force --json")

    assert (run.code, run.json["battles"]) == (2, 4)
    assert "No space left" in run.err
    assert files() == before
