"""The turn: its steps, initiative, and the order in which ships fire."""

import pytest

from tests.table import (
    CENTRE,
    FORWARD,
    Table,
    all_on_first,
    allot,
    choose,
    duel,
    of_kind,
    only,
    part,
    ship,
    target,
)

BEAM = part("beam", class_=1)
GUNS = (BEAM, part("fire-control"))
RACK = (part("salvo-rack", arcs=FORWARD), part("fire-control"))


def two_a_side(*systems):
    return Table(
        [ship("A1", (100, 100), *systems), ship("A2", (101, 100), *systems)],
        [ship("B1", (100, 108), *systems, course=6), ship("B2", (101, 108), *systems, course=6)],
    )


def test_ft_seq_1_the_steps_come_in_the_book_s_order():
    table = duel([], target(10))

    assert [step.name for step in table.battle.steps] == [
        "begin",
        "orders",
        "initiative",
        "place salvos",
        "movement",
        "find targets",
        "point defence",
        "missile attacks",
        "fire",
        "damage control",
        "end",
    ]


def test_ft_seq_1_an_order_is_known_only_to_its_own_side():
    table = Table([ship("Alpha", CENTRE, thrust=4)], [target(50)])

    events = table.play("orders", answers={"order": ["P1,+2", None]})

    assert [event["seen_by"] for event in events] == [0, 1]
    assert table.battle.view(0).order_of(table["Alpha"]).written() == "P1,+2"
    assert table.battle.view(1).order_of(table["Alpha"]) is None


@pytest.mark.parametrize(
    ("dice", "ranking"),
    [
        ([5, 2], [0, 1]),
        ([2, 5], [1, 0]),
        ([3, 3, 6, 6, 1, 2], [1, 0]),
        ([2, 6, 4], [1, 2, 0]),
        ([5, 1, 5, 2, 3], [2, 0, 1]),
    ],
    ids=["first wins", "second wins", "ties roll again", "three sides", "only the tied reroll"],
)
def test_ft_seq_1_the_highest_die_wins_the_initiative(dice, ranking):
    table = Table(*([ship(f"Ship {side}", (10 * side, 0))] for side in ranking))

    events = table.play("initiative", dice)

    assert table.battle.initiative == ranking
    assert [face for event in events for face in event["dice"]] == dice


@pytest.mark.parametrize(
    ("initiative", "order"),
    [([6, 1], ["B1", "A1", "B2", "A2"]), ([1, 6], ["A1", "B1", "A2", "B2"])],
)
def test_ft_seq_1_salvos_are_placed_ship_by_ship_loser_first(initiative, order):
    table = two_a_side(*RACK)
    table.play("initiative", initiative)

    events = table.play("place salvos", answers={"place salvo": [[0, 100, 104]] * 4})

    assert [event["ship"] for event in events] == order


@pytest.mark.parametrize(
    ("initiative", "picks", "order"),
    [
        ([6, 1], ["A2", "B1"], ["A2", "B1", "A1", "B2"]),
        ([1, 6], ["B2", "A1"], ["B2", "A1", "B1", "A2"]),
    ],
)
def test_ft_seq_2_sides_fire_one_chosen_ship_at_a_time_winner_first(initiative, picks, order):
    table = two_a_side(*GUNS)
    table.play("initiative", initiative)

    events = table.play("fire", [1] * 4, {"activate": choose(*picks), "fire": all_on_first})

    assert [shot["ship"] for shot in of_kind(events, "shot")] == order


def test_ft_seq_2_a_ship_that_holds_a_weapon_back_gets_no_second_activation():
    table = duel([part("beam", 2, class_=1)], target(6))

    events = table.fire([4], allot({"fire control": "Target", "beam #1": "Target"}))

    assert only(events, "shot")["weapon"] == "class 1 beam #1"
    assert len(table.asked) == 1


def test_ft_seq_2_shots_declared_at_a_ship_that_dies_are_wasted():
    weapons = [BEAM, part("submunition-pack", arcs=["F"])]
    table = duel(weapons, target(6, hull=1), target(7, name="Other"))

    table.fire([4])

    assert table["Target"].fate == "destroyed"
    assert table["Other"].damage == 0
    assert table.system("Shooter", "submunition pack").spent


def test_ft_seq_2_a_ship_can_die_unfired():
    table = duel([BEAM], target(6, *GUNS, hull=1))

    events = table.fire([4])

    assert only(events, "shot")["ship"] == "Shooter"
    assert table["Target"].fate == "destroyed"


def test_ft_seq_2_a_weapon_lost_in_a_check_does_not_fire_back():
    table = duel([BEAM], target(6, *GUNS, hull=4))

    events = table.fire([4, 6, 1])

    assert only(events, "shot")["ship"] == "Shooter"
    assert not table.system("Target", "class 1 beam").works()


def test_ft_seq_3_a_weapon_fires_once_a_turn():
    table = duel([BEAM], target(6))
    table.fire([4])

    assert table.fire() == []

    table.play("end")
    table.fire([4])
    assert table["Target"].damage == 2


def test_ft_seq_3_point_defence_uses_up_a_weapon_s_shot():
    table = duel(RACK[:1], target(10, part("beam", 2, class_=1), part("fire-control")))
    table.play("place salvos", answers={"place salvo": [[0, 100, 110]]})
    table.play("find targets")
    table.defend([1], allot({"beam #1": "salvo"}))

    events = table.fire([1])

    assert only(events, "shot")["weapon"] == "class 1 beam #2"
