"""The computer obeys a scenario's standing orders."""

import math

import pytest

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from firecon.formats.documents import Document
from firecon.formats.scenarios import load_scenario
from tests.table import blueprint, of_kind, part

GUNS = part("beam", 2, class_=3, arcs=["FP", "F", "FS"]), part("fire-control", 2)


def design(name, *systems, **keys):
    return blueprint(*systems, name=name, **{"mass": 100, "hull": 1000, "thrust": 4} | keys)


def moves(blue, red, positions, seed=0, prepare=None, log=None):
    """Yield the ships by name after each move. Red holds its course."""
    sides = [{"name": "Blue"} | blue, {"name": "Red"} | red]
    written = {"sides": sides, "positions": positions, "table": [120, 120]}
    scenario = load_scenario(Document(written), captains=["balanced", "hold-course"])
    battle = scenario.start(seed, 0)
    ships = {str(ship.name): ship for ship in battle.ships}
    if prepare:
        prepare(ships)
    referee = Referee(battle, SeededDice(seed, 0), scenario.commanders(seed, 0), log)
    while not battle.over:
        step = battle.steps[battle.step].name
        referee.play_step()
        if step == "movement":
            yield ships


def at(x, y, course=3, velocity=4):
    return {"at": [x, y], "course": course, "velocity": velocity}


FOE = {"ships": [{"design": design("Foe", *GUNS)}]}
RING = [(3 * math.cos(n * math.pi / 3), 3 * math.sin(n * math.pi / 3)) for n in range(6)]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("decoy_thrust", [2, 8])
def test_a_ring_of_decoys_stays_a_ring(seed, decoy_thrust):
    decoy = {"design": design("Decoy", thrust=decoy_thrust), "count": 6, "keep_station": "Flag"}
    blue = {"ships": [{"design": design("Flag", *GUNS, thrust=6)}, decoy]}
    places = {"Blue": [at(20, 20), *(at(20 + x, 20 + y) for x, y in RING)], "Red": at(80, 70, 9, 0)}

    for ships in moves(blue, FOE, places, seed):
        flag = ships["Flag"]
        for number, offset in enumerate(RING, 1):
            decoy = ships[f"Decoy {number}"]
            assert (decoy.x - flag.x, decoy.y - flag.y) == pytest.approx(offset)

    assert flag.range_to(ships["Foe"]) <= 36


@pytest.mark.parametrize(("orders", "kept"), [({"hold_formation": True}, True), ({}, False)])
def test_a_line_keeps_its_spacing_only_if_told_to(orders, kept):
    blue = {"ships": [{"design": design("Ship", *GUNS), "count": 2}]} | orders

    *_, ships = moves(blue, FOE, {"Blue": [at(20, 50), at(20, 70)], "Red": at(90, 60, 9, 0)})

    assert (ships["Ship 1"].range_to(ships["Ship 2"]) == pytest.approx(20)) == kept


@pytest.mark.parametrize("wanted", [8, 20, 32])
def test_it_fights_at_the_range_that_it_is_given(wanted):
    blue = {"ships": [{"design": design("Ship", *GUNS)}], "preferred_range": wanted}
    places = {"Blue": at(30, 60), "Red": at(85, 60, 9, 0)}

    ranges = [ships["Ship"].range_to(ships["Foe"]) for ships in moves(blue, FOE, places)]

    assert ranges[-3:] == pytest.approx([wanted] * 3, abs=3)


@pytest.mark.parametrize("first", ["Soft", "Hard"])
def test_it_fires_at_its_first_priority(first):
    blue = {"ships": [{"design": design("Ship", *GUNS)}], "target_priority": [first]}
    enemies = design("Soft", *GUNS, hull=200), design("Hard", part("screen", level=2))
    red = {"ships": [{"design": enemy} for enemy in enemies]}
    places, log = {"Blue": at(50, 60, 3, 0), "Red": [at(60, 59, 9, 0), at(60, 61, 9, 0)]}, []

    turns = moves(blue, red, places, log=log)
    next(turns), next(turns)

    assert {e["target"] for e in of_kind(log, "shot") if e["ship"] == "Ship"} == {first}


@pytest.mark.parametrize(("damage", "withdraws"), [(100, True), (0, False)])
def test_a_ship_withdraws_once_it_has_lost_the_given_share_of_its_hull(damage, withdraws):
    blue = {"ships": [{"design": design("Ship", *GUNS, *GUNS), "withdraw_at": "10%"}]}

    def wound(ships):
        ships["Ship"].damage = ships["Ship"].hits_taken = damage

    *_, ships = moves(blue, FOE, {"Blue": at(50, 60), "Red": at(80, 60, 9, 0)}, prepare=wound)

    assert ships["Ship"].in_play
    assert (ships["Ship"].range_to(ships["Foe"]) > 36) == withdraws


def test_a_formation_waits_while_one_of_its_ships_launches_fighters():
    carrier = {"design": design("Ark", part("fighter-bay", 4)), "keep_station": "Flag"}
    blue = {"ships": [{"design": design("Flag", *GUNS)}, carrier]}

    for ships in moves(blue, FOE, {"Blue": [at(20, 20), at(20, 24)], "Red": at(90, 90, 9, 0)}):
        assert ships["Flag"].range_to(ships["Ark"]) == pytest.approx(4)
