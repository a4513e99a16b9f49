"""Ogres, on land and under water."""

import pytest

from tests.games.ogre.board import unit
from tests.games.ogre.gunnery import (
    COAST,
    HERE,
    THERE,
    arena,
    ashore,
    hovercraft,
    lines,
    next_turn,
    odds_rolled,
    shoot,
)
from tests.table import only, refused

# OG-OGR-1: attack, range, defence, and the numbers on a Mk III and a Mk V.
PARTS = {
    "main battery": (4, 6, 4, 1, 2),
    "secondary battery": (3, 4, 3, 4, 6),
    "Ogre missile": (6, 10, 3, 2, 6),
    "antipersonnel": (1, 2, 1, 8, 12),
}


def ogre(at=THERE, kind="ogre-mk-v", **figures):
    return unit("Ogre", at, kind, **figures)


def wreck(weapon):
    """An Ogre with one weapon and three treads."""
    return ogre(kind={"mode": "ogre", "size": 5, "move": 6, "hull": 3}, weapons={weapon: 1})


@pytest.mark.parametrize(
    ("kind", "column", "figures"),
    [("ogre-mk-iii", 3, (45, 7, 100)), ("ogre-mk-v", 4, (60, 8, 150))],
)
def test_og_ogr_1_the_two_marks(kind, column, figures):
    design = ashore([ogre(kind=kind)], [])["Ogre"].design

    assert (design.hull, design.gait.size, design.points) == figures
    assert [fitting.name for fitting in design.fittings] == [
        name for name, row in PARTS.items() for _ in range(row[column])
    ]


@pytest.mark.parametrize("name", PARTS)
def test_og_ogr_1_each_weapons_figures(name):
    attack, reach, defence, *_ = PARTS[name]
    near = unit("Near", (22 + reach, 20), "infantry", squads=3 if attack > 1 else 1)
    foes = [near, unit("Far", (22, 20.01 + reach), "infantry"), hovercraft("Gun", (15, 20), 2)]
    board = ashore([ogre()], foes)

    with refused("OG-TURN-3"):
        shoot(board, [], "Ogre", f"{name} #1", "Far")
    given = only(shoot(board, [1], "Ogre", f"{name} #1", "Near"), "attacked")
    taken = only(shoot(board, [1], "Gun", "gun", "Ogre", f"{name} #2", half=2), "attacked")

    assert (given["strength"], taken["defence"]) == (attack, defence)


@pytest.mark.parametrize("order", [(None, "main battery"), ("main battery", None)])
def test_og_ogr_2_it_dies_when_weapons_and_treads_are_both_gone(order):
    board = ashore([hovercraft(name, HERE, 4) for name in "PQR"], [wreck("main-battery")])

    shoot(board, [6], "P", "gun", "Ogre", order[0])
    assert board["Ogre"].in_play
    with refused("OG-OGR-2"):
        shoot(board, [], "Q", "gun", "Ogre", order[0])
    events = shoot(board, [6], "R", "gun", "Ogre", order[1])

    assert (events[-1]["rule"], events[-1]["text"]) == ("OG-OGR-2", "Ogre is DESTROYED.")


def test_og_ogr_2_firing_its_last_part_is_the_end_of_it():
    board = ashore([wreck("ogre-missile")], [hovercraft("Foe", HERE, defence=3)])
    board["Ogre"].damage = 3

    events = shoot(board, [4], "Ogre", "Ogre missile", "Foe")

    assert lines(events)[1:] == ["Foe is DESTROYED.", "Ogre is DESTROYED."]


def test_og_ogr_2_so_is_firing_it_at_a_cruise_missile():
    launcher = hovercraft("Foe", (60, 20), weapons={"cruise-missile": 1})
    board = ashore([launcher], [wreck("ogre-missile")])
    board["Ogre"].damage = 3

    board.play(
        "cruise missiles 1", [1, 1], {"launch cruise missile": [[[5, 20]]], "intercept": [1]}
    )

    assert not board["Ogre"].in_play


@pytest.mark.parametrize("attack", [1, 6, 30])
@pytest.mark.parametrize(("die", "hits"), [(1, 0), (4, 0), (5, 1), (6, 1)])
def test_og_ogr_3_treads_are_attacked_at_evens(attack, die, hits):
    board = ashore([hovercraft("Gun", HERE, attack)], [ogre()])

    shoot(board, [die], "Gun", "gun", "Ogre")

    assert board["Ogre"].hull_left() == 60 - hits * attack


def test_og_ogr_3_only_squads_join_against_treads_and_three_at_most():
    groups = [unit(name, HERE, "infantry", squads=n) for name, n in (("P", 2), ("Q", 1), ("R", 2))]
    board = ashore([*groups, hovercraft("Gun", HERE, 1)], [ogre()])

    for pair in (("P", "R"), ("Q", "Gun")):
        with refused("OG-OGR-3"):
            board.fire([], board.attack("Ogre", *((name, "gun") for name in pair)))
    board.fire([5], board.attack("Ogre", ("P", "gun"), ("Q", "gun")))

    assert board["Ogre"].damage == 3


@pytest.mark.parametrize(
    ("kind", "treads", "speeds"),
    [
        ("ogre-mk-iii", 45, {31: 6, 30: 4, 16: 4, 15: 2, 1: 2, 0: 0}),
        ("ogre-mk-v", 60, {41: 6, 40: 4, 21: 4, 20: 2, 1: 2, 0: 0}),
    ],
)
def test_og_ogr_4_speed_goes_with_treads(kind, treads, speeds):
    def speed_with(left):
        board = ashore([hovercraft("Gun", HERE, treads - left)], [ogre(kind=kind)])
        shoot(board, [5], "Gun", "gun", "Ogre")
        return board["Ogre"].speed()

    assert {left: speed_with(left) for left in speeds} == speeds


def test_og_ogr_4_it_drops_in_the_middle_of_a_move():
    def ram_and_go_on(x):
        board = ashore([ogre(HERE)], [unit("Gun", (23, 20), "howitzer")])
        board["Ogre"].damage = 19
        board.move("Ogre", {"path": [[22, 20]], "then": "ram", "target": 2}, [(x, 20)])
        return board["Ogre"].x

    assert ram_and_go_on(24) == 24
    with refused("OG-OGR-4"):
        ram_and_go_on(24.1)


def test_og_ogr_5_a_rack_fires_one_a_turn_and_takes_one_with_it():
    racks = ogre(weapons={"missile-rack": 2}, magazine={"ogre-missile": 3})
    board = ashore([racks], [hovercraft("Foe", HERE, 4, defence=6)])

    assert odds_rolled(shoot(board, [1], "Ogre", "missile rack #1", "Foe")) == ["1-1"]
    with refused("OG-TURN-2"):
        shoot(board, [], "Ogre", "missile rack #1", "Foe")
    assert odds_rolled(shoot(board, [5], "Foe", "gun", "Ogre", "missile rack #1", 2)) == ["1-1"]
    shoot(board, [1], "Ogre", "missile rack #2", "Foe")
    next_turn(board)

    with refused("OG-OGR-5"):
        shoot(board, [], "Ogre", "missile rack #2", "Foe")
    assert board.battle.outcome().hundredths_lost == [600 + 300, 0]  # OG-VIC-1


@pytest.mark.parametrize(
    ("kind", "dice"), [("infantry", [5]), ("marines", [5]), ("command-post", [])]
)
def test_og_ogr_6_antipersonnel_harms_infantry_and_defence_0(kind, dice):
    board = ashore([ogre()], [unit("Foe", HERE, kind)])

    shoot(board, dice, "Ogre", "antipersonnel #1", "Foe")

    assert not board["Foe"].in_play


@pytest.mark.parametrize("kind", ["light-gev", "howitzer", "ogre-mk-iii", "laser-turret"])
def test_og_ogr_6_and_nothing_else(kind):
    board = ashore([ogre()], [unit("Foe", HERE, kind)])

    with refused("OG-OGR-6"):
        shoot(board, [], "Ogre", "antipersonnel #1", "Foe")


def test_og_ogr_6_one_attack_on_each_group_in_a_turn_with_any_number_of_guns():
    groups = [unit("P", HERE, "infantry", squads=3), unit("Q", (24, 20), "infantry")]
    board = ashore([ogre()], groups)
    six = [("Ogre", f"antipersonnel #{n}") for n in range(1, 7)]

    assert odds_rolled(board.fire([1], board.attack("P", *six))) == ["2-1"]
    with refused("OG-OGR-6"):
        shoot(board, [], "Ogre", "antipersonnel #7", "P")
    assert odds_rolled(shoot(board, [1], "Ogre", "antipersonnel #7", "Q")) == ["1-1"]
    assert odds_rolled(shoot(board, [1], "Ogre", "main battery #1", "P")) == ["1-1"]
    next_turn(board)
    assert odds_rolled(board.fire([1], board.attack("P", *six))) == ["2-1"]


def on_the_shore(kind):
    return arena([unit("Gun", (50.5, 20), kind)], [ogre((49, 20))], map=COAST)


@pytest.mark.parametrize(
    ("kind", "weapon"), [("howitzer", "gun"), ("ogre-mk-v", "Ogre missile #1")]
)
def test_og_wat_2_howitzers_and_ogre_missiles_reach_it_at_half_strength(kind, weapon):
    board = on_the_shore(kind)

    shoot(board, [5], "Gun", weapon, "Ogre")

    assert board["Ogre"].damage == 3


@pytest.mark.parametrize(
    ("kind", "weapon"),
    [
        *((kind, "gun") for kind in ("gev", "heavy-tank", "missile-tank", "infantry", "marines")),
        ("ogre-mk-v", "main battery #1"),
        ("ogre-mk-v", "secondary battery #1"),
        ("laser-tower", "tower laser"),
    ],
)
def test_og_wat_2_no_other_land_weapon_does(kind, weapon):
    with refused("OG-WAT-2"):
        shoot(on_the_shore(kind), [], "Gun", weapon, "Ogre")


def test_og_wat_1_a_submerged_ogre_cannot_reply():
    board = arena([ogre((49, 20))], [unit("Gun", (50.5, 20), "howitzer")], map=COAST)

    with refused("OG-WAT-1"):
        shoot(board, [], "Ogre", "Ogre missile #1", "Gun")
