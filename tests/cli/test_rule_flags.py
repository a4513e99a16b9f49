"""`--rules`, `--set` and rule-set files."""

from pathlib import Path

import pytest

from firecon.games.fullthrust.houserules import BUILT_IN
from tests.formats.desk import write

BOTH = ["revised-salvos", "stealth-ecm"]


@pytest.fixture
def rules_on(firecon):
    """The rules of a battle whose scenario asks for salvos of 5 missiles."""
    keys = 'rules = ["revised-salvos"]\noptions.revised-salvos.salvo_size = 5'
    write("duel.toml", keys + Path("duel.toml").read_text())
    return lambda *flags: firecon("battle duel.toml --json", *flags).json["rules"]


@pytest.mark.parametrize(
    ("flags", "names"),
    [
        ([], ["revised-salvos"]),
        (["--rules", "none"], []),
        (["--rules", "ALL"], sorted(rule.name for rule in BUILT_IN)),
        (["--rules", "stealth-ecm"], ["stealth-ecm"]),
        (["--rules", "Stealth ECM, revised_salvos,"], BOTH),
        (["--rules", "stealth-ecm", "--rules", "revised-salvos"], BOTH),
    ],
)
def test_rules_replace_the_scenarios_list(rules_on, flags, names):
    assert list(rules_on(*flags)) == names


@pytest.mark.parametrize(
    ("flags", "size"),
    [
        ("", 5),
        ("--rules all", 5),
        ("--set revised-salvos.salvo_size=4", 4),
        ("--set revised-salvos.max_screen=2", 5),
        ("--rules plain.toml", 6),
        ("--rules Club.TOML", 3),
        ("--rules club.toml --set Revised_Salvos.SalvoSize=2", 2),
    ],
)
def test_set_beats_a_rule_set_which_beats_the_scenario(rules_on, flags, size):
    write("plain.toml", 'rules = "revised-salvos"')
    write("club.toml", 'Rules = ["Revised Salvos"]\n[Options.revised_salvos]\nsalvo-size = 3')

    assert rules_on(*flags.split())["revised-salvos"]["salvo_size"] == size


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("revised-salvos.guidance_cost=.5", 0.5),
        ("revised-salvos.salvo_size= 04", 4),
        ("stealth-ecm.ecm_cost=[1, 1, 1, 1, 2, 2.5]", [1, 1, 1, 1, 2, 2.5]),
    ],
)
def test_a_value_is_read_as_people_type_it(rules_on, setting, value):
    rule, option = setting.partition("=")[0].split(".")

    assert rules_on("--rules", "all", "--set", setting)[rule][option] == value


def test_an_option_reaches_the_odds(firecon):
    run = firecon("odds volley --range 24 --set revised-salvos.salvo_size=3 --json")

    assert run.json["mean"] == pytest.approx(17.5 / 2)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--rules stelth-ecm", "rules: unknown rule 'stelth-ecm'. Did you mean 'stealth-ecm'?"),
        ("--rules none,stealth-ecm", "'none' cannot go with other rules"),
        ("--rules gone.toml", "there is no file 'gone.toml'"),
        ("--rules duel.toml", "duel.toml: this is a scenario, not a rule set"),
        ("--set revised-salvos.salvo_size=4", "the rule revised-salvos is off. Switch it on"),
        ("--rules all --set revised-salvos.salvo_size", "there is no value"),
        ("--rules all --set salvo_size=4", "name a rule and an option"),
        ("--rules all --set revised-salvos.salvo_sise=4", "Did you mean 'salvo_size'?"),
        ("--rules all --set revised-salvos.salvo_size=four", "'four' is not a whole number"),
        ("--rules all --set revised-salvos.salvo_size=-1", "salvo_size: -1 is too small"),
        ("--rules all --set revised-salvos.guidance_cost=nan", "nan is not a finite number"),
    ],
)
def test_a_bad_flag_is_refused(firecon, flags, said):
    assert said in firecon(f"ship wasp.toml {flags}").refusal


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "the file is empty"),
        ('rule = ["all"]', "unknown key 'rule'. Did you mean 'rules'?"),
        ("rules = [3]", "rules, entry 1: 3 is not text"),
        ('rules = ["plugin.py"]', "rules: unknown rule 'plugin.py'"),
        ("options.stealth-ecm = {}", "options, stealth-ecm: the rule stealth-ecm is off"),
        (
            'rules = "all"\noptions.stealth-ecm.ecm_cost = [1]',
            "options, stealth-ecm, ecm_cost: has",
        ),
        (
            "options = { stealth-ecm = {}, stealth_ecm = {} }",
            "options: 'stealth-ecm' and 'stealth_",
        ),
    ],
)
def test_a_bad_rule_set_is_refused_with_the_place(firecon, text, said):
    write("club.toml", text)

    assert firecon("ship wasp.toml --rules club.toml").refusal.startswith(f"club.toml: {said}")


@pytest.mark.parametrize(
    ("asked", "warned"), [("club.toml", True), ("big-guns,club.toml", False), ("none", False)]
)
def test_a_rule_set_that_leaves_out_the_scenarios_rules_says_so(firecon, asked, warned):
    write("club.toml", "tables.fighters.endurance = 4")

    notices = firecon(f"playtest ghosts --battles 1 --workers 1 --rules {asked}").err

    assert ("--rules stealth-ecm,club.toml" in " ".join(notices.split())) == warned
