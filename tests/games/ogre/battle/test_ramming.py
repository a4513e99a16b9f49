"""Ramming, by Ogres and by vehicles."""

import pytest

from tests.games.ogre.board import RIV, SUB, unit
from tests.games.ogre.gunnery import (
    COAST,
    HERE,
    THERE,
    arena,
    ashore,
    odds_rolled,
    ship,
    shoot,
    state,
)
from tests.table import of_kind, refused

OGRE = unit("Rammer", HERE, "ogre-mk-iii")


def ram(board, dice, *targets, stop=(21, 20), step="movement 1"):
    courses = [{"path": [list(stop)], "then": "ram", "target": board[t].index} for t in targets]
    return board.move("Rammer", *courses, dice=dice, step=step)


@pytest.mark.parametrize(("die", "result"), list(zip(range(1, 7), "DDDXXX", strict=True)))
def test_og_ram_1_a_vehicle_is_disabled_or_destroyed(die, result):
    board = ashore([OGRE], [unit("Foe", THERE, "light-tank")])

    ram(board, [die], "Foe")

    assert state(board["Foe"]) == result


@pytest.mark.parametrize(
    ("kind", "dice", "treads"),
    [("gev", [4], 1), ("heavy-tank", [4], 2), ("howitzer", [], 1), ("command-post", [], 0)],
)
def test_og_ram_1_what_it_costs(kind, dice, treads):
    board = ashore([OGRE], [unit("Foe", THERE, kind)])

    ram(board, dice, "Foe")

    assert (state(board["Foe"]), board["Rammer"].damage) == ("X", treads)


@pytest.mark.parametrize("mark", ["disabled", "bogged", "stuck"])
def test_og_ram_1_a_vehicle_that_cannot_move_needs_no_roll(mark):
    board = ashore([OGRE], [unit("Foe", THERE, "heavy-tank")])
    setattr(board["Foe"], mark, True)

    ram(board, [], "Foe")

    assert state(board["Foe"]) == "X"


def test_og_ram_1_it_may_ram_one_vehicle_twice():
    board = ashore([OGRE], [unit("Foe", THERE, "heavy-tank")])

    ram(board, [1], "Foe", "Foe")

    assert (state(board["Foe"]), board["Rammer"].damage) == ("X", 4)


@pytest.mark.parametrize(
    ("targets", "dice", "rule"),
    [
        ("PQR", [4, 4], "OG-RAM-1"),
        ("OP", [1, 1], "OG-RAM-1"),
        ("PO", [4], "OG-RAM-2"),
        ("OO", [1, 1], "OG-RAM-2"),
    ],
)
def test_og_ram_1_two_vehicles_or_one_ogre_in_a_turn(targets, dice, rule):
    foes = [unit("O", THERE, "ogre-mk-iii"), *(unit(name, THERE, "gev") for name in "PQR")]
    board = ashore([OGRE], foes)

    with refused(rule):
        ram(board, dice, *targets)
    assert board["Rammer"].damage == {"PQR": 2, "OP": 3, "PO": 1, "OO": 3}[targets]


def test_og_ram_1_it_must_reach_the_same_hex():
    with refused("OG-RAM-1"):
        ram(ashore([OGRE], [unit("Foe", THERE, "gev")]), [], "Foe", stop=(20.99, 20))


@pytest.mark.parametrize("kind", ["laser-turret", "laser-tower"])
def test_og_ram_1_not_buildings(kind):
    with refused("OG-RAM-1"):
        ram(ashore([OGRE], [unit("Foe", THERE, kind)]), [], "Foe")


@pytest.mark.parametrize("kind", ["gev", RIV, SUB], ids=["gev", "boat", "submarine"])
def test_og_ram_1_on_the_bottom_it_rams_nothing_that_floats(kind):
    with refused("OG-RAM-1"):
        ram(arena([OGRE], [unit("Foe", THERE, kind)]), [], "Foe")


@pytest.mark.parametrize(
    ("size", "dice", "cost"), [(5, 1, 5), (6, 1, 5), (7, 2, 5), (8, 4, 3), (9, 6, 3)]
)
def test_og_ram_2_an_ogre_rolls_dice_by_its_size(size, dice, cost):
    rammer = unit("Rammer", HERE, "ogre-mk-iii", size=size)
    board = ashore([rammer], [unit("Foe", THERE, "ogre-mk-v")])
    faces = [6, 5, 4, 3, 2, 1][:dice]

    ram(board, faces, "Foe")

    assert (board["Foe"].damage, board["Rammer"].damage) == (sum(faces), cost)


def test_og_wat_2_one_submerged_ogre_rams_another():
    board = arena([OGRE], [unit("Foe", THERE, "ogre-mk-iii")])

    ram(board, [2, 3], "Foe")

    assert board["Foe"].damage == 5


@pytest.mark.parametrize("kind", ["ogre-mk-iii", "heavy-tank", "gev"])
def test_og_wat_2_nothing_rams_it_from_the_shore(kind):
    board = arena(
        [unit("Rammer", (52, 20), kind)], [unit("Foe", (49.5, 20), "ogre-mk-v")], map=COAST
    )

    with refused("OG-RAM-2"):
        ram(board, [], "Foe", stop=(50.4, 20))


@pytest.mark.parametrize(("kind", "treads"), [("light-tank", 1), ("gev", 1), ("heavy-tank", 2)])
def test_og_ram_2_a_vehicle_dies_for_a_tread_or_two(kind, treads):
    board = ashore([unit("Rammer", HERE, kind)], [unit("Foe", THERE, "ogre-mk-v")])

    ram(board, [], "Foe")

    assert (state(board["Rammer"]), board["Foe"].damage) == ("X", treads)


def test_og_ram_2_an_ogre_with_no_treads_loses_none():
    board = ashore([unit("Rammer", HERE, "gev")], [unit("Foe", THERE, "ogre-mk-v")])
    board["Foe"].damage = 60

    assert of_kind(ram(board, [], "Foe"), "holed") == []
    assert (board["Foe"].hull_left(), board["Foe"].in_play) == (0, True)


def test_og_ram_2_a_gev_attacks_other_units_at_double_strength():
    board = ashore([unit("Rammer", HERE, "gev")], [unit("Foe", THERE, "light-tank")])

    assert odds_rolled(ram(board, [4], "Foe")) == ["2-1"]
    assert (state(board["Rammer"]), state(board["Foe"])) == ("X", "X")


def test_og_ram_2_a_gev_holes_a_ship():
    board = arena([unit("Rammer", HERE, "gev")], [ship("Foe", THERE)])

    ram(board, [5], "Foe")

    assert board["Foe"].damage == 4


@pytest.mark.parametrize(
    ("rammer", "foe"), [("heavy-tank", "gev"), ("gev", "infantry"), ("infantry", "ogre-mk-v")]
)
def test_og_ram_2_rams_that_are_not_allowed(rammer, foe):
    with refused("OG-RAM-2"):
        ram(ashore([unit("Rammer", HERE, rammer)], [unit("Foe", THERE, foe)]), [], "Foe")


def test_og_ram_2_a_boat_does_not_ram():
    with refused("OG-RAM-2"):
        ram(arena([unit("Rammer", HERE, RIV)], [ship("Foe", THERE)]), [], "Foe")


def test_og_ram_2_a_gev_rams_in_its_second_move_only_if_it_held_its_fire():
    board = ashore([unit("Rammer", HERE, "gev")], [unit("Foe", THERE, "ogre-mk-v")])
    shoot(board, [1], "Rammer", "gun", "Foe")

    with refused("OG-RAM-2"):
        ram(board, [], "Foe", step="second move 1")
    board.restart()
    ram(board, [], "Foe", step="second move 1")

    assert board["Foe"].damage == 1
