"""Without --force, an output replaces only an empty file, or one of its kind that firecon wrote."""

import json
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pytest

import firecon as api
from firecon.core.engine.scenario import BaseScenario
from firecon.formats.outputs import REPORT
from tests.cli.conftest import WASP
from tests.formats.desk import refusal, write
from tests.reports.reading import rows

PLAYTEST = "playtest duel.toml --battles 1 --workers 1"
OUTPUTS = {
    "r.html": "battle duel.toml --report",
    "r.csv": f"{PLAYTEST} --csv",
    "r.svg": "ship wasp.toml --sheet",
    "r.pdf": "ship wasp.toml --sheet",
    "r.toml": "fleet wasp.toml --export",
    "r.json": "ship wasp.toml --export",
    "copy.toml": "copy gnat",
    "game.json": "battle duel.toml --save",
    "progress.json": f"{PLAYTEST} --checkpoint",
}
EDITABLE = [*OUTPUTS][:-2]
MINE = b"my own work\n"


def held(name):
    return Path(name).read_bytes() if Path(name).exists() else None


@pytest.mark.parametrize("name", OUTPUTS)
def test_anothers_file_is_refused_before_any_battle_unless_forced(firecon, monkeypatch, name):
    write(name, MINE)

    with monkeypatch.context() as patch:
        patch.setattr(BaseScenario, "commanders", lambda *_: pytest.fail("a battle was begun"))
        assert "--force" in firecon(f"{OUTPUTS[name]} {name}").refusal
    assert held(name) == MINE

    assert firecon(f"{OUTPUTS[name]} {name} --force").code == 0
    assert held(name) != MINE


@pytest.mark.parametrize("name", [*EDITABLE, "game.json"])
def test_an_empty_file_is_replaced_and_then_so_is_what_firecon_wrote(firecon, name):
    Path(name).touch(0o600)
    private = Path(name).stat().st_mode

    assert [firecon(f"{OUTPUTS[name]} {name}").code for _ in range(2)] == [0, 0]
    assert held(name)
    assert Path(name).stat().st_mode == private


@pytest.mark.parametrize("name", EDITABLE)
def test_an_edit_makes_it_the_users_work_but_windows_line_ends_do_not(firecon, name):
    command = f"{OUTPUTS[name]} {name}"
    firecon(command)
    ours = held(name)

    for edited in (b"# mine\n" + ours, ours + b"# mine\n", ours.replace(b"1", b"2", 1)):
        write(name, edited)
        assert "--force" in firecon(command).refusal
        assert held(name) == edited
    write(name, ours.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert firecon(command).code == 0


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("ship wasp.toml --export r.json", "battle duel.toml --save r.json"),
        ("battle duel.toml --save r.json", "ship wasp.toml --export r.json"),
        ("copy mirror r.toml", "ship wasp.toml --export r.toml"),
        ("ship wasp.toml --sheet r.svg", "battle duel.toml --report r.svg"),
    ],
)
def test_one_of_another_kind_is_kept(firecon, first, second):
    firecon(first)

    assert "--force" in firecon(second).refusal


def test_the_checksum_troubles_no_reader(firecon):
    for name in ("r.csv", "r.svg", "r.pdf", "r.toml", "r.json"):
        firecon(f"{OUTPUTS[name]} {name}")

    assert [len(row) for row in rows()] == [len(rows()[0])] * 2
    assert [row["checksum"][:7] for row in rows()] == ["", "firecon"]
    assert ElementTree.parse("r.svg").getroot().tag.endswith("svg")
    assert len(pypdf.PdfReader("r.pdf", strict=True).pages) == 1
    assert tomllib.loads(held("r.toml").decode())["mass"] == 50
    assert json.loads(held("r.json"))["mass"] == 50
    assert b"checksum" not in held("r.json")


@pytest.mark.parametrize(
    "command",
    [
        f"{PLAYTEST} --csv wasp.toml",  # which only the scenario names
        f"{PLAYTEST} --checkpoint duel.toml",
        f"{PLAYTEST} --rules pds-limit,club.toml --report club.toml",
        f"{PLAYTEST} --plugin flak.py --csv flak.py",
        "battle duel.toml --save linked.toml",
        "ship wasp.toml --export wasp.toml",
        "fleet pair.toml --export wasp.toml",
        "ship wasp.toml --rules club.toml --export club.toml",
    ],
    ids=lambda command: command[-24:],
)
def test_not_even_force_replaces_an_input(firecon, command):
    write("club.toml", 'rules = ["stealth-ecm"]')
    write("flak.py", 'import firecon\nclass Flak(firecon.HouseRule):\n    name = "flak"\n')
    write("pair.toml", 'ships = [{ design = "wasp.toml", count = 2 }]')
    Path("linked.toml").hardlink_to("wasp.toml")
    before = held(command.split()[-1])

    assert "it is an input" in firecon(f"{command} --force").refusal
    assert held(command.split()[-1]) == before


@pytest.mark.parametrize("flags", ["--report r --checkpoint r", "--csv r --checkpoint ./r"])
def test_two_outputs_may_not_share_a_file(firecon, flags):
    assert "also the file for --checkpoint" in firecon(f"{PLAYTEST} {flags} --force").refusal


def test_a_file_made_during_the_run_is_kept_and_the_other_output_is_written(firecon, monkeypatch):
    commanders = BaseScenario.commanders
    monkeypatch.setattr(
        BaseScenario, "commanders", lambda *a: write("r.csv", MINE) and commanders(*a)
    )

    run = firecon(f"{PLAYTEST} --csv r.csv --report r.html --json")

    assert (run.code, run.json["battles"], held("r.csv")) == (2, 1, MINE)
    assert REPORT.is_at(Path("r.html"))


PYTHON = {
    "r.html": lambda *to, **force: api.write_report(api.battle("duel.toml"), *to, **force),
    "r.csv": lambda *to, **force: api.write_csv(api.playtest("duel.toml", battles=1), *to, **force),
    "r.svg": lambda *to, **force: api.write_sheet("gnat", *to, **force),
    "r.toml": lambda *to, **force: api.export("gnat", *to, **force),
    "copy.toml": lambda *to, **force: api.copy("gnat", *to, **force),
    "game.json": lambda *to, **force: api.battle("duel.toml").save(*to, **force),
    "kept": lambda to, **force: api.playtest("duel.toml", battles=1, checkpoint=to, **force),
}


@pytest.mark.parametrize("name", PYTHON)
def test_the_python_functions_follow_suit(firecon, name):
    write(name, MINE)

    assert "already exists" in refusal(PYTHON[name], name)
    assert held(name) == MINE
    PYTHON[name](name, force=True)
    assert held(name) != MINE


def test_python_does_not_export_over_its_own_source(firecon):
    assert "it is an input" in refusal(api.export, "wasp.toml", "wasp.toml", force=True)
    assert Path("wasp.toml").read_text() == WASP
