"""Launching, moving, landing and rearming fighters."""

import math

import pytest

from tests.games.fullthrust.battle.flights import (
    FAR,
    FAR_OPPOSITE,
    carrier,
    group,
    lines,
    order,
    pick,
    stay,
    where,
)
from tests.table import CENTRE, Table, of_kind, only, part, refused, ship


def alone(bays=1, **keys):
    return Table([carrier("Ark", CENTRE, bays=bays, **keys)], [ship("Foe", FAR)])


def move(table, answer, dice=()):
    return table.play("fighters", dice, {"move fighters": answer})


def move_again(table, answer):
    return table.play("second move", answers={"second move": answer})


def launch_all(table):
    """Return how many groups launch."""
    return len(move(table, lambda decision: [0, *CENTRE] if decision.launching else None))


def land_all(decision):
    return pick("land")(decision) if "land" in decision.option_names() else None


def test_ft_ftr_1_each_bay_holds_one_group_of_six_unless_it_is_empty():
    bays = part("fighter-bay", empty=True), part("fighter-bay")
    table = Table([ship("Ark", CENTRE, *bays, mass=100)], [ship("Foe", FAR)])

    assert lines(move(table, lambda _: [0, 103, 104])) == [
        "FT-FTR-6 Ark's group 2 (6 fighters) launches, and flies 5.00 MU to (103.00, 104.00), "
        "with endurance 6."
    ]


@pytest.mark.parametrize("to", [(100, 124), (76, 100), (100 + 14.4, 100 - 19.2), CENTRE])
def test_ft_ftr_1_a_group_flies_up_to_24_mu_in_any_direction_for_nothing(to):
    table = alone()
    flight = group(table, "Ark", CENTRE)
    move(table, [[0, *to]])

    assert (where(flight), flight.endurance) == (to, 6)


@pytest.mark.parametrize(
    ("to", "rule"),
    [
        ((100, 124.01), "FT-FTR-1"),
        ((117, 117), "FT-FTR-1"),
        ((math.nan, 100), ""),
        ((10**400, 100), ""),
    ],
    ids=["ahead", "aslant", "no number", "huge"],
)
def test_ft_ftr_1_a_longer_move_is_refused(to, rule):
    table = alone()
    group(table, "Ark", CENTRE)

    with refused(rule):
        move(table, [[0, *to]])


def test_ft_ftr_1_fighters_stay_on_the_table():
    table = alone()
    flight = group(table, "Ark", (5, 100))
    move(table, [[0, 0, 100]])

    assert where(flight) == (0, 100)
    with refused("FT-FTR-1"):
        move(table, [[0, -0.1, 100]])


def test_ft_ftr_1_a_second_move_of_12_mu_costs_one_endurance():
    table = alone()
    group(table, "Ark", CENTRE)

    assert lines(move_again(table, [[0, 112, 100]])) == [
        "FT-FTR-1 Ark's group 1 (6 fighters) makes a second move of 12.00 MU to (112.00, 100.00), "
        "with endurance 5."
    ]
    with refused("FT-FTR-1"):
        move_again(table, [[0, 124.01, 100]])


def test_ft_ftr_1_a_second_move_declined_costs_nothing():
    table = alone()
    flight = group(table, "Ark", CENTRE)

    assert (move_again(table, stay), flight.endurance) == ([], 6)


@pytest.mark.parametrize(("apart", "asked"), [(1, 0), (1.01, 2)])
def test_ft_ftr_1_a_group_in_a_dogfight_has_no_second_move(apart, asked):
    table = Table([carrier("Ark", FAR)], [carrier("Foe", FAR_OPPOSITE)])
    group(table, "Ark", CENTRE)
    group(table, "Foe", (100 + apart, 100))
    move_again(table, stay)

    assert len(table.asked) == asked


def test_ft_ftr_1_a_group_caught_by_a_second_move_cannot_make_its_own():
    table = Table([carrier("Ark", FAR)], [carrier("Foe", FAR_OPPOSITE)])
    group(table, "Ark", CENTRE)
    group(table, "Foe", (110, 100))
    move_again(table, lambda _: [0, *CENTRE])

    assert [decision.group.name() for decision in table.asked] == ["Foe's group 1"]


def test_ft_ftr_2_a_spent_group_makes_its_main_move_but_no_second():
    table = alone()
    flight = group(table, "Ark", CENTRE, endurance=0)
    move(table, [[0, 100, 124]])
    move_again(table, [[0, 100, 130]])

    assert (where(flight), flight.endurance) == ((100, 124), 0)


@pytest.mark.parametrize(
    ("initiative", "first", "second"), [([0, 1], "Foe", "Ark"), ([1, 0], "Ark", "Foe")]
)
def test_ft_seq_1_launches_move_first_and_sides_alternate_from_the_loser(initiative, first, second):
    table = Table([carrier("Ark", FAR, bays=4)], [carrier("Foe", FAR_OPPOSITE, bays=4)])
    for owner in ("Ark", "Ark", "Foe", "Foe"):
        group(table, owner, FAR if owner == "Ark" else FAR_OPPOSITE)
    table.battle.initiative = initiative

    moves = move(table, lambda decision: [0, *where(decision.group)])

    assert [event["group"] for event in moves] == [
        f"{owner}'s group {number}" for number in (3, 4, 1, 2) for owner in (first, second)
    ]


def test_ft_ftr_6_a_group_moves_half_as_far_on_its_launch_turn():
    table = alone()
    with refused("FT-FTR-1"):
        move(table, [[0, 100, 112.01]])

    assert only(move(table, [[0, 100, 112]]), "fighters-moved")["y"] == 112


@pytest.mark.parametrize(
    ("mass", "bays", "launches"),
    [(120, 2, [2, 0, 0]), (121, 2, [1, 1, 0]), (100, 5, [2, 2, 1]), (400, 3, [1, 1, 1])],
)
def test_ft_ftr_6_a_carrier_launches_two_groups_a_turn_and_other_ships_one(mass, bays, launches):
    table = alone(bays, mass=mass)

    assert [launch_all(table) for _ in launches] == launches


def test_ft_ftr_6_a_group_kept_aboard_does_not_use_up_the_launch():
    table = alone(bays=2)

    assert only(move(table, [None, [0, *CENTRE]]), "fighters-moved")["group"] == "Ark's group 2"


@pytest.mark.parametrize(
    ("written", "steady"),
    [("+0", True), ("+1", False), ("-1", False), ("P1", False), ("FTL", False)],
)
def test_ft_ftr_6_a_ship_launches_and_lands_only_while_it_holds_course_and_speed(written, steady):
    table = alone(bays=2, thrust=4, velocity=4, ftl=True)
    group(table, "Ark", CENTRE)
    order(table, Ark=written)
    move(table, stay)

    assert any(decision.launching for decision in table.asked[2:]) == steady
    assert ("land" in table.asked[-1].option_names()) == steady


def test_ft_ftr_6_a_ship_about_to_jump_cannot_launch():
    table = alone(ftl=True)
    order(table, Ark="FTL")
    table.play("movement")
    order(table)

    assert launch_all(table) == 0


@pytest.mark.parametrize(("range_mu", "lands"), [(24, True), (24.01, False)])
def test_ft_ftr_6_a_group_lands_from_within_its_move(range_mu, lands):
    table = alone()
    group(table, "Ark", (100, 100 + range_mu))
    move(table, land_all, [6] * lands)

    assert (table.battle.incoming == []) == lands


def test_ft_ftr_6_a_ship_recovers_one_group_a_turn():
    table = alone(bays=4)
    flights = [group(table, "Ark", CENTRE) for _ in range(4)]
    move(table, land_all, [2])

    assert table.battle.incoming == flights[1:]


def test_ft_ftr_6_a_group_lands_only_in_its_own_working_bay():
    spare = ship("Spare", CENTRE, part("fighter-bay", empty=True))
    table = Table([carrier("Ark", CENTRE), spare], [ship("Foe", FAR)])
    group(table, "Ark", CENTRE)
    table.knock_out("Ark", "fighter bay")

    with refused("FT-FTR-6"):
        move(table, [[3, *CENTRE]])
    assert table.asked[0].option_names() == ["fly", "escort Ark", "escort Spare"]


def test_ft_ftr_6_there_is_no_second_move_on_to_the_deck():
    table = alone()
    group(table, "Ark", CENTRE)
    move_again(table, stay)

    assert table.asked[0].option_names() == ["fly", "escort Ark"]


@pytest.mark.parametrize(("face", "turn"), [(1, None), (2, 3), (3, 3), (4, 3), (5, 3), (6, 2)])
def test_ft_ftr_6_the_rearming_die_says_when_a_group_can_launch_again(face, turn):
    table = alone()
    group(table, "Ark", CENTRE, fighters=4, endurance=0)
    ready = f"ready on turn {turn}" if turn else "out for the battle"

    assert lines(move(table, land_all, [face])) == [
        f"FT-FTR-6 Ark's group 1 (4 fighters) lands, and rolls to rearm: [{face}] {ready}."
    ]
    for _ in range(11):
        table.play("end")
        launch_all(table)
    launches = of_kind(table.log, "fighters-moved")
    assert [(e["turn"], e["fighters"], e["endurance"]) for e in launches] == (
        [(turn, 4, 6)] if turn else []
    )


def test_ft_thr_3_a_lost_bay_loses_its_fighters_even_if_it_is_repaired():
    table = alone()
    table.knock_out("Ark", "fighter bay")
    table["Ark"].repair(table.system("Ark", "fighter bay"))

    assert launch_all(table) == 0


def convoy():
    ward = ship("Ward", (100, 120), velocity=30)
    table = Table([carrier("Ark", FAR), ward], [ship("Foe", (100, 90))])
    return table, group(table, "Ark", CENTRE)


def test_ft_ftr_7_an_escort_moves_with_its_ship_however_fast():
    table, flight = convoy()

    assert lines(move(table, pick("escort Ward"))) == [
        "FT-FTR-1 Ark's group 1 (6 fighters) flies 20.00 MU to escort Ward, with endurance 6."
    ]
    table.play("movement")
    move(table, stay)
    table.play("movement")
    assert where(flight) == (100, 180)


def test_ft_ftr_7_only_friends_within_its_move_can_be_escorted():
    table, _ = convoy()

    with refused("FT-FTR-6"):
        move(table, [[2, 100, 90]])
    assert table.asked[0].option_names() == ["fly", "escort Ward"]


def test_ft_ftr_7_a_group_that_flies_off_stops_escorting():
    table, flight = convoy()
    move(table, pick("escort Ward"))
    move(table, [[0, 100, 120]])
    table.play("movement")

    assert where(flight) == (100, 120)


def test_ft_ftr_7_an_escort_stays_behind_when_its_ship_leaves_the_table():
    table, flight = convoy()
    move(table, pick("escort Ward"))
    table["Ward"].velocity = 90
    table.play("movement")

    assert (table["Ward"].fate, where(flight)) == ("withdrawn", (100, 120))
