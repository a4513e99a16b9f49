"""Rolling to hit, and damage (RS-6 to RS-8)."""

import pytest

from tests.games.fullthrust.houserules.revised_salvos.volleys import (
    LAUNCHER,
    RACK,
    RULE,
    assert_hits_on,
    missile_duel,
    track_and_launch,
)
from tests.table import CENTRE, Table, design, of_kind, only, part, ship, target

STEALTH_ECM = ["stealth-ecm"]


def launched(*enemies, guidance=3, also=()):
    table = missile_duel([RACK | {"guidance": guidance}], *enemies, also=also)
    track_and_launch(table)
    return table


def escort(at, name="Escort", **keys):
    """The flight path in these tests runs from (100, 100) to (100, 120)."""
    return ship(name, at, **keys)


@pytest.mark.parametrize(
    ("range_mu", "needs"),
    [
        (3, 2),
        (24, 2),
        pytest.param(24.5, 2, id="the post's 0.5 MU short"),
        (24.99, 2),
        (25, 3),
        pytest.param(26.5, 4, id="the post's 2.5 MU short"),
        (28.99, 6),
        pytest.param(29, 7, id="7 never hits"),
    ],
)
def test_rs_6_a_missile_needs_2_and_one_more_for_each_full_mu_short(range_mu, needs):
    assert_hits_on(launched(target(range_mu)), needs)


@pytest.mark.parametrize(("guidance", "needs"), [(4, 1), (5, 0)])
def test_rs_6_a_missile_that_needs_1_or_less_always_hits(guidance, needs):
    assert_hits_on(launched(target(20), guidance=guidance), needs)


@pytest.mark.parametrize(("scattergun", "left"), [(2, 4), (6, 0)])
def test_rs_6_only_survivors_roll(scattergun, left):
    table = launched(target(20, part("scattergun")))
    table.defend([scattergun])

    table.play("missile attacks", [2] * left + [1] * left)

    assert table["Target"].damage == left


def test_rs_7_each_hit_rolls_its_warhead_with_no_reroll_and_no_regard_for_screens():
    table = launched(target(20, part("screen", level=2)))

    table.play("missile attacks", [2, 2, 2, 1, 1, 1, 6, 4, 1])

    assert table["Target"].damage == 11


def test_rs_7_a_volley_is_split_with_armour_once_and_causes_one_check():
    table = missile_duel([RACK, RACK], target(20, armour=20, hull=4))
    track_and_launch(table)
    one_hit_from_each_salvo = [2, 1, 1, 1, 1, 1] * 2

    events = table.play("missile attacks", [*one_hit_from_each_salvo, 3, 3])

    assert (table["Target"].armour, table["Target"].damage) == (20 - 3, 3)
    assert only(events, "threshold-check")["fails_on"] == 2


@pytest.mark.parametrize(
    ("stealth", "ecm", "guidance", "needs"),
    [
        (3, 3, 3, 2),
        (4, 3, 3, 3),
        (3, 5, 3, 4),
        (5, 5, 3, 6),
        (2, 3, 3, 1),
        (5, 1, 3, 2),
        (0, 0, 3, -4),
        (3, 3, 2, 3),
        (3, 3, 0, 5),
        (5, 4, 5, 3),
        (5, 5, 2, 7),
    ],
)
def test_rs_8_each_level_from_standard_moves_the_roll_by_one(stealth, ecm, guidance, needs):
    table = launched(target(20, stealth=stealth, ecm=ecm), guidance=guidance, also=STEALTH_ECM)

    assert_hits_on(table, needs)


@pytest.mark.parametrize(
    ("at", "needs"),
    [
        pytest.param((101, 110), 3, id="1 MU from the path"),
        pytest.param((101.01, 110), 2, id="just wide of the path"),
        pytest.param((100, 121), 3, id="1 MU behind the target"),
        pytest.param((100, 121.01), 2, id="the path ends at the target"),
        pytest.param((100, 98.9), 2, id="the path starts at the launcher"),
        pytest.param((100.5, 119.5), 3, id="near both, but counted once"),
    ],
)
def test_rs_8_a_friend_within_1_mu_of_the_target_or_the_path_adds_one(at, needs):
    assert_hits_on(launched(target(20), escort(at)), needs)


def test_rs_8_every_such_friend_counts():
    table = launched(target(20), escort((101, 105), "One"), escort((99, 115), "Two"))

    assert assert_hits_on(table, 4)["escorts"] == ["One", "Two"]


def test_rs_8_the_path_runs_on_to_the_target_of_a_volley_that_stops_short():
    assert_hits_on(launched(target(27), escort((101, 125.5))), 2 + 3 + 1)


def test_rs_8_ships_of_other_sides_do_not_count():
    attackers = [ship("Shooter", CENTRE, RACK, part("fire-control")), ship("Own", (100, 110))]
    table = Table(attackers, [target(20)], [ship("Third", (100, 119.5))], rules=[RULE])
    track_and_launch(table)

    assert_hits_on(table, 2)


@pytest.mark.parametrize(
    ("ecm", "guidance", "counts"),
    [(3, 3, True), (2, 3, False), (3, 4, False), (5, 5, True), (1, 0, True), (0, 0, False)],
)
def test_rs_8_a_friend_needs_working_ecm_to_match_the_guidance(ecm, guidance, counts):
    ships = target(20), escort((101, 110), ecm=ecm)

    assert_hits_on(launched(*ships, guidance=guidance, also=STEALTH_ECM), 5 - guidance + counts)


def test_rs_8_levels_are_read_when_the_volley_attacks():
    table = launched(target(20, stealth=5), escort((101, 110)), also=STEALTH_ECM)
    table.knock_out("Target", "stealth #1")
    table.knock_out("Escort", "level 3 ECM")

    assert_hits_on(table, 3)


def test_rs_8_without_stealth_ecm_every_ship_is_level_3():
    ships = target(20, stealth=5, ecm=5), escort((101, 110), ecm=0)

    assert_hits_on(launched(*ships), 3)


def test_rs_8_the_log_gives_every_modifier_and_every_die():
    table = launched(target(25, stealth=5), escort((101, 110), ecm=4), guidance=4, also=STEALTH_ECM)

    text = assert_hits_on(table, 5)["text"]

    for fact in ("+1 range", "+2 stealth and ECM", "-1 guidance", "+1 escort (Escort)", "5+"):
        assert fact in text
    assert "[1 2 3 4 5 6] is 2 hits" in text


def test_rs_8_guidance_belongs_to_the_load():
    magazine = part("magazine", guidance=2, loads={"SM1": 1, "SM1/G5": 1})
    table = missile_duel([LAUNCHER, LAUNCHER, magazine], target(20))
    track_and_launch(table, [[0, 1]])

    attacks = of_kind(table.play("missile attacks", 0), "volley-attacked")

    assert [attack["needs"] for attack in attacks] == [3, 0]


@pytest.mark.parametrize(
    ("guidance", "options", "points"),
    [
        (3, {}, 12),
        (4, {}, 15),
        (5, {}, 18),
        (2, {}, 9),
        (0, {}, 3),
        (5, {f"{RULE}.guidance_cost": 0.5}, 24),
        (5, {f"{RULE}.guidance_cost": 0}, 12),
    ],
)
def test_rs_8_each_level_of_guidance_moves_a_load_s_points_by_a_share(guidance, options, points):
    magazine = part("magazine", salvos=2, guidance=guidance)

    bill = design(LAUNCHER, magazine, rules=[RULE], options=options).bill

    assert (bill.mass_used, bill.npv) == (40 + 3 + 4, 280 + 9 + points)


@pytest.mark.parametrize(("racks", "points"), [(1, 14), (2, 27)])
def test_rs_8_only_a_rack_s_load_pays_for_guidance_and_the_total_rounds_up(racks, points):
    assert design(*[RACK | {"guidance": 4}] * racks, rules=[RULE]).bill.npv == 280 + points
