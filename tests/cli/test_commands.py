"""Each command's JSON keys, exit code and help."""

import re
from pathlib import Path

import pytest

from tests.formats.desk import BARE_NPV, BARE_SHIP, FIXTURES, write

WASP_NPV = BARE_NPV + 9 + 4
SHIP_KEYS = {"name", "mass", "mass_used", "npv", "cpv", "fighter_points", "legal", "problems"}
COMMANDS = [
    *("", "playtest", "battle", "replay", "ship", "fleet", "rules", "list", "copy"),
    *("odds", "odds beam", "odds volley", "odds salvo"),
]


def example(firecon, command):
    run = firecon(f"{command} --help")
    assert run.code == 0
    return " ".join(run.out.partition("Example: firecon ")[2].split())


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example_that_works(firecon, command):
    shown = example(firecon, command)
    if command == "replay":
        firecon("battle duel.toml --save", shown.split()[1])
    short = " --battles 1 --workers 1" if shown.startswith("playtest") else ""

    assert shown.startswith(command or "playtest")
    assert firecon(shown + short).code == 0


def test_version_says_which_core_runs(firecon):
    assert re.fullmatch(r"firecon \S+ \((python|compiled) core\)\n", firecon("--version").out)


def test_playtest(firecon):
    run = firecon("playtest duel.toml --battles 8 --seed 5 --workers 1 --rules stealth-ecm --json")
    result = run.json

    assert (run.code, run.err, result["battles"], result["seed"]) == (0, "", 8, 5)
    assert [side["name"] for side in result["sides"]] == ["Blue", "Red"]
    assert sum(side["wins"] for side in result["sides"]) + result["draws"] == 8
    for side in result["sides"]:
        low, high = side["interval"]
        assert low <= side["win_rate"] == side["wins"] / 8 <= high
    assert list(result["rule_uses"]) == ["stealth-ecm"]
    assert result["core"] in ("python", "compiled")
    assert result["seconds"] > 0


def test_sides_stand_in_for_a_scenario(firecon):
    result = firecon("playtest --side wasp.toml --side wasp.toml --battles 1 --json").json

    assert [side["name"] for side in result["sides"]] == ["wasp 1", "wasp 2"]


def test_a_battle_with_no_guns_is_a_draw(firecon):
    write("wasp.toml", BARE_SHIP)

    result = firecon("battle duel.toml --json").json

    assert (result["winner"], result["turns"]) == (None, 1)
    assert result["events"][-1]["text"].endswith("A draw: no side that is left leads by 5.")


def test_replay_prints_what_battle_printed(firecon):
    fought = firecon("battle duel.toml --seed 4 --save game.json")

    assert "FT-BEAM" in fought.out
    assert firecon("replay game.json") == fought
    assert (
        firecon("replay game.json --json").json == firecon("battle duel.toml --seed 4 --json").json
    )


def test_replay_does_not_pass_off_an_unfinished_battle_as_a_draw(firecon):
    paused = str(FIXTURES / "paused.json")

    assert "unfinished" in firecon("replay", paused).out
    assert firecon("replay --json", paused).json["over"] is False


def test_ship(firecon):
    run = firecon("ship wasp.toml --json")

    assert run.code == 0
    assert {key: run.json[key] for key in SHIP_KEYS} == {
        "name": "wasp",
        "mass": 50,
        "mass_used": 34,
        "npv": WASP_NPV,
        "cpv": WASP_NPV - 50 + 25,
        "fighter_points": 0,
        "legal": True,
        "problems": [],
    }


@pytest.mark.parametrize(("limit", "code"), [(2 * WASP_NPV, 0), (2 * WASP_NPV - 1, 1)])
def test_fleet(firecon, limit, code):
    write("pair.toml", 'ships = ["wasp.toml", "wasp.toml"]')

    run = firecon(f"fleet pair.toml --limit {limit} --json")

    assert (run.code, run.json["npv"]) == (code, 2 * WASP_NPV)
    assert [ship.keys() >= SHIP_KEYS for ship in run.json["ships"]] == [True, True]


@pytest.mark.parametrize(
    ("command", "mean"),
    [
        ("beam --class 3 --range 20", 1.6),
        ("beam --class 1 --range 13", 0),
        ("beam --class 1 --range 13 --stealth 0", 0.8),
        ("volley --range 24", 17.5),
        ("salvo", 12.25),
    ],
)
def test_odds(firecon, command, mean):
    run = firecon(f"odds {command} --json")

    assert (run.code, run.json["mean"]) == (0, pytest.approx(mean))
    assert sum(run.json["distribution"].values()) + run.json["tail"] == pytest.approx(1)
    assert firecon(f"odds {command}").out.startswith(f"Mean damage {mean}\n")


def test_rules(firecon):
    rule = firecon("rules Revised_Salvos --json").json

    assert rule in firecon("rules --json").json["rules"]
    assert rule["author"] == "Jared Hilal"
    assert rule["text"].startswith("Salvo missiles")
    assert {option["name"]: option["default"] for option in rule["options"]}["salvo_size"] == 6
    assert rule["readings"][0].startswith("RS-")


def test_rules_takes_the_ids_that_a_log_cites(firecon):
    base = firecon("rules on-4")

    assert firecon("rules rs-3 --json").json["name"] == "revised-salvos"
    assert firecon("rules ON-11 --json").json["name"] == "hidden-movement"
    assert (base.code, "docs/rules/ogre-naval.md" in base.err) == (2, True)


def test_list(firecon):
    listed = {kind: [e["name"] for e in of] for kind, of in firecon("list --json").json.items()}

    assert listed.keys() == {"scenarios", "fleets", "ships"}
    assert "benchmark" in listed["scenarios"]
    assert len(listed["scenarios"]) >= 4
    assert len(listed["fleets"]) >= 3


def test_copy(firecon):
    assert firecon("copy benchmark --json").json == {"path": "benchmark.toml"}
    assert "[[sides]]" in Path("benchmark.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "command",
    ["ship wasp.toml", "fleet wasp.toml", "battle duel.toml", "playtest duel.toml --battles 1"],
)
def test_an_illegal_design_is_still_printed_and_exits_1(firecon, command):
    write("wasp.toml", BARE_SHIP + "armour = 21")

    run, as_json = firecon(command), firecon(command, "--json")

    assert (run.code, as_json.code) == (1, 1)
    assert "wasp" in run.out
    assert "1 over its mass" in run.out + run.err
    assert "1 over its mass" in as_json.json["problems"][0]


def test_a_notice_stays_out_of_the_json(firecon):
    write("wasp.toml", BARE_SHIP + "stealth = 4")

    run = firecon("ship wasp.toml --json")

    assert (run.code, run.json["npv"]) == (0, BARE_NPV)
    assert run.err == "notice: stealth = 4 has no effect: the rule stealth-ecm is off.\n"


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("ship gone.toml --json", "there is no file 'gone.toml'. Check its name and folder."),
        ("playtest --battles 0", "battles: 0 is too small. Use 1 or more."),
        ("playtest --workers 1000", "workers: 1000 is too big"),
        ("playtest --seed -1", "seed: -1 is too small"),
        ("playtest --side tack", "side: a battle has 2 to 12 sides"),
        ("playtest duel.toml --side tack --side tack", "there is both a scenario and a list"),
        ("battle duel.toml --captain clsoe", "captain: unknown captain 'clsoe'. Did you mean"),
        ("battle duel.toml --save .", ".: it is a folder"),
        ("replay gone.json", "gone.json: it cannot be read"),
        ("fleet wasp.toml --limit -5", "limit: -5 is too small"),
        ("odds beam --class 2 --range nan", "range: nan is not a finite number"),
        ("odds beam --class 2 --range -1", "range: -1.0 is too small"),
        ("odds beam --class 2 --range 1 --stealth 6", "stealth: 6 is too big"),
        ("odds volley --range 1 --launcher big", "launcher: 'big' is not a launcher"),
        ("odds salvo --pds 1000000", "pds: 1000000 is too big"),
        ("rules stealth", "unknown rule 'stealth'. Did you mean 'stealth-ecm'?"),
        ("copy anvl", "unknown built-in 'anvl'. Did you mean 'anvil'?"),
    ],
)
def test_bad_input_exits_2_with_one_message(firecon, command, said):
    assert firecon(command).refusal.startswith(said)
