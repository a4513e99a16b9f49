"""Every result names all that it was run with."""

from pathlib import Path

import pytest

from tests.cli.conftest import DUEL
from tests.formats.desk import write
from tests.reports.reading import page, rows, text

QUICK = "--battles 2 --workers 1 --check none"
SMALL_SALVOS = "--rules revised-salvos --set revised-salvos.salvo_size=2"
IN_WORDS = "revised-salvos (salvo_size=2)"
LAB = [
    f"playtest duel.toml {QUICK}",
    f"compare duel.toml {QUICK}",
    f"balance duel.toml --vary blue.wasp.armour=1,2 {QUICK}",
    f"tournament wasp.toml wasp.toml {QUICK}",
    pytest.param(
        f"price wasp.toml --against wasp.toml --ships 1 {QUICK}", marks=pytest.mark.battles
    ),
]
OTHERS = [
    "battle duel.toml",
    "ship wasp.toml",
    "fleet wasp.toml",
    "missile",
    "missile --list --mass 2",
    "odds attack wasp.toml wasp.toml",
    "odds attack wasp.toml wasp.toml --range 6",
]
CLUB = """
tables.systems.beam.points_per_mass = 4
weapons.lance = { arcs = 6, mass = 2, points = 9, band_mu = 18, dice = [2, 1] }
"""
FLAK = """
import firecon

class Flak(firecon.HouseRule):
    name = "flak"
    most: int = 2
"""


@pytest.mark.parametrize("command", LAB + OTHERS, ids=lambda command: command[:20])
def test_a_changed_option_is_in_the_title_and_the_json(firecon, command):
    asked = f"{command} {SMALL_SALVOS}"

    assert IN_WORDS in firecon(asked).out.splitlines()[0]
    assert IN_WORDS in firecon(f"{asked} --json").json["run_with"]["rules"]


@pytest.mark.parametrize(
    ("question", "rules"),
    [
        ("volley --range 20", "revised-salvos"),
        (
            "volley --range 20 --ecm 4 --set revised-salvos.salvo_size=2",
            f"{IN_WORDS} and stealth-ecm",
        ),
        ("beam --class 1 --range 5", "no house rules"),
        ("beam --class 1 --range 5 --stealth 4", "stealth-ecm"),
        ("salvo --rules pds-limit", "pds-limit"),
        ("missile", "modular-missiles"),
        (
            "naval --weapon gev --set tables.units.gev.attack=3",
            "changed tables (units.gev.attack=3)",
        ),
    ],
)
def test_odds_name_their_rules_even_those_that_the_question_implies(firecon, question, rules):
    assert f"Rules: {rules}" in firecon(f"odds {question}").out.splitlines()
    assert firecon(f"odds {question} --json").json["run_with"] == {"rules": rules}


def test_naval_results_name_their_options(firecon):
    run = firecon("ship corvette --rules storms --set storms.weather=minor --json")

    assert run.json["run_with"] == {"rules": "storms (weather=minor)"}


def test_tables_weapons_and_plug_ins_are_named(firecon):
    write("club.toml", CLUB)
    write("private/flak.py", FLAK)

    run = firecon("ship wasp.toml --rules club.toml --plugin private/flak.py --set flak.most=3")

    assert run.out.splitlines()[1] == (
        "Rules: flak (plug-in flak.py, most=3), changed tables (systems.beam.points_per_mass=4) "
        "and own weapon lance (arcs=6, band_mu=18, dice=[2, 1], mass=2, points=9)"
    )


def test_titles_that_are_cut_short_still_differ(firecon):
    def title(points):
        write("club.toml", CLUB.replace("points = 9", f"points = {points}"))
        return firecon("ship wasp.toml --rules club.toml,stealth-ecm").out.splitlines()[0]

    assert "points=" not in title(8)
    assert title(8) != title(9)


def test_a_comparison_names_both_arms_whole_in_every_output(firecon):
    write("duel.toml", f"victory.damaged = 10\n{DUEL}")
    shared = "--rules revised-salvos,pds-limit --against revised-salvos,pds-limit"
    sizes = "--set revised-salvos.salvo_size=2 --against-set revised-salvos.salvo_size=4"
    captains = "--captain close --captain random --seed 9"

    run = firecon(
        f"compare duel.toml {QUICK} {shared} {sizes} {captains} --json --csv r.csv --report r.html"
    )

    expected = {
        "scenario": "duel",
        "rules": "pds-limit and revised-salvos (salvo_size=2)",
        "against": "pds-limit and revised-salvos (salvo_size=4)",
        "sides": "Blue (wasp) against Red (wasp)",
        "captains": "close for Blue and random for Red",
        "terms": "turns=1, victory.damaged=10",
    }
    assert run.json["run_with"] == expected | {"seed": "9"}
    assert [{key: row[f"run_with_{key}"] for key in expected} for row in rows()] == [expected] * 4
    header = text(page().find(".//header"))
    assert [words for words in (*expected.values(), "seed 9") if words not in header] == []


def test_a_balance_names_what_is_fixed_apart_from_what_varies(firecon):
    fixed = "--rules revised-salvos --set tables.fighters.endurance=4 --against stealth-ecm"

    run = firecon(f"balance duel.toml {QUICK} {fixed} --vary revised-salvos.salvo_size=2..3")

    assert run.out.splitlines()[0] == (
        "duel, under revised-salvos and changed tables (fighters.endurance=4), "
        "varying revised-salvos.salvo_size=2, 3, against stealth-ecm"
    )


def test_a_saved_battle_is_replayed_with_the_same_heading(firecon):
    fought = firecon(f"battle duel.toml {SMALL_SALVOS} --save b.json").out.splitlines()

    assert "Captains: hold-course" in fought
    assert firecon("replay b.json").out.splitlines() == fought


@pytest.mark.parametrize("command", ["ship", "fleet"])
def test_a_sheet_names_its_options(firecon, command):
    firecon(f"{command} wasp.toml {SMALL_SALVOS} --sheet s.svg")

    assert f"Rules: {IN_WORDS}." in Path("s.svg").read_text(encoding="utf-8")
