"""OG-RAM-3: an Ogre reduces infantry by driving over it."""

import pytest

from firecon.games.ogre.battle.victory import loss_of
from tests.games.ogre.board import Board, unit
from tests.games.ogre.gunnery import ALL_LAND, Pinned
from tests.table import refused

OGRE = unit("Ogre", (20, 20), "ogre-mk-iii")


def ashore(first, second):
    return Pinned(first, second, map=ALL_LAND)


def rifles(at=(23, 20), squads=3, name="Rifles"):
    return unit(name, at, "infantry", squads=squads)


def over(*path):
    return {"path": [list(point) for point in path], "then": "ram", "target": 1}


@pytest.mark.parametrize(
    ("path", "squads"),
    [
        ([(26, 20)], 2),
        ([(22, 20)], 2),
        ([(21.9, 20)], 3),
        ([(20, 21.1), (24, 21.1)], 3),
        ([(22.1, 20), (21.9, 20), (22.1, 20), (21.9, 20), (22.1, 20)], 2),
    ],
    ids=["through", "to the edge", "short", "past", "in and out"],
)
def test_og_ram_3_it_takes_one_squad_as_it_enters(path, squads):
    board = ashore([OGRE], [rifles()])

    board.move("Ogre", path)

    assert (board["Rifles"].squads, board["Ogre"].damage) == (squads, 0)


def test_og_ram_3_and_one_more_for_each_2_inches_spent_there():
    board = ashore([OGRE], [rifles()])

    log = board.move("Ogre", over((22, 20)), over(), over())

    assert [event["text"] for event in log if event["rule"] == "OG-RAM-3"] == [
        "Ogre drives over Rifles.",
        "Rifles loses a squad.",
        'Ogre drives over Rifles, spending 2" of its move there.',
        "Rifles loses a squad.",
        'Ogre drives over Rifles, spending 2" of its move there.',
        "Rifles is DESTROYED.",
    ]
    assert loss_of(board["Rifles"]) == 600


def test_og_ram_3_the_move_that_is_spent_there_is_gone():
    board = ashore([OGRE], [rifles()])

    with refused("OG-RAM-3"):
        board.move("Ogre", over((22.5, 20)), over(), over())
    board.restart()
    with refused("OG-TURN-1"):
        board.move("Ogre", over((22, 20)), over(), [(24.1, 20)])


@pytest.mark.parametrize(("course", "squads"), [([(26, 20)], 3), (over(), 2)])
def test_og_ram_3_an_ogre_that_starts_there_has_not_entered(course, squads):
    board = ashore([OGRE], [rifles((20.5, 20))])

    board.move("Ogre", course)

    assert board["Rifles"].squads == squads


def test_og_ram_3_each_enemy_group_on_its_way_and_no_friend():
    board = ashore([OGRE, rifles((22, 20), name="Own")], [rifles(), rifles((25, 20), 1, "Last")])

    board.move("Ogre", [(26, 20)])

    assert (board["Own"].squads, board["Rifles"].squads, board["Last"].in_play) == (3, 2, False)


@pytest.mark.parametrize(("guns_left", "squads"), [(1, 2), (0, 3)])
def test_og_ram_3_it_needs_an_antipersonnel_gun(guns_left, squads):
    board = ashore([OGRE], [rifles()])
    for mount in [m for m in board["Ogre"].mounts if m.weapon.antipersonnel][guns_left:]:
        board["Ogre"].lose(mount)

    board.move("Ogre", [(26, 20)])

    assert board["Rifles"].squads == squads


def test_og_ram_3_not_from_the_bottom():
    board = Board([OGRE], [unit("Rifles", (22, 20), "marines", squads=3)])

    board.move("Ogre", [(23, 20)])

    assert board["Rifles"].squads == 3


def test_og_ram_3_no_other_unit_does_it():
    tank = unit("Tank", (20, 20), "heavy-tank", weapons={"antipersonnel": 2})
    board = ashore([tank], [rifles()])

    board.move("Tank", [(26, 20)])

    assert board["Rifles"].squads == 3


def test_og_ram_3_it_is_not_one_of_the_two_rams():
    guns = [unit(name, (23, 20), "howitzer") for name in "PQ"]
    board = ashore([OGRE], [rifles(), *guns])

    board.move("Ogre", over((22, 20)), over() | {"target": 2}, over() | {"target": 3}, over())

    assert (board["Rifles"].squads, board["P"].in_play, board["Q"].in_play) == (1, False, False)


def test_og_ram_3_the_captain_drives_over_infantry():
    log = ashore([OGRE], [rifles((22, 20))]).play("movement 1")

    assert [event["inches"] for event in log if event["kind"] == "drove-over"] == [0, 2, 2]
