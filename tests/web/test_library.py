"""Keeping designs, and the database that holds them."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import firecon
from firecon.service.store.database import VERSION, Database
from firecon.service.store.folder import DATABASE
from tests.play.seats import seats_at
from tests.web.serving import hosting, serving

FIXTURES = Path(__file__).parent / "fixtures"
NAME = "Robert'); DROP TABLE library; -- <b>Ægir</b> 雷"
UNFINISHED = {"kind": "ship", "game": "full-thrust", "name": NAME, "data": {"mass": 30}}


def test_an_unfinished_design_is_kept_as_it_is(site):
    number = site.post("/api/library", json=UNFINISHED).json()["id"]
    item = site.get(f"/api/library/{number}").json()

    assert (item["name"], item["data"]) == (NAME, {"version": 1, "mass": 30})


def test_a_change_from_a_stale_window_is_refused(site):
    path = f"/api/library/{site.post('/api/library', json=UNFINISHED).json()['id']}"

    assert site.put(f"{path}?revision=1", json=UNFINISHED | {"name": "First"}).status_code == 200
    assert site.put(f"{path}?revision=1", json=UNFINISHED | {"name": "Second"}).status_code == 409
    assert site.get(path).json()["name"] == "First"


def test_a_deleted_item_is_handed_back_and_its_number_is_not_used_again(site):
    number = site.post("/api/library", json=UNFINISHED).json()["id"]

    assert site.delete(f"/api/library/{number}").json()["name"] == NAME
    assert site.post("/api/library", json=UNFINISHED).json()["id"] == number + 1
    assert site.get(f"/api/library/{number}").status_code == 404


def test_saved_designs_survive_a_kill_and_a_second_server_is_refused(tmp_path):
    with serving(tmp_path) as server:
        saved = [server.api.post("library", json=UNFINISHED).json() for _ in range(20)]
        with pytest.raises(firecon.InputError, match="another firecon is serving it"):
            Database(tmp_path)
        server.kill()

    with closing(Database(tmp_path)) as database:
        site = hosting(database)
        assert [site.get(f"/api/library/{item['id']}").json() for item in saved] == saved


def run(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f"PRAGMA application_id = 0x46434F4E; PRAGMA user_version = {VERSION + 1};", "newer"),
        ("CREATE TABLE recipes (name);", "some other program's"),
        (None, "cannot be opened"),
    ],
)
def test_a_database_that_we_cannot_use_is_left_untouched(tmp_path, script, cause):
    path = tmp_path / DATABASE
    run(path, script) if script else path.write_text("My ships\n" * 100)
    before = path.read_bytes()

    with pytest.raises(firecon.InputError, match=cause):
        Database(tmp_path)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [before]


def test_a_database_of_the_first_version_opens_whole(tmp_path):
    run(tmp_path / DATABASE, (FIXTURES / "database-1.sql").read_text("utf-8"))
    with closing(Database(tmp_path)) as database:
        site = hosting(database)
        items = [site.get(f"/api/library/{number}").json() for number in range(1, 6)]
        (job,), (game,) = site.get("/api/jobs").json(), site.get("/api/games").json()
        asker, other = seats_at(site, game)

        assert [item["name"] for item in items] == ["Ægir", "Half done", "Patrol", "Dart", "Club"]
        assert items[2]["data"]["ships"] == [{"design": "gale", "count": 2}]
        assert items[2]["points_limit"] == 500
        assert site.get(f"/api/jobs/{job['id']}").json()["result"]["battles"] == 4
        assert "The report." in site.get(job["report"]).text
        assert asker.get()["standing"] == "Turn 2 of 3: waiting for Rivet."
        assert other.post("/consent", move=other.get()["undo"]["move"], agree=True)["turn"] == 1
        assert asker.follow_advice()["last_move"]
