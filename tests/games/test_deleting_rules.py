"""A built-in house rule is its module and its registration. Without them, all else still works."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from firecon.games.registry import GAMES
from tests.paths import ROOT

RULES = {rule.name: rule for game in GAMES.values() for rule in game.rules.built_in}
# What a rule adds that does not bear its name: commands, flags, routes and Python names.
ADDITIONS = {
    "modular-missiles": {
        *("missile", "odds missile", "/api/odds/missile", "/api/shipyard/missile"),
        *("MissileList", "MissileOdds", "MissileReport", "best_missiles", "missile_odds"),
    },
    "revised-salvos": {"odds volley", "/api/odds/volley", "volley_odds"},
    "sensor-painting": {"--painter"},
    "stealth-ecm": {"--stealth", "--ecm", "--fcs"},
}


def delete(rule, source):
    package, _, inside = rule.__module__.partition(".houserules.")
    folder = source.joinpath(*package.split("."), "houserules")
    module = folder / inside.partition(".")[0]
    if module.is_dir():
        shutil.rmtree(module)
    else:
        module.with_suffix(".py").unlink()
    registry = folder / "__init__.py"
    registry.write_text(re.sub(rf".*\b{rule.__name__}\b.*\n", "", registry.read_text()))


def tour(source, tmp_path):
    command = [sys.executable, Path(__file__).with_name("tour.py"), tmp_path / "data"]
    settings = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [source, ROOT]))}
    settings.pop("PYTHONDONTWRITEBYTECODE", None)  # later copies reuse the first one's
    run = subprocess.run(command, env=settings, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    seen = json.loads(run.stdout)
    assert Path(seen["package"]).is_relative_to(source)
    return set(seen["features"]), seen["events"], seen["text"]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """A copy of the source, all its features, and a battle under no house rule."""
    folder = tmp_path_factory.mktemp("whole")
    source = shutil.copytree(ROOT / "src", folder / "src")
    return source, *tour(source, folder)[:2]


# Each rule here plays with those in the other pair, which must manage without it.
PAIRS = [["revised-salvos", "sensor-painting"], ["stealth-ecm", "modular-missiles"]]


@pytest.mark.parametrize("names", [*PAIRS, list(RULES)], ids=" ".join)
def test_deleted_rules_take_all_that_they_added_and_nothing_else(names, whole, tmp_path):
    original, before, base_game = whole
    source = shutil.copytree(original, tmp_path / "src")
    for name in names:
        delete(RULES[name], source)
    features, events, text = tour(source, tmp_path)
    traces = "|".join([*names, *(clause.id for name in names for clause in RULES[name].clauses)])

    assert events == base_game
    assert before - features == set(names).union(*(ADDITIONS.get(name, ()) for name in names))
    assert [line for line in text.splitlines() if re.search(rf"\b({traces})\b", line)] == []
