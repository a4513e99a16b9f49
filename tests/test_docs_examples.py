"""The manual's files and commands, just as its pages give them."""

import os
import re
import tomllib
from pathlib import Path

import pytest

from tests.cli.conftest import firecon  # noqa: F401 - a fixture
from tests.core.own_rules.conftest import install  # noqa: F401 - a fixture
from tests.formats.desk import write
from tests.paths import DOCS

PAGES = [p for p in sorted(DOCS.rglob("*.md")) if "```console" in p.read_text(encoding="utf-8")]
LONG_RUN = re.compile(r"--battles \d{3,}")
IN_FULL = bool(os.environ.get("FIRECON_FULL_EXAMPLES"))


def steps(page):
    """Each command with the lines shown under it. A file is written as the page comes to it."""
    text = page.read_text(encoding="utf-8")
    for language, block in re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL):
        if language == "console":
            yield from (step.splitlines() for step in block.split("$ ")[1:])
        elif named := re.match(r"# (\S+\.(?:toml|py))\n", block):
            write(named[1], block)


def is_shown(line, printed):
    """`...` stands for words left out, and a line may wrap anywhere."""
    parts = (re.escape(" ".join(part.split())) for part in line.split("..."))
    return re.search(".*".join(parts), " ".join(printed.split()))


@pytest.mark.battles
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_prints_what_its_page_shows(page, firecon, install):  # noqa: F811
    for command, *shown in steps(page):
        if command == "pip install .":
            project = tomllib.loads(Path("pyproject.toml").read_text())
            (module,) = project["tool"]["setuptools"]["py-modules"]
            entry_points = project["project"]["entry-points"]["firecon.rules"]
            install(module, Path(f"{module}.py").read_text(), entry_points)
            continue
        if LONG_RUN.search(command) and not IN_FULL:
            # A few battles prove that it runs, but cannot give the page's figures.
            command, shown = LONG_RUN.sub("--battles 4 --workers 1 --check none", command), []
        run = firecon(command.removeprefix("firecon "))

        assert (command, run.code, run.err) == (command, 0, "")
        assert [line for line in shown if not is_shown(line, run.out)] == [], run.out
