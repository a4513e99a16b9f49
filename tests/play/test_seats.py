"""What a link opens, taking moves back, and who is winning."""

import json
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from firecon.play import forecast
from firecon.service.store.database import Database
from firecon.web.access import Access
from firecon.web.app import create_app
from tests.play.seats import Seat, asked, start

SEED = 987654321987
DUEL = {"turns": 2, "table": [24, 24], "sides": [{"fleet": "citadel"}, {"fleet": "anvil"}]}
REMOTE = {"people": [0, 1], "mode": "remote"}


def play_out(seats):
    while seat := asked(seats):
        seat.follow_advice()


def without_tickets(view):
    return view | {"ticket": None, "last_move": None}


def test_a_players_link_opens_that_game_and_nothing_else(tmp_path):
    access = Access("sesame", ("club.example",))
    with closing(Database(tmp_path)) as database:
        app = create_app(database, access)
        host = TestClient(app, "http://localhost", headers={"Authorization": "Bearer sesame"})
        guest = TestClient(app, "http://club.example")
        _, (blue, _) = start(host, DUEL, **REMOTE)
        paths = guest.get("/openapi.json").json()["paths"]

        def opened_by(secret):
            headers = {"Authorization": f"Bearer {secret}"} if secret else {}
            return {
                path
                for path, verbs in paths.items()
                for verb in verbs
                for address in [path.format(id=1, turn=1, piece="a", name="gale", secret=secret)]
                if guest.request(verb, address, headers=headers).status_code not in (401, 404)
            }

        assert "/api/seat" in opened_by(blue.secret)
        assert {p for p in opened_by(blue.secret) if not p.startswith("/api/seat")} == {"/api/site"}
        assert opened_by(blue.secret[:-1]) == opened_by("") == {"/api/site"}


def test_a_side_cannot_answer_for_another(site):
    _, (blue, red) = start(site, DUEL, **REMOTE)
    move = {"ticket": blue.get()["ticket"], "answer": blue.get("/suggestion")["answer"]}

    assert red.send("POST", "/answer", json=move).status_code == 422
    assert red.send("GET", "/suggestion").status_code == 422
    assert blue.send("POST", "/answer", json=move).status_code == 200


def test_a_side_gets_the_file_only_at_the_end_and_never_the_seed(site):
    game, seats = start(site, DUEL, seed=SEED, **REMOTE)
    assert seats[0].send("GET", "/file").status_code == 403
    play_out(seats)
    text = seats[0].send("GET", "/file").text

    assert str(SEED) in site.get(f"/api/games/{game['id']}/file").text
    assert str(SEED) not in text
    assert json.loads(text)["state"]["over"]
    assert seats[0].get()["last_move"] is None


def test_a_deleted_games_links_stop_working(site):
    game, (seat,) = start(site, DUEL)
    seat.get()
    site.delete(f"/api/games/{game['id']}")

    assert seat.send("GET").status_code == 401


def test_undo_goes_back_move_by_move_and_never_rolls_again(site):
    game, (seat,) = start(site, DUEL)
    views = []
    while not (view := seat.get())["over"]:
        views.append(without_tickets(view))
        seat.follow_advice()
    first_time = site.get(f"/api/games/{game['id']}/file").json()

    for earlier in reversed(views):
        undone = view["last_move"]
        view = seat.post("/undo", move=undone)
        assert without_tickets(view) == earlier
        assert seat.send("POST", "/undo", json={"move": undone}).status_code == 409
    play_out([seat])

    assert any(event["kind"] == "shot" for event in first_time["events"])
    assert site.get(f"/api/games/{game['id']}/file").json() == first_time


def test_in_a_remote_game_undo_waits_for_the_opponent(site):
    _, (blue, red) = start(site, DUEL, **REMOTE)
    opening = without_tickets(blue.get())
    move = blue.follow_advice()["last_move"]

    assert blue.post("/undo", move=move)["question"] is None
    assert blue.send("POST", "/consent", json={"move": move, "agree": True}).status_code == 409
    assert red.post("/consent", move=move, agree=False)["question"]
    assert blue.get()["undo"]["refused_by"] == 1

    blue.post("/undo", move=move)
    assert red.post("/consent", move=move, agree=True)["question"] is None
    assert without_tickets(blue.get()) == opening


def test_the_captain_finishes_a_step_as_one_move(site):
    _, (seat,) = start(site, "benchmark")
    opening = seat.get()
    after = seat.post("/handover", ticket=opening["ticket"], to="captain")

    assert (after["turn"], after["step"]) != (opening["turn"], opening["step"])
    assert without_tickets(seat.post("/undo", move=after["last_move"])) == without_tickets(opening)


def test_a_dreadnought_is_beating_a_scout(site, monkeypatch):
    """The only test that starts the forecast's workers."""
    monkeypatch.setattr(forecast, "BATTLES", 20)
    _, (seat,) = start(site, DUEL | {"sides": [{"fleet": "tack"}, {"fleet": "citadel"}]})
    found = seat.post("/forecast")

    assert found["battles"] == 20
    assert found["sides"][1]["win_rate"] > 0.7


@pytest.mark.parametrize(
    ("keys", "mode", "warned"),
    [({"sensors": True}, "remote", 1), ({"sensors": True}, "referee", 0), ({}, "remote", 0)],
)
def test_a_forecast_says_how_many_designs_it_has_guessed(site, monkeypatch, keys, mode, warned):
    monkeypatch.setattr(forecast, "BATTLES", 1)
    monkeypatch.setattr(forecast, "WORKERS", 1)
    sides = [{"fleet": "tack"}, {"ships": [{"design": "gale", "count": 3}]}]
    far_apart = DUEL | {"table": [120, 120], "sides": sides} | keys
    _, (seat, *_) = start(site, far_apart, people=[0, 1], mode=mode)

    notices = seat.post("/forecast")["notices"]

    assert ["design of 3 enemy ships" in notice for notice in notices] == [True] * warned


@pytest.mark.parametrize("name", ["all-rules", "convoy"])
def test_a_forecast_starts_from_any_turn(site, monkeypatch, name):
    monkeypatch.setattr(forecast, "BATTLES", 1)
    monkeypatch.setattr(forecast, "WORKERS", 1)
    _, (seat,) = start(site, site.get(f"/api/built-ins/{name}").json() | {"turns": 2})
    seat.follow_advice()

    for turn in (None, 1):
        found = seat.post("/forecast", turn=turn)
        assert sum(side["win_rate"] for side in found["sides"]) + found["draws"] == 1
    assert Seat(site, seat.secret).send("POST", "/forecast", json={"turn": 9}).status_code == 422
