"""The tutorial's files and commands, just as it gives them."""

import re
import tomllib
from pathlib import Path

import pytest

from tests.formats.desk import write
from tests.paths import DOCS

TUTORIAL = (DOCS / "own-rules.md").read_text(encoding="utf-8")


def blocks(languages):
    return re.findall(rf"```(?:{languages})\n(.*?)```", TUTORIAL, re.DOTALL)


@pytest.mark.battles
def test_every_command_prints_what_the_tutorial_shows(firecon, install):
    for example in blocks("toml|python"):
        write(example.split()[1], example)

    for step in "".join(blocks("console")).split("$ ")[1:]:
        command, *shown = step.splitlines()
        if command == "pip install .":
            project = tomllib.loads(Path("pyproject.toml").read_text())
            (module,) = project["tool"]["setuptools"]["py-modules"]
            entry_points = project["project"]["entry-points"]["firecon.rules"]
            install(module, Path(f"{module}.py").read_text(), entry_points)
            continue
        run = firecon(command.removeprefix("firecon "))

        assert (command, run.code, run.err) == (command, 0, "")
        assert [line for line in shown if line not in run.out] == [], command
