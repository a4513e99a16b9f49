"""Short groups, aces and turkeys."""

import pytest

from firecon.games.fullthrust.battle.fighters.sorties import MOVE_GROUP
from tests.games.fullthrust.battle.flights import (
    FAR,
    FAR_OPPOSITE,
    attack_first,
    group,
    lines,
    pick,
)
from tests.table import CENTRE, Table, choose, design, of_kind, only, part, ship, target

WITH_GROUP = {"ace's shot": [0], "ace's duel": [0, 0]}
CONTROL = part("fire-control")


def carrier(name, at, pilots, **keys):
    return ship(name, at, part("fighter-bay", pilots=pilots, **keys))


def raid(pilots, *systems, fighters=4, morale=False, **keys):
    ark = carrier("Ark", FAR, pilots)
    table = Table([ark], [target(3, *systems, **keys)], fighter_morale=morale)
    flight = group(table, "Ark", CENTRE, fighters)
    attack_first(table)
    return table, flight


def strike(table, dice, answers=WITH_GROUP):
    return table.play("missile attacks", dice, answers)


def dogfight(ours, theirs):
    table = Table([carrier("Ark", FAR, ours)], [carrier("Foe", FAR_OPPOSITE, theirs)])
    return table, group(table, "Ark", CENTRE, 3), group(table, "Foe", CENTRE, 3)


@pytest.mark.parametrize(
    ("keys", "npv", "cpv"),
    [({}, 18, 48), ({"fighters": 4}, 12, 32), ({"fighters": 0}, 0, 0), ({"pilots": "Ace"}, 18, 48)],
)
def test_ft_ftr_1_a_group_is_paid_for_by_the_fighter(keys, npv, cpv):
    bill = design(part("fighter-bay", **keys)).bill

    assert (bill.fighter_points, bill.fighter_cpv, bill.problems) == (npv, cpv, ())


def test_ft_ftr_1_a_bay_holds_no_more_than_six():
    assert design(part("fighter-bay", fighters=7)).bill.problems == (
        "a bay holds at most 6 fighters, not 7 (FT-FTR-1).",
    )


def test_ft_ftr_1_a_group_of_four_launches_four():
    table = Table([carrier("Ark", CENTRE, "ace", fighters=4)], [target(50)])
    table.play("initiative", [6, 1])

    launch = table.play("fighters", answers={MOVE_GROUP: pick("escort Ark")})

    assert "Ark's group 1 (4 fighters, with an ace) launches" in lines(launch)[0]


@pytest.mark.parametrize(("pilots", "dice"), [("standard", 4), ("ace", 5), ("turkey", 4)])
def test_fx_ftr_9_an_ace_adds_a_die_against_a_ship(pilots, dice):
    table, _ = raid(pilots, CONTROL)
    strike(table, [4] * dice)

    assert table["Target"].damage == dice


def test_fx_ftr_9_the_ace_is_the_last_to_die():
    table, flight = raid("ace", part("pds"))
    table.defend([6, 4])
    strike(table, [4, 4])

    assert (flight.left(), table["Target"].damage) == (1, 2)


@pytest.mark.parametrize(("face", "hull", "wrecked"), [(4, 0, 0), (5, 1, 0), (6, 1, 1)])
def test_fx_ftr_9_an_ace_may_leave_the_volley_for_one_needle_shot(face, hull, wrecked):
    table, _ = raid("ace", CONTROL, armour=9)

    strike(table, [4, 4, 4, face], {"ace's shot": choose("needle shot at fire control")})

    assert (table["Target"].armour, table["Target"].damage) == (6, hull)
    assert table.system("Target", "fire control").wrecked == wrecked


@pytest.mark.parametrize(
    ("systems", "needles"), [([part("pds", 2)], 0), ([CONTROL, part("beam", 6, class_=2)], 1)]
)
def test_the_captains_ace_takes_a_needle_shot_only_at_what_is_worth_it(systems, needles):
    table, _ = raid("ace", *systems)

    shots = of_kind(strike(table, 1, {}), "ace-fired")

    assert [shot["system"] for shot in shots] == ["fire control"] * needles


def test_fx_ftr_9_in_a_dogfight_an_ace_adds_a_die_and_turkeys_take_one_off_each():
    table, ours, theirs = dogfight("ace", "turkey")

    # Their 4 misses, their 5 kills one, and their 6 kills one and earns a plain reroll.
    table.play("dogfights", [1, 1, 1, 4, 4, 5, 6, 1])

    assert (ours.left(), theirs.left(), ours.has_ace()) == (1, 2, True)


@pytest.mark.parametrize(("face", "killed"), [(3, False), (4, True), (6, True)])
def test_fx_ftr_9_an_ace_may_fire_one_die_at_an_enemy_ace(face, killed):
    table, _, theirs = dogfight("ace", "ace")

    table.play("dogfights", [1, 1, face, 1, 1, 1, 1], {"ace's duel": [1, 0]})

    assert (theirs.left(), theirs.has_ace()) == (3 - killed, not killed)
    assert table.battle.clone().incoming[1].has_ace() == (not killed)


@pytest.mark.parametrize(
    ("pilots", "fighters", "face", "dice"),
    [
        ("ace", 4, 5, 5),
        ("ace", 4, 6, 0),
        ("turkey", 4, 3, 4),
        ("turkey", 4, 4, 0),
        ("turkey", 6, 5, 6),
        ("turkey", 6, 6, 0),
    ],
)
def test_fx_ftr_9_pilots_shift_the_morale_die(pilots, fighters, face, dice):
    table, _ = raid(pilots, fighters=fighters, morale=True)
    strike(table, [face] + [4] * dice)

    assert table["Target"].damage == dice


@pytest.mark.parametrize(("faces", "endurance"), [([6, 6], 0), ([6, 1, 6], 5)])
def test_fx_ftr_9_turkeys_give_up_after_two_failures_running(faces, endurance):
    table, flight = raid("turkey", morale=True)
    for face in faces:
        attack_first(table)
        strike(table, [face] + [1] * 4 * (face == 1))

    assert flight.endurance == endurance


@pytest.mark.parametrize(("dice", "first"), [([2, 3], 0), ([1, 4], 1), ([1, 3, 6, 6], 0)])
def test_fx_ftr_9_aces_and_turkeys_in_flight_shift_the_initiative(dice, first):
    table, _, _ = dogfight("ace", "turkey")

    told = table.play("initiative", dice)

    assert table.battle.initiative[0] == first
    assert told[0]["text"].startswith(f"Initiative: A [{dice[0]}] +1 for its pilots, B")


def test_fx_ftr_9_an_ace_who_is_aboard_does_not():
    table = Table([carrier("Ark", FAR, "ace")], [target(50)])

    assert (
        only(table.play("initiative", [3, 4]), "initiative")["text"] == "Initiative: A [3], B [4]."
    )
