"""Files of version 1 must always open whole. Add fixtures for a new version; never edit these."""

import json

import pytest

import firecon
from firecon.formats.saves import load_game, save_game
from firecon.formats.scenarios import read_scenario
from tests.formats.desk import FIXTURES, parts


def test_ship():
    ship = firecon.ship(FIXTURES / "ship.toml", rules="all")

    assert (ship.name, ship.ship_class) == ("Héron", "Light cruiser")
    assert (ship.mass, ship.thrust, ship.crew_factors, ship.legal) == (60, 4, 2, True)
    assert parts(ship) == {
        "basic hull": (1, 0),
        "hull box": (15, 15),
        "armour box": (2, 2),
        "advanced drive": (1, 12),
        "enhanced sensors": (1, 2),
        "class 2 beam (FP F FS)": (2, 4),
        "SML-2x4 launcher (FP F FS)": (1, 3),
        "magazine (1 x SM2, 1 x ER-SM2)": (1, 4),
        "screen": (1, 3),
        "PDS": (2, 2),
        "level 4 fire control": (1, 1),
        "stealth": (4, 0),
        "level 2 ECM": (1, 0),
        "cargo": (1, 3),
    }


def test_fleet():
    fleet = firecon.fleet(FIXTURES / "fleet.toml", rules="all")

    assert fleet.name == "Marsh patrol"
    assert [ship.name for ship in fleet.ships] == ["Héron", "Héron", "Egret", "Coot"]
    assert [ship.mass for ship in fleet.ships] == [60, 60, 60, 10]


def test_scenario():
    file = read_scenario(FIXTURES / "scenario.toml")
    plan, written = file.plan, file.rule_set
    blue, red = plan.sides

    assert (plan.name, plan.turns, plan.table) == ("Marsh ambush", 2, (60, 40))
    assert holds(dict(plan.victory), {"points": "cpv", "damaged": 10, "crippled": 60, "lost": 90})
    assert written.rules == ["revised-salvos", "stealth-ecm"]
    assert written.options == {"revised-salvos": {"max_screen": 2}}
    assert (blue.name, blue.captain, len(blue.ships)) == ("Blue", "hold-course", 4)
    assert (red.name, red.captain, red.ships[0].name) == ("Red", "close", "Bittern")
    assert [(p.at, p.course, p.velocity) for p in blue.positions + red.positions] == [
        ((15, 20), 3, 4),
        ((38.5, 20), 9, 6),
    ]


def test_rule_set():
    rules = firecon.battle(FIXTURES / "scenario.toml", rules=FIXTURES / "rules.toml").rules

    assert holds(rules["revised-salvos"], {"salvo_size": 4, "max_screen": 3, "guidance_cost": 0.5})
    assert rules["stealth-ecm"]["ecm_mass_percent"] == [0, 0, 0, 0, 2, 4]


def test_finished_game():
    path = FIXTURES / "finished.json"

    battle = firecon.load_battle(path)

    assert (battle.scenario, battle.seed, battle.number) == ("Marsh duel", 1, 3)
    assert (battle.over, battle.winner, battle.turns) == (True, "Blue", 2)
    assert battle.rules["revised-salvos"]["max_screen"] == 2
    assert without_ids(battle.events) == json.loads(path.read_bytes())["events"]
    assert battle.events[1]["pieces"] == {"ship": [[1, 0, 7]], "text": [[1, 0, 7]]}  # Bittern


def without_ids(events):
    return [{key: fact for key, fact in event.items() if key != "pieces"} for event in events]


def test_game_paused_between_two_ships_orders():
    match = load_game(FIXTURES / "paused.json").match
    heron, bittern = match.state.ships

    assert (match.state.turn, match.waiting.topic, match.waiting.side) == (2, "order", 1)
    assert (heron.x, heron.damage, bittern.x, bittern.damage) == (17, 3, 36.5, 11)
    assert (heron.screen, bittern.screen) == (1, 0)

    match.answer("-1")

    assert [order.written() for order in match.state.orders] == ["+1", "-1"]


def holds(whole, part):
    """Whether `whole` has all of `part`, allowing for keys that were added later."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("name", ["finished.json", "paused.json"])
def test_a_game_saved_again_has_lost_nothing(name, tmp_path):
    stored = json.loads((FIXTURES / name).read_bytes())
    del stored["version"]

    save_game(load_game(FIXTURES / name), tmp_path / name)

    assert holds(json.loads((tmp_path / name).read_bytes()), stored)


@pytest.mark.parametrize("name", ["paused.json", "naval-paused.json", "corrected.json"])
def test_a_game_from_before_format_3_is_still_judged_by_points(name, tmp_path):
    save_game(load_game(FIXTURES / name), tmp_path / name)

    assert load_game(tmp_path / name).scenario.terms.victory_by == "points"
