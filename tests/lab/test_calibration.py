"""Whole jobs, run from 200 seeds, on questions whose answers are known."""

import pytest

import firecon
from firecon.games.fullthrust.scenario import Scenario
from tests.lab.planted import PAIR, SEEDS, SIZE, by_chance, covering, size

pytestmark = pytest.mark.battles

# At 6 MU Blue rolls two dice and Red one, each missing half the time. The ships cost the same and
# are too big to cripple, so a side wins if it alone does damage.
DUEL = """
turns = 1
positions.Blue = { at = [30, 24], course = 3, velocity = 0 }
positions.Red = { at = [36, 24], course = 9, velocity = 0 }
captains = { Blue = "hold-course", Red = "hold-course" }
[[sides]]
name = "Blue"
ships = [{ design = { mass = 300, hull = 200, thrust = 0, systems = [
  { type = "fire-control" }, { type = "beam", class = 1, count = 2 }] } }]
[[sides]]
name = "Red"
ships = [{ design = { mass = 300, hull = 200, thrust = 0, systems = [
  { type = "fire-control" }, { type = "beam", class = 1 }, { type = "pds" }] } }]
"""


def test_a_real_duels_win_rate_is_covered(tmp_path):
    (tmp_path / "duel.toml").write_text(DUEL)
    runs = [firecon.playtest(tmp_path / "duel.toml", battles=25, seed=seed) for seed in SEEDS]

    assert covering((run.sides[0].interval for run in runs), 3 / 4 * 1 / 2) >= 180
    assert covering((run.sides[0].interval for run in runs), 3 / 4) < 100


@pytest.mark.slow
def test_a_playtest_that_stops_at_a_precision_is_covered(plant):
    plant(lambda scenario, luck, swapped: by_chance(luck, 0.2))
    # After 500 battles the margin is close to this, so the results decide when a run stops.
    runs = [firecon.playtest(**PAIR, precision="3.5%", seed=seed) for seed in SEEDS]

    assert {run.battles for run in runs} == {500, 1000}
    assert covering((run.sides[0].interval for run in runs), 0.2) >= 180


def with_an_edge(scenario, luck, swapped):
    return by_chance(luck, 0.2 + 0.4 * swapped + 0.1 * bool(size(scenario)), draw=0.1)


def unrelated(scenario, luck, swapped):
    return by_chance(luck * 1000 % 1, 0.5) if size(scenario) else by_chance(luck, 0.3, draw=0.2)


def rarely(scenario, luck, swapped):
    return by_chance(luck, 0.01 if size(scenario) else 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("winner", "swaps", "run_settings", "truth"),
    [
        (with_an_edge, True, {"battles": 60}, 0.1),
        (unrelated, False, {"battles": 60}, 0.1),
        (rarely, True, {"battles": 100}, 0.01),
        (with_an_edge, True, {"precision": 0.03}, 0.1),
    ],
)
def test_a_comparison_is_covered(plant, monkeypatch, winner, swaps, run_settings, truth):
    plant(winner)
    monkeypatch.setattr(Scenario, "is_symmetric", lambda scenario: swaps)
    runs = [firecon.compare(**PAIR, **run_settings, rules="revised-salvos", seed=s) for s in SEEDS]

    assert {run.swapped for run in runs} == {swaps}
    assert covering((run.interval for run in runs), truth) >= 180
    assert covering((run.interval for run in runs), truth + 0.3) < 100


def test_a_balances_crossing_and_plausible_values_are_covered(plant):
    plant(lambda scenario, luck, swapped: by_chance(luck, 0.5 + 0.15 * (size(scenario) - 4.4)))
    runs = [firecon.balance(**PAIR, vary={SIZE: [2, 4, 6]}, battles=60, seed=s) for s in SEEDS]

    assert 180 <= covering((run.interval for run in runs), 4.4) < 200
    assert sum(4 in run.plausible for run in runs) >= 190
    assert sum(2 in run.plausible for run in runs) < 100


@pytest.mark.slow
def test_captains_who_play_alike_are_seldom_said_to_disagree(plant):
    def winner(scenario, luck, swapped):  # each captain has luck of their own
        own = luck * 10 ** len(scenario.captains[0]) % 1
        return by_chance(own * 100 % 1 if size(scenario) else own, 0.5)

    plant(winner)
    asked = {**PAIR, "rules": "revised-salvos", "battles": 100, "checks": True}
    runs = [firecon.compare(**asked, seed=seed) for seed in range(100)]

    assert {len(run.checks) for run in runs} == {3}
    assert sum(not all(check.agrees for check in run.checks) for run in runs) <= 6
