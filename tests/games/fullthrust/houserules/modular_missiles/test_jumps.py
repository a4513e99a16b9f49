"""MM-5: FTL warheads."""

import pytest

from tests.games.fullthrust.houserules.modular_missiles.firing_range import (
    closing,
    firing_range,
    fly,
    in_flight,
    missile,
    seek,
    told_to,
    topics,
)
from tests.table import of_kind, only, part, refused, ship, target

# A scatter of 2 MU on course 6.
SCATTER = [2, 6, 1]


def plan(table, x=100, y=152, turn=3, course=9):
    def answer(decision):
        return [decision.option_names().index(f"turn {turn}, course {course}"), x, y]

    return table.play("plan arrivals", (), {"plan arrival": answer})


def arrive(table, dice=SCATTER, turn=3):
    table.battle.turn = turn
    return table.play("missiles arrive", dice)


def planned(*warheads, enemy=None, **more):
    """After its scatter it is at (100, 150)."""
    table = firing_range([missile(*warheads)], enemy or target(90), **more)
    plan(table)
    return table


def test_mm_5_it_arrives_on_its_turn_with_a_scatter_and_all_its_fuel():
    table = planned("normal", "ftl")

    assert [arrive(table, [], turn) for turn in (1, 2, 4)] == [[], [], []]
    arrive(table)
    (arrival,) = in_flight(table)
    assert (arrival.x, arrival.y, arrival.course, arrival.turns_left) == (100, 150, 9, 3)
    assert table["Archer"].missiles == []


def test_mm_5_after_arriving_it_attacks_and_has_no_jump_left():
    table = planned("normal", "ftl", enemy=ship("Target", (80, 150)))
    arrive(table)
    table.battle = table.battle.clone()
    fly(table)
    seek(table)

    assert in_flight(table)[0].raw_damage() == pytest.approx(7)
    assert of_kind(table.play("missile attacks", [2, 3]), "jumped-out") == []
    assert table["Target"].damage == 5


def test_mm_5_a_second_ftl_warhead_can_jump_out_again():
    table = planned("ftl", "ftl", enemy=ship("Target", (80, 150)))
    arrive(table)
    fly(table)
    seek(table)
    table.play("missile attacks", [5, 1, 1])

    assert table["Target"].damage == 2


def test_mm_5_arriving_within_6_mu_does_2d6_past_armour_to_friend_and_foe():
    ships = {"enemy": target(56, armour=9), "friends": [ship("Friend", (104, 150))]}
    table = planned("normal", "ftl", **ships)

    events = arrive(table, [*SCATTER, 1, 2, 3, 4])

    assert [table[name].damage for name in ("Friend", "Target")] == [3, 7]
    assert "beside a ship" in only(events, "discarded")["text"]
    assert in_flight(table) == []


def test_mm_5_one_that_arrives_clear_with_nothing_left_is_removed():
    table = planned("ftl", enemy=target(56.1))

    assert "no warhead left" in only(arrive(table), "discarded")["text"]
    assert in_flight(table) == []


def test_mm_5_it_arrives_even_if_its_ship_is_lost():
    table = planned("normal", "ftl")
    table["Archer"].leave_play("destroyed")
    arrive(table)

    assert len(in_flight(table)) == 1


def test_mm_5_the_enemy_learns_nothing_of_when_or_where():
    table = planned("normal", "ftl")

    assert (told_to(1, table.log), table.battle.view(1).incoming()) == ([], [])
    assert "turn 3, at (100.00, 152.00), course 9" in told_to(0, table.log)[0]


@pytest.mark.parametrize("answer", [[-1, 100, 100], [120, 100, 100], [0, 100, 201]])
def test_mm_5_it_must_arrive_on_the_table_during_the_battle(answer):
    table = firing_range([missile("ftl")], target(90))

    with refused("MM-5"):
        table.play("plan arrivals", (), {"plan arrival": [answer]})


def test_mm_5_first_arrival_sets_the_earliest_turn():
    table = firing_range(
        [missile("ftl")], target(90), options={"modular-missiles.first_arrival": 5}
    )
    plan(table, turn=12)

    assert table.asked[0].option_names()[0] == "turn 5, course 1"


@pytest.mark.parametrize(
    ("warhead", "turns", "now"), [("normal", 12, 1), ("ftl", 2, 1), ("ftl", 12, 2)]
)
def test_mm_5_only_an_ftl_missile_with_time_to_arrive_is_planned_and_only_at_the_start(
    warhead, turns, now
):
    table = firing_range([missile(warhead, fuel=2)], target(90), turns=turns)
    table.battle.turn = now
    plan(table)

    assert topics(table) == []


@pytest.mark.parametrize(
    ("dice", "damage"), [([1], 0), ([2], 0), ([4], 0), ([5, 3, 4], 7), ([6, 1, 1], 2)]
)
def test_mm_5_jumping_out_beside_a_ship_does_2d6_past_armour_on_a_5_or_6(dice, damage):
    table = closing([missile("ftl")], target(20, armour=9))
    table.play("missile attacks", dice)

    assert (table["Target"].damage, table["Target"].armour) == (damage, 9)
    assert in_flight(table) == []


def test_mm_5_the_other_warheads_strike_first_and_the_blast_takes_all_that_is_near():
    friends = [ship("Friend", (104, 118)), ship("Far", (106.1, 118))]
    table = closing([missile("normal", "ftl")], target(20), friends=friends)
    table.play("missile attacks", [1, 1, 5, 2, 2, 3, 3])

    assert [table[name].damage for name in ("Target", "Friend", "Far")] == [2 + 6, 4, 0]


@pytest.mark.parametrize(("dice", "damage"), [([1, 5, 1, 2], 3), ([2], 0), ([1, 1], 0)])
def test_mm_5_a_second_warhead_tries_only_if_the_first_fails_to_jump(dice, damage):
    table = closing([missile("ftl", "ftl")], target(20))
    table.play("missile attacks", dice)

    assert table["Target"].damage == damage


def test_mm_5_one_that_is_shot_down_makes_no_jump():
    table = closing([missile("ftl")], target(20, part("pds")))
    table.defend([6])

    assert table.play("missile attacks") == []
