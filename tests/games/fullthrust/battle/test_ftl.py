"""Jumping out and in."""

import math

import pytest

from tests.games.fullthrust.battle.flights import (
    FAR,
    carrier,
    group,
    lines,
    missile,
    order,
    stay,
    where,
)
from tests.table import (
    CENTRE,
    FORWARD,
    Table,
    all_on_first,
    of_kind,
    only,
    part,
    refused,
    ship,
    target,
    towards,
)

PROTECTED = {"armour": 9, "hull": 400}
SCREEN = part("screen", level=2)


def runner(*systems, name="Runner", at=(100, 85), velocity=10, **keys):
    """If it is ordered to jump at once, it does so from the centre."""
    return ship(name, at, *systems, velocity=velocity, **{"thrust": 4, "ftl": True} | keys)


def warmed(friends, enemies, **plan):
    """Every ship with an FTL drive has warmed it up, and has its orders for the next turn."""
    table = Table(friends, enemies, **plan)
    order(table, **{each.name: "FTL" for each in table.battle.in_play() if each.can_jump})
    table.play("movement")
    order(table)
    return table


def jump(table, dice=()):
    """What happens, besides ships' ordinary moves."""
    return [event for event in table.play("movement", dice) if event.get("order") != "+0"]


def test_ft_ftl_1_a_ship_coasts_for_a_turn_then_moves_half_its_velocity_and_vanishes():
    table = warmed([runner(velocity=9)], [ship("Foe", FAR)])

    assert lines(table.log[2:4] + jump(table)) == [
        "FT-MOVE-3 Runner moves FTL to (100.00, 94.00), course 12, velocity 9.",
        "FT-FTL-1 Runner warms up its FTL drive, and holds its fire.",
        "FT-MOVE-3 Runner moves half its velocity to (100.00, 98.50), course 12, velocity 9.",
        "FT-FTL-1 Runner jumps clear.",
    ]
    assert table["Runner"].fate == "jumped"


def test_ft_ftl_1_a_warm_drive_cannot_be_countermanded():
    table = warmed([runner()], [ship("Foe", FAR)])

    assert [decision.ship.name for decision in table.asked] == ["Runner", "Foe", "Foe"]


def test_ft_ftl_1_the_enemy_sees_the_drive_warm_up_but_not_the_order():
    table = Table([runner()], [ship("Foe", FAR)], sensors=True)
    ordered = order(table, Runner="FTL")[0]

    assert (ordered["seen_by"], table.battle.view(1).enemies()[0].warming) == (0, False)
    assert only(table.play("movement"), "warmed-up")["seen_by"] is None
    assert table.battle.view(1).enemies()[0].warming


@pytest.mark.parametrize("fitted", [False, True])
def test_ft_ftl_1_a_jump_needs_a_working_drive(fitted):
    table = Table([runner(ftl=fitted)], [ship("Foe", FAR)])
    if fitted:
        table.knock_out("Runner", "FTL drive")

    with refused("FT-FTL-1"):
        order(table, Runner="FTL")


@pytest.mark.parametrize("written", ["FTL,+1", "P1 FTL"])
def test_ft_ftl_1_a_jump_order_takes_no_thrust(written):
    with refused("FT-MOVE-4"):
        order(Table([runner()], [ship("Foe", FAR)]), Runner=written)


ARMAMENT = (
    part("beam", class_=2),
    part("salvo-rack", arcs=FORWARD),
    part("missile"),
    part("fighter-bay"),
    part("fire-control"),
)
ATTACKS = ["move fighters", "launch missiles", "place salvo", "fire"]


def attacks_offered(table):
    table.asked.clear()
    table.play("fighters", answers={"move fighters": stay})
    table.play("missiles", answers={"launch missiles": [[-1]]})
    table.play("place salvos", answers={"place salvo": stay})
    table.play("movement")
    table.fire(answer=lambda decision: decision.nothing())
    return [decision.topic for decision in table.asked]


@pytest.mark.parametrize(("written", "offered"), [("+0", ATTACKS), ("ftl", [])])
def test_ft_ftl_1_a_ship_makes_no_attack_while_it_warms_up(written, offered):
    table = Table([runner(*ARMAMENT)], [target(15)])
    order(table, Runner=written)

    assert attacks_offered(table) == offered


def test_ft_ftl_1_nor_on_the_turn_that_it_jumps():
    assert attacks_offered(warmed([runner(*ARMAMENT)], [target(15)])) == []


def test_ft_ftl_1_a_ship_that_warms_up_still_uses_point_defence():
    table = warmed([runner(part("pds"))], [carrier("Foe", FAR)])
    flight = group(table, "Foe", CENTRE)
    table.play("find targets", answers={"fighter strike": [1]})
    table.defend([4], all_on_first)

    assert flight.left() == 5


def test_ft_ftl_1_a_ship_that_loses_its_warm_drive_stays_and_fights_as_usual():
    table = Table([runner(*ARMAMENT)], [target(15)])
    order(table, Runner="FTL")
    table.play("movement")
    table.knock_out("Runner", "FTL drive")
    order(table)

    assert attacks_offered(table) == ATTACKS
    assert (table["Runner"].fate, where(table["Runner"])) == ("in play", (100, 105))


def test_ft_ftl_1_a_ship_that_runs_off_the_table_first_has_withdrawn():
    table = warmed([runner(at=(100, 186))], [ship("Foe", FAR)])
    jump(table)

    assert table["Runner"].fate == "withdrawn"


@pytest.mark.parametrize(("range_mu", "dice"), [(6, [1]), (6.01, [])])
@pytest.mark.parametrize("friend", [True, False])
def test_ft_ftl_2_any_ship_within_6_mu_of_the_point_makes_it_roll(friend, range_mu, dice):
    near = [target(range_mu)]
    table = warmed([runner(), *near * friend], [ship("Foe", FAR), *near * (not friend)])

    assert only(jump(table, dice), "jumped-out")["near"] == ["Target"] * len(dice)


def test_ft_ftl_2_the_range_is_measured_after_every_ship_has_moved():
    table = warmed([runner()], [target(45, velocity=20)])

    assert lines(jump(table, [1]))[1] == (
        "FT-FTL-2 Runner is too near Target (5.00 MU): [1] fails to jump."
    )


def test_ft_ftl_2_on_a_1_it_finishes_its_move_with_its_escort_and_may_fire():
    table = warmed([runner(*ARMAMENT)], [target(3, bearing=90, course=12), target(15, name="Far")])
    escort = group(table, "Runner", (100, 95), escorting="Runner")

    assert lines(jump(table, [1]))[-1] == (
        "FT-MOVE-3 Runner moves the other half to (100.00, 105.00), course 12, velocity 10."
    )
    assert where(escort) == (100, 105)
    assert of_kind(table.fire(0, lambda _: [1, 1]), "shot")


@pytest.mark.parametrize("face", [2, 3, 4])
def test_ft_ftl_2_on_2_to_4_it_jumps_and_takes_1d6_past_screens_and_armour(face):
    table = warmed([runner(SCREEN, **PROTECTED)], [target(3)])

    assert lines(jump(table, [face, 6]))[1:] == [
        f"FT-FTL-2 Runner is too near Target (3.00 MU): [{face}] jumps, and is damaged.",
        "FT-FTL-2 The jump damages Runner: [6] = 6 DP.",
        "FT-ARM-1 Runner loses 0 armour and 6 hull, leaving 9 and 394.",
    ]
    assert (table["Runner"].fate, table["Target"].damage) == ("jumped", 0)


def test_ft_ftl_2_that_damage_can_destroy_it():
    table = warmed([runner(hull=3)], [target(3)])
    jump(table, [2, 3])

    assert table["Runner"].fate == "destroyed"


@pytest.mark.parametrize("face", [5, 6])
def test_ft_ftl_2_on_5_or_6_it_is_destroyed_and_each_ship_near_takes_2d6(face):
    friend = target(6, SCREEN, name="Friend", **PROTECTED)
    table = warmed([runner(**PROTECTED), friend], [target(3), target(6.01, name="Clear")])
    jump(table, [face, 6, 6, 1, 2])

    assert table["Runner"].fate == "destroyed"
    assert [table[name].damage for name in ("Friend", "Target", "Clear")] == [12, 3, 0]


def litter(table):
    """Foe's fighters, missiles and drones: one of each 6 MU from the centre, and one further."""
    for number, range_mu in enumerate((6, 6.01), 1):
        group(table, "Foe", towards(90, range_mu))
        missile(table, "Foe", towards(90, range_mu))
        drone = table[f"Foe's drone {number}"]
        drone.x, drone.y = towards(90, range_mu)


def tender():
    return carrier("Foe", FAR, part("missile", 2), part("decoy", 2), bays=2)


def survivors(table):
    drones = [each.name for each in table.battle.ships if each.decoy and each.in_play]
    return [marker.name() for marker in table.battle.incoming] + drones


FURTHER = ["Foe's group 2", "Foe's missile #2", "Foe's drone 2"]


def test_ft_ftl_2_an_explosion_destroys_fighters_missiles_and_drones_within_6_mu():
    table = warmed([runner()], [tender(), target(3)])
    litter(table)

    assert lines(of_kind(jump(table, [5, 1, 1]), "engulfed")) == [
        f"FT-FTL-2 The jump destroys Foe's {name}." for name in ("group 1", "missile #1", "drone 1")
    ]
    assert survivors(table) == FURTHER


def test_ft_ftl_2_fighters_missiles_and_drones_are_no_danger_to_a_jump():
    table = warmed([runner()], [tender()])
    litter(table)
    jump(table)

    assert (table["Runner"].fate, len(survivors(table))) == ("jumped", 6)


def test_ft_ftl_2_two_ships_that_jump_side_by_side_both_roll():
    table = warmed([runner(hull=400)], [runner(name="Twin", at=(103, 85))])
    jump(table, [2, 1, 5])

    assert [table[name].fate for name in ("Runner", "Twin")] == ["jumped", "destroyed"]
    assert table["Runner"].damage == 1


@pytest.mark.parametrize(
    ("victory", "boxes", "percent"),
    [
        ({}, 0, 100),
        ({"lost": 80}, 0, 80),
        ({"jumped": 0}, 0, 0),
        ({"jumped": 0}, 1, 25),
        ({"jumped": 30}, 1, 30),
        ({"jumped": 30}, 20, 50),
    ],
)
def test_ft_vic_2_a_ship_that_jumps_counts_the_worse_of_that_and_its_state(victory, boxes, percent):
    table = warmed([runner()], [ship("Foe", FAR)], victory=victory)
    table["Runner"].damage = boxes
    jump(table)

    # Mass 200, 40 boxes, a drive of 80 points and an FTL drive of 40.
    assert lines(table.play("end"))[0] == f"FT-VIC-2 Runner has jumped: {percent}% of 400 points."


def late(*systems, at=(100, 99), turn=1, **keys):
    """The dice TO_CENTRE bring it to the centre."""
    blueprint, position = runner(*systems, name="Late", at=at, course=3, **keys)
    return blueprint, position | {"arrives": turn}


TO_CENTRE = [1, 6, 4]


def test_ft_ftl_3_a_ship_is_off_the_table_until_the_movement_of_its_turn():
    table = Table([late(turn=2)], [ship("Foe", FAR)])
    table.play("begin")
    order(table)
    jump(table)
    table.play("end")
    order(table)

    assert not any("Late" in line for line in lines(table.log))
    assert (table.battle.over, table.battle.view(1).enemies()) == (False, [])
    assert lines(jump(table, [3, 2, 4])) == [
        "FT-FTL-3 Late jumps in for (100.00, 99.00). It scatters [3] = 3 MU, "
        "on course [2] + 6 for [4] = 8, to (97.40, 97.50).",
        "FT-MOVE-1 Late (A) starts at (97.40, 97.50), course 3, velocity 10. "
        "Thrust 4, screen 0, armour 0, hull 10/10/10/10.",
    ]


@pytest.mark.parametrize("course", range(1, 13))
def test_ft_ftl_3_it_scatters_1d6_mu_on_a_d12_course_made_of_two_dice(course):
    angle = math.radians(30 * course)
    for half in (1, 2, 3) if course <= 6 else (4, 5, 6):
        table = Table([late(at=CENTRE)], [ship("Foe", FAR)])
        jump(table, [6, (course - 1) % 6 + 1, half])

        assert where(table["Late"]) == pytest.approx(
            (100 + 6 * math.sin(angle), 100 + 6 * math.cos(angle))
        )


def test_ft_ftl_3_scatter_stops_at_the_edge_of_the_table():
    table = Table([late(at=(198, 100))], [ship("Foe", FAR)])

    assert jump(table, [5, 3, 1])[0]["text"].endswith("to the edge at (200.00, 100.00).")
    assert table["Late"].in_play


def test_ft_ftl_3_it_may_fire_at_once_and_moves_from_the_next_turn():
    table = Table([late(part("beam", class_=1), part("fire-control"))], [target(10, bearing=90)])
    jump(table, TO_CENTRE)
    table.fire([4])
    table.play("end")
    jump(table)

    assert (table["Target"].damage, where(table["Late"])) == (1, (110, 100))


@pytest.mark.parametrize(
    ("dice", "rolled"),
    [([1], "[1] = 1"), ([5], "[5] = 5"), ([6, 1], "[6] x [1] = 6"), ([6, 6], "[6] x [6] = 36")],
)
def test_ft_ftl_3_beside_a_ship_it_takes_1d6_with_a_6_multiplied_and_does_2d6(dice, rolled):
    enemies = [target(6, SCREEN, **PROTECTED), target(6.01, name="Clear")]
    table = Table([late(SCREEN, **PROTECTED)], enemies)
    events = jump(table, [*TO_CENTRE, *dice, 6, 6])

    assert events[0]["text"].endswith("to (100.00, 100.00), too near Target (6.00 MU).")
    assert lines(of_kind(events, "mishap")) == [
        f"FT-FTL-3 The jump damages Late: {rolled} DP.",
        "FT-FTL-3 The jump damages Target: [6 6] = 12 DP.",
    ]
    assert [table[name].damage for name in ("Late", "Target", "Clear")] == [
        int(rolled.split()[-1]),
        12,
        0,
    ]


@pytest.mark.parametrize(("range_mu", "dice"), [(3, [1, 1, 1]), (7, [])])
def test_ft_ftl_3_only_a_mishap_destroys_fighters_missiles_and_drones(range_mu, dice):
    table = Table([late()], [tender(), target(range_mu)])
    litter(table)
    before = survivors(table)
    jump(table, TO_CENTRE + dice)

    assert survivors(table) == (FURTHER if dice else before)


def test_ft_ftl_3_a_drone_arrives_beside_its_ship_and_does_it_no_harm():
    table = Table([late(part("decoy"))], [ship("Foe", FAR)])

    assert table.battle.view(1).enemies() == []
    jump(table, TO_CENTRE)
    assert (len(table.battle.view(1).enemies()), table["Late"].damage) == (2, 0)
