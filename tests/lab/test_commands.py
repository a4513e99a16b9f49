"""The lab's commands as people type them, and what every job must do alike."""

import json
import shlex
from pathlib import Path

import pytest

import firecon as api
from firecon.lab import experiment
from tests.cli.conftest import firecon  # noqa: F401 - a fixture
from tests.lab.planted import SIZE, by_chance

SIDES = "--side tack --side rivet"
JOBS = {
    "playtest": lambda **keys: api.playtest(sides=["tack", "rivet"], **keys),
    "compare": lambda **keys: api.compare(sides=["gale", "rivet"], rules="all", **keys),
    "balance": lambda **keys: api.balance(sides=["gale", "rivet"], vary={SIZE: "3..4"}, **keys),
    "price": lambda **keys: api.price("tack", ships=1, against=["tack"], **keys),
    "tournament": lambda **keys: api.tournament(["patrol-boat", "corvette", "gev"], **keys),
}
NAMES = """
positions.Blue = { at = [30, 24], course = 3, velocity = 0 }
sides = [
  { name = "Blue", ships = [{ design = "gale", name = "St. Elmo" }] },
  { name = "Red fleet", ships = [{ design = "rivet", name = "Mk 2.5", count = 2 }] },
]
"""


@pytest.fixture
def run(firecon):  # noqa: F811
    return lambda line: firecon("", *shlex.split(line), "--workers", "1")


@pytest.fixture
def coin(plant):
    plant(lambda scenario, luck, swapped: by_chance(luck, 0.5))


def timeless(data):
    if isinstance(data, dict):
        return {key: timeless(value) for key, value in data.items() if key != "seconds"}
    return [timeless(each) for each in data] if isinstance(data, list) else data


@pytest.mark.battles
@pytest.mark.parametrize("job", ["compare", "price", "tournament"])
def test_one_seed_gives_one_result_with_one_worker_or_two(job):
    one, two = (JOBS[job](battles=7, workers=n, checks=["close"]).to_json() for n in (1, 2))

    assert timeless(one) == timeless(two)


@pytest.mark.parametrize("job", JOBS)
@pytest.mark.parametrize("stage", ["first battle", "verdict", "search", "check"])
def test_ctrl_c_at_any_stage_leaves_a_sane_result(plant, job, stage):
    fought = []

    def winner(scenario, luck, swapped):
        fought.append(luck)
        stops = {"first battle": True, "verdict": len(fought) == 150}
        stops |= {"search": "close" in scenario.captains, "check": "random" in scenario.captains}
        if stops[stage]:
            raise KeyboardInterrupt
        return by_chance(luck, 0.5)

    plant(winner)
    result = JOBS[job](battles=200, checks=["random"])

    assert json.loads(json.dumps(result.to_json(), allow_nan=False))["stopped_by"] == "interrupt"
    assert (result.battles >= 200) == (stage == "check")
    assert (result.verdict == "No battle was finished.") == (result.battles == 0)
    assert result.checks == []
    assert stage != "search" or (result.battles, result.tactics) == (48, [])


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        (f"compare {SIDES} --rules all --against none", {"difference", "interval"}),
        (f"balance {SIDES} --vary {SIZE}=3..4 --against none", {"best", "plausible", "trials"}),
        ('price tack --ships 1 --add "beam class=2 arcs=FP, F, FS"', {"fair", "interval"}),
        ("tournament tack tack rivet", {"fleets", "matrix"}),
    ],
)
def test_one_battle_is_enough_for_an_answer(run, coin, line, keys):
    shown, data = run(f"{line} --battles 1"), run(f"{line} --battles 1 --json").json

    assert shown.code == 0
    assert " ".join(data["verdict"].split()[:4]) in shown.out
    assert keys | {"battles", "seed", "core", "seconds", "checks", "cautions"} <= set(data)


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("names.toml --vary 'st. elmo.thrust=2..6:2'", [2, 4, 6]),
        ("names.toml --vary 'red-fleet.Mk 2.5.count=1, 3'", [1, 3]),
        ("names.toml --vary St.Elmo.ftl=True,false", [True, False]),
        ("names.toml --vary St.Elmo.pds.count=0..1", [0, 1]),
        ("names.toml --vary tables.threshold_needs=[6,5,4],[6,6,6]", [[6, 5, 4], [6, 6, 6]]),
        ("storm-crossing --vary storms.weather=calm,minor", ["calm", "minor"]),
        ("storm-crossing --vary 'Battle line.patrol boat.count=0,4'", [0, 4]),
        ("storm-crossing --vary gev.range=.5..1.5:.5", [0.5, 1, 1.5]),
    ],
)
def test_vary_reads_what_people_type(run, coin, line, values):
    Path("names.toml").write_text(NAMES)

    result = run(f"balance {line} --battles 1 --check none --json").json

    assert [trial["value"] for trial in result["trials"]] == values


def test_more_ships_in_a_formation_do_not_share_one_spot(plant, tmp_path):
    (tmp_path / "names.toml").write_text(NAMES)
    spots = set()
    plant(lambda s, luck, swapped: spots.update((u.x, u.y) for u in s.start(1, 0).ships))

    api.balance(tmp_path / "names.toml", vary={"St. Elmo.count": [3]}, battles=1, checks=[])

    assert len(spots) == 3 + 2


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"balance --vary {SIZE}=6..3", "the range is empty"),
        (f"balance --vary {SIZE}=", "is not a range"),
        (f"balance --vary {SIZE}=1..999999999", "over 64 values"),
        (f"balance --vary {SIZE}=1..2:0", "the step must be more than 0"),
        (f"balance --vary {SIZE}=3,0", "0 is too small"),
        (f"balance --vary {SIZE}=3 --vary {SIZE.upper()}=4", "given twice"),
        ("balance --vary revised-salvos.size=3..4", "Did you mean 'salvo_size'?"),
        ("balance mirror --vary gale.hull=1..9 --vary gale.armour=1..9", "over 64 combinations"),
        ("balance mirror --vary gael.count=1..2", "Did you mean 'Gale'?"),
        ("balance mirror --vary red.gael.count=1..2", "Did you mean 'Gale'?"),
        ("balance mirror --vary gale.thurst=1..2", "Gale: unknown key 'thurst'"),
        ("balance mirror --vary gale=1..2", "name a ship and a key"),
        (f"balance {SIDES} --vary tack.count=0..2", "would have no ships"),
        ("compare --against storms", "a rule of ogre-naval"),
        (f"compare --against none --against-set {SIZE}=4", "is off"),
        ("compare --precision 0", "is not a precision"),
        ("compare --precision 5", "is not a precision"),
        ("compare --check nelson", "unknown captain"),
        ("price anvil --add pdss", "Did you mean 'pds'?"),
        ("price anvil --change thrust=20", "no ship is big enough"),
        ("price anvil --against squadron", "this is for ogre-naval"),
        ("price corvette --add 'torpedo count=-1'", "too small"),
        ("price heavy-tank", "open sea"),
        ("price corvette --against gev --against heavy-tank", "open sea"),
        ("tournament gev heavy-tank", "open sea"),
        ("tournament bulwark", "a tournament has 2 to"),
        ("tournament bulwark squadron", "this is for ogre-naval"),
    ],
)
def test_bad_input_is_refused_before_any_battle(run, plant, line, words):
    plant(lambda *_: pytest.fail("a battle was fought"))

    assert words in run(line).refusal


@pytest.mark.parametrize("job", ["compare", "balance", "price", "tournament"])
def test_with_no_count_the_clock_stops_it_and_its_count_repeats_it(coin, monkeypatch, job):
    monkeypatch.setattr(experiment, "SECONDS", 0.0)

    result = JOBS[job](checks=[])
    again = JOBS[job](checks=[], battles=result.battles)

    assert (result.stopped_by, result.verdict) == ("time", again.verdict)
