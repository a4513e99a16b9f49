"""Against a real scheduler and workers, which listen on loopback only."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from distributed import Client

import firecon as api
from firecon.lab import cluster as remote
from firecon.lab import runners
from firecon.lab.transfer import pack
from tests.cli.conftest import firecon  # noqa: F401 - a fixture
from tests.core.own_rules.conftest import install  # noqa: F401 - a fixture
from tests.lab.long_runs import FOG, JOBS, SHIPS, ctrl_c_after, run, timeless
from tests.paths import EXAMPLES

# ruff: noqa: F811 - the fixtures are arguments

pytestmark = pytest.mark.battles

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
PLAYTEST = "playtest duel.toml --battles 6 --workers 1"


def until(ready):
    deadline = time.monotonic() + 60
    while not ready():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes, self.scheduler, self.workers = folder, [], None, []

    def staff(self, count, **environment):
        """Have just so many workers. Processes are slow to start, so living ones are reused."""
        if self.scheduler is None or self.scheduler.poll() is not None:
            self.stop(self.workers)
            record = self.folder / f"scheduler-{len(self.processes)}.json"
            self.scheduler = self._spawn("scheduler", "--port", "0", "--scheduler-file", record)
            until(lambda: record.exists() and record.read_text().endswith("}"))
            self.address = json.loads(record.read_text())["address"]
        living = [worker for worker in self.workers if worker.poll() is None]
        self.stop(living[count:])
        flags = self.address, "--no-nanny", "--nthreads", "1"
        new = [self._spawn("worker", *flags, **environment) for _ in range(count - len(living))]
        self.workers = living[:count] + new
        with Client(self.address, set_as_default=False) as client:
            until(lambda: len(client.nthreads()) == count)
        return self

    def _spawn(self, role, *flags, **environment):
        process = subprocess.Popen(
            [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *flags],
            cwd=self.folder,
            env=os.environ | {"DASK_TEMPORARY_DIRECTORY": str(self.folder)} | environment,
            stderr=subprocess.DEVNULL,
        )
        self.processes.append(process)
        return process

    def stop(self, processes):
        for process in processes:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def machines(tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    yield cluster
    cluster.stop(cluster.processes)


@pytest.fixture
def cluster(machines):
    return machines.staff(2)


@pytest.mark.parametrize("job", JOBS)
def test_a_cluster_gives_the_local_result(job, cluster, monkeypatch):
    local = run(job)
    monkeypatch.setattr(runners, "fight_batch", None)

    assert timeless(run(job, scheduler=cluster.address)) == timeless(local)


def test_rule_sets_and_plugins_travel_to_workers_that_cannot_read_them(
    cluster, tmp_path, monkeypatch
):
    def pack_and_delete(arm):
        plugin.unlink(missing_ok=True)
        return pack(arm)

    monkeypatch.setattr("firecon.lab.cluster.pack", pack_and_delete)
    plugin, rules = tmp_path / "fog.py", tmp_path / "club.toml"
    keys = {"rules": rules, "plugins": [plugin]}
    rules.write_text('rules = ["stealth-ecm"]\ntables.fighters.endurance = 4')
    plugin.write_text(FOG)
    there = run("playtest", **keys, scheduler=cluster.address)
    plugin.write_text(FOG)

    assert timeless(there) == timeless(run("playtest", **keys))
    assert there.rule_uses["fog"] > 0


@pytest.mark.parametrize("place", ["workers", "scheduler"])
def test_a_plugin_may_be_on_in_one_arm_and_off_in_another(place, cluster, tmp_path):
    (tmp_path / "fog.py").write_text(FOG)
    keys = {**SHIPS, "plugins": [tmp_path / "fog.py"], "battles": 8, "checks": ["none"]}
    elsewhere = {place: 2 if place == "workers" else cluster.address}

    assert timeless(api.compare(**keys, **elsewhere)) == timeless(api.compare(**keys))


def test_a_plugins_error_reads_as_it_does_locally(cluster, firecon):
    Path("fog.py").write_text(FOG.replace("-2", "1 // 0"))

    refusal = firecon(f"{PLAYTEST} --plugin fog.py --scheduler {cluster.address}").refusal

    assert refusal.startswith("fog.py: line 6: ZeroDivisionError")
    assert refusal == firecon(f"{PLAYTEST} --plugin fog.py").refusal


def test_a_captain_of_ones_own_travels_to_a_cluster(cluster):
    keys = {**SHIPS, "plugins": [EXAMPLES / "tactics.py"], "captains": ["flanker"], "battles": 8}

    there = api.playtest(**keys, scheduler=cluster.address)

    assert timeless(there) == timeless(api.playtest(**keys))


def test_a_rule_that_is_installed_only_here_is_refused(cluster, firecon, install):
    install("only_here", FOG, {"fog": "only_here:Fog"})

    refusal = firecon(f"{PLAYTEST} --rules fog --scheduler {cluster.address}").refusal

    assert "fog: it is not installed on every machine" in refusal


def test_ctrl_c_gives_the_results_so_far_and_they_resume_at_home(cluster, tmp_path, caplog):
    keys = {"battles": 40, "checkpoint": tmp_path / "run.json"}
    caplog.set_level("INFO", "firecon")

    broken = run("playtest", **keys, scheduler=cluster.address, progress=ctrl_c_after(2))

    assert (broken.stopped_by, broken.battles) == ("interrupt", 2)
    assert timeless(run("playtest", **keys)) == timeless(run("playtest", battles=40))
    assert "Resuming after 2 battles" in caplog.text


# One worker is killed in the middle of a batch, after it has fought some.
MORTAL = """
import os, signal, firecon
calls = iter(range(20))
class Mortal(firecon.HouseRule):
    name = "mortal"
    def band_shift_sixths(self, *_):
        if os.getpid() == {} and next(calls, None) is None:
            os.kill(os.getpid(), signal.SIGKILL)
        return 0
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_killing_a_worker_part_way_changes_nothing(cluster, tmp_path):
    victim = cluster.workers[0]
    (tmp_path / "mortal.py").write_text(MORTAL.format(victim.pid))
    keys = {**SHIPS, "plugins": [tmp_path / "mortal.py"], "battles": 100}

    there = api.playtest(**keys, scheduler=cluster.address)

    assert victim.poll() == -9
    assert timeless(there) == timeless(api.playtest(**keys))


@pytest.mark.parametrize(
    ("lost", "said"), [("worker", "no workers left"), ("scheduler", "stopped answering")]
)
def test_losing_the_cluster_keeps_the_progress(lost, said, machines, tmp_path, monkeypatch):
    for wait, seconds in {"POLL": 0.1, "NO_WORKERS": 0.1, "CONNECT": 1, "ANSWER": 2}.items():
        monkeypatch.setattr(remote, f"{wait}_SECONDS", seconds)
    cluster = machines.staff(1)
    victims = cluster.workers if lost == "worker" else [cluster.scheduler]

    with pytest.raises(api.InputError, match=said):
        run(
            "playtest",
            battles=100_000,
            scheduler=cluster.address,
            checkpoint=tmp_path / "run.json",
            progress=lambda *_: cluster.stop(victims),
        )

    assert json.loads((tmp_path / "run.json").read_text())["runs"]


def test_a_cluster_with_no_workers_is_refused(machines, firecon):
    address = machines.staff(0).address

    refusal = firecon(f"{PLAYTEST} --scheduler {address}").refusal

    assert f"no workers. Start some with `dask worker {address}`" in refusal


def test_a_worker_with_other_code_is_refused_at_the_start_or_when_it_joins(
    machines, firecon, tmp_path, monkeypatch
):
    other = tmp_path / "site/firecon"
    shutil.copytree(Path(api.__file__).parent, other)
    with (other / "core/errors.py").open("a") as file:
        file.write("# edited\n")
    cluster = machines.staff(0).staff(1, PYTHONPATH=str(other.parent))
    command = f"{PLAYTEST} --scheduler {cluster.address}"

    at_the_start = firecon(command)
    monkeypatch.setattr(remote._Cluster, "_check_workers", lambda _: None)
    on_joining = firecon(command)
    cluster.stop(cluster.workers)

    assert "scheduler: the worker tcp://127.0.0.1:" in at_the_start.refusal
    assert "a worker that joined runs firecon" in on_joining.refusal


@pytest.mark.parametrize("listening", [False, True], ids=["closed", "silent"])
def test_an_address_where_no_scheduler_answers_is_refused(listening, firecon, monkeypatch):
    monkeypatch.setattr(remote, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if listening:
            ours.listen()
        refused = firecon(f"{PLAYTEST} --scheduler 127.0.0.1:{ours.getsockname()[1]}")

    assert "no Dask scheduler answers" in refused.refusal


@pytest.mark.parametrize(
    "address", ["", "127.0.0.1", "http://127.0.0.1:1", "127.0.0.1:99999", "a b:1"]
)
def test_a_malformed_address_is_refused(address, firecon, monkeypatch):
    monkeypatch.setattr(remote, "_connect", None)

    assert "is not an address" in firecon(PLAYTEST, "--scheduler", address).refusal


def test_without_the_extra_it_says_what_to_install(firecon, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)

    refusal = firecon(f"{PLAYTEST} --scheduler 127.0.0.1:1").refusal

    assert 'pip install "firecon[cluster]"' in refusal
