"""What a person sees: users' text stays text, and lines fit the terminal."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.formats.desk import BARE_SHIP, write

COMMANDS = [
    "ship wasp.toml",
    "fleet wasp.toml",
    "battle duel.toml",
    "playtest duel.toml --battles 1",
]


def name_the_ship(name):
    write("wasp.toml", f"name = {json.dumps(name)}\n" + Path("wasp.toml").read_text())


@pytest.fixture
def on_a_terminal(firecon, monkeypatch):
    """Run a command in 80 columns, and give its lines without their styles."""
    for setting, value in {"TTY_COMPATIBLE": "1", "COLUMNS": "80", "TERM": "xterm"}.items():
        monkeypatch.setenv(setting, value)

    def lines(command):
        run = firecon(command)
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", run.out + run.err).splitlines()

    return lines


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("name", "shown"),
    [("[/b] :ship: {0}", "[/b] :ship: {0}"), ("A\x1b[2J\nB\u202e", r"A\x1b[2J\nB\u202e")],
    ids=["markup", "control codes"],
)
def test_a_ships_name_is_only_ever_text(firecon, command, name, shown):
    name_the_ship(name)

    run = firecon(command)

    assert shown in run.out
    assert "\x1b" not in run.out + run.err


def test_an_error_spells_out_control_codes(firecon):
    ship = {"name": "A\x1b[2J\nB", "mass": 9, "hull": {"points": 1}, "weapons": [{"name": "[/x]"}]}
    message = firecon("ship", write("a.json", ship)).refusal

    assert r"A\x1b[2J\nB has" in message
    assert "lack: [/x]." in message


@pytest.mark.parametrize(
    "command",
    [*COMMANDS, "list", "rules", "odds volley --range 12", "ship gone", "fleet umbra"],
)
def test_lines_fit_80_columns(on_a_terminal, command):
    name_the_ship("Sword of the Ninth Provincial Defence Flotilla")

    assert 30 < max(map(len, on_a_terminal(command))) <= 80


def test_a_terminal_gets_a_progress_bar(on_a_terminal):
    lines = on_a_terminal("playtest duel.toml --battles 3 --workers 1")

    assert any(re.search("Fighting.*3/3", line) for line in lines)


@pytest.mark.usefixtures("firecon")
def test_a_windows_pipe_takes_any_name():
    write("a.toml", f'name = "Zoë 大和"\n{BARE_SHIP}')

    printed = subprocess.check_output(
        [sys.executable, "-m", "firecon", "ship", "a.toml"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )

    assert printed.decode("cp1252").startswith(r"Zoë \u5927\u548c")


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe is another error there")
@pytest.mark.parametrize("flags", [[], ["--json"]], ids=str)
def test_a_closed_pipe_is_not_taken_for_an_illegal_design(flags):
    reader, writer = os.pipe()
    os.close(reader)

    done = subprocess.run(
        [sys.executable, "-m", "firecon", "ship", "tack", *flags],
        stdout=writer,
        stderr=subprocess.PIPE,
    )
    os.close(writer)

    assert (done.returncode, done.stderr) == (141, b"")
