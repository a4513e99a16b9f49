"""Plug-in captains, as a user meets them."""

from pathlib import Path

import pytest

import firecon as api
from firecon.core.rules.plugins import load_captains
from firecon.formats.rulesets import RuleSelection
from firecon.formats.scenarios import load_scenario
from firecon.lab.arms import Arm
from firecon.lab.fingerprints import arm_digest
from tests.core.own_rules.conftest import install  # noqa: F401 - a fixture
from tests.formats.desk import write
from tests.paths import ROOT

TURNER = """import firecon


class Turner(firecon.Captain):
    name = "turner"

    def order(self, view, ship):
        return "S1"
"""
FOG = """

class Fog(firecon.HouseRule):
    name = "fog"
"""
MOODY = """import firecon

def made(title):
    class Moody(firecon.Captain):
        name, asked = title, 0

        def order(self, view, ship):
            self.asked += 1
            return view.random.choice(view.safe_orders(ship)[: self.asked + 1])
    return Moody

first = made("moody")
"""
BATTLE = "battle duel.toml --plugin own.py --captain turner"
QUICK = "--plugin own.py --captain turner --battles 4 --workers 1 --json"


@pytest.fixture(autouse=True)
def own(firecon):
    write("own.py", TURNER)


def orders(run):
    return [event["order"] for event in run.json["events"] if event["kind"] == "ordered"]


def test_it_commands_only_where_it_is_named(firecon):
    assert orders(firecon(f"{BATTLE} --captain hold-course --json")) == ["S1", "+0"]
    assert orders(firecon("battle duel.toml --plugin own.py --json")) == ["+0", "+0"]


def test_a_scenario_may_name_it_however_it_is_spelt(firecon):
    write("duel.toml", Path("duel.toml").read_text().replace('"hold-course" }', '"TURNER" }'))

    assert orders(firecon("battle duel.toml --plugin own.py --json")) == ["+0", "S1"]
    assert "give its file with --plugin" in firecon("battle duel.toml").refusal


@pytest.mark.parametrize(
    "command",
    [
        "playtest duel.toml",
        "playtest --side wasp.toml --side wasp.toml",
        "compare duel.toml --rules stealth-ecm",
        "balance duel.toml --vary wasp.count=1..2",
        "tournament wasp.toml tack",
        "price wasp.toml --add pds --against tack",
    ],
)
def test_every_job_of_the_lab_takes_it(command, firecon):
    write("own.py", TURNER.replace('"S1"', "1 // 0"))

    assert firecon(f"{command} {QUICK}").refusal.startswith("own.py: line 8: ZeroDivisionError")


def test_it_may_check_a_verdict(firecon):
    run = firecon("playtest duel.toml --plugin own.py --check turner --battles 4 --json")

    assert [check["captain"] for check in run.json["checks"]] == ["turner"]


def test_a_file_of_captains_does_not_change_what_rules_are_compared_with(firecon):
    run = firecon(f"compare duel.toml --rules stealth-ecm {QUICK}")

    assert run.json["run_with"]["against"] == "no house rules"


def test_a_file_may_hold_rules_too(firecon):
    write("own.py", TURNER + FOG)
    run = firecon(f"{BATTLE} --json")

    assert (list(run.json["rules"]), orders(run)) == (["fog"], ["S1", "S1"])


def test_a_saved_game_needs_its_captain_again(firecon):
    fought = firecon(f"{BATTLE} --save game.json --json")

    assert firecon("replay game.json --plugin own.py --json").json == fought.json
    assert firecon("replay game.json").refusal.endswith(
        "the game was played with the captain 'turner'. "
        "Give that captain's file with --plugin, or install it."
    )


def test_printing_does_not_spoil_the_json(firecon):
    write("own.py", TURNER.replace("return", "print(ship)\n        return") + "print('loaded')")
    run = firecon(f"{BATTLE} --json")

    assert (orders(run), "(30.0, 24.0), course 3" in run.err) == (["S1", "S1"], True)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"S1"', "ship.speed", "own.py: line 8: AttributeError"),
        ('"S1"', "ship.range_to('him')", "own.py: line 8: TypeError: 'him' is not a ship"),
        ('"S1"', '"+9"', "own.py: line 7: turner gave Blue wasp an illegal order on turn 1."),
        ('"S1"', '"hard aport"', "'hard aport' is not an order. (FT-MOVE-4) Write one like"),
        ('"S1"', "[3]", "own.py: line 7: turner returned [3] for Blue wasp on turn 1. Return"),
        ("def order", "def orders", "own.py: line 7: orders is never called. Did you mean order?"),
        ("view, ship", "ship", "own.py: line 7: order has the wrong arguments."),
        ("    def", "    def __init__(self, x): pass\n    def", "line 7: __init__ needs arguments"),
        ("    def", "    def __init__(self): 1 / 0\n    def", "own.py: line 7: ZeroDivisionError"),
        ('name = "turner"', "", "own.py: it defines no rule or captain."),
        ('"turner"', '" "', "own.py: Turner has no usable name."),
        ('"turner"', '"Stand Off"', "own.py: the name 'Stand Off' is taken."),
        ('"turner"', '"best"', "own.py: the name 'best' is taken."),
        ('"S1"\n', '"S1"\nclass Twin(Turner): pass', "is taken. Give Twin another."),
        ('"turner"', '"turner"; game = "ogre-naval"', "for ogre-naval, not for full-thrust"),
        ('"turner"', '"turner"; game = "ful thrust"', "Did you mean 'full-thrust'?"),
    ],
)
def test_a_slip_is_refused_at_its_own_line(old, new, said, firecon):
    write("own.py", TURNER.replace(old, new))

    assert said in firecon(BATTLE).refusal


def test_python_names_the_line_too_and_wants_a_class():
    write("own.py", TURNER.replace('"S1"', "1 // 0"))

    with pytest.raises(api.InputError, match=r"own\.py: line 8"):
        api.battle("duel.toml", plugins=["own.py"], captains="turner")
    with pytest.raises(api.InputError, match="no brackets"):
        api.battle("duel.toml", captains=[api.Captain()])


def test_an_installed_captain_needs_no_file(firecon, install):  # noqa: F811
    install("turning", TURNER, {"turner": "turning:Turner"}, "firecon.captains")
    fought = firecon("battle duel.toml --captain Turner --save game.json --json")

    assert orders(fought) == orders(firecon("replay game.json --json")) == ["S1", "S1"]
    assert firecon("playtest duel.toml --check turner --battles 4 --json").json["checks"]


@pytest.mark.battles
def test_notes_and_chance_do_not_depend_on_the_workers():
    write("own.py", MOODY)
    keys = {"plugins": ["own.py"], "captains": ["moody"], "battles": 24}
    here, there = (api.playtest("knife-fight", workers=n, **keys).to_json() for n in (1, 2))

    assert here["sides"] == there["sides"]


def test_an_edited_captain_is_not_taken_for_the_one_that_began_a_run():
    def digest():
        selection = RuleSelection(plugins=["own.py"])
        return arm_digest(Arm(load_scenario("duel.toml", (), ["turner"], selection)))

    before, again = digest(), digest()
    write("own.py", TURNER.replace("S1", "P1"))

    assert before == again != digest()


@pytest.mark.battles
def test_every_script_of_the_league_fights_and_keeps_on_the_table():
    plugin = ROOT / "benchmarks/league/scripts.py"
    names = [captain.name for captain in load_captains(plugin)]
    write("far.toml", 'sides = [{ ships = ["dray"] }, { ships = ["dray", "dray"] }]\nrules = []')
    for name in names:
        events = api.battle("far.toml", plugins=[plugin], captains=name).events

        assert not any(event.get("withdrawn") for event in events), name
    assert len(names) >= 9
