import json
import sys
from dataclasses import dataclass

import pytest

from firecon.cli import main
from tests.formats.desk import BARE_SHIP, write

# Close enough to fire in its one turn, whatever the captains do.
DUEL = """
turns = 1
positions.Blue = { at = [30, 24], course = 3, velocity = 0 }
positions.Red = { at = [36, 24], course = 9, velocity = 0 }
captains = { Blue = "hold-course", Red = "hold-course" }
sides = [{ name = "Blue", fleet = "wasp.toml" }, { name = "Red", fleet = "wasp.toml" }]
"""
WASP = BARE_SHIP + 'systems = [{ type = "beam", class = 2 }, { type = "fire-control" }]\n'


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def refusal(self):
        """The message, a line for each mistake, which must be all that was printed."""
        lines = self.err.splitlines()
        assert (self.code, self.out) == (2, "")
        assert {line[:7] for line in lines} == {"error: "}
        return "\n".join(line.removeprefix("error: ") for line in lines)


@pytest.fixture
def firecon(tmp_path, monkeypatch, capsys):
    """Run a command in this process, in a folder that holds duel.toml and wasp.toml."""
    monkeypatch.chdir(tmp_path)
    for setting in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(setting, raising=False)
    write("wasp.toml", WASP)
    write("duel.toml", DUEL)

    def run(command, *more):
        monkeypatch.setattr(sys, "argv", ["firecon", *command.split(), *more])
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code, *capsys.readouterr())

    return run
