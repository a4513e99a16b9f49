"""No choice of names changes what a side is told, in new games or in those stored without ids."""

import json
from pathlib import Path

import pytest

from firecon.core.events import PIECES
from firecon.formats.documents import Document
from firecon.formats.saves import game_in, load_game, saved_text
from firecon.play import corrections, moves
from firecon.play.games import sight_of
from tests.play.scenarios import SALVOS, full_thrust, naval, ship
from tests.play.twins import BLUE, RED, advice, asks, begin, log_of, play

FIXTURES = Path(__file__).parent / "fixtures"
FORMATS = FIXTURES.parents[1] / "formats" / "fixtures"
MISSILE, BAY, PDS = {"type": "missile"}, {"type": "fighter-bay"}, {"type": "pds"}
GUN = {"type": "beam", "class": 2}


def told_until(game, turn):
    """Blue's every question and preview, and then its map and log."""
    told = []
    while game.match.state.turn < turn:
        if game.match.waiting.side == BLUE:
            asker = moves.asker(game, BLUE)
            told += [asker.question(), asker.preview(moves.suggestion(game, BLUE))]
        game.match.answer(advice(game))
    return [*map(repr, [*told, sight_of(game, BLUE).scene()]), *log_of(game, BLUE)]


def skirmish(names):
    red = [ship(name, *SALVOS, GUN, MISSILE, BAY, mass=100, hull=40) for name in names]
    blue = [ship("Watcher", *SALVOS, GUN, PDS, mass=300, hull=150)]
    return begin(full_thrust(red, blue, gap=24, sensors=True, turns=4))


@pytest.fixture(scope="module")
def as_usual():
    return told_until(skirmish(["Hider", "Lurker"]), 2)


@pytest.mark.parametrize(
    "names", [("Blue", "Red"), ("at", "MU"), ("F", "PDS"), ("Watcher", "Watcher's PDS")], ids=str
)
def test_the_names_of_unread_ships_change_nothing(names, as_usual):
    assert told_until(skirmish(names), 2) == as_usual


def test_that_game_names_every_kind_of_piece(as_usual):
    told = " ".join(as_usual)
    assert all(words in told for words in ("'s group 1", "'s missile ", " volley at ", "Cruiser "))
    assert not any(words in told for words in ("Hider", "Lurker", "\x01", r"\x01"))


@pytest.mark.parametrize("sensors", [False, True])
def test_a_side_named_like_an_enemy_ship_reads_the_same_log(sensors):
    def log(side_name):
        written = full_thrust(
            [ship("Hider", GUN, stealth=4, hull=18)],
            [ship("Watcher", hull=18)],
            gap=10,
            sensors=sensors,
        )
        renamed = json.loads(json.dumps(written).replace("Blue", side_name))
        return log_of(play(begin(renamed), asks(RED, "order", turn=2)), BLUE)

    assert log("Hider") == [line.replace("Blue", "Hider") for line in log("Blue")]


def test_a_side_named_after_its_ship_is_not_told_that_the_enemy_has_one_too():
    def own_names(enemy):
        written = json.dumps(full_thrust([ship(enemy)], gap=60, sensors=True))
        scene = sight_of(
            begin(json.loads(written.replace("Blue", "Watcher squadron"))), BLUE
        ).scene()
        return [piece.name for piece in scene.pieces if piece.side == BLUE]

    assert own_names("Watcher") == own_names("Hider") == ["Watcher"]


def test_a_name_cannot_pass_for_another_pieces_id():
    forged = "\x010\x02Watcher\x03"
    game = begin(full_thrust([ship("Hider", stealth=4)], [ship(forged)]))
    assert log_of(game, BLUE)[1].startswith("0Watcher (Blue) starts at")


@pytest.mark.parametrize("name", ["Blue", "moves", "Destroyer moves"])
def test_the_name_of_a_hidden_submarine_changes_nothing(name):
    def log(called):
        written = naval()
        boat = {"name": called, "mode": "sub", "hull": 12, "move": 6, "size": 10}
        written["sides"][RED]["ships"][0]["design"] = boat
        return log_of(play(begin(written), asks(RED, "move", turn=2)), BLUE)

    assert log(name) == [line.replace("Narwhal", name) for line in log("Narwhal")]


def test_an_event_keeps_plain_words_beside_its_ids(tmp_path):
    game = play(skirmish(["Hider", "Lurker"]), asks(RED, "order", turn=2))
    (tmp_path / "game.json").write_text(saved_text(game), encoding="utf-8")
    opened = load_game(tmp_path / "game.json")

    moved = next(e for e in opened.match.events if e["kind"] == "moved" and e["ship"] == "Lurker")
    assert moved[PIECES] == {"ship": [[1, 0, len("Lurker")]], "text": [[1, 0, len("Lurker")]]}
    assert "\\u0001" not in saved_text(opened)
    assert log_of(opened, BLUE) == log_of(game, BLUE)


@pytest.mark.parametrize("ids", [{"ship": [[99, 0, 5]]}, {"ship": "Hider"}, {"hull": []}, 7])
def test_a_line_whose_ids_are_damaged_is_kept_back(ids):
    game = begin(full_thrust([ship("Hider", stealth=4)]))
    assert sight_of(game, BLUE).lines([game.match.events[0] | {PIECES: ids}]) == []


@pytest.mark.parametrize(
    ("path", "version", "secret"),
    [
        (FORMATS / "paused.json", 1, "Héron is ordered +1."),
        (FORMATS / "naval-paused.json", 1, "Eel moves to (22.00, 30.00)"),
        (FIXTURES / "bogeys.json", 2, " is ordered "),
        (FIXTURES / "submarine.json", 2, " moves to "),
        (FORMATS / "contacts.json", 3, "at (Red) starts"),
    ],
    ids=lambda value: getattr(value, "stem", ""),
)
def test_a_game_stored_without_ids_for_its_text_reads_as_it_did(path, version, secret):
    """Each fixture's `-logs` file has what a release that read by names showed each side."""
    stored, game = json.loads(path.read_bytes()), load_game(path)
    then = json.loads((FIXTURES / f"{path.stem}-logs.json").read_bytes())
    now = [log_of(game, side) for side in (0, 1)]

    assert stored["version"] == version
    assert not any("text" in event.get(PIECES, {}) for event in stored["events"])
    assert list(map(sorted, now)) == list(map(sorted, then))
    first = next(event["text"] for event in game.match.events if secret in event["text"])
    assert sum(first in log for log in now) == 1


def test_a_game_stored_with_ids_for_its_facts_alone_reads_the_same():
    game = play(skirmish(["Blue", "at"]), asks(RED, "order", turn=2))
    saved = json.loads(saved_text(game))
    for event in saved["events"]:
        del event[PIECES]["text"]
    assert log_of(game_in(Document(saved)), BLUE) == log_of(game, BLUE)


@pytest.mark.parametrize("name", ["Hider", "referee"])
def test_a_correction_is_kept_back_by_its_ships_id_and_not_by_its_words(name):
    game = begin(full_thrust([ship(name, stealth=4)]))
    for piece in sight_of(game, None).scene().pieces:
        corrections.correct(game, piece.id, None, {"hull": 1})
    told = [[line for line in log_of(game, side) if "corrects" in line] for side in (RED, BLUE)]

    assert len(told[RED]) == 2
    assert told[BLUE] == ["The referee corrects Watcher: hull boxes lost from 0 to 1."]
