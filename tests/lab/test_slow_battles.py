"""A run with no count keeps to its time, or is refused with the reason. The clocks are faked."""

import re
import traceback
from itertools import count

import pytest

import firecon as api
from firecon.api import battles
from firecon.core.engine import referee, time_limit
from firecon.core.engine.scenario import BaseScenario
from firecon.core.validation.advice import FrontEnd, worded_for
from firecon.formats.documents import Document
from firecon.lab import arms, experiment
from tests.cli.conftest import firecon
from tests.lab.long_runs import JOBS, SHIPS, run, timeless
from tests.web.conftest import site

__all__ = ["firecon", "site"]

SLOW = "one battle takes over 15 seconds here. Use fewer units or turns, or "


def crowd(sides, ships):
    return {"sides": [{"ships": [{"design": "gnat", "count": ships}]}] * sides}


class Clock:
    """It moves only as battles are fought, by `seconds(scenario, number)` at the start of each."""

    def __init__(self, monkeypatch, seconds):
        self.now, self.fought, fight = 0.0, 0, BaseScenario.fight

        def slowly(scenario, seed, number, swapped=False):
            self.now, self.fought = self.now + seconds(scenario, number), self.fought + 1
            return fight(scenario, seed, number, swapped)

        self.monotonic = self.perf_counter = lambda: self.now
        monkeypatch.setattr(BaseScenario, "fight", slowly)
        monkeypatch.setattr(referee, "monotonic", self.monotonic)
        for module in (time_limit, arms, experiment):
            monkeypatch.setattr(module, "time", self)


@pytest.fixture
def taking(monkeypatch):
    return lambda seconds: Clock(monkeypatch, seconds if callable(seconds) else lambda *_: seconds)


def test_twelve_sides_of_200_ships_are_refused_everywhere_before_any_battle(site, taking):
    clock, words = taking(0), "2,400 ships are too many for one battle"
    asked = {"scenario": crowd(12, 200)}

    for job in (api.playtest, api.compare, api.battle):
        with pytest.raises(api.InputError, match=words):
            job(Document(crowd(12, 200)))
    assert words in site.post("/api/jobs", json=asked | {"kind": "playtest"}).json()["message"]
    assert words in site.post("/api/games", json=asked).json()["message"]
    assert site.post("/api/scenario", json={"scenario": crowd(5, 200)}).is_success
    assert clock.fought == 0


@pytest.mark.parametrize("job", JOBS)
def test_a_battle_that_outlasts_the_run_is_refused_with_the_remedy(job, taking):
    clock = taking(16)

    with pytest.raises(api.FireconError, match=f"{SLOW}.* battles with `battles=`") as refusal:
        run(job, battles=None)
    with worded_for(FrontEnd.SITE):
        assert "ask for a number of battles, and" in str(refusal.value)
    with worded_for(FrontEnd.COMMAND_LINE):
        assert "ask for a number of battles with --battles, and" in str(refusal.value)
    assert clock.fought == 1


def test_a_number_of_battles_is_waited_for_and_the_clock_changes_none_of_them(taking):
    quick = run("playtest")
    taking(1000)

    assert timeless(run("playtest")) == timeless(quick)


def test_workers_keep_to_the_limit_too(firecon, monkeypatch):
    monkeypatch.setattr(experiment, "MOST_BATTLE_SECONDS", -1)

    assert firecon("playtest duel.toml --workers 2").refusal.startswith(SLOW)


def test_one_battle_is_refused_unless_the_user_will_wait(firecon, monkeypatch):
    monkeypatch.setattr(battles, "MOST_BATTLE_SECONDS", -1)

    assert firecon("battle duel.toml").refusal.startswith(f"{SLOW}let it run on with --wait")
    assert firecon("battle duel.toml --wait --json").json["over"]


def test_the_limit_reaches_the_trial_battles_of_a_captain(monkeypatch):
    ticks = count()
    monkeypatch.setattr(referee, "monotonic", lambda: float("inf") if next(ticks) else 0)

    with pytest.raises(api.FireconError, match=SLOW) as refusal:
        api.battle(**SHIPS, captains=["look-ahead"])
    frames = traceback.extract_tb(refusal.value.__context__.__traceback__)
    assert any("look_ahead" in frame.filename for frame in frames)


def test_battles_fought_before_a_slow_one_are_kept(taking):
    taking(lambda _, number: 16 if number == 3 else 1)

    result = run("playtest", battles=None, checks=False)

    assert (result.battles, result.stopped_by) == (3, "time")


@pytest.mark.parametrize(
    ("job", "keys", "needed"),
    [
        ("balance", {"vary": {"gnat.count": "1..10"}}, 10 * 2),  # a swapped pair of each value
        ("tournament", {"fleets": ["gnat"] * 6}, 15 * 2),
        ("price", {}, 12 * 6),  # its pilot
    ],
)
def test_many_slow_arms_are_refused_after_the_first(job, keys, needed, taking):
    clock = taking(3)
    cause = f"any answer needs {needed} battles, which take about {3 * needed} seconds here"

    with pytest.raises(api.FireconError, match=re.escape(cause)):
        run(job, battles=None, **keys)
    assert clock.fought == 2


def test_checks_that_would_overrun_are_left_out_and_the_result_says_so(taking):
    clock = taking(2)

    result = run("compare", battles=None, checks=True)

    assert (clock.now, result.battles) == (8, 2)
    assert [check.captain for check in result.checks] == ["balanced"]
    assert "no time to check this under close and stand-off" in result.cautions[-1]
    assert run("compare", battles=2).interval == result.interval


def test_a_check_that_proves_slow_is_given_up(taking):
    clock = taking(lambda scenario, _: 1 if "close" in scenario.captains else 0.125)

    result = run("playtest", battles=None, checks=["close"], captains=["balanced"])

    assert (clock.now, result.battles, result.checks) == (15, 80, [])
    assert "no time to check this under close." in result.cautions[-1]


def test_choosing_a_reports_battle_fights_no_other(taking):
    result = run("playtest", checks=False)
    clock = taking(0)

    typical = result.typical_battle()

    assert clock.fought == 0
    assert typical.winner == max(result.sides, key=lambda side: side.wins).name
