"""The computer's use of fighters, missiles, sensors and jumps, and its defence against them."""

import math

import pytest

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from tests.games.fullthrust.battle.flights import (
    FAR,
    FAR_OPPOSITE,
    attack_first,
    carrier,
    group,
    missile,
    where,
)
from tests.table import CENTRE, Table, of_kind, only, part, ship, target, towards

GUNS = part("beam", 2, class_=2), part("fire-control")
CRUISER = {"mass": 70, "hull": 20, "thrust": 4}


def cruiser(name, at, *systems, **keys):
    return ship(name, at, *GUNS, *systems, **CRUISER | keys)


def ark(at=CENTRE, bays=4, name="Ark", **keys):
    return carrier(name, at, bays=bays, **{"mass": 120, "hull": 30, "thrust": 4} | keys)


def play_turns(table, turns, seed=0):
    """The captains answer everything."""
    battle, log = table.battle, []
    referee = Referee(battle, SeededDice(seed, 0), table.scenario.commanders(seed, 0), log)
    last = battle.turn + turns
    while battle.turn < last and not battle.over:
        referee.play_step()
    return log


def order_for(table, name):
    return next(event["order"] for event in table.play("orders") if event["ship"] == name)


def test_a_carrier_holds_its_course_until_every_group_is_launched():
    table = Table([ark(velocity=4)], [cruiser("Foe", (160, 100))])
    log = play_turns(table, 3)

    assert [event["turn"] for event in log if event["rule"] == "FT-FTR-6"] == [1, 1, 2, 2]
    held = [e["order"] == "+0" for e in of_kind(log, "ordered") if e["ship"] == "Ark"]
    assert held == [True, True, False]


def test_the_first_group_sets_out_counting_on_those_still_aboard():
    table = Table([ark()], [cruiser("Foe", (100, 160), part("pds", 8))])

    assert [where_to["y"] for where_to in table.play("fighters")] == pytest.approx([112, 112], 0.01)


def test_fighters_cross_the_table_and_strike():
    table = Table([ark()], [cruiser("Foe", (100, 160), part("pds", 2), course=6, hull=60)])
    attacks = of_kind(play_turns(table, 4), "fighters-attacked")

    assert len({attack["group"] for attack in attacks}) == 4


def test_fighters_choose_the_ship_with_less_point_defence():
    enemies = [cruiser("Hard", (97, 100), part("pds", 6)), cruiser("Soft", (103, 100))]
    table = Table([ark(FAR)], enemies)
    group(table, "Ark", CENTRE)

    assert only(table.play("find targets"), "fighters-closed")["target"] == "Soft"


@pytest.mark.parametrize(("groups", "attacks"), [(1, 0), (4, 4)])
def test_fighters_face_heavy_point_defence_only_in_numbers(groups, attacks):
    table = Table([ark(FAR)], [cruiser("Foe", (103, 100), part("pds", 8))])
    for _ in range(groups):
        group(table, "Ark", CENTRE)

    assert len(table.play("find targets")) == attacks


@pytest.mark.parametrize(
    ("range_mu", "endurance", "chases"),
    [(14, 6, True), (14, 1, False), (5, 6, False), (25, 6, False)],
)
def test_a_second_move_is_spent_only_if_it_brings_an_attack(range_mu, endurance, chases):
    table = Table([ark(FAR)], [cruiser("Foe", towards(0, range_mu))])
    flight = group(table, "Ark", CENTRE, endurance=endurance)

    assert len(table.play("second move")) == chases
    assert flight.distance_to(*towards(0, range_mu)) <= (6 if chases else range_mu)


def test_in_a_dogfight_it_fires_at_the_more_dangerous_group():
    table = Table([ark(FAR)], [ark(FAR_OPPOSITE, name="Foe")])
    for owner, fighters in (("Ark", 6), ("Foe", 1), ("Foe", 6)):
        group(table, owner, CENTRE, fighters)

    assert table.play("dogfights", 0)[0]["foe"] == "Foe's group 2"


def test_a_group_with_no_good_target_escorts_and_meets_the_raid():
    fortress = carrier("Foe", (100, 160), part("pds", 20), **CRUISER)
    table = Table([ark(bays=1)], [fortress])
    group(table, "Ark", (105, 100))
    group(table, "Foe", (100, 120))
    log = play_turns(table, 1)

    moves = [event for event in of_kind(log, "fighters-moved") if "Ark" in event["group"]]
    assert moves[0]["escorting"] == "Ark"
    assert (len(of_kind(log, "dogfight")), of_kind(log, "fighters-attacked")) == (2, [])


def test_an_escort_at_its_post_is_not_moved_again():
    table = Table([ark(bays=1)], [cruiser("Foe", FAR, part("pds", 20))])
    group(table, "Ark", CENTRE, escorting="Ark")

    assert table.play("fighters") == []


def test_a_group_that_is_already_on_its_target_is_not_moved():
    table = Table([ark(FAR, bays=1)], [cruiser("Foe", CENTRE)])
    group(table, "Ark", (101, 100))

    assert table.play("fighters") == []


def test_two_escorts_take_a_missile_each():
    table = Table([ark()], [ship("Foe", FAR, part("missile", 2))])
    for _ in range(2):
        group(table, "Ark", CENTRE, escorting="Ark")
        missile(table, "Foe", (100, 97))
    attack_first(table)

    assert len({e["target"] for e in of_kind(table.play("point defence", 0), "escort-fired")}) == 2


def test_a_spent_group_flies_home_lands_rearms_and_launches_again():
    table = Table([ark(bays=1)], [cruiser("Foe", FAR)], turns=20)
    group(table, "Ark", (140, 100), endurance=0)
    table["Ark"].thrust = 0  # so that it waits
    log = play_turns(table, 5, seed=1)

    landing = only(log, "fighters-landed")
    [launch] = [e for e in of_kind(log, "fighters-moved") if e["rule"] == "FT-FTR-6"]
    assert (landing["turn"], launch["turn"], launch["endurance"]) == (2, landing["ready_on"], 6)


@pytest.mark.parametrize(("turns", "lands"), [(12, True), (2, False)])
def test_a_carrier_holds_its_course_for_a_landing_if_there_is_time_to_rearm(turns, lands):
    table = Table([ark(bays=1, velocity=12)], [cruiser("Foe", (130, 100))], turns=turns)
    group(table, "Ark", (110, 100), endurance=0)

    assert len(of_kind(play_turns(table, 1), "fighters-landed")) == lands


def test_point_defence_and_area_defence_fire_at_attacking_fighters():
    guard = cruiser("Guard", (104, 100), part("pds"), part("adfc"))
    table = Table([ark(FAR)], [cruiser("Foe", CENTRE, part("pds")), guard])
    group(table, "Ark", (97, 100))
    attack_first(table)

    assert [shot["ship"] for shot in table.play("point defence", [1, 1])] == ["Foe", "Guard"]


def archer(count=4, **keys):
    return ship("Archer", CENTRE, part("missile", count), **CRUISER | keys)


@pytest.mark.parametrize(
    ("range_mu", "bearing", "turns", "launches"),
    [(40, 0, 12, 4), (70, 0, 12, 0), (40, 180, 12, 0), (40, 0, 1, 0), (15, 0, 1, 4)],
)
def test_missiles_are_launched_only_at_what_they_can_reach(range_mu, bearing, turns, launches):
    table = Table([archer()], [target(range_mu, bearing=bearing)], turns=turns)

    assert len(of_kind(table.play("missiles"), "missile-launched")) == launches


def test_missiles_are_not_all_spent_on_a_scout():
    table = Table([archer(8)], [target(15, mass=10, hull=3)])

    assert 1 <= len(of_kind(table.play("missiles"), "missile-launched")) <= 2


@pytest.mark.parametrize("bearing", [0, 30, 320])
@pytest.mark.parametrize("course", [3, 6, 9])
def test_missiles_lead_a_moving_ship_and_hit_it(bearing, course):
    foe = target(30, bearing=bearing, course=course, velocity=6)
    log = play_turns(Table([archer(thrust=0)], [foe]), 3)

    assert len(of_kind(log, "detonated")) == len(of_kind(log, "missile-launched")) > 0


def test_missiles_share_out_their_targets():
    table = Table([archer()], [target(3, name=name, mass=20, hull=6) for name in "XY"])
    for _ in range(4):
        missile(table, "Archer", CENTRE)

    assert sorted(event["target"] for event in table.play("find targets")) == list("XXYY")


def test_point_defence_is_spread_over_missiles_since_each_dies_only_once():
    table = Table([archer()], [target(3, part("pds", 4))])
    for _ in range(4):
        missile(table, "Archer", CENTRE)
    attack_first(table)

    assert len({shot["target"] for shot in table.play("point defence", [1] * 4)}) == 4


def test_a_ship_outruns_missiles_on_their_last_move():
    def chased(missiles):
        table = Table(
            [ship("Archer", (100, 20), part("missile", 4), *GUNS, **CRUISER)],
            [cruiser("Prey", CENTRE, thrust=6, velocity=4)],
        )
        for _ in range(missiles):
            missile(table, "Archer", (100, 82), moves=1)
        return of_kind(play_turns(table, 1), "missile-closed"), table["Prey"]

    (_, carefree), (attacks, _) = chased(0), chased(4)

    assert math.dist(where(carefree), (100, 82)) < 18 + 6
    assert attacks == []


def test_ships_scan_different_bogeys_and_the_best_sensors_choose_first():
    fleet = [ship("Basic", CENTRE), ship("Keen", CENTRE, sensors=5), ship("Spare", CENTRE)]
    table = Table(fleet, [target(50, name="Far"), target(40, name="Near")], sensors=True)
    events = table.play("sensors", 0)

    assert [
        (e["ship"], e["how"][:4]) for e in of_kind(events, "identified") if e["side"] == "A"
    ] == [
        ("Far", "Basi"),
        ("Near", "Keen"),
    ]


def test_it_scans_until_it_has_read_the_whole_sheet():
    table = Table([ship("Eye", CENTRE, sensors=4)], [target(20)], sensors=True)
    for face in (1, 5, 6):
        table.play("sensors", [face])

    assert table.play("sensors") == []


def test_a_drone_keeps_company_with_its_fleet_as_an_escort_would():
    table = Table(
        [cruiser("Lure", (20, 100), part("decoy"), course=3, velocity=6)],
        [cruiser("Foe", (190, 100), course=9, velocity=6)],
    )
    play_turns(table, 4)
    lure, drone = table["Lure"], table["Lure's drone"]

    assert lure.x > 40
    assert lure.range_to(drone) < 8
    assert abs(lure.velocity - drone.velocity) <= 2


def hunted(damage=15, foe=(100, 130), hunter=GUNS, friends=(), **plan):
    prey = cruiser("Prey", CENTRE, ftl=True, velocity=4, course=3)
    table = Table([prey, *friends], [ship("Foe", foe, *hunter, **CRUISER)], **plan)
    table["Prey"].damage = damage
    return table


CHEAP = {"victory": {"jumped": 30}}


@pytest.mark.parametrize(
    ("keys", "jumps"),
    [
        pytest.param(CHEAP, True, id="badly hurt"),
        pytest.param({}, False, id="a jump counts as a loss"),
        pytest.param(CHEAP | {"damage": 2}, False, id="scratched"),
        pytest.param(CHEAP | {"turns": 1}, False, id="no time"),
        pytest.param(CHEAP | {"hunter": ()}, False, id="harmless enemy"),
    ],
)
def test_a_ship_jumps_out_only_when_that_pays(keys, jumps):
    assert (order_for(hunted(**keys), "Prey") == "FTL") == jumps


def test_an_unarmed_ship_does_not_wait_to_be_hurt():
    tramp = ship("Tramp", CENTRE, ftl=True, **CRUISER)
    table = Table([tramp], [cruiser("Foe", (100, 140))], **CHEAP)

    assert order_for(table, "Tramp") == "FTL"


def test_a_ship_draws_clear_of_others_before_it_jumps():
    hulk = ship("Hulk", (106, 100), part("fire-control"))
    table = hunted(foe=(100, 190), friends=[hulk], **CHEAP)
    log = play_turns(table, 4)

    assert of_kind(log, "warmed-up")[0]["turn"] > 1
    assert only(log, "jumped-out")["result"] == "jumps clear"
