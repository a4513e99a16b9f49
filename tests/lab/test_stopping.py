"""However a command is told to stop, it keeps its results, report, table and progress.

Ctrl-C has its tests beside those of playtests, of resuming and of reports.
"""

import csv
import json
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from firecon.cli.interrupts import results_guarded
from tests.stopping import Terminal, posix

pytestmark = posix

ENDLESS = "playtest --side gnat --side mote --captain balanced --battles 1000000 --json"
FILES = "--report run.html --csv run.csv --checkpoint run.json"


@pytest.mark.battles
@pytest.mark.parametrize(("stop", "workers"), [("SIGTERM", 1), ("SIGHUP", 2)])
def test_a_stop_in_mid_run_keeps_everything(stop, workers, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TERM", "xterm")
    command = [sys.executable, "-m", "firecon", *f"{ENDLESS} {FILES} --workers {workers}".split()]
    with (
        Terminal() as terminal,
        subprocess.Popen(command, stdout=terminal.device, **terminal.options) as process,
    ):
        try:
            terminal.read_until("/1000000")  # the bar shows some battles
            terminal.stop(process, stop)
            if stop == "SIGTERM":
                terminal.read_until('"stopped_by": "interrupt"')
            while process.poll() is None and not Path("run.html").exists():
                terminal.stop(process, stop)  # such signals come more than once
                with suppress(subprocess.TimeoutExpired):
                    process.wait(0.2)
            process.wait(120)
        finally:
            process.kill()

    (kept,) = json.loads(Path("run.json").read_text())["runs"].values()
    rows = csv.DictReader(Path("run.csv").read_text("utf-8-sig").splitlines())
    assert kept["battles"] > 0
    assert {int(row["battles"]) for row in rows} == {kept["battles"]}
    assert "Deployment" in Path("run.html").read_text("utf-8")  # the replay's first map


@pytest.fixture
def hearing():
    usual = {signal.SIGINT: signal.default_int_handler, signal.SIGTERM: signal.SIG_DFL}
    usual[signal.SIGHUP] = signal.SIG_IGN  # as under nohup
    before = {number: signal.signal(number, handler) for number, handler in usual.items()}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


@pytest.mark.usefixtures("hearing")
def test_only_a_second_ctrl_c_gives_up_results_that_are_being_written(capfd):
    with results_guarded() as stops:
        signal.raise_signal(signal.SIGHUP)
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(signal.SIGTERM)  # there is nothing to keep yet

        stops.has_results = True
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGTERM):
            signal.raise_signal(number)
        assert "Ctrl-C again" in capfd.readouterr().err
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
    assert signal.getsignal(signal.SIGTERM) is signal.SIG_DFL
