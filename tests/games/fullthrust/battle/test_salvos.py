"""Fleet Book salvo missiles, from the magazine to the damage."""

import pytest

from tests.table import (
    CENTRE,
    FORWARD,
    Table,
    allot,
    design,
    duel,
    of_kind,
    only,
    part,
    refused,
    ship,
    target,
    towards,
)

LAUNCHER = part("salvo-launcher", arcs=FORWARD)
RACK = part("salvo-rack", arcs=FORWARD)
MARK = towards(0, 20)


def place(table, at=MARK, load=0):
    """Fire every launcher that can at one point."""
    return table.play("place salvos", answers={"place salvo": lambda _: [load, *at]})


def salvos_each_turn(table, turns):
    fired = []
    for _ in range(turns):
        fired.append(len(place(table)))
        table.play("end")
    return fired


def on_target(*defences, racks=1, **keys):
    table = duel([RACK] * racks, target(20, *defences, **keys))
    place(table)
    table.play("find targets")
    return table


@pytest.mark.parametrize(
    ("systems", "fired"),
    [
        pytest.param([LAUNCHER, part("magazine", salvos=2)], [1, 1, 0], id="launcher"),
        pytest.param([LAUNCHER, LAUNCHER, part("magazine", salvos=3)], [2, 1, 0], id="shared"),
        pytest.param([RACK], [1, 0, 0], id="rack"),
    ],
)
def test_ft_sm_1_a_launcher_fires_one_salvo_a_turn_while_loads_last(systems, fired):
    table = duel(systems, target(50))

    assert salvos_each_turn(table, 3) == fired
    assert {salvo.strength for salvo in table.battle.incoming} == {6}


def test_ft_sm_1_a_launcher_draws_on_its_own_magazine_only():
    systems = [
        LAUNCHER | {"magazine": "fore"},
        part("magazine", name="aft", salvos=5),
        part("magazine", name="fore", salvos=1),
    ]

    assert salvos_each_turn(duel(systems, target(50)), 2) == [1, 0]


def test_ft_sm_1_a_launcher_without_a_magazine_is_illegal():
    [problem] = design(LAUNCHER).bill.problems

    assert "FT-SM-1" in problem


def test_ft_sm_1_a_load_that_is_not_aboard_is_refused():
    table = duel([LAUNCHER, part("magazine", loads={"SM1": 1, "FB-ER": 0})], target(50))

    with refused("FT-SM-1"):
        place(table, load=1)


def test_ft_sm_1_a_lost_magazine_loses_its_loads():
    missile_ship = target(20, LAUNCHER, part("magazine", salvos=3), part("fire-control"), hull=4)
    table = duel([part("beam", class_=2)], missile_ship)

    table.fire([4, 1, 6, 1])

    assert sum(table.system("Target", "magazine").stock) == 0
    assert place(table, at=CENTRE) == []


@pytest.mark.parametrize(("load", "reach_mu"), [("SM1", 24), ("FB-ER", 36)])
def test_ft_sm_2_a_marker_goes_no_farther_than_its_load_flies(load, reach_mu):
    table = duel([RACK | {"load": load}], target(50))

    with refused("FT-SM-2"):
        place(table, at=towards(45, reach_mu + 0.01))

    placed = only(place(table, at=towards(45, reach_mu)), "salvo-placed")
    assert (placed["x"], placed["y"]) == towards(45, reach_mu)


@pytest.mark.parametrize(
    ("arcs", "inside", "outside"), [(FORWARD, 89, 91), (["AS", "A", "AP"], 149, 151)]
)
def test_ft_sm_2_a_marker_goes_in_the_launcher_s_arcs_but_not_astern(arcs, inside, outside):
    table = duel([part("salvo-rack", arcs=arcs)], target(50))

    with refused("FT-SM-2"):
        place(table, at=towards(outside, 10))

    assert len(place(table, at=towards(inside, 10))) == 1


def test_ft_sm_2_a_launcher_may_hold_its_fire():
    table = duel([RACK], target(20))

    assert table.play("place salvos", answers={"place salvo": [None]}) == []
    assert table.system("Shooter", "salvo rack").works()


def test_ft_sm_2_launching_needs_a_working_fire_control():
    table = duel([RACK], target(20))
    table.knock_out("Shooter", "fire control")

    assert place(table) == []


def test_ft_sm_2_one_fire_control_serves_every_launch_and_is_then_free():
    table = duel([RACK, RACK, part("beam", class_=1)], target(20), target(6, name="Other"))

    assert len(place(table)) == 2

    table.fire([4], allot({"control": "Other", "beam": "Other"}))
    assert table["Other"].damage == 1


@pytest.mark.parametrize(
    ("first_mu", "second_mu", "found"),
    [(2, 3, "First"), (3, 2, "Second"), (6, 7, "First"), (6.01, 7, None)],
)
def test_ft_sm_3_a_salvo_attacks_the_closest_enemy_within_6_mu(first_mu, second_mu, found):
    enemies = target(20 + first_mu, name="First"), target(20 - second_mu, name="Second")
    table = duel([RACK], *enemies)
    place(table)

    assert only(table.play("find targets"), "salvo-sought")["target"] == found
    assert [salvo.target.name for salvo in table.battle.incoming] == ([found] if found else [])


def test_ft_sm_3_it_ignores_friends_and_takes_any_side_s_ship():
    shooter = ship("Shooter", CENTRE, RACK, part("fire-control"))
    table = Table([shooter, ship("Friend", MARK)], [target(25)], [target(16, name="Third")])
    place(table)

    assert only(table.play("find targets"), "salvo-sought")["target"] == "Third"


def test_ft_sm_3_it_looks_after_ships_have_moved():
    table = duel([RACK], target(20, name="Leaving", velocity=7), target(30, velocity=7))
    place(table)
    table.play("movement")

    assert only(table.play("find targets"), "salvo-sought")["target"] == "Target"


@pytest.mark.parametrize(
    ("dice", "found"), [([5, 2], "First"), ([2, 5], "Second"), ([3, 3, 1, 2], "Second")]
)
def test_ft_sm_3_dice_break_a_tie(dice, found):
    table = duel([RACK], target(23, name="First"), target(17, name="Second"))
    place(table)

    sought = only(table.play("find targets", dice), "salvo-sought")

    assert (sought["target"], sought["dice"]) == (found, dice)


@pytest.mark.parametrize(
    ("lock_on", "kills", "hits"), [(6, 1, 5), (5, 2, 3), (2, 1, 1), (3, 3, 0), (1, 4, 0)]
)
def test_ft_sm_4_hits_are_the_lock_on_die_less_the_kills(lock_on, kills, hits):
    table = on_target(part("scattergun"))
    table.defend([kills])

    events = table.play("missile attacks", [lock_on] + [1] * hits)

    assert only(events, "locked-on")["hits"] == table["Target"].damage == hits


def test_ft_sm_5_the_worked_example():
    table = on_target(part("pds"), armour=4)
    table.defend([4])

    events = table.play("missile attacks", [5, 3, 1, 3, 6])

    assert "[3 1 3 6] = 13 DP" in only(events, "missiles-hit")["text"]
    assert (table["Target"].armour, table["Target"].damage) == (0, 9)


def test_ft_sm_5_screens_do_nothing_and_armour_takes_half_of_the_total():
    table = on_target(part("screen", level=2), armour=20)

    table.play("missile attacks", [3, 3, 3, 3])

    assert (table["Target"].armour, table["Target"].damage) == (20 - 5, 4)


def test_ft_sm_5_and_ft_thr_1_each_salvo_is_one_attack():
    table = on_target(racks=2, hull=8)

    events = table.play("missile attacks", [2, 2, 2, 1, 2])

    checks = [(check["cause"], check["fails_on"]) for check in of_kind(events, "threshold-check")]
    assert checks == [("rows 1-2", 4), ("row 3", 4)]
