"""Naval files of version 1 must always open whole. Add fixtures for a new one; never edit these."""

import json

import pytest

import firecon
from firecon.formats.fleets import read_design
from firecon.formats.saves import load_game, save_game
from firecon.formats.scenarios import read_scenario
from tests.formats.desk import FIXTURES
from tests.formats.test_version_1 import holds


def test_unit():
    [written] = read_design(FIXTURES / "naval-unit.toml", None).ships

    assert (written.name, written.unit_class) == ("Grèbe", "Sloop")
    assert written.given() == {
        "mode": "sea",
        "size": 13,
        "draft": "shallow",
        "move": 8,
        "hull": 18,
        "weapons": {
            "medium-naval-gun": 2,
            "torpedo-tube": 1,
            "vls": 1,
            "depth-charge": 2,
            "cruise-missile": 1,
        },
        "magazine": {"torpedo": 4, "vls": 3},
    }
    assert firecon.ship(FIXTURES / "naval-unit.toml").legal


def test_scenario():
    file = read_scenario(FIXTURES / "naval-scenario.toml")
    plan, written = file.plan, file.rule_set
    blue, red = plan.sides

    assert (plan.name, plan.turns, plan.table) == ("Frozen sound", 3, (60, 36))
    assert (plan.first, plan.jitter) == ("Blue", 0)
    assert holds(
        dict(plan.victory),
        {"side": "Blue", "deliver": ["Lighter"], "to": (33, 8), "within": 2, "count": 1},
    )
    assert written.rules == ["storms", "hidden-movement"]
    assert written.options == {"storms": {"weather": "minor"}, "hidden-movement": {"range": 3}}
    assert (blue.name, blue.captain, blue.at) == ("Blue", "close", (4, 8))
    assert (red.name, red.captain, red.at) == ("Red", "stand-off", None)
    assert [ship.name for ship in blue.ships + red.ships] == [
        *("Grèbe", "Lighter", "Lighter", "Tank", "Eel")
    ]
    assert [(place.at, place.submerged) for place in blue.positions + red.positions] == [
        *(((10, 20), None), (None, None), (None, None), ((44, 20), None), ((28, 30), True))
    ]


def test_map():
    plan = read_scenario(FIXTURES / "naval-scenario.toml").plan
    weir = {"name": "Weir", "width": 2, "clears": 3, "held_by": "Red", "points": 20}

    assert holds(
        plan.map.model_dump(mode="json"),
        {
            "land": [[[36, 0], [60, 0], [60, 36], [36, 36]]],
            "swamp": [[[42, 26], [50, 26], [50, 33], [42, 33]]],
            "water": [[[50, 14], [56, 14], [53, 19]]],
            "streams": [{"line": [[35, 10], [60, 10]], "width": 1.5}],
            "ice": [{"area": [[12, 16], [36, 16], [36, 36], [12, 36]], "strength": 4}],
            "bridges": [weir | {"line": [[46, 8], [46, 12]]}],
            "piers": [[[33, 2], [36, 2], [36, 6], [33, 6]]],
            "beaches": [[[35, 12], [37, 12], [37, 15], [35, 15]]],
        },
    )
    assert firecon.battle(FIXTURES / "naval-scenario.toml").notices == []


def test_game_paused_between_two_units_moves():
    match = load_game(FIXTURES / "naval-paused.json").match
    ship, lighter, _, tank, eel, _ = match.state.units

    assert (match.state.turn, match.waiting.topic, match.waiting.mover) == (2, "move", lighter)
    assert [(unit.x, unit.y) for unit in (ship, lighter, tank, eel)] == [
        *((17, 20), (9, 6.5), (44, 12), (22, 30))
    ]
    assert (eel.hidden, tank.design.move) == (True, 8)
    assert [match.state.terrain.ice_at(x, 20) for x in (13, 16, 18)] == [0, 0, 4]
    with pytest.raises(firecon.FireconError, match="ON-10"):
        match.answer({"path": [[14.1, 6.5]]})

    match.answer({"path": [[14, 6.5]]})

    assert match.state.units[1].x == 14


def test_a_game_saved_again_has_lost_nothing(tmp_path):
    stored = json.loads((FIXTURES / "naval-paused.json").read_bytes())
    del stored["version"]

    save_game(load_game(FIXTURES / "naval-paused.json"), tmp_path / "again.json")

    assert holds(json.loads((tmp_path / "again.json").read_bytes()), stored)
