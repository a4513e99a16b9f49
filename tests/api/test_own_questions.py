"""A plug-in's own question of odds, on the command line and on the site."""

from contextlib import closing
from pathlib import Path

import pytest

from firecon.formats import known_rules
from firecon.service.store.database import Database
from tests.cli.conftest import firecon
from tests.core.own_rules.conftest import install
from tests.formats.desk import write
from tests.web.serving import hosting

__all__ = ["firecon", "install"]

RAMMING = '''from typing import Annotated

import firecon
from firecon.core.odds import Chances


class RamQuestion(firecon.OddsQuestion):
    """The damage of a ram."""

    name = "ram"
    example = "--speed 6"

    speed: Annotated[int, firecon.Input("Closing speed", "In MU a turn.", least=1, most=24)] = 6
    glancing: bool = False

    def answer(self, rulebook):
        dice = self.speed // rulebook.rule("ramming").mu_per_die
        damage = Chances.of_die(firecon.Die((1, 2, 3, 4, 5, 6))).times(dice)
        return damage.if_made(0.5 if self.glancing else 1).odds()


class Ramming(firecon.HouseRule):
    """A ram does a die of damage for each 3 MU of closing speed."""

    name = "ramming"
    mu_per_die: int = 3

    @classmethod
    def questions(cls):
        return [RamQuestion]
'''
RAM = "odds ram --plugin ramming.py"


@pytest.fixture(autouse=True)
def _ramming(firecon):
    write("ramming.py", RAMMING)


@pytest.fixture
def site(tmp_path, monkeypatch):
    """As `serve --plugin` makes it."""
    monkeypatch.setattr(known_rules, "_offered", {})
    known_rules.offer_plugins([Path("ramming.py")])
    with closing(Database(tmp_path / "data")) as database:
        yield hosting(database)


@pytest.mark.parametrize("start", ["", "from __future__ import annotations\n"])
@pytest.mark.parametrize(
    ("flags", "mean"),
    [("", 7), ("--speed 9", 10.5), ("--glancing", 3.5), ("--set ramming.mu_per_die=6", 3.5)],
)
def test_its_inputs_are_flags_and_it_reads_its_rules_options(firecon, start, flags, mean):
    write("ramming.py", start + RAMMING)

    assert firecon(f"{RAM} {flags} --json").json["mean"] == pytest.approx(mean)


def test_its_answer_is_printed_as_a_distribution(firecon):
    assert firecon(RAM).out.startswith("Mean damage 7\nRules: ramming (plug-in ramming.py)\n")


def test_its_help_is_made_from_its_declaration(firecon):
    shown = firecon(f"{RAM} --help").out

    for words in ("The damage of a ram.", "In MU a turn.", "firecon odds ram --speed 6"):
        assert words in shown


def test_its_limits_hold(firecon):
    assert firecon(f"{RAM} --speed 25").refusal == "speed: 25 is too big. Use 24 or less."
    assert "given 2 times" in firecon(f"{RAM} --speed 2 --speed 3").refusal


def test_it_is_not_there_without_the_plugin(firecon):
    assert "No such command 'ram'" in firecon("odds ram").err


def test_an_installed_rules_question_is_listed_and_switches_it_on(firecon, install):
    install("rams", RAMMING, {"ramming": "rams:Ramming"})

    assert "The damage of a ram." in firecon("odds --help").out
    assert firecon("odds ram --json").json["run_with"] == {"rules": "ramming"}


@pytest.mark.parametrize(("right", "wrong"), [('"ram"', '"beam"'), ("[RamQuestion]", "[Typo]")])
def test_an_installed_rules_faulty_question_harms_no_other(firecon, install, right, wrong):
    install("rams", RAMMING.replace(right, wrong), {"ramming": "rams:Ramming"})

    assert "The damage that one beam or several roll." in firecon("odds --help").out


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ('name = "ram"', 'name = "beam"', "RamQuestion cannot be called 'beam'"),
        ('name = "ram"', "", "RamQuestion cannot be called ''"),
        ("def answer", "def reply", "its question ram has no answer"),
        (".odds()", "", "answered with Chances. Return Odds."),
        ("@classmethod", "", "Write @classmethod above it"),
        ("[RamQuestion]", "RamQuestion", "must return a list of subclasses"),
        ("[RamQuestion]", "[RamQuestion()]", "must return a list of subclasses"),
        ('example = "--speed 6"', 'sections = {"Ram": ["sped"]}', "has no input 'sped'"),
        ("glancing: bool", "glancing: dict", "must be an int, float, str or bool"),
        ("glancing: bool", "rules: bool", "an input cannot be called rules"),
        ("self.speed //", "self.sped //", "line 17"),
    ],
)
def test_an_authors_slip_is_explained(firecon, right, wrong, words):
    write("ramming.py", RAMMING.replace(right, wrong))

    assert words in firecon(RAM).refusal


def test_the_site_describes_its_form(site):
    form = site.get("/api/odds").json()["ram"]
    (controls,) = form["sections"].values()

    assert (form["title"], form["game"]) == ("Ram", "full-thrust")
    assert [(each["label"], each["type"], each["start"]) for each in controls] == [
        ("Closing speed", "number", 6),
        ("Glancing", "flag", False),
    ]


def test_its_route_answers_as_its_command_does(site, firecon, monkeypatch):
    answer = site.post("/api/odds/ram", json={"speed": 9}).json()
    refusal = site.post("/api/odds/ram", json={"speed": 25})
    monkeypatch.setattr(known_rules, "_offered", {})

    assert answer["odds"] == firecon(f"{RAM} --speed 9 --json").json
    assert (refusal.status_code, refusal.json()["place"]) == (422, ["speed"])
    assert "/api/odds/ram" in site.get("/openapi.json").json()["paths"]
