"""The compiled build against the pure one, and installing without a compiler."""

import json
import os
import subprocess
import sys

import pytest

from tests.paths import ROOT

COMPILED = os.environ.get("FIRECON_COMPILED", "")

needs_compiled = pytest.mark.skipif(not COMPILED, reason="`make test` provides the compiled build")

ODDITIES = """
[[ships]]
count = 3
design = { mass = 90, hull = 20, armour = 4, thrust = 5, advanced_drive = true, systems = [
  { type = "k-gun", class = 1 }, { type = "k-gun", class = 4, arcs = ["F"] },
  { type = "scattergun", count = 4 }, { type = "needle-beam", arcs = ["F"], count = 3 },
  { type = "submunition-pack", arcs = ["FP", "F", "FS"], count = 2 },
  { type = "fire-control", level = 5 }, { type = "fire-control", level = 2 },
] }
"""
PLUGIN = """
from firecon import HouseRule
from firecon.core.decisions import Choose
from firecon.core.rules import AddStep
from firecon.core.state import Step

class Hurry(Choose):
    def question(self):
        return "Hurry?"

class Hurrying(HouseRule):
    name = "hurrying"
    def turn_changes(self):
        return [AddStep(Step("hurry", self.hurry), after="movement")]
    def hurry(self, referee):
        for ship in referee.state.in_play():
            ship.velocity += referee.ask(Hurry("hurry", ship.side, ship.unit, 2))
    def policies(self):
        return {"hurry": lambda plot, decision: plot.turn % 2}
"""
CASES = [
    "benchmark",
    "benchmark --rules none --captain random --captain hold-course",
    "three-way --rules stealth-ecm --plugin plugin.py",
    "--side oddities.toml --side tempest --rules all --captain close --captain stand-off",
    "all-rules",
    "painted-convoy --set tables.systems.beam.class-2.attack.band_mu=9",
    "convoy --captain balanced --captain random",
    "river-raid",
    "ice-passage --rules all --set storms.weather=severe",
    "ogre-landing",
]


# One process runs many commands, for starting up takes longer than most of them.
RUNNER = """
import contextlib, io, json, sys
from firecon.cli import main

printed = []
for line in json.load(sys.stdin):
    sys.argv[1:] = [*line.split(), "--json"]
    with contextlib.redirect_stdout(io.StringIO()) as out:
        try:
            main()
        except SystemExit as stop:
            assert not stop.code, line
    printed.append(json.loads(out.getvalue()))
print(json.dumps(printed))
"""


def firecon(python, lines, folder, **environment):
    """What each command printed."""
    done = subprocess.run(
        [python, "-c", RUNNER],
        input=json.dumps(lines),
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def playtest(case, workers):
    return f"playtest {case} --battles 16 --workers {workers}"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "oddities.toml").write_text(ODDITIES)
    (tmp_path / "plugin.py").write_text(PLUGIN)
    return tmp_path


@needs_compiled
def test_both_builds_fight_the_same_battles(folder):
    shared_out = [case for case in CASES if "plugin" in case or case in ("all-rules", "river-raid")]
    compiled = firecon(COMPILED, [playtest(c, 2 if c in shared_out else 1) for c in CASES], folder)
    pure = firecon(sys.executable, [playtest(case, 1) for case in CASES], folder)

    for case, fast, slow in zip(CASES, compiled, pure, strict=True):
        assert (fast.pop("core"), slow.pop("core")) == ("compiled", "python")
        assert fast | {"seconds": 0} == slow | {"seconds": 0}, case


@needs_compiled
def test_both_builds_log_the_same_dice_and_open_each_others_saves(folder):
    battles = [f"battle {case} --seed 8" for case in CASES]
    saves = [f"{battle} --save {n}.json" for n, battle in enumerate(battles)]
    plugins = ["--plugin plugin.py" if "plugin" in case else "" for case in CASES]
    replays = [f"replay {n}.json {plugin}" for n, plugin in enumerate(plugins)]

    pure = firecon(sys.executable, saves, folder)
    compiled, replayed = (firecon(COMPILED, lines, folder) for lines in (battles, replays))

    for case, slow, fast, again in zip(CASES, pure, compiled, replayed, strict=True):
        assert slow == fast == again, case


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
@pytest.mark.skipif(sys.platform == "win32", reason="hides the compiler through CC")
def test_with_no_compiler_it_installs_from_git_and_runs_the_pure_core(tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "--verbose", "--no-cache-dir", "--no-index"]
    flags = ["--no-deps", "--no-build-isolation", "--target", tmp_path / "site"]
    install = subprocess.run(
        [*pip, *flags, f"git+{ROOT.as_uri()}"],
        env=os.environ | {"CC": "no-such-compiler"},
        capture_output=True,
        text=True,
    )
    assert install.returncode == 0, install.stderr

    site = str(tmp_path / "site")
    [result] = firecon(sys.executable, ["playtest --battles 4"], tmp_path, PYTHONPATH=site)

    assert "could not be compiled" in install.stderr
    built_ins = tmp_path / "site/firecon/games/fullthrust/built_ins"
    assert (built_ins / "scenarios/benchmark.toml").exists()
    assert (result["core"], result["battles"]) == ("python", 4)
