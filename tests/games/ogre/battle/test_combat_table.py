"""The combat table, combined fire, spillover and disabling."""

import pytest

from tests.games.ogre.board import unit
from tests.games.ogre.gunnery import (
    COLUMNS,
    HERE,
    PRINTED,
    THERE,
    arena,
    ashore,
    hovercraft,
    lines,
    next_turn,
    odds_rolled,
    printed,
    ship,
    shoot,
    state,
    submarine,
)
from tests.table import of_kind, only, refused

BESIDE = (22, 21)  # exactly 1" from THERE


def duel(attack, defence, *others):
    return arena([hovercraft("Gun", HERE, attack)], [hovercraft("Foe", THERE, 2, defence), *others])


def fire(board, *dice):
    return shoot(board, dice, "Gun", "gun", "Foe")


@pytest.mark.parametrize(("odds", "attack"), list(zip(COLUMNS, (1, 2, 4, 6, 8), strict=True)))
@pytest.mark.parametrize("die", PRINTED)
def test_og_crt_1_every_cell(odds, attack, die):
    board = duel(attack, 2)

    assert odds_rolled(fire(board, die)) == [odds]
    assert state(board["Foe"]) == printed(odds, die)


@pytest.mark.parametrize(
    ("attack", "odds"),
    [(3, "1-2"), (5, "1-2"), (6, "1-1"), (11, "1-1"), (12, "2-1"), (23, "3-1"), (29, "4-1")],
)
def test_og_crt_2_odds_round_down(attack, odds):
    assert odds_rolled(fire(duel(attack, 6), 1)) == [odds]


@pytest.mark.parametrize(
    ("attack", "defence", "result"), [(2, 5, "NE"), (10, 2, "X"), (100, 1, "X"), (1, 0, "X")]
)
def test_og_crt_2_beyond_the_table_no_die_is_rolled(attack, defence, result):
    board = duel(attack, defence)

    fire(board)

    assert state(board["Foe"]) == result


def test_og_crt_2_a_halved_strength_keeps_its_fraction():
    board = duel(3, 0, hovercraft("Near", BESIDE, defence=3))

    assert odds_rolled(fire(board, 1)) == ["X", "1-2"]  # 1.5 against 3


def test_og_crt_3_a_second_d_destroys_a_vehicle():
    board = arena(
        [hovercraft("One", HERE, 2), hovercraft("Two", (20, 22), 2)], [hovercraft("Foe", THERE)]
    )

    events = board.fire([3, 4], *(board.attack("Foe", (name, "gun")) for name in ("One", "Two")))

    assert lines(of_kind(events, "harmed")) == [
        "Foe is disabled.",
        "Foe is DESTROYED, on a second D.",
    ]
    assert state(board["Foe"]) == "X"


def test_og_crt_3_a_d_destroys_a_vehicle_that_terrain_disabled():
    board = duel(2, 2)
    board["Foe"].bogged = True

    fire(board, 3)

    assert state(board["Foe"]) == "X"


@pytest.mark.parametrize(
    ("squads", "die", "left"), [(3, 1, 3), (3, 3, 2), (3, 5, 0), (2, 4, 1), (1, 3, 0)]
)
def test_og_crt_3_a_d_takes_a_squad_and_an_x_the_group(squads, die, left):
    foe = unit("Foe", THERE, "infantry", squads=squads)
    board = ashore([hovercraft("Gun", HERE, squads)], [foe])

    fire(board, die)

    assert board["Foe"].squads * board["Foe"].in_play == left
    assert not board["Foe"].is_disabled()


@pytest.mark.parametrize("part", [None, "main battery"])
def test_og_crt_3_an_ogre_ignores_a_d(part):
    board = ashore([hovercraft("Gun", HERE, 4)], [unit("Ogre", THERE, "ogre-mk-iii")])
    before = board["Ogre"].to_json()

    events = shoot(board, [4], "Gun", "gun", "Ogre", part)

    assert only(events, "attacked")["text"].endswith("1-1 [4] = D, which it ignores.")
    assert board["Ogre"].to_json() == before


def test_og_crt_4_xx_is_an_x_to_a_gun():
    assert only(fire(duel(4, 2), 6), "attacked")["result"] == "X"


def test_og_crt_4_xx_doubles_only_a_torpedo_on_a_hull():
    board = arena([ship(weapons="torpedo")], [ship("Foe", THERE)])
    charged = arena(
        [ship(weapons="heavy-naval-gun")],
        [ship("Foe", THERE)],
        options={"tables.combat.1-1": ["XX"] * 6},
    )

    shoot(board, [6], "Ship", "torpedo", "Foe")
    shoot(charged, [6], "Ship", "heavy naval gun", "Foe")

    assert (board["Foe"].damage, charged["Foe"].damage) == (12, 6)


def test_og_turn_2_a_weapon_fires_once_a_turn():
    board = duel(1, 2)
    attack = board.attack("Foe", ("Gun", "gun"))

    with refused("OG-TURN-2"):
        board.fire([1], attack, attack)
    next_turn(board)

    assert odds_rolled(fire(board, 1)) == ["1-2"]


def test_og_turn_2_a_weapon_cannot_join_itself():
    board = duel(1, 2)

    with refused("OG-TURN-2"):
        board.fire([], board.attack("Foe", ("Gun", "gun"), ("Gun", "gun")))


def test_og_turn_2_guns_fire_over_land_and_swamp():
    island = [[(23, 10), (27, 10), (27, 30), (23, 30)]]
    board = arena(
        [hovercraft("Gun", HERE, 2)],
        [hovercraft("Foe", (30, 20))],
        map={"land": island, "swamp": island},
    )

    assert odds_rolled(fire(board, 1)) == ["1-1"]


def test_og_cmb_1_units_add_their_strengths_for_one_roll():
    guns = ship(weapons={"light-naval-gun": 2})
    board = arena([guns, hovercraft("Gun", (22, 23), 1)], [hovercraft("Foe", THERE, defence=3)])
    weapons = [("Ship", "light naval gun #1"), ("Gun", "gun"), ("Ship", "light naval gun #2")]

    events = board.fire([3], board.attack("Foe", *weapons))

    assert lines(events) == [
        "Ship's 2 x light naval gun (2.0\") + Gun's gun (3.0\") on Foe: "
        "strength 9 against 3, 3-1 [3] = X.",
        "Foe is DESTROYED.",
    ]


def test_og_cmb_1_each_weapon_is_halved_or_not_by_itself():
    board = arena([ship(weapons={"torpedo": 1, "light-naval-gun": 1})], [hovercraft("Foe", THERE)])

    events = board.fire([1], board.attack("Foe", ("Ship", "torpedo"), ("Ship", "light naval gun")))

    assert "strength 10 cut to 7 against 2, 3-1" in only(events, "attacked")["text"]


def test_og_cmb_1_every_weapon_that_joins_must_be_in_range():
    board = arena(
        [hovercraft("Gun", HERE, 2), hovercraft("Far", (32.01, 20), 2)], [hovercraft("Foe", THERE)]
    )

    with refused("OG-TURN-3"):
        board.fire([], board.attack("Foe", ("Gun", "gun"), ("Far", "gun")))


@pytest.mark.parametrize(("die", "result"), [(2, "NE"), (3, "NE"), (4, "NE"), (5, "D"), (6, "D")])
def test_og_cmb_2_spillover_is_at_half_strength_and_a_step_lower(die, result):
    board = duel(4, 2, hovercraft("Near", BESIDE), hovercraft("Clear", (22, 18.99)))

    assert odds_rolled(fire(board, 1, die)) == ["2-1", "1-1"]
    assert (state(board["Near"]), state(board["Clear"])) == (result, "NE")


def test_og_cmb_2_the_log_shows_the_step_down():
    events = fire(duel(4, 2, hovercraft("Near", BESIDE)), 1, 5)

    assert (events[1]["rule"], events[1]["text"]) == (
        "OG-CMB-2",
        "Spillover on Near: strength 2 against 2, 1-1 [5] = X, read as D.",
    )


def test_og_cmb_2_it_reaches_friends_but_not_the_unit_that_fires():
    board = arena(
        [hovercraft("Gun", (21.5, 20), 4), hovercraft("Friend", BESIDE)], [hovercraft("Foe", THERE)]
    )

    fire(board, 1, 6)

    assert (state(board["Gun"]), state(board["Friend"])) == ("NE", "D")


def test_og_cmb_2_it_takes_one_squad_at_most():
    troops = unit("Troops", BESIDE, "infantry", squads=3)
    board = ashore([hovercraft("Gun", HERE, 6)], [hovercraft("Foe", THERE), troops])

    fire(board, 1, 6)

    assert (board["Troops"].squads, board["Troops"].in_play) == (2, True)


def test_og_cmb_2_ogres_buildings_and_ships_are_immune():
    land = [unit("Ogre", BESIDE, "ogre-mk-iii"), unit("Laser", BESIDE, "laser-tower")]
    on_land = ashore([hovercraft("Gun", HERE, 8)], [hovercraft("Foe", THERE), *land])
    at_sea = duel(8, 2, ship("Hull", BESIDE), submarine(at=BESIDE))

    assert odds_rolled(fire(on_land, 1)) == odds_rolled(fire(at_sea, 1)) == ["4-1"]


def test_og_cmb_2_a_laser_causes_none():
    board = ashore(
        [unit("Laser", HERE, "laser-turret")],
        [hovercraft("Foe", THERE), hovercraft("Near", BESIDE)],
    )

    assert odds_rolled(shoot(board, [1], "Laser", "laser", "Foe")) == ["1-1"]


def test_og_cmb_2_a_weapon_spills_only_on_what_it_could_attack():
    foes = [unit("Troops", THERE, "infantry"), hovercraft("Near", BESIDE, defence=1)]
    board = ashore([unit("Ogre", HERE, "ogre-mk-iii")], foes)

    assert odds_rolled(shoot(board, [1], "Ogre", "antipersonnel #1", "Troops")) == ["1-1"]


def test_og_dis_1_a_disabled_unit_misses_one_turn():
    board = duel(2, 2, hovercraft("Other", (20, 25), 1))
    reply = board.attack("Gun", ("Foe", "gun"))
    fire(board, 3)

    board.play("recovery 2")
    with refused("OG-DIS-1"):
        board.fire([], reply, half=2)
    board.move("Foe", [(25, 20)], step="movement 2")
    assert board["Foe"].x == 22

    board.battle.turn += 1
    assert lines(board.play("recovery 2")) == ["Foe recovers."]
    board.move("Foe", [(25, 20)], step="movement 2")
    assert board["Foe"].x == 25
    assert odds_rolled(board.fire([1], reply, half=2)) == ["1-1"]


def test_og_dis_1_its_defence_is_unchanged():
    board = duel(4, 2)
    board["Foe"].disabled = 2

    assert odds_rolled(fire(board, 1)) == ["2-1"]
