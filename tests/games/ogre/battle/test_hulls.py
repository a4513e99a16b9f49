"""Ships as targets: their hulls, and their weapons one by one."""

import pytest

from tests.games.ogre.board import RIV, unit
from tests.games.ogre.gunnery import (
    HERE,
    THERE,
    arena,
    hovercraft,
    lines,
    mount_state,
    odds_rolled,
    ship,
    shoot,
    state,
    submarine,
)
from tests.table import only, refused

GUN = "heavy naval gun"


def duel(attack=3, **figures):
    armed = ship("Foe", THERE, {"heavy-naval-gun": 1, "torpedo": 1}, **figures)
    return arena([hovercraft("Gun", HERE, attack), hovercraft("Mate", (20, 23), 3)], [armed])


@pytest.mark.parametrize(("die", "result"), [(2, "NE"), (3, "D"), (5, "X")])
def test_on_1_a_ships_weapon_is_attacked_by_itself(die, result):
    board = duel()

    assert odds_rolled(shoot(board, [die], "Gun", "gun", "Foe", GUN)) == ["1-1"]
    assert [mount_state(mount) for mount in board["Foe"].mounts] == [result, "NE"]
    assert (board["Foe"].damage, state(board["Foe"])) == (0, "NE")


def test_on_1_weapons_combine_against_a_ships_weapon():
    board = duel()

    events = board.fire([1], board.attack("Foe", ("Gun", "gun"), ("Mate", "gun"), part=GUN))

    assert odds_rolled(events) == ["2-1"]


def test_on_1_a_destroyed_weapon_neither_fires_nor_is_fired_at():
    board = duel()
    shoot(board, [6], "Gun", "gun", "Foe", GUN)

    with refused("OG-CRT-3"):
        shoot(board, [], "Foe", GUN, "Gun", half=2)
    with refused("ON-1"):
        shoot(board, [], "Mate", "gun", "Foe", GUN)


def test_on_1_a_ship_with_no_weapons_left_stays_afloat():
    board = arena([hovercraft("Gun", HERE, 15)], [ship("Foe", THERE, "heavy-naval-gun")])

    shoot(board, [], "Gun", "gun", "Foe", GUN)

    assert (board.mount("Foe", GUN).lost, board["Foe"].in_play) == (True, True)


def test_on_1_a_small_craft_is_an_ordinary_unit():
    board = arena([hovercraft("Gun", HERE, 2)], [ship("Boat", THERE, "torpedo", kind=RIV)])

    with refused("ON-1"):
        shoot(board, [], "Gun", "gun", "Boat", "torpedo")
    assert lines(shoot(board, [5], "Gun", "gun", "Boat"))[-1] == "Boat SINKS."


def test_on_1_even_a_small_submarine_has_a_hull():
    board = arena([hovercraft("Gun", HERE, 2)], [submarine(size=4, hull=5, submerged=False)])

    shoot(board, [6], "Gun", "gun", "Sub")

    assert board["Sub"].hull_left() == 3


def test_og_lnd_1_a_disabled_weapon_misses_one_turn():
    board = duel()
    shoot(board, [3], "Gun", "gun", "Foe", GUN)

    board.play("recovery 2")
    with refused("OG-LND-1"):
        shoot(board, [], "Foe", GUN, "Gun", half=2)
    assert odds_rolled(shoot(board, [1], "Foe", "torpedo", "Gun", half=2)) == ["1-1"]

    assert lines(board.play("recovery 2")) == ["Foe's heavy naval gun recovers."]
    assert odds_rolled(shoot(board, [1], "Foe", GUN, "Mate", half=2)) == ["3-1"]


def test_og_lnd_1_a_second_d_destroys_the_weapon():
    board = duel()

    shoot(board, [3], "Gun", "gun", "Foe", GUN)
    events = shoot(board, [4], "Mate", "gun", "Foe", GUN)

    assert only(events, "harmed")["rule"] == "OG-LND-1"
    assert mount_state(board.mount("Foe", GUN)) == "X"


def test_og_lnd_1_a_d_after_it_has_recovered_is_a_first_one():
    board = duel()
    shoot(board, [3], "Gun", "gun", "Foe", GUN)
    board.play("recovery 2")
    board.play("recovery 2")

    shoot(board, [4], "Mate", "gun", "Foe", GUN)

    assert mount_state(board.mount("Foe", GUN)) == "D"


@pytest.mark.parametrize("attack", [1, 4, 20])
@pytest.mark.parametrize(("die", "hits"), [(1, 0), (2, 0), (3, 0), (4, 0), (5, 1), (6, 1)])
def test_on_2_a_hull_is_attacked_at_evens_and_loses_the_strength(attack, die, hits):
    board = duel(attack)

    assert odds_rolled(shoot(board, [die], "Gun", "gun", "Foe")) == ["1-1"]
    assert (board["Foe"].damage, state(board["Foe"])) == (hits * attack, "NE")


def test_on_2_attacks_on_a_hull_do_not_combine():
    board = duel()

    with refused("ON-2"):
        board.fire([], board.attack("Foe", ("Gun", "gun"), ("Mate", "gun")))


def test_on_2_nor_do_groups_of_marines():
    board = arena([unit(name, HERE, "marines") for name in "PQ"], [ship("Foe", THERE)])

    with refused("ON-2"):
        board.fire([], board.attack("Foe", ("P", "gun"), ("Q", "gun")))


@pytest.mark.parametrize(
    ("hull", "move", "speeds"),
    [
        (24, 8, {5: 8, 6: 6, 11: 6, 12: 4, 17: 4, 18: 2, 23: 2}),
        (20, 6, {6: 6, 7: 4, 13: 4, 14: 2, 19: 2}),  # bands of 6 2/3
        (9, 5, {2: 5, 3: 3, 6: 1, 8: 1}),
    ],
)
def test_on_2_each_two_inches_go_with_an_equal_band_of_hull(hull, move, speeds):
    def speed_after(damage):
        board = duel(damage, hull=hull, move=move)
        return only(shoot(board, [5], "Gun", "gun", "Foe"), "holed")["move"]

    assert {damage: speed_after(damage) for damage in speeds} == speeds


def test_on_2_a_slowed_ship_cannot_make_its_old_move():
    board = duel(6)
    shoot(board, [5], "Gun", "gun", "Foe")

    with refused("ON-2"):
        board.move("Foe", [(28.1, 20)], step="movement 2")
    board.move("Foe", [(28, 20)], step="movement 2")

    assert board["Foe"].x == 28


def test_on_2_a_ship_with_no_hull_sinks_at_once_and_never_replies():
    board = duel(9, hull=5)

    events = shoot(board, [6], "Gun", "gun", "Foe")

    assert lines(events)[1:] == ["Foe loses 5 of its hull, leaving 0.", "Foe SINKS."]
    assert board.play("fire 2") == []
