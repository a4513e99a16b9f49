"""The lab's routes. A job costs a process, so most questions are answered in this one."""

import json
import socket
import time
from contextlib import closing

import pytest
from fastapi.testclient import TestClient
from pydantic import TypeAdapter

import firecon
from firecon.formats.documents import Document
from firecon.service.lab_queue import running
from firecon.service.lab_queue.jobs import MOST_WAITING
from firecon.service.lab_queue.questions import MOST_BATTLES, Question
from firecon.service.store.database import Database
from tests.web.serving import hosting, serving

DUEL = {
    "name": "<i>Duel</i>",
    "turns": 1,
    "table": [16, 16],
    "sides": [{"name": "Blue", "ships": ["gale"]}, {"name": "Red", "ships": ["rivet"]}],
}
AT_SEA = DUEL | {
    "game": "ogre-naval",
    "sides": [{"name": "Blue", "ships": ["corvette"]}, {"name": "Red", "ships": ["patrol-boat"]}],
}
HALF_PLACED = {"name": "Blue", "ships": [{"design": "corvette", "at": [3, None]}]}
PLAYTEST = {"kind": "playtest", "scenario": DUEL, "battles": 4, "seed": 7}
SALVOS = {"rules": ["revised-salvos"]}

# It holds a connection to the test for as long as its process lives, and never ends a battle.
STUCK = """
import socket
import time

from firecon import HouseRule


class Stuck(HouseRule):
    name = "stuck"

    def may_target(self, *_):
        with socket.create_connection(("127.0.0.1", {port})):
            while True:
                time.sleep(0.05)
"""


def once(client, job, ready=lambda job: job["state"] not in ("queued", "running")):
    for _ in range(2400):
        job = client.get(f"/api/jobs/{job['id']}").json()
        if ready(job):
            return job
        time.sleep(0.05)
    pytest.fail(f"It never got there: {job}")


def timeless(result):
    """As JSON holds it, without the seconds, which are never the same twice."""
    return json.loads(json.dumps(result), object_hook=lambda keys: keys | {"seconds": 0})


@pytest.fixture
def idle(tmp_path):
    """A site that was never started, so its jobs stay queued."""
    with closing(Database(tmp_path)) as database:
        yield hosting(database)


def test_a_cancelled_job_keeps_its_results_and_its_files_need_no_key(idle):
    with idle:
        job = idle.post("/api/jobs", json=PLAYTEST | {"battles": MOST_BATTLES}).json()
        job = once(idle, job, lambda job: job["progress"] or job["state"] == "failed")
        assert job["progress"]["expected"] >= MOST_BATTLES  # with those of the search so far
        idle.post(f"/api/jobs/{job['id']}/cancel")
        job = once(idle, job)
    assert (job["state"], job["note"]) == ("stopped", "It was cancelled.")
    battles = job["result"]["battles"]
    expected = firecon.playtest(Document(DUEL), battles=battles, seed=7, checks=False)
    assert timeless(job["result"])["sides"] == timeless(expected.to_json())["sides"]
    assert job["verdict"] == expected.verdict

    stranger = TestClient(idle.app, "http://127.0.0.1")
    assert stranger.get("/api/jobs").status_code == 401
    report = stranger.get(job["report"])
    assert report.headers["Content-Security-Policy"].startswith("sandbox allow-scripts;")
    assert "&lt;i&gt;Duel" in report.text
    assert "made on the Lab page" in report.text
    assert f"seed=7, battles={battles}" in report.text
    assert f'7,{battles},"Blue"' in stranger.get(job["csv"]).text
    assert stranger.get(f"/reports/{job['id']}.html").status_code == 404

    assert idle.delete(f"/api/jobs/{job['id']}").status_code == 204
    assert stranger.get(job["report"]).status_code == 404


def test_a_job_that_does_not_stop_when_its_time_is_up_is_killed(idle, monkeypatch):
    monkeypatch.setattr(running, "MOST_MINUTES", 0)
    monkeypatch.setattr(running, "GRACE_SECONDS", 0)
    with idle:
        job = once(idle, idle.post("/api/jobs", json=PLAYTEST).json())
    assert (job["state"], job["result"], job["report"]) == ("stopped", None, None)
    assert "limit of 0 minutes. It did not stop in time" in job["note"]


def test_a_killed_server_takes_its_job_with_it_and_the_next_says_so(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(120)
        plugin = tmp_path / "stuck.py"
        plugin.write_text(STUCK.format(port=listener.getsockname()[1]))
        with serving(tmp_path, "--plugin", plugin) as served:
            job = served.api.post("jobs", json=PLAYTEST | {"rules": {"rules": ["stuck"]}}).json()
            waiting = served.api.post("jobs", json=job["question"]).json()
            with listener.accept()[0] as lifeline:
                served.kill()
                lifeline.settimeout(120)
                assert lifeline.recv(1) == b""
    with (
        closing(Database(tmp_path)) as database,
        hosting(database) as site,
    ):
        job, waiting = once(site, job), once(site, waiting)
    assert (job["state"], job["note"]) == ("stopped", "firecon was stopped while it ran.")
    assert waiting["state"] == "failed"  # it went on, but this server lacks the plug-in
    assert "unknown rule 'stuck'" in waiting["note"]


@pytest.mark.parametrize(
    ("question", "directly"),
    [
        (
            {"kind": "compare", "scenario": DUEL | SALVOS},
            lambda **keys: firecon.compare(Document(DUEL), rules="revised-salvos", **keys),
        ),
        (
            {"kind": "balance", "scenario": AT_SEA, "vary": {"Red.patrol boat.count": "1..2"}},
            lambda **keys: firecon.balance(
                Document(AT_SEA), vary={"Red.patrol boat.count": [1, 2]}, **keys
            ),
        ),
    ],
)
def test_a_question_has_the_answer_that_python_gives(question, directly):
    run_settings = {"battles": 4, "seed": 3, "checks": False}
    found = TypeAdapter(Question).validate_python(question | run_settings).answer(lambda *_: None)
    assert timeless(found.to_json()) == timeless(directly(**run_settings).to_json())


def test_a_price_is_of_the_change_that_was_asked_for():
    def stop(*_):
        raise KeyboardInterrupt  # a whole price takes hundreds of battles

    keys = {"add": [{"type": "pds"}], "change": {"armour": 3}, "against": ["gnat"], "ships": 1}
    question = TypeAdapter(Question).validate_python(
        {"kind": "price", "ship": "gnat", "battles": 1} | keys
    )
    expected = firecon.price("gnat", battles=1, progress=stop, **keys)
    assert timeless(question.answer(stop).to_json()) == timeless(expected.to_json())
    assert question.vet().title == f"{expected.subject}, with no house rules"


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"battles": MOST_BATTLES + 1}, "battles"),
        ({"precision": 0.9}, "is not a precision"),
        ({"kind": "tournament"}, "kind"),
        ({"scheduler": "elsewhere"}, "scheduler"),
        ({"checkpoint": "progress.json"}, "checkpoint"),
        ({"scenario": "pyproject.toml"}, "is not a built-in"),
        ({"rules": "pyproject.toml"}, "rules"),
        ({"rules": {"rules": ["pyproject.toml"]}}, "No other file can be opened"),
        ({"kind": "compare", "against": {"rules": ["storms"]}}, "is a rule of ogre-naval"),
        ({"kind": "balance", "vary": {"gale.count": "1..999"}}, "over 64 values"),
        ({"kind": "balance", "vary": {"gale.count": [{}]}}, "gale.count"),
        ({"kind": "balance", "vary": {"nobody.count": [1]}}, "no rule or ship"),
        ({"kind": "balance", "vary": {"gale.hull": [5], "Gale.Hull": [6]}}, "given twice"),
        ({"kind": "balance", "vary": {"gale.armor": [5], "Blue.gale.armour": [6]}}, "same thing"),
        ({"scenario": AT_SEA | {"sides": [HALF_PLACED, AT_SEA["sides"][1]]}}, "both numbers"),
    ],
)
def test_a_bad_question_is_refused_at_once(site, keys, words):
    refusal = site.post("/api/jobs", json=PLAYTEST | keys)
    assert refusal.status_code == 422
    assert words in refusal.json()["message"]
    assert site.get("/api/jobs").json() == []


def test_a_key_that_the_body_repeats_is_refused(site):
    body = json.dumps(PLAYTEST | {"kind": "balance", "vary": {"gale.hull": [5], "again": [6]}})
    headers = {"Content-Type": "application/json"}
    refusal = site.post("/api/jobs", content=body.replace("again", "gale.hull"), headers=headers)

    assert refusal.status_code == 422
    assert "'gale.hull' is given twice" in refusal.json()["message"]


def test_the_queue_has_a_limit_and_a_waiting_job_can_be_cancelled(idle):
    answers = [idle.post("/api/jobs", json=PLAYTEST) for _ in range(MOST_WAITING + 1)]
    assert [answer.status_code for answer in answers] == [202] * MOST_WAITING + [429]
    assert idle.post("/api/jobs/1/cancel").json()["state"] == "stopped"
    assert idle.post("/api/jobs", json=PLAYTEST).status_code == 202
    assert idle.post("/api/jobs/999/cancel").status_code == 404


def test_a_scenario_is_priced_side_by_side(site):
    setup = site.post("/api/scenario", json={"scenario": DUEL | {"rules": ["all"]}}).json()
    prices = [firecon.ship(name, rules="all").npv for name in ("gale", "rivet")]
    assert [side["points"] for side in setup["sides"]] == prices
    assert "stealth-ecm" in setup["rules"]


@pytest.mark.parametrize("scenario", [DUEL | {"rules": ["stealth-ecm"]}, AT_SEA])
def test_what_is_offered_can_be_varied(site, scenario):
    offered = site.post("/api/lab/variables", json={"scenario": scenario}).json()
    tables = [each for each in offered if each["group"] == "Tables"]
    for each in [each for each in offered if each not in tables][::3] + tables[:1]:
        asked = {"kind": "balance", "scenario": scenario, "vary": {each["key"]: [each["now"]]}}
        assert TypeAdapter(Question).validate_python(asked).vet().title.startswith(DUEL["name"])
    assert {"Blue.Gale.stealth", "Blue.Corvette.hull"} & {each["key"] for each in offered}


@pytest.mark.parametrize(
    ("ship", "label", "key"),
    [("gale", "PDS", "armour"), ("corvette", "torpedo-tube", "magazine.torpedo")],
)
def test_what_is_offered_can_be_priced(site, ship, label, key):
    offered = site.post("/api/lab/changes", json={"ship": ship}).json()
    entry = next(each["entry"] for each in offered["add"] if each["label"] == label)
    change = {each["key"]: each["now"] + 1 for each in offered["change"] if each["key"] == key}
    asked = {"kind": "price", "ship": ship, "add": [entry], "change": change}
    title = TypeAdapter(Question).validate_python(asked).vet().title
    assert title.startswith(f"{label.lower()} and {key}=")
