"""Any house rule can be taken out: delete its module and its two lines in the register."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import firecon
from firecon.games.fullthrust.houserules import BUILT_IN
from tests.paths import ROOT

SCRIPT = """
import json, pkgutil, importlib, firecon
for module in pkgutil.walk_packages(firecon.__path__, "firecon."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
print(json.dumps({
    "rules": sorted(firecon.battle("mirror", rules="all").rules),
    "events": firecon.battle("carrier-strike", rules="none").events,
    "beam": firecon.beam_odds(2, 12).mean,
}))
"""


def without(rule, folder):
    """A copy of the package that lacks a rule, and the environment that runs it."""
    package = shutil.copytree(Path(firecon.__file__).parent, folder / "firecon")
    rules = package / "games/fullthrust/houserules"
    module = rules / rule.__module__.split(".")[4]
    shutil.rmtree(module) if module.is_dir() else module.with_suffix(".py").unlink()
    register = rules / "__init__.py"
    register.write_text(re.sub(rf".*\b{rule.__name__}\b.*\n", "", register.read_text()))
    return os.environ | {"PYTHONPATH": str(folder)}


@pytest.mark.parametrize("rule", BUILT_IN, ids=lambda rule: rule.name)
def test_the_base_game_and_the_other_rules_outlive_a_rule(rule, tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT], env=without(rule, tmp_path), capture_output=True, text=True
    )

    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {
        "rules": sorted(other.name for other in BUILT_IN if other is not rule),
        "events": firecon.battle("carrier-strike", rules="none").events,
        "beam": pytest.approx(1.6),
    }


def test_the_base_games_tests_name_no_house_rule():
    names = "|".join(rule.name.replace("-", "[-_]") for rule in BUILT_IN)
    files = [ROOT / "tests/table.py", *(ROOT / "tests/games/fullthrust/base_game").glob("*.py")]

    assert [path.name for path in files if re.search(names, path.read_text("utf-8"))] == []


def test_the_base_game_names_no_house_rule_nor_any_of_its_clauses():
    names = [rule.name.replace("-", "[-_]") for rule in BUILT_IN]
    clauses = [rf"(?<!-)\b{clause.id}\b" for rule in BUILT_IN for clause in rule.clauses]
    game = ROOT / "src/firecon/games/fullthrust"
    files = [path for path in game.rglob("*.py") if "houserules" not in path.parts]

    found = {path: re.findall("|".join(names + clauses), path.read_text("utf-8")) for path in files}

    assert {name: words for name, words in found.items() if words} == {}
