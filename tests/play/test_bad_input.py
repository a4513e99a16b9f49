"""Answers of the wrong shape, and saved games that have been edited."""

import json

import pytest

from tests.formats.desk import put
from tests.play.refereeing import NAVAL_FIGHT, referee, until
from tests.play.scenarios import SALVOS, full_thrust, naval, ship
from tests.play.seats import seats_at

VOLLEYS = full_thrust([ship("Archer", *SALVOS)], gap=12)
ODD = ["x", 10**25, -7.5, [[1e20, None]], {"nobody": "P2"}]


def exported(site, scenario, step):
    game, seat = referee(site, scenario, typed_dice=False)
    while seat.get()["step"] != step:
        seat.follow_advice()
    return site.get(f"/api/games/{game['id']}/file").text


@pytest.fixture(scope="module")
def files(site):
    defended = full_thrust([ship("Archer", *SALVOS)], [ship("Guard", {"type": "pds"})], gap=12)
    return {
        "space": exported(site, defended, "point defence"),
        "sea": exported(site, naval(), "movement 2"),
    }


def imported(site, text, path, value):
    document = json.loads(text)
    put(document, path, value)
    return site.post("/api/games/import?mode=referee", json=document)


@pytest.mark.parametrize(
    ("scenario", "asked"), [(VOLLEYS, "orders"), (NAVAL_FIGHT, "move"), (NAVAL_FIGHT, "attack")]
)
def test_an_answer_of_the_wrong_shape_is_refused_and_changes_nothing(site, scenario, asked):
    _, seat = referee(site, scenario, typed_dice=False)
    view = until(seat, asked)

    for answer in ODD:
        move = {"ticket": view["ticket"], "answer": answer}
        assert seat.post("/preview", answer=answer)["refusal"]
        assert seat.send("POST", "/answer", json=move).status_code == 422
    assert seat.get() == view


@pytest.mark.parametrize(
    ("game", "path", "value"),
    [
        ("space", "state.incoming.0.house_rule", [True]),
        ("space", "state.incoming.0.marks.short_by", "x"),
        ("space", "state.incoming.0.marks.line", 99),
        ("space", "state.ships.0.damage", 7),
        ("sea", "state.slots.storms.weather", "foggy"),
        ("sea", "state.slots.storms", {"weather": "minor"}),
    ],
)
def test_a_position_that_could_not_be_played_on_is_not_imported(site, files, game, path, value):
    answer = imported(site, files[game], path, value)

    assert answer.status_code == 422
    assert "The saved game is damaged" in answer.json()["message"]


def test_damage_to_an_earlier_turn_spoils_only_its_replay(site, files):
    game = imported(site, files["sea"], "turn_starts.0.slots", {"storms": {"weather": "foggy"}})
    [seat] = seats_at(site, game.json())

    assert seat.get()["question"]
    assert "The saved game is damaged" in seat.send("GET", "/turns/1").json()["message"]
