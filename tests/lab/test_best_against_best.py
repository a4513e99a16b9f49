"""With no captain named, each side fights its best. The odds are planted for each doctrine."""

import csv
import json
from itertools import pairwise

import pytest

import firecon
from firecon.core.engine.scenario import BaseScenario
from firecon.formats.documents import Document
from firecon.games.registry import GAMES
from firecon.lab import arms, experiment
from tests.lab.long_runs import timeless
from tests.lab.planted import SIZE, by_chance, covering, size

SIDES = {"sides": ["tack", "rivet"]}
DOCTRINES = ["balanced", "close", "stand-off"]

# The first side's chance of winning. It picks the row, and the second side the column.
EQUAL = [[0.5] * 3] * 3
DOMINANT = [[0.45, 0.6, 0.1], [0.8, 0.9, 0.45], [0.35, 0.5, 0.1]]  # close, and stand-off
CIRCLE = [[0.5, 0.2, 0.8], [0.8, 0.5, 0.2], [0.2, 0.8, 0.5]]  # rock, paper, scissors
# The third doctrine is useless. Equal scores need 1/3 and 2/3 for the rows, and halves.
GUESSING = [[0.9, 0.1, 0.95], [0.3, 0.7, 0.95], [0.05, 0.05, 0.5]]


@pytest.fixture(autouse=True)
def three_doctrines(monkeypatch):
    """Whatever others the game has."""
    phrases = dict(zip(DOCTRINES, ["be wary", "close in", "keep away"], strict=True))
    monkeypatch.setattr(GAMES["full-thrust"].battles.captains, "doctrines", phrases)


def by_table(table):
    """Common dice are of no help: battles under other doctrines are unrelated."""

    def winner(scenario, luck, swapped):
        row, column = map(DOCTRINES.index, scenario.captains[:2])
        odds = table(scenario) if callable(table) else table
        stir = 7 ** (3 * row + column) * (1 + 10 * size(scenario))
        return by_chance(luck * stir % 1, odds[row][column])

    return winner


def captains(playtest):
    return [side.captain for side in playtest.sides]


def test_the_headline_is_the_result_of_the_best_doctrines_and_says_what_they_are(plant):
    plant(by_table(DOMINANT))

    result = firecon.playtest(**SIDES, battles=1000)

    assert (result.battles, captains(result)) == (1000, ["close", "stand-off"])
    assert result.verdict.endswith(" Tack does best to close in, and Rivet to keep away.")
    assert (result.cautions, result.checks) == ([], [])
    assert result.run_with["captains"] == "best for each side"
    assert result.sides == firecon.playtest(**SIDES, battles=1000, captains=captains(result)).sides


@pytest.fixture
def record(monkeypatch):
    """Call it after `plant`, for a list of each battle's number and captains."""

    def recording():
        fought, fight = [], BaseScenario.fight

        def noted(scenario, seed, number, swapped=False):
            fought.append((number, *scenario.captains))
            return fight(scenario, seed, number, swapped)

        monkeypatch.setattr(BaseScenario, "fight", noted)
        return fought

    return recording


def test_the_search_has_dice_of_its_own_and_ends_early_if_the_answer_is_plain(plant, record):
    plant(lambda scenario, luck, swapped: int(scenario.captains[0] != "close"))
    fought = record()

    result = firecon.playtest(**SIDES, battles=2000)
    searched = [each for each in fought if each[0] >= 2000]

    assert len(set(fought)) == len(fought)
    assert {names[0] for number, *names in fought if 48 <= number < 2000} == {"close"}
    assert result.tactics[0].battles == len(searched) < 1000


@pytest.mark.parametrize(
    ("named", "fought", "advice"),
    [
        (["balanced"], ["balanced", "balanced"], ""),
        (["stand-off", "Best"], ["stand-off", "close"], "Rivet does best to close in."),
        (["best", "close"], ["stand-off", "close"], "Tack does best to keep away."),
    ],
)
def test_a_named_captain_stays_and_the_others_find_their_best_reply(plant, named, fought, advice):
    plant(by_table([CIRCLE[0], CIRCLE[1], [0.9, 0.8 if named[0] == "best" else 0.2, 0.6]]))

    result = firecon.playtest(**SIDES, captains=named, battles=400)

    assert captains(result) == fought
    assert result.verdict.endswith(advice)
    assert bool(result.tactics) == bool(advice) == ("does best" in result.verdict)


def test_a_scenario_may_name_one_sides_captain_and_best_overrides_it(plant):
    plant(by_table(DOMINANT))
    sides = [{"name": "Blue", "fleet": "tack"}, {"name": "Red", "fleet": "rivet"}]
    scenario = Document({"sides": sides, "captains": {"Blue": "balanced"}})

    result = firecon.playtest(scenario, battles=400)

    assert captains(result) == ["balanced", "stand-off"]
    assert result.run_with["captains"] == "balanced for Blue and best for Red"
    assert captains(firecon.playtest(scenario, battles=400, captains="best"))[0] == "close"
    assert firecon.battle(scenario, captains="best").run_with["captains"] == "balanced"


def test_a_mix_has_the_shares_that_leave_the_enemy_nothing_to_exploit(plant):
    plant(by_table(GUESSING))

    result = firecon.playtest(**SIDES, battles=2000)
    first, second = (side.doctrines for side in result.sides)

    assert first == pytest.approx({"balanced": 1 / 3, "close": 2 / 3}, abs=0.08)
    assert second == pytest.approx({"balanced": 1 / 2, "close": 1 / 2}, abs=0.08)
    assert result.sides[0].win_rate == pytest.approx(0.5, abs=0.03)
    assert f"Tack does best to close in ({first['close']:.0%} of battles) or be" in result.verdict


def test_doctrines_that_are_alike_give_no_mix_and_seldom_any_but_balanced(plant):
    plant(by_table(EQUAL))

    found = [captains(firecon.playtest(**SIDES, battles=100, seed=seed)) for seed in range(30)]

    assert {name for pair in found for name in pair} <= set(DOCTRINES)
    assert found.count(["balanced", "balanced"]) >= 24


@pytest.mark.parametrize("table", [DOMINANT, CIRCLE])
def test_identical_fleets_fight_alike(plant, table):
    plant(by_table(table))

    result = firecon.playtest(sides=["tack", "tack"], battles=400)

    assert captains(result)[0] == captains(result)[1] != "balanced"
    assert "Each side does best to" in result.verdict


def test_each_of_three_sides_finds_its_own_best(plant):
    best = ["stand-off", "balanced", "close"]

    def winner(scenario, luck, swapped):
        first, second, third = (
            1 + 5 * (c == b) for c, b in zip(scenario.captains, best, strict=True)
        )
        lot = luck * (first + second + third)
        return (lot > first) + (lot > first + second)

    plant(winner)
    result = firecon.playtest(sides=["tack", "rivet", "gale"], battles=400)

    assert (captains(result), result.cautions) == (best, [])
    assert "Tack does best to keep away, Rivet to be wary, and Gale to close in." in result.verdict


def test_three_sides_whose_best_replies_go_round_get_a_caution(plant):
    plant(by_table(CIRCLE))  # the third never wins

    (caution,) = firecon.playtest(sides=["tack", "rivet", "gale"], battles=400).cautions

    assert "points more under" in caution


def test_a_run_that_is_too_short_for_a_search_says_so(plant):
    plant(by_table(DOMINANT))

    short, enough = (firecon.playtest(**SIDES, battles=battles) for battles in (48, 49))

    assert (short.tactics, captains(short)) == ([], ["balanced"] * 2)
    assert "too few battles" in short.cautions[0]
    assert 0 < enough.tactics[0].battles < 300


def test_a_rule_may_change_the_best_way_to_fight(plant):
    away = [[0.3] * 3, [0.1] * 3, [0.7] * 3]
    plant(by_table(lambda scenario: away if size(scenario) else DOMINANT))

    result = firecon.compare(**SIDES, rules="revised-salvos", battles=1000)

    assert [captains(arm)[0] for arm in result.arms] == ["stand-off", "close"]
    assert result.interval[0] < 0.7 - 0.45 < result.interval[1]
    assert "With revised-salvos, Tack does best to keep away" in result.verdict
    assert "With no house rules, Tack does best to close in" in result.verdict


@pytest.mark.parametrize("table", [EQUAL, DOMINANT, CIRCLE])
def test_a_rule_set_is_exactly_no_different_from_itself(plant, table):
    plant(by_table(table))

    result = firecon.compare(**SIDES, rules="none", against="none", battles=200)

    assert result.difference == 0
    assert "Either way, " in result.verdict


def test_balance_gives_each_value_its_own_best(plant, tmp_path):
    def table(scenario):  # under balanced, both values would be even
        return [[0.5] * 3, [0.9 if size(scenario) == 3 else 0] * 3, [0] * 3]

    plant(by_table(table))
    result = firecon.balance(**SIDES, vary={SIZE: [3, 2]}, battles=400)
    firecon.write_csv(result, tmp_path / "b.csv")
    rows = csv.DictReader((tmp_path / "b.csv").read_text("utf-8-sig").splitlines())

    assert (result.best, result.plausible) == (2, [2])
    assert [row["captain of Tack"] for row in rows] == ["close", "balanced"]


def test_a_fleet_may_fight_each_opponent_differently_in_a_tournament(plant):
    def winner(scenario, luck, swapped):
        wanted = "close" if scenario.plan.sides[1].name == "Rivet" else "stand-off"
        return by_chance(luck, 0.8 if scenario.captains[0] == wanted else 0.2)

    plant(winner)
    result = firecon.tournament(["tack", "rivet", "gale"], battles=200)

    assert [[*each.sides[0].doctrines] for each in result.tactics[:2]] == [["close"], ["stand-off"]]
    assert "When Tack meets Rivet, Tack does best to close in" in result.verdict


def worth_more_at_a_distance(scenario, luck, swapped):
    even = 600 if scenario.captains[0] == "stand-off" else 300
    return by_chance(luck, 1 / (1 + (scenario.side_points(1) / even) ** 6))


def test_a_price_is_what_the_ship_is_worth_when_it_is_well_handled(plant):
    plant(worth_more_at_a_distance)

    result = firecon.price("rivet", ships=4, battles=480)

    assert result.interval[0] < 600 / 4 < result.interval[1] < 170
    assert "Your fleet does best to keep away" in result.verdict


JOBS = {
    "playtest": lambda **keys: firecon.playtest(**SIDES, **keys),
    "compare": lambda **keys: firecon.compare(**SIDES, rules="revised-salvos", **keys),
    "price": lambda **keys: firecon.price("rivet", ships=1, against=["tack"], **keys),
}


@pytest.mark.parametrize("job", JOBS)
@pytest.mark.parametrize("stop", ["time", "interrupt", "precision"])
def test_however_a_run_stops_its_count_repeats_it(plant, monkeypatch, job, stop):
    class Clock:
        now = 0.0
        perf_counter = staticmethod(lambda: Clock.now)

    def slowly(*battle):
        Clock.now += 0.004
        return by_table(GUESSING)(*battle)

    def interrupt(done, expected):
        if done > 2000:
            raise KeyboardInterrupt

    plant(slowly)
    for module in (arms, experiment):
        monkeypatch.setattr(module, "time", Clock)
    keys = {
        "interrupt": {"battles": 5000, "progress": interrupt},
        "precision": {"precision": 0.2, "battles": 900},
    }

    result = JOBS[job](**keys.get(stop, {}))
    seconds, again = Clock.now, JOBS[job](battles=result.battles)

    assert result.tactics
    assert (result.verdict, result.tactics) == (again.verdict, again.tactics)
    assert stop != "time" or 6 < seconds < 13
    assert job == "price" or result.stopped_by == stop


@pytest.mark.parametrize("job", ["playtest", "price"])
def test_a_run_resumes_in_its_search_and_fights_no_battle_twice(plant, job, tmp_path):
    fought = []
    plant(lambda *battle: fought.append(battle[1]) or by_table(DOMINANT)(*battle))
    unbroken, needed = JOBS[job](battles=144), len(fought)
    fought.clear()

    def interrupt(done, expected):
        if len(fought) > needed - 200:
            raise KeyboardInterrupt

    broken = JOBS[job](battles=144, checkpoint=tmp_path / "run.json", progress=interrupt)
    resumed = JOBS[job](battles=144, checkpoint=tmp_path / "run.json")

    assert broken.stopped_by == "interrupt"
    assert (timeless(resumed), len(fought)) == (timeless(unbroken), needed)


def test_progress_counts_the_search_and_is_full_only_at_the_end(plant):
    reports = []
    plant(by_table(CIRCLE))

    firecon.playtest(**SIDES, battles=400, progress=lambda *report: reports.append(report))

    assert all(before[0] < after[0] for before, after in pairwise(reports))
    assert [done == expected for done, expected in reports].index(True) == len(reports) - 1


def test_a_typical_battle_is_replayed_and_saved_with_the_doctrines_that_fought_it(
    plant, record, tmp_path
):
    plant(by_table(CIRCLE))
    fought = record()

    for seed in (1, 2, 3):
        result = firecon.playtest(**SIDES, battles=400, seed=seed)
        typical = result.typical_battle()
        typical.save(tmp_path / "typical.json")
        saved = json.loads((tmp_path / "typical.json").read_text())["plan"]["sides"]

        assert [side["captain"] for side in saved] == {n: names for n, *names in fought}[
            typical.number
        ]


@pytest.mark.battles
def test_real_battles_give_one_result_with_one_worker_or_two():
    one, two = (firecon.playtest(sides=["gnat", "mote"], battles=50, workers=n) for n in (1, 2))

    assert one.tactics
    assert timeless(one) == timeless(two)


@pytest.mark.slow
@pytest.mark.parametrize(("table", "value"), [(EQUAL, 0.5), (DOMINANT, 0.45), (CIRCLE, 0.5)])
def test_intervals_cover_the_value_of_the_game(plant, table, value):
    plant(by_table(table))
    runs = [
        firecon.compare(**SIDES, rules="revised-salvos", battles=400, seed=s) for s in range(200)
    ]

    assert covering((run.arms[0].sides[0].interval for run in runs), value) >= 180
    assert covering((run.interval for run in runs), 0) >= 180
