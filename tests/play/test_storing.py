"""A game is stored after every move, takes each move once, and comes back whole."""

import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx2
import pytest

import firecon
from firecon.play import moves
from firecon.service.games.open_games import OpenGames
from tests.play.seats import Seat, asked, seats_at, start
from tests.web.serving import serving

FIXTURES = Path(__file__).parent.parent / "formats/fixtures"
DUEL = {"turns": 3, "table": [30, 24], "sides": [{"fleet": "gale"}, {"fleet": "hammer"}]}


def file_of(site, game):
    return site.get(f"/api/games/{game['id']}/file").json()


def as_played(saved):
    return {key: saved[key] for key in ("state", "events", "turn_starts")}


def play_out(seats):
    while seat := asked(seats):
        seat.follow_advice()


@pytest.mark.battles
@pytest.mark.parametrize("name", ["all-rules", "convoy"])
def test_a_game_reloaded_at_every_decision_ends_as_its_twin(site, name):
    """By turns from its exported file, and from the database."""
    scenario = site.get(f"/api/built-ins/{name}").json() | {"turns": 2}
    twin, seats = start(site, scenario)
    play_out(seats)
    straight_through = file_of(site, twin)

    game, seats = start(site, scenario)
    decisions = 0
    while seat := asked(seats):
        seat.follow_advice()
        decisions += 1
        if decisions % 2:
            game = site.post("/api/games/import", json=file_of(site, game)).json()
            seats = seats_at(site, game)
        site.app.state.open_games = OpenGames(site.app.state.database)

    assert decisions > 10
    assert file_of(site, game) == straight_through


def test_a_game_played_on_advice_is_the_battle_that_the_command_line_saves(
    site, tmp_path, monkeypatch
):
    # Advice mixes its moves by dice of its own, so lend it the captains'.
    monkeypatch.setattr(moves, "adviser", lambda game: game.scenario.commanders(1, 0)[0])
    (tmp_path / "duel.toml").write_text(
        'turns = 3\ntable = [30, 24]\nsides = [{ fleet = "gale" }, { fleet = "hammer" }]'
    )
    firecon.battle(tmp_path / "duel.toml", seed=1).save(tmp_path / "fought.json")
    game, seats = start(site, DUEL, people=[0, 1])
    play_out(seats)
    (tmp_path / "played.json").write_text(json.dumps(file_of(site, game)))
    fought = (tmp_path / "fought.json").read_bytes()
    (watcher,) = seats_at(site, site.post("/api/games/import", content=fought).json())

    assert as_played(file_of(site, game)) == as_played(json.loads(fought))
    assert firecon.load_battle(tmp_path / "played.json").over
    assert watcher.get()["standing"] == seats[0].get()["standing"]


@pytest.mark.parametrize("name", ["paused.json", "naval-paused.json"])
def test_a_game_of_the_first_format_can_be_played_on(site, name):
    game = site.post("/api/games/import", content=(FIXTURES / name).read_bytes()).json()
    seat = asked(seats_at(site, game))

    assert seat.follow_advice()["last_move"]


def test_simultaneous_posts_of_one_move_apply_once(site):
    (twin, (patient,)), (game, (hasty,)) = start(site, DUEL), start(site, DUEL)
    patient.follow_advice()
    move = {"ticket": hasty.get()["ticket"], "answer": hasty.get("/suggestion")["answer"]}
    with ThreadPoolExecutor(8) as pool:
        posts = pool.map(lambda _: hasty.send("POST", "/answer", json=move).status_code, range(8))

    assert sorted(posts) == [200] + [409] * 7
    assert file_of(site, game) == file_of(site, twin)


def test_a_refused_answer_changes_nothing_and_spends_no_ticket(site):
    game, (seat,) = start(site, DUEL)
    before, view = file_of(site, game), seat.get()

    assert (
        seat.send("POST", "/answer", json={"ticket": view["ticket"], "answer": 7.5}).status_code
        == 422
    )
    assert (file_of(site, game), seat.get()) == (before, view)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text.replace('"version":', '"version":9'), "newer firecon"),
        (lambda text: text.replace('"step":"orders"', '"step":"tea"'), "damaged"),
        (lambda text: '{"mass": 20}', "not a saved game"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_nothing_is_stored(site, damage, cause):
    text = json.dumps(file_of(site, start(site, DUEL)[0]), separators=(",", ":"))
    before = site.get("/api/games").json()
    answer = site.post("/api/games/import?name=war.json", content=damage(text))

    assert answer.status_code == 422
    assert answer.json()["message"].startswith("war.json: ")
    assert cause in answer.json()["message"]
    assert site.get("/api/games").json() == before


def test_killing_the_server_at_random_loses_no_acknowledged_move(site, tmp_path):
    scenario = {"turns": 200, "table": [1000, 1000], "sides": DUEL["sides"]}
    twin, (straight,) = start(site, scenario)
    chance, acknowledged, secret = random.Random(1), 0, None
    files = [file_of(site, twin)]

    for last in (False, False, False, True):
        with serving(tmp_path) as server:
            server.api.base_url = server.link
            secret = secret or start(server.api, scenario)[1][0].secret
            while len(files) < acknowledged + 2:
                straight.follow_advice()
                files.append(file_of(site, twin))
            # The move that was in flight may have been stored, too.
            kept = files[acknowledged:].index(file_of(server.api, {"id": 1}))
            acknowledged += kept
            seat = Seat(server.api, secret)
            seat.follow_advice()
            acknowledged += 1
            threading.Timer(0 if last else chance.uniform(0.02, 0.15), server.kill).start()
            with suppress(httpx2.TransportError):
                while True:
                    seat.follow_advice()
                    acknowledged += 1

    assert acknowledged > 4


@pytest.mark.parametrize("mode", ["screen", "remote"])
def test_a_game_of_real_dice_is_never_made_a_referees_against_the_hosts_word(site, mode):
    game, _ = start(site, DUEL, mode="referee", typed_dice=True, people=[0, 1])
    file, before = file_of(site, game), site.get("/api/games").json()

    refusal = site.post("/api/games/import", params={"mode": mode}, json=file)

    assert (refusal.status_code, refusal.json()["place"]) == (422, ["mode"])
    assert "real dice" in refusal.json()["message"]
    assert site.get("/api/games").json() == before
    assert site.post("/api/games/import", json=file).json()["mode"] == "referee"
