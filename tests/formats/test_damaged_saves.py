"""A saved game that has been cut short or edited."""

import json

import pytest

import firecon
from tests.formats.desk import FIXTURES, GONE, put, refusal, write

SAVED = {
    "space": (FIXTURES / "paused.json").read_text(encoding="utf-8"),
    "sea": (FIXTURES / "naval-paused.json").read_text(encoding="utf-8"),
}
DAMAGED_IN_SPACE = [
    ("seed", -1, "seed"),
    ("people", [2], "a person commands a side"),
    ("faces", [7], "faces, entry 1"),
    ("answers", ["S9"], "state"),
    ("events.0.text", None, "events, entry 1, text"),
    ("events.0.x", float("nan"), "events, entry 1"),
    ("plan.sides.0.positions", [{"at": [1, 1], "course": 1}] * 2, "plan, sides, entry 1"),
    ("state.turn", "2", "state, turn"),
    ("state.step", "lunch", "state"),
    ("state.slots", None, "state, slots"),
    ("state.ships", [], "a position does not hold"),
    ("state.ships.0.damage", -4, "state, ships, entry 1, damage"),
    ("state.ships.0.course", 13, "state, ships, entry 1, course"),
    ("state.ships.0.x", float("inf"), "state, ships, entry 1, x"),
    ("state.ships.0.fate", "sunk", "state, ships, entry 1, fate"),
    ("state.ships.0.systems", {"graser": {"lost": 1}}, "state"),
    ("state.incoming", [{"kind": "volley"}], "state"),
]
DAMAGED_AT_SEA = [
    ("answers", [0, "north"], "state"),
    ("answers", [0, {"path": [[50, 20]]}], "state"),
    ("plan.map.land.0", [[1, 1]], "plan, map, land, entry 1"),
    ("plan.sides.0.positions", [{}], "plan, sides, entry 1"),
    ("state.step", "movement 3", "state"),
    ("state.first", 2, "state, first"),
    ("state.units", [], "a position does not hold"),
    ("state.units.5", GONE, "state"),
    ("state.units.0.x", float("nan"), "state, units, entry 1, x"),
    ("state.units.3.x", 61, "state"),
    ("state.units.0.fate", "sunk", "state, units, entry 1, fate"),
    ("state.units.0.damage", -1, "state, units, entry 1, damage"),
    ("state.units.0.damage", 19, "state"),
    ("state.units.0.squads", 0, "state"),
    ("state.units.0.stuck", "no", "state, units, entry 1, stuck"),
    ("state.units.0.disabled", -1, "state, units, entry 1, disabled"),
    ("state.units.0.bogged", GONE, "state, units, entry 1"),
    ("state.units.0.footing", "flying", "state"),
    ("state.units.0.footing", "in a crater", "state"),
    ("state.units.0.rounds", [], "state"),
    ("state.units.0.rounds.0", 99, "state"),
    ("state.units.0.swept", ["Tank"], "state, units, entry 1, swept"),
    ("state.units.0.mounts", {"ram": {"lost": True, "disabled": 0, "fired": 0}}, "state"),
    ("state.units.0.mounts", {"VLS": {"lost": 1}}, "state, units, entry 1, mounts, VLS"),
    ("state.units.3.hidden", True, "state"),
    ("state.units.4.hidden_by", "fog", "state"),
    ("state.units.4.last_x", float("inf"), "state, units, entry 5, last_x"),
    ("state.terrain", None, "state, terrain"),
    ("state.terrain.lanes.0", [1, 2, 3], "state, terrain, lanes, entry 1"),
    ("state.terrain.craters", [[float("nan")] * 4], "state, terrain, craters, entry 1"),
    ("state.terrain.fallen", [], "state"),
    ("state.terrain.fallen", ["no"], "state, terrain, fallen, entry 1"),
    ("state.blasts", [7], "state, blasts, entry 1"),
    ("state.slots.storms.weather", "foggy", "state"),
    ("turn_starts.0.units.0.y", None, "turn_starts, entry 1, units, entry 1, y"),
]
UNPLAYABLE_IN_SPACE = [
    ("version", 5, "version: the file is in format 5, and this firecon reads up to 4"),
    ("format", "chess", "this is not a saved game"),
    ("rules.flak", {}, "rules: the game was played under 'flak'. Give that rule's file"),
    ("plan.sides.1.ships.0.systems.0.type", "x", "plan, sides, entry 2, ships, entry 1, sys"),
]
UNPLAYABLE_AT_SEA = [
    ("rules.fog", {}, "rules: the game was played under 'fog'."),
    ("plan.map.land.0.0", [70, 30], "plan, map, land, entry 1: its outline crosses"),
    ("plan.sides.0.positions.0.at", [50, 5], "plan, sides, entry 1: Grèbe is placed at"),
    ("plan.first", "Green", "plan, first: unknown side 'Green'."),
    ("plan.sides.0.captain", "Nelson", "plan, sides, entry 1, captain: the game was played with"),
    ("plan.sides.0.ships.0.size", 9, "plan, sides, entry 1, ships, entry 1, size"),
]


def by_game(space, sea):
    return [("space", *case) for case in space] + [("sea", *case) for case in sea]


def with_value(game, path, value):
    document = json.loads(SAVED[game])
    put(document, path, value)
    return write("game.json", document)


@pytest.mark.parametrize(
    ("game", "path", "value", "place"), by_game(DAMAGED_IN_SPACE, DAMAGED_AT_SEA)
)
def test_a_damaged_game_is_refused_with_the_place(game, path, value, place):
    message = refusal(firecon.load_battle, with_value(game, path, value))

    assert message.startswith(f"game.json: {place}")
    assert "The saved game is damaged: use another copy" in message


@pytest.mark.parametrize(
    ("game", "path", "value", "said"), by_game(UNPLAYABLE_IN_SPACE, UNPLAYABLE_AT_SEA)
)
def test_a_game_that_we_cannot_play_says_why(game, path, value, said):
    message = refusal(firecon.load_battle, with_value(game, path, value))

    assert message.startswith(f"game.json: {said}")


def test_a_game_cut_short_is_refused():
    message = refusal(firecon.load_battle, write("game.json", SAVED["space"][:5000]))

    assert message.startswith("game.json: line 1, column ")
    assert "cut short: use another copy" in message
