"""Fighters against ships, fighters and missiles, and in the score."""

import pytest

from tests.games.fullthrust.battle.flights import (
    FAR,
    FAR_OPPOSITE,
    attack_first,
    carrier,
    group,
    lines,
    missile,
    order,
)
from tests.table import (
    CENTRE,
    FORWARD,
    Table,
    all_on_first,
    allot,
    choose,
    nothing,
    of_kind,
    only,
    part,
    refused,
    ship,
    target,
    towards,
)

MISSES = [1] * 6


def raid(*defences, range_mu=3, fighters=6, endurance=6, plan=None, **keys):
    """One of Ark's groups, in the centre, has chosen Target if it can."""
    table = Table([carrier("Ark", FAR)], [target(range_mu, *defences, **keys)], **plan or {})
    flight = group(table, "Ark", CENTRE, fighters, endurance)
    attack_first(table)
    return table, flight


def strike(table, dice=()):
    return table.play("missile attacks", dice)


@pytest.mark.parametrize("bearing", [0, 90, 180])
@pytest.mark.parametrize(("range_mu", "attacks"), [(0, True), (6, True), (6.01, False)])
def test_ft_ftr_3_a_group_attacks_a_ship_within_6_mu_in_any_direction(range_mu, attacks, bearing):
    _, flight = raid(range_mu=range_mu, bearing=bearing)

    assert (flight.target is not None) == attacks


def test_ft_ftr_3_the_owner_picks_one_enemy_ship_or_none():
    enemies = [target(2, name="Near"), target(5, name="Far"), target(7, name="Beyond")]
    table = Table([carrier("Ark", CENTRE)], enemies)
    group(table, "Ark", CENTRE)

    assert table.play("find targets", answers={"fighter strike": choose("none")}) == []
    assert table.asked[0].option_names() == ["none", "Near", "Far"]
    assert lines(table.play("find targets", answers={"fighter strike": choose("Far")})) == [
        "FT-FTR-3 Ark's group 1 (6 fighters) goes for Far, 5.00 MU away."
    ]


@pytest.mark.parametrize(("screens", "points"), [(0, 4), (1, 3), (2, 2)])
def test_ft_ftr_3_each_fighter_rolls_a_beam_die_against_screens(screens, points):
    table, _ = raid(*[part("screen")] * screens)
    strike(table, [1, 2, 3, 4, 5, 6, 1])

    assert table["Target"].damage == points


def test_ft_ftr_3_rerolls_ignore_screens_and_armour():
    table, _ = raid(part("screen", level=2), fighters=2, armour=5)

    assert lines(strike(table, [5, 6, 6, 4])) == [
        "FT-FTR-3 Ark's group 1 (2 fighters) attacks Target, screen 2: "
        "[5 6 6 4] = 5 DP, 3 from rerolls.",
        "FT-ARM-1 Target loses 2 armour and 3 hull, leaving 3 and 397.",
    ]


def test_ft_ftr_3_only_the_survivors_of_point_defence_attack():
    table, flight = raid(part("pds"), part("beam", class_=1))
    table.defend([6, 1, 5])
    strike(table, [4, 4, 4])

    assert (flight.left(), table["Target"].damage) == (3, 3)


def test_ft_ftr_3_a_group_shot_down_makes_no_attack_and_is_removed():
    table, _ = raid(part("scattergun"), fighters=4)

    assert lines(table.defend([5])) == [
        "FT-SCAT-1 Target's scattergun at Ark's group 1: [5] kills 5.",
        "FT-PD-1 Ark's group 1 is WIPED OUT.",
    ]
    assert (strike(table), table.battle.incoming) == ([], [])


def test_ft_ftr_3_ships_cannot_shoot_at_a_group_that_is_not_attacking():
    armament = part("pds"), part("beam", class_=2), part("fire-control")
    table, flight = raid(*armament, endurance=0)

    assert table.defend() + table.fire() == []
    assert flight.left() == 6


def test_ft_ftr_3_and_ft_thr_1_each_group_is_one_attack():
    table = Table([carrier("Ark", FAR, bays=2)], [target(3, part("fire-control"), hull=8)])
    group(table, "Ark", CENTRE, fighters=2)
    group(table, "Ark", CENTRE, fighters=2)
    attack_first(table)

    checks = of_kind(strike(table, [4, 4, 1, 4, 4, 1]), "threshold-check")

    assert [check["fails_on"] for check in checks] == [6, 5]


def test_ft_ftr_2_a_group_can_attack_on_six_turns():
    table, flight = raid()
    for _ in range(6):
        strike(table, MISSES)
        attack_first(table)

    assert (flight.endurance, flight.target) == (0, None)


def test_ft_ftr_2_a_turn_without_combat_costs_nothing():
    table, flight = raid(range_mu=7)
    strike(table)

    assert flight.endurance == 6


def test_ft_ftr_2_a_second_move_with_the_last_endurance_leaves_none_to_attack():
    table, flight = raid(range_mu=10, endurance=1)
    table.play("second move", answers={"second move": [[0, *towards(0, 8)]]})
    attack_first(table)

    assert flight.target is None


@pytest.mark.parametrize(("face", "attacks"), [(1, True), (4, True), (5, False), (6, False)])
def test_ft_ftr_5_a_group_with_losses_attacks_on_a_die_of_at_most_its_strength(face, attacks):
    table, flight = raid(part("pds"), plan={"fighter_morale": True})
    table.defend([6, 1])

    assert lines(strike(table, [face] + [4] * 4 * attacks))[0] == (
        f"FT-FTR-5 Ark's group 1 (4 fighters) checks morale, needs 4 or less: [{face}] "
        f"{'presses on' if attacks else 'breaks off'}."
    )
    assert (table["Target"].damage, flight.endurance) == ((4, 5) if attacks else (0, 6))


@pytest.mark.parametrize(("morale", "fighters"), [(True, 6), (False, 1)])
def test_ft_ftr_5_there_is_no_check_at_full_strength_or_without_the_option(morale, fighters):
    table, _ = raid(fighters=fighters, plan={"fighter_morale": morale})
    strike(table, [5] * fighters)

    assert table["Target"].damage == fighters


def skies(*more):
    """Two carriers far apart, and perhaps more ships on Foe's side."""
    return Table([carrier("Ark", FAR, bays=4)], [carrier("Foe", FAR_OPPOSITE, bays=4), *more])


def dogfights(table, dice=(), foes=()):
    return table.play("dogfights", dice, {"dogfight": choose(*foes)})


def test_ft_ftr_4_both_groups_roll_as_pds_before_losses_come_off():
    table = skies()
    ours, theirs = group(table, "Ark", CENTRE, 5), group(table, "Foe", (101, 100), 4)

    assert lines(dogfights(table, [2, 2, 6, 3, 4, 1, 3, 1, 5, 5])) == [
        "FT-FTR-4 Ark's group 1 (5 fighters) dogfights Foe's group 1: [2 2 6 3 4 1] kills 3.",
        "FT-FTR-4 Foe's group 1 (4 fighters) dogfights Ark's group 1: [3 1 5 5] kills 2.",
    ]
    strike(table)
    assert [(g.left(), g.endurance) for g in (ours, theirs)] == [(3, 5), (1, 5)]


def test_ft_ftr_4_groups_can_wipe_each_other_out():
    table = skies()
    group(table, "Ark", CENTRE, 1)
    group(table, "Foe", CENTRE, 1)

    assert lines(dogfights(table, [6, 4, 5]))[2:] == [
        "FT-FTR-4 Ark's group 1 is WIPED OUT.",
        "FT-FTR-4 Foe's group 1 is WIPED OUT.",
    ]
    assert table.battle.incoming == []


@pytest.mark.parametrize(("owner", "apart"), [("Foe", 1.01), ("Ark", 0)])
def test_ft_ftr_4_a_dogfight_takes_an_enemy_within_1_mu(owner, apart):
    table = skies()
    group(table, "Ark", CENTRE)
    group(table, owner, (100 + apart, 100))

    assert dogfights(table) == []


def test_ft_ftr_2_a_spent_group_in_a_dogfight_kills_one_only_on_a_6():
    table = skies()
    spent, fresh = group(table, "Ark", CENTRE, 4, endurance=0), group(table, "Foe", CENTRE)

    assert lines(dogfights(table, [4, 5, 6, 6, *MISSES]))[0] == (
        "FT-FTR-4 Ark's group 1 (4 fighters), out of endurance, dogfights Foe's group 1: "
        "[4 5 6 6] kills 2."
    )
    strike(table)
    assert (spent.endurance, fresh.left()) == (0, 4)


def test_ft_ftr_4_a_group_among_several_foes_fires_at_one_and_all_fire_back():
    table = skies()
    flights = [group(table, owner, CENTRE, 3) for owner in ("Ark", "Foe", "Foe")]
    dogfights(table, [4, 4, 1, 5, 1, 1, 5, 1, 1], ["Foe's group 2"])

    assert [flight.left() for flight in flights] == [1, 3, 1]


def test_ft_ftr_4_a_group_in_a_dogfight_neither_attacks_a_ship_nor_is_shot_by_one():
    table = skies(target(3, part("pds")))
    group(table, "Ark", CENTRE)
    group(table, "Foe", CENTRE)
    attack_first(table)
    dogfights(table, MISSES * 2)

    assert table.defend() + strike(table) == []


def escorted(attackers, escorts):
    table = skies(target(3, part("pds")))
    for _ in range(attackers):
        group(table, "Ark", CENTRE, 1)
    for _ in range(escorts):
        group(table, "Foe", towards(0, 3), 1, escorting="Target")
    attack_first(table)
    return table


def test_ft_ftr_7_an_attacker_must_fight_the_escort_instead():
    table = escorted(1, 1)

    assert lines(dogfights(table, [1, 2])) == [
        "FT-FTR-7 Foe's group 1, escorting Target, heads off Ark's group 1.",
        "FT-FTR-4 Ark's group 1 (1 fighter) dogfights Foe's group 1: [1] kills 0.",
        "FT-FTR-4 Foe's group 1 (1 fighter) dogfights Ark's group 1: [2] kills 0.",
    ]
    assert table.defend() + strike(table) == []
    assert [flight.endurance for flight in table.battle.incoming] == [5, 5]


@pytest.mark.parametrize(("attackers", "escorts", "met"), [(4, 3, 3), (3, 1, 1), (1, 2, 1)])
def test_ft_ftr_7_each_escort_engages_one_attacker_and_the_rest_get_through(
    attackers, escorts, met
):
    table = escorted(attackers, escorts)
    dogfights(table, [1, 1] * met)
    strike(table, [4] * (attackers - met))

    assert table["Target"].damage == attackers - met


def test_ft_ftr_7_an_escort_that_is_already_in_a_dogfight_stops_no_one():
    table = escorted(1, 1)
    group(table, "Ark", towards(0, 3), 1)
    dogfights(table, [1, 1])
    strike(table, [4])

    assert table["Target"].damage == 1


def test_ft_ftr_7_an_escort_guards_only_its_own_ship():
    table = skies(target(3), target(4, name="Ward"))
    group(table, "Ark", CENTRE)
    group(table, "Foe", towards(0, 4), escorting="Ward")
    attack_first(table)

    assert dogfights(table) == []


def test_ft_ftr_7_an_escort_that_attacks_a_ship_leaves_its_post():
    table = Table([carrier("Ark", CENTRE)], [carrier("Foe", FAR_OPPOSITE), target(5, bearing=180)])
    group(table, "Ark", CENTRE, escorting="Ark")
    group(table, "Foe", towards(0, 3))
    attack_first(table)

    assert dogfights(table) == []


def under_salvo(fighters=6, endurance=6, ward="Target", racks=1):
    launchers = part("salvo-rack", racks, arcs=FORWARD), part("fire-control")
    table = Table(
        [ship("Shooter", CENTRE, *launchers), carrier("Ark", FAR)],
        [target(20), carrier("Foe", FAR_OPPOSITE)],
    )
    escort = group(table, "Foe", (table[ward].x, table[ward].y), fighters, endurance, ward)
    table.play("place salvos", answers={"place salvo": lambda _: [0, *towards(0, 20)]})
    attack_first(table)
    return table, escort


def screen(table, dice=(), answer=all_on_first):
    return table.play("point defence", dice, {"escorts": answer})


def test_ft_ftr_7_escorts_fire_at_a_salvo_as_class_1_beams_and_each_kill_is_a_risk():
    table, escort = under_salvo()

    assert lines(screen(table, [1, 3, 4, 5, 6, 5, 2, 6, 5, 1])) == [
        "FT-FTR-7 Foe's group 1 (6 fighters) at the salvo from Shooter's salvo rack: "
        "[1 3 4 5 6 5 2] kills 3.",
        "FT-FTR-7 Foe's group 1 risks a fighter for each kill, lost on 6+: [6 5 1] loses 1.",
    ]
    assert only(strike(table, [5, 1, 1]), "locked-on")["hits"] == 2
    assert (escort.left(), escort.endurance) == (5, 5)


def test_ft_ftr_7_an_escort_cannot_lose_more_fighters_than_it_has():
    table, _ = under_salvo(fighters=1)
    events = screen(table, [6, 5, 6, 6])

    assert only(events, "escort-losses")["lost"] == 1
    assert lines(events)[-1] == "FT-FTR-7 Foe's group 1 is WIPED OUT."


def test_ft_ftr_7_an_escort_that_holds_its_fire_spends_no_endurance():
    table, escort = under_salvo()
    screen(table, answer=nothing)
    strike(table, [1, 1])

    assert escort.endurance == 6


@pytest.mark.parametrize("keys", [{"endurance": 0}, {"ward": "Foe"}])
def test_ft_ftr_7_a_spent_escort_or_another_ships_cannot_fire_at_a_salvo(keys):
    table, _ = under_salvo(**keys)

    assert screen(table) == []


def test_ft_ftr_7_an_escort_in_a_dogfight_cannot_fire_at_a_salvo():
    table, _ = under_salvo()
    group(table, "Ark", towards(0, 20))
    dogfights(table, MISSES * 2)

    assert screen(table) == []


def two_missiles():
    table = Table(
        [ship("Shooter", FAR, part("missile", 2))],
        [target(3), carrier("Foe", towards(0, 33))],
    )
    group(table, "Foe", towards(0, 3), escorting="Target")
    missile(table, "Shooter", CENTRE)
    missile(table, "Shooter", towards(0, 30))
    attack_first(table)
    return table


def test_ft_ftr_7_escorts_kill_a_missile_on_a_6_and_spare_kills_are_no_risk():
    events = screen(two_missiles(), [5, 5, 6, 6, 6, 4, 1])

    assert lines(events)[0] == (
        "FT-FTR-7 Foe's group 1 (6 fighters) at Shooter's missile #1 (FT-MT-4): "
        "[5 5 6 6 6 4] kills 1, with 2 to spare."
    )


def test_ft_ftr_7_an_escort_is_refused_a_missile_that_attacks_another_ship():
    with refused("FT-FTR-7"):
        screen(two_missiles(), answer=allot({"group": "#2"}))


def last_turn(**victory):
    """A ship of 100 points, whose 12 fighters are 36 more: mass 26, 10 boxes and 2 bays."""
    ark = carrier("Ark", CENTRE, bays=2, mass=26, hull=10)
    return Table([ark], [ship("Foe", FAR)], turns=1, victory=victory)


def points_lost(table):
    return only(table.play("end"), "result")["points_lost"][0]


def test_ft_vic_2_fighters_aboard_or_in_flight_are_not_lost():
    table = last_turn()
    group(table, "Ark", CENTRE, endurance=0)

    assert points_lost(table) == 0


@pytest.mark.parametrize(("points", "each"), [("npv", 3), ("cpv", 8)])
def test_ft_vic_2_each_fighter_lost_scores_a_sixth_of_its_group(points, each):
    table = last_turn(points=points)
    group(table, "Ark", CENTRE).kills = 5

    assert points_lost(table) == 5 * each
    assert f"FT-VIC-2 Ark has lost 5 fighters: {5 * each} points." in lines(table.log)


def test_ft_vic_2_a_group_that_lands_keeps_its_losses_even_if_it_cannot_rearm():
    table = last_turn()
    group(table, "Ark", CENTRE).kills = 2
    table.play("fighters", [1], {"move fighters": [None, [2, *CENTRE]]})

    assert (table.battle.incoming, points_lost(table)) == ([], 6)


def test_ft_vic_2_the_fighters_in_a_lost_bay_are_lost():
    table = last_turn()
    table.knock_out("Ark", "fighter bay #1")

    assert points_lost(table) == 18


@pytest.mark.parametrize("fate", ["destroyed", "withdrawn"])
def test_ft_vic_2_fighters_aboard_are_lost_with_their_ship_and_those_in_flight_are_not(fate):
    table = last_turn()
    group(table, "Ark", CENTRE)
    table["Ark"].leave_play(fate)

    assert points_lost(table) == 100 + 18


def test_ft_vic_2_a_carrier_with_no_bay_left_is_crippled():
    table = last_turn()
    for label in ("fighter bay #1", "fighter bay #2"):
        group(table, "Ark", CENTRE)
        table.knock_out("Ark", label)

    assert points_lost(table) == 50


@pytest.mark.parametrize(("victory", "share"), [({}, 1), ({"jumped": 50}, 0.5), ({"jumped": 0}, 0)])
def test_ft_vic_2_fighters_aboard_a_ship_that_jumps_score_the_jumped_share(victory, share):
    """Mass 30, 10 boxes, an FTL drive of 6 points and 2 bays: 110."""
    ark = carrier("Ark", CENTRE, bays=2, mass=30, hull=10, ftl=True)
    table = Table([ark], [ship("Foe", FAR)], turns=1, victory=victory)
    group(table, "Ark", FAR).kills = 1
    order(table, Ark="FTL")
    table.play("movement")
    table.play("movement")

    assert points_lost(table) == (110 + 18) * share + 3
    assert f"FT-VIC-2 Ark has jumped with 6 fighters: {18 * share:g} points." in lines(table.log)
