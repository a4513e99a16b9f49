import math
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace

import pytest

import firecon
from firecon.api.playtests import verdict
from firecon.lab import experiment as lab
from firecon.lab.statistics import clearly_differ, wilson_interval

QUICK = {"sides": ["tack", "rivet"]}


def timeless(result):
    return replace(result, seconds=0, stopped_by="")


@pytest.mark.battles
def test_one_seed_gives_one_result_with_one_worker_or_two():
    one, two = (firecon.playtest(battles=40, seed=9, workers=workers) for workers in (1, 2))

    assert timeless(one) == timeless(two)
    assert timeless(one).sides != timeless(firecon.playtest(battles=40, seed=10)).sides


@pytest.mark.battles
def test_a_playtest_adds_up_the_battles_that_battle_shows():
    result = firecon.playtest(battles=8, seed=5)
    reports = [firecon.battle(seed=5, number=number) for number in range(8)]
    hits = [event for report in reports for event in report.events if event["kind"] == "damaged"]

    for side, enemy in zip(result.sides, result.sides[::-1], strict=True):
        ships = {ship.name for ship in enemy.ships}
        boxes = sum(hit["on_armour"] + hit["on_hull"] for hit in hits if hit["ship"] in ships)
        assert side.wins == sum(report.winner == side.name for report in reports)
        assert sum(side.damage_by_weapon.values()) == pytest.approx(boxes / 8)


def test_a_rule_that_nothing_triggers_is_counted_as_never_acting():
    result = firecon.playtest(**QUICK, rules="all", battles=10)

    assert result.rule_uses["revised-salvos"] == 0
    assert result.rule_uses["stealth-ecm"] > 0


@pytest.mark.battles
def test_with_no_count_it_stops_at_the_precision(monkeypatch):
    monkeypatch.setattr(lab, "PRECISION", 0.05)
    monkeypatch.setattr(lab, "SECONDS", 600)

    result = firecon.playtest(**QUICK, workers=2, captains=["balanced"])

    assert (result.stopped_by, result.battles) == ("precision", 500)
    assert all(side.interval[1] - side.interval[0] <= 0.1 for side in result.sides)


def test_a_run_stopped_by_the_clock_is_repeated_by_its_count(monkeypatch):
    monkeypatch.setattr(lab, "SECONDS", 0.2)

    result = firecon.playtest(workers=2)

    assert result.stopped_by == "time"
    assert timeless(result) == timeless(firecon.playtest(battles=result.battles))


def test_an_interrupt_keeps_the_battles_so_far():
    def interrupt(done, expected):
        if done >= 5:
            raise KeyboardInterrupt

    result = firecon.playtest(**QUICK, battles=10_000, progress=interrupt)

    assert result.stopped_by == "interrupt"
    assert timeless(result) == timeless(firecon.playtest(**QUICK, battles=result.battles))


SIGNALLER = """
from pathlib import Path
from firecon import HouseRule
class Signaller(HouseRule):
    name = "signaller"
    def band_shift_sixths(self, *_):
        Path("fighting").touch()
        return 0
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_prints_the_results_so_far(workers, tmp_path):
    (tmp_path / "signaller.py").write_text(SIGNALLER)
    flags = ["--battles", "1000000", "--workers", workers, "--plugin", "signaller.py"]
    with subprocess.Popen(
        [sys.executable, "-m", "firecon", "playtest", *flags],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell starts background jobs with Ctrl-C ignored, and children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (tmp_path / "fighting").exists():
            time.sleep(0.05)
        time.sleep(1.5)
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)

    assert (process.returncode, errors) == (130, "")
    assert "results so far" in output
    assert "95% interval" in output


@pytest.mark.parametrize("rate", [0.02, 0.3, 0.5, 0.95])
def test_the_interval_covers_the_true_rate_about_95_times_in_100(rate):
    covered = sum(
        math.comb(400, wins) * rate**wins * (1 - rate) ** (400 - wins)
        for wins in range(401)
        if wilson_interval(wins, 400)[0] <= rate <= wilson_interval(wins, 400)[1]
    )

    assert 0.935 < covered < 0.965


def test_the_interval_has_width_even_when_every_result_is_the_same():
    assert wilson_interval(20, 20) == pytest.approx((20 / (20 + 1.96**2), 1), abs=1e-4)


@pytest.mark.parametrize("decided", [10, 100, 1000])
def test_even_sides_are_called_different_at_most_1_time_in_20(decided):
    called = [wins for wins in range(decided + 1) if clearly_differ(wins, decided - wins)]

    assert 0.02 < sum(math.comb(decided, wins) for wins in called) / 2**decided <= 0.05


@pytest.mark.parametrize(
    ("wins", "words"), [((52, 48), "No clear winner"), ((20, 80), "go to Rivet"), ((0, 0), "draw")]
)
def test_the_verdict_claims_only_what_the_wins_show(wins, words):
    result = firecon.playtest(**QUICK, battles=1)
    sides = [replace(side, wins=won) for side, won in zip(result.sides, wins, strict=True)]

    assert words in verdict(sides, draws=100 - sum(wins))


@pytest.mark.parametrize(
    ("wins", "opening"),
    [
        ((3, 0), "Most battles were draws (97.0%). No clear winner"),
        ((0, 30), "Most battles were draws (70.0%). Most wins go to Rivet"),
        ((0, 50), "Most wins go to Rivet"),
    ],
)
def test_the_verdict_says_first_if_most_battles_were_draws(wins, opening):
    result = firecon.playtest(**QUICK, battles=1)
    sides = [replace(side, wins=won) for side, won in zip(result.sides, wins, strict=True)]

    assert verdict(sides, draws=100 - sum(wins)).startswith(opening)
