"""The ships, fleets and scenarios that come with firecon, and copies of them."""

from pathlib import Path

import pytest

import firecon
from firecon.formats.scenarios import read_scenario
from tests.formats.desk import refusal, write

KINDS = {built_in.name: built_in.kind for built_in in firecon.built_ins()}


def named(*kinds):
    return [name for name, kind in KINDS.items() if kind in kinds]


NAVAL = [built_in.name for built_in in firecon.built_ins() if built_in.game == "ogre-naval"]
NEEDS = {"fletcher": ["modular-missiles"], "bowyer": ["modular-missiles"]}


@pytest.mark.parametrize("rules", [[], ["revised-salvos"], ["stealth-ecm"], ["all"]], ids=str)
@pytest.mark.parametrize("name", [name for name in named("ship", "fleet") if name not in NAVAL])
def test_every_design_is_legal_under_any_rules(name, rules):
    assert firecon.fleet(name, rules=rules + NEEDS.get(name, [])).problems == []


@pytest.mark.parametrize("name", [name for name in named("ship", "fleet") if name in NAVAL])
def test_every_naval_design_is_legal(name):
    force = firecon.fleet(name)

    assert (force.problems, force.notices) == ([], [])


@pytest.mark.battles
@pytest.mark.parametrize("name", named("scenario"))
def test_every_scenario_is_legal_and_each_of_its_rules_acts(name):
    result = firecon.playtest(name, battles=30)

    assert result.problems == []
    assert [rule for rule, uses in result.rule_uses.items() if not uses] == []


def test_each_house_rule_has_a_scenario_to_itself_and_all_meet_in_one():
    rules = [read_scenario(name).rule_set.rules for name in named("scenario")]

    assert [name for name in firecon.house_rules() if [name] not in rules] == []
    assert len(firecon.playtest("all-rules", battles=1).rule_uses) == 7


@pytest.mark.parametrize("name", named("ship", "fleet"))
def test_a_copied_design_loads_from_another_folder(name):
    Path("club").mkdir()

    assert firecon.fleet(firecon.copy(name, "club"), rules="all") == firecon.fleet(
        name, rules="all"
    )


@pytest.mark.parametrize("name", named("scenario"))
def test_a_copied_scenario_loads_from_another_folder(name):
    Path("club").mkdir()

    copied, original = read_scenario(firecon.copy(name, "club")), read_scenario(name)
    assert (copied.plan, copied.rule_set) == (original.plan, original.rule_set)


def test_no_two_built_ins_share_a_name():
    assert len(KINDS) == len(firecon.built_ins())


def test_a_built_in_is_found_however_it_is_spelt():
    assert read_scenario("Missile Storm").plan.name == "Missile storm"


def test_copy_replaces_a_file_only_when_told_to():
    path = Path(write("tack.toml", "my work"))

    assert "already exists" in refusal(firecon.copy, "tack")
    assert path.read_text() == "my work"
    assert firecon.ship(firecon.copy("tack", force=True)).name == "Tack"


@pytest.mark.parametrize(
    ("to", "said"),
    [
        ("tack.json", "End the name with .toml"),
        ("nowhere/", "its folder does not exist"),
        ("x" * 300, "cannot be written"),
    ],
    ids=["as JSON", "no folder", "long name"],
)
def test_a_copy_that_could_not_be_used_is_not_made(to, said):
    assert said in refusal(firecon.copy, "tack", to)
    assert list(Path().iterdir()) == []
