"""The routes of the rules page."""

from enum import Enum

import pytest

import firecon
from firecon.api.rulesets import respelt_rules
from firecon.formats import known_rules
from firecon.games.fullthrust.game import FULL_THRUST


class Density(Enum):
    THIN = "thin"
    THICK = "thick"


class Fog(firecon.HouseRule):
    """<script>Fog</script> *hides* ships: [why](https://example.org/fog), [how](fog.md).

    ![a bank](https://example.org/fog.png) [run](javascript:alert(1))
    """

    name = "fog"

    density: Density = Density.THIN


@pytest.fixture
def with_fog(monkeypatch):
    monkeypatch.setitem(known_rules._offered, "fog.py", [Fog])


def check(site, game="full-thrust", **rules):
    return site.post("/api/rules/check", json={"game": game, "rules": rules})


def elements(prose):
    for node in prose:
        if isinstance(node, dict):
            yield node
            yield from elements(node["children"])


def test_each_option_has_a_schema_with_its_limits_and_default(site, with_fog):
    rules = {rule["name"]: rule for rule in site.get("/api/rules").json()}
    needs = rules["offensive-pds"]["option_schemas"]["needs"]
    assert [needs[key] for key in ("type", "minimum", "maximum", "default")] == ["integer", 1, 6, 5]
    assert rules["storms"]["game"] == "ogre-naval"
    assert "severe" in rules["storms"]["option_schemas"]["weather"]["enum"]
    density = rules["fog"]["option_schemas"]["density"]
    assert (density["enum"], density["default"]) == (["thin", "thick"], "thin")


def test_a_clause_names_its_rule_which_comes_with_its_readings(site):
    rule = site.get("/api/rules/PL-1/text").json()
    (clause,) = rule["clauses"]
    assert (rule["name"], clause["id"]) == ("pds-limit", "PL-1")
    assert {"tag": "code", "children": ["per_volley"], "href": None} in elements(
        clause["readings"][0]
    )
    assert site.get("/api/rules/pds-limitless-fun/text").status_code == 404


def test_a_text_holds_no_markup_pictures_or_dead_links(site, with_fog):
    found = list(elements(site.get("/api/rules/fog/text").json()["text"]))
    assert [node["tag"] for node in found] == ["p", "em", "a", "p"]
    assert found[0]["children"][0] == "<script>Fog</script> "
    assert found[2]["href"] == "https://example.org/fog"


def test_a_set_comes_back_in_one_spelling_with_what_it_changes(site):
    checked = check(
        site,
        version=1,
        Rules="PDS Limit, big_guns",
        options={"pds limit": {"Per Volley": True}},
        tables={"Systems.Beam.Points per mass": 4},
    ).json()
    assert checked["rules"] == {
        "game": "full-thrust",
        "rules": ["big-guns", "pds-limit"],
        "options": {"pds-limit": {"per_volley": True}},
        "tables": {"systems": {"beam": {"points_per_mass": 4}}},
    }
    assert [row for row in checked["tables"] if row["value"] != row["standard"]] == [
        {"key": "systems.beam.points_per_mass", "value": 4, "standard": 3}
    ]


def test_all_is_written_out_for_its_own_game(site):
    rules = check(site, "ogre-naval", rules=["all"]).json()["rules"]
    assert rules == {"game": "ogre-naval", "rules": ["hidden-movement", "storms"]}


def test_a_scenario_gives_just_its_rules():
    weapons = {"graser": {"mass": 4, "points": 15, "band_mu": 18, "dice": [2, 1]}}
    respelt = respelt_rules({"sides": [], "turns": 3, "weapons": weapons}, FULL_THRUST)
    assert respelt == {"game": "full-thrust", "rules": [], "weapons": weapons}


@pytest.mark.parametrize(
    ("rules", "place", "words"),
    [
        ({"rules": ["fog"]}, ["rules"], "unknown rule 'fog'"),
        ({"rules": ["storms"]}, ["rules"], "a rule of ogre-naval"),
        ({"rules": ["pyproject.toml"]}, ["rules"], "No other file can be opened"),
        ({"game": "ogre-naval"}, ["game"], "not for full-thrust"),
        ({"plugins": ["fog.py"]}, [], "unknown key 'plugins'"),
        ({"tables": {"threshold_needs": "6"}}, ["tables", "threshold_needs"], "not a list"),
        (
            {"rules": ["pds-limit"], "options": {"pds-limit": {"limit": 0}}},
            ["options", "pds-limit", "limit"],
            "Use 1 or more",
        ),
    ],
)
def test_a_fault_is_refused_with_its_place(site, rules, place, words):
    refusal = site.post("/api/rules/check", json={"game": "full-thrust", "rules": rules})
    assert (refusal.status_code, refusal.json()["place"]) == (422, place)
    assert words in refusal.json()["message"]
