import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import firecon as api
from firecon.formats import progress as files
from firecon.games.fullthrust.houserules.stealth_ecm.rule import StealthEcm
from firecon.lab import checkpoints, fingerprints, runners
from firecon.lab import experiment as lab
from firecon.lab.arms import WINNER, Arm, Series
from firecon.lab.goals import Goal
from firecon.lab.totals import Totals
from tests.cli.conftest import firecon  # noqa: F401 - a fixture
from tests.lab.long_runs import FOG, JOBS, SHIPS, ctrl_c_after, run, timeless

# ruff: noqa: F811 - the fixture is an argument

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
PLAYTEST = "playtest --side gnat --side mote --workers 1 --json"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FIRECON_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(runners._Alone, "batch_seconds", 0)  # a report for each battle or pair
    return tmp_path / "cache/progress"


@pytest.fixture
def at_once(monkeypatch):
    monkeypatch.setattr(checkpoints, "SAVE_SECONDS", 0)


@pytest.fixture
def fought(monkeypatch):
    """The number of each battle fought in this process."""
    numbers, fight = [], runners.fight_batch

    def counted(arm, seed, batch):
        numbers.extend(batch)
        return fight(arm, seed, batch)

    monkeypatch.setattr(runners, "fight_batch", counted)
    return numbers


def break_off(place="run.json", after=3, **keys):
    return run("playtest", checkpoint=place, progress=ctrl_c_after(after), **keys)


@pytest.mark.parametrize(
    ("job", "reports"),
    [
        *((job, 2) for job in JOBS if job != "price"),
        ("playtest", 15),  # in its check
        pytest.param("price", 4, marks=pytest.mark.battles),  # after its pilot
    ],
)
def test_a_resumed_job_gives_the_unbroken_result_and_fights_no_battle_twice(job, reports, fought):
    unbroken, needed = run(job), sorted(fought)
    fought.clear()

    broken = run(job, checkpoint="run.json", progress=ctrl_c_after(reports))
    assert broken.stopped_by == "interrupt"
    assert 0 < len(fought) < len(needed)
    resumed = run(job, checkpoint="run.json")

    assert timeless(resumed) == timeless(unbroken)
    assert sorted(fought) == needed
    assert list(Path().iterdir()) == []


# The battle that begins after progress was first saved is the process's last.
FATAL = """
import os, signal, firecon
from pathlib import Path
from firecon.lab import checkpoints
if os.environ.get("DIE_BY"):
    checkpoints.SAVE_SECONDS = 0
class Fatal(firecon.HouseRule):
    name = "fatal"
    def band_shift_sixths(self, *_):
        if os.environ.get("DIE_BY") and list(Path("cache").glob("*/*.json")):
            os.kill(os.getpid(), getattr(signal, os.environ["DIE_BY"]))
        return 0
"""


@posix
@pytest.mark.parametrize(("way", "code"), [("SIGKILL", -9), ("SIGINT", 130)])
def test_the_same_command_resumes_after_a_real_signal(way, code, firecon, cache, fought):
    Path("fatal.py").write_text(FATAL)
    command = f"{PLAYTEST} --battles 100 --plugin fatal.py"
    ended = subprocess.run(
        [sys.executable, "-m", "firecon", *command.split()],
        env=os.environ | {"DIE_BY": way},
        capture_output=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        timeout=60,
    )
    assert ended.returncode == code

    resumed = firecon(command)

    assert resumed.err.startswith("notice: Resuming after ")
    assert fought[0] > 0
    assert list(cache.glob("*.json")) == []
    assert timeless(resumed.json) == timeless(firecon(f"{command} --checkpoint none").json)


def test_a_short_run_and_a_script_that_did_not_ask_keep_nothing(cache, monkeypatch):
    break_off(True)
    monkeypatch.setattr(checkpoints, "SAVE_SECONDS", 0)
    break_off(None)
    break_off(True, battles=None)

    assert not cache.parent.exists()


def test_checkpoint_none_turns_it_off(firecon, cache, at_once):
    assert firecon(f"{PLAYTEST} --battles 3 --checkpoint None").code == 0
    assert (cache.exists(), Path("None").exists()) == (False, False)
    firecon(f"{PLAYTEST} --battles 3")
    assert cache.exists()


@pytest.mark.parametrize(
    "change",
    [
        {"seed": 2},
        {"battles": 13},
        {"precision": "1%"},
        {"sides": ["gnat", "burr"]},
        {"captains": ["close"]},
        {"rules": "stealth-ecm"},
        {"options": {"tables.fighters.endurance": 4}},
        "plug-in",
        "firecon",
    ],
    ids=str,
)
def test_progress_is_not_used_once_anything_differs(change, at_once, fought, monkeypatch):
    Path("fog.py").write_text(FOG)
    for place in (True, "run.json"):
        break_off(place, plugins=["fog.py"])
    kept = Path("run.json").read_bytes()
    if change == "plug-in":
        Path("fog.py").write_text(FOG.replace("-2", "-3"))
    if change == "firecon":
        monkeypatch.setattr(checkpoints, "this_firecon", lambda: "another")
    keys = {"plugins": ["fog.py"]} | (change if isinstance(change, dict) else {})
    fought.clear()

    with pytest.raises(api.InputError, match=r"run\.json: it holds the progress of another run"):
        break_off("run.json", **keys)
    break_off(True, **keys)

    assert fought == [0, 1, 2]
    assert Path("run.json").read_bytes() == kept


def test_any_edit_to_a_package_changes_its_fingerprint_but_line_ends_do_not(tmp_path):
    def digest_with(code, table):
        (tmp_path / "deep").mkdir(exist_ok=True)
        (tmp_path / "deep/code.py").write_bytes(code)
        (tmp_path / "table.toml").write_bytes(table)
        return fingerprints._files_digest.__wrapped__(tmp_path, (".py", ".toml"))

    assert digest_with(b"a\n", b"b") == digest_with(b"a\r\n", b"b")
    assert len({digest_with(*texts) for texts in [(b"a", b"b"), (b"A", b"b"), (b"a", b"B")]}) == 3


def test_the_same_arms_measured_another_way_are_another_run():
    keys = {**SHIPS, "rules": "stealth-ecm", "battles": 8, "checkpoint": "run.json"}
    api.compare(**keys, progress=ctrl_c_after(1))
    level = {"stealth-ecm.hide_data": [StealthEcm().hide_data]}

    with pytest.raises(api.InputError, match="another run"):
        api.balance(**keys, vary=level, against="none")


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[: len(text) // 2],
        lambda text: text.replace('"battles": 3', '"battles": 4'),
        lambda text: text.replace('"version": 1', '"version": "one"'),
    ],
    ids=["cut short", "a figure changed", "a wrong type"],
)
def test_damaged_progress_is_not_believed(damage, caplog):
    break_off()
    Path("run.json").write_text(damage(Path("run.json").read_text()))

    assert timeless(run("playtest", checkpoint="run.json")) == timeless(run("playtest"))
    assert "is damaged, so the run starts again" in caplog.text


@pytest.mark.parametrize(
    ("place", "said"),
    [
        ("wasp.toml", "is not a checkpoint"),
        (".", "it is a folder"),
        ("newer.json", "a newer firecon wrote it"),
        ("progress.json", "the progress of another run"),
        ("missing/run.json", "its folder does not exist"),
    ],
)
def test_a_bad_place_is_refused_before_any_battle_and_left_alone(place, said, firecon, fought):
    Path("newer.json").write_text('{"format": "firecon progress", "version": 2}')
    shutil.copy(Path(__file__).parents[1] / "formats/fixtures/progress.json", ".")
    before = {path: path.read_bytes() for path in Path().iterdir()}

    assert said in firecon(f"{PLAYTEST} --battles 3 --checkpoint {place}").refusal
    assert fought == []
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_file_put_there_in_mid_run_is_neither_replaced_nor_removed(at_once):
    def meddle(done, expected):
        if done == 1:
            Path("run.json").write_text("my notes")

    run("playtest", checkpoint="run.json", progress=meddle, checks=["none"])

    assert Path("run.json").read_text() == "my notes"


def test_an_unwritable_cache_costs_one_notice(firecon, cache, at_once):
    cache.parent.write_text("a file, where the folder would be")

    done = firecon(f"{PLAYTEST} --battles 5")

    assert (done.code, done.json["battles"]) == (0, 5)
    assert done.err.count("notice: Progress is not being kept") == 1
    assert "FIRECON_CACHE" in done.err


def test_of_two_runs_at_once_the_slower_does_not_undo_the_faster(fought):
    def overtake(done, expected):
        break_off(after=7)
        raise KeyboardInterrupt

    run("playtest", checkpoint="run.json", progress=overtake)
    fought.clear()
    resumed = run("playtest", checkpoint="run.json")

    assert fought[0] == 7
    assert timeless(resumed) == timeless(run("playtest"))


def test_abandoned_files_are_cleared_from_the_cache_and_no_others(cache, at_once, monkeypatch):
    monkeypatch.setattr(files, "MOST_FILES", 2)
    cache.mkdir(parents=True)

    def leave(name, days, text='{"format": "firecon progress"'):
        (cache / name).write_text(text)
        os.utime(cache / name, (time.time() - days * 86400,) * 2)
        return name

    kept = {leave(f"{1:032}.json", 1), leave("chosen.json", 99), leave(f"{2:032}.json", 99, "mine")}
    leave(f"{3:032}.json", 31)
    leave(".firecon-0a.tmp", 31)
    run("playtest", battles=1, checkpoint=True)
    assert {path.name for path in cache.iterdir()} == kept

    kept.add(leave(f"{4:032}.json", 2))
    leave(f"{5:032}.json", 3)
    run("playtest", battles=1, checkpoint=True)
    assert {path.name for path in cache.iterdir()} == kept


def test_seconds_count_the_time_before_a_resume():
    def dawdle(done, expected):
        time.sleep(0.3 * (done == 1))
        if done == 2:
            raise KeyboardInterrupt

    run("playtest", checkpoint="run.json", progress=dawdle)

    assert run("playtest", checkpoint="run.json").seconds > 0.3


class Instant:
    """A runner whose battles claim to take a millisecond, and are all won by the first side."""

    batch_seconds = 0.1

    def __init__(self, workers=2, start_up=0.0):
        self.workers, self.start_up, self.out, self.queued = workers, start_up, 0, []

    def start(self, arm, seed, numbers):
        self.out += 1

        def wait():
            time.sleep(self.start_up)
            self.start_up = 0
            self.queued.append(self.out)
            self.out -= 1
            return Series(Totals(len(numbers)), bytes(len(numbers)), len(numbers) / 1000)

        return wait


@pytest.mark.parametrize("workers", [2, 40])
@pytest.mark.parametrize("arms", [1, 2, 48])
def test_every_worker_has_a_batch_in_hand_and_another_waiting(arms, workers):
    runner = Instant(workers)
    experiment = lab.Experiment(runner, ctrl_c_after(20), None)

    experiment.run([Arm(None, WINNER)] * arms, 1, Goal())

    assert 2 * workers <= min(runner.queued) <= max(runner.queued) <= 4 * workers + 2 * arms


def test_checking_precision_costs_in_proportion_to_the_battles():
    read = []

    def margin(series):
        read.append(len(series[0].winners))
        return 1.0

    lab.Experiment(Instant(), None, None).run([Arm(None, WINNER)], 1, Goal(200_000, 0.01), margin)

    assert read[:3] == [500, 1000, 1500]
    assert sum(read) < 40 * 200_000  # a check every 500 would read each battle 200 times


def test_seconds_leave_out_start_up():
    experiment = lab.Experiment(Instant(start_up=0.3), None, None)

    experiment.run([Arm(None)], 1, Goal(10))

    assert 0 < experiment.seconds < 0.3


@posix
def test_ctrl_c_between_runs_keeps_the_results_so_far(monkeypatch):
    from firecon.api import playtests

    def pressed(*arguments):
        signal.raise_signal(signal.SIGINT)
        return summarise(*arguments)

    summarise, before = (
        playtests.summarise,
        signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    monkeypatch.setattr(playtests, "summarise", pressed)
    try:
        result = run("playtest")
    except KeyboardInterrupt:
        pytest.fail("the results were lost")
    finally:
        signal.signal(signal.SIGINT, before)

    assert (result.battles, result.checks, result.stopped_by) == (12, [], "interrupt")


def test_a_worker_that_dies_is_reported(firecon):
    Path("fog.py").write_text(FOG.replace("return -2", "import os; os._exit(1)"))

    refused = firecon("playtest duel.toml --workers 2 --plugin fog.py --checkpoint run.json")

    assert "a worker process died" in refused.refusal
    assert not Path("run.json").exists()
