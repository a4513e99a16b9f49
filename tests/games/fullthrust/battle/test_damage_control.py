"""Crew factors and the repairs that they make."""

import pytest

from firecon.games.fullthrust.design.hull import crew_boxes
from tests.table import all_on_first, allot, design, duel, only, part, refused, target


def with_parties(parties, *systems, **keys):
    return duel([], target(50, *systems, mass=20 * parties, **keys))


def repair(table, dice=(), answer=all_on_first):
    return table.play("damage control", dice, {"repair": answer})


@pytest.mark.parametrize(
    ("mass", "civilian", "hull", "boxes"),
    [
        (20, False, 6, [6]),
        (21, False, 6, [3, 6]),
        (54, False, 16, [6, 12, 16]),
        (100, False, 29, [6, 12, 18, 24, 29]),
        (50, True, 10, [10]),
        (101, True, 10, [4, 8, 10]),
        (165, False, 19, [3, 6, 9, 12, 15, 16, 17, 18, 19]),
        (145, False, 17, [3, 6, 9, 12, 14, 15, 16, 17]),
        (100, False, 3, [1, 2, 3, 3, 3]),
    ],
)
def test_ft_crew_1_crew_factors_are_spread_along_the_hull(mass, civilian, hull, boxes):
    assert list(design(mass=mass, hull=hull, civilian=civilian).crew_boxes) == boxes


def test_ft_crew_1_every_hull_is_starred_as_a_player_would_do_it():
    for crew in range(1, 21):
        for hull in range(crew, 150):
            step = -(-hull // crew)
            stars = {*range(step, hull, step)[: crew - 1], hull}
            for box in range(hull, 0, -1):
                if len(stars) < crew:
                    stars.add(box)

            assert list(crew_boxes(20 * crew, hull, 20)) == sorted(stars)


@pytest.mark.parametrize(("damage", "parties"), [(14, 5), (15, 4), (16, 3), (17, 2), (18, 1)])
def test_ft_crew_1_the_last_parties_of_a_frail_ship_die_one_by_one(damage, parties):
    table = duel([], target(50, mass=165, hull=19))
    table["Target"].damage = damage

    assert table["Target"].repair_parties() == parties


@pytest.mark.parametrize(("damage", "parties"), [(0, 3), (5, 3), (6, 2), (11, 2), (12, 1), (15, 1)])
def test_ft_crew_1_a_party_dies_with_its_box(damage, parties):
    table = duel([], target(50, part("pds"), mass=54, hull=16))
    table["Target"].damage = damage
    table.knock_out("Target", "PDS")

    assert only(repair(table, [1]), "repair")["parties"] == parties


@pytest.mark.parametrize(("parties", "needs"), [(1, 6), (2, 5), (3, 4)])
def test_ft_crew_2_more_parties_make_one_die_easier(parties, needs):
    table = with_parties(parties, part("pds"))
    table.knock_out("Target", "PDS")

    repair(table, [needs - 1])
    assert not table.system("Target", "PDS").works()

    repair(table, [needs])
    assert table.system("Target", "PDS").works()


def test_ft_crew_2_a_fourth_party_on_one_system_is_refused():
    table = with_parties(4, part("pds"))
    table.knock_out("Target", "PDS")

    with refused("FT-CREW-2"):
        repair(table)


def test_ft_crew_2_only_systems_that_get_a_party_roll():
    table = with_parties(3, part("pds", 3))
    for number in (1, 2, 3):
        table.knock_out("Target", f"PDS #{number}")

    repair(table, [5, 5], allot({"party 1": "#1", "party 2": "#3", "party 3": "#3"}))

    assert [pds.works() for pds in table["Target"].systems] == [False, False, True]


def test_ft_crew_2_a_success_restores_one_stage_of_the_drive():
    table = with_parties(3, thrust=6)
    table.knock_out("Target", "main drive", stages=2)

    repair(table, [6])
    assert table["Target"].thrust == 3

    repair(table, [6])
    assert table["Target"].thrust == 6


def test_ft_crew_2_hull_and_needle_kills_are_past_repair():
    table = duel([part("needle-beam", arcs=["F"])], target(6, part("pds")))
    table.fire([6])

    assert repair(table) == []
    assert table["Target"].damage == 1
    assert not table.system("Target", "PDS").works()
