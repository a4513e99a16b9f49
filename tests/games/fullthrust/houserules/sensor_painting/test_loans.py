"""Lending a fire control for direct fire (SP-1)."""

import pytest

from firecon.core.decisions import UNUSED
from tests.formats.desk import refusal
from tests.games.fullthrust.houserules.sensor_painting.painting import (
    BEAM,
    CONTROL,
    RULE,
    gunship,
    painted,
    shots,
    spotter,
)
from tests.placing import put_missile, uses
from tests.table import (
    FORWARD,
    Table,
    allot,
    design,
    nothing,
    of_kind,
    only,
    part,
    refused,
    rulebook,
    target,
)

FIRES = [("Gunship", "Target")]
OTHER = target(21, name="Other")


@pytest.mark.parametrize(
    ("sensors", "gap", "fired"),
    [(3, 1, []), (4, 12, FIRES), (4, 12.01, []), (5, 24, FIRES), (5, 24.01, [])],
)
def test_sp_1_enhanced_sensors_paint_to_12_mu_and_superior_to_24(sensors, gap, fired):
    assert shots(painted(gunship(), spotter(sensors=sensors, gap=gap))) == fired


def test_sp_1_is_off_in_the_base_game():
    assert shots(Table([gunship(), spotter()], [target(20)])) == []


def test_sp_1_the_borrower_fires_from_its_own_range_and_the_log_shows_the_loan():
    table = painted(gunship(), spotter())

    events = table.fire([4, 4])

    assert table["Target"].damage == 2
    assert (only(events, "lent")["rule"], only(events, "lent")["text"]) == (
        "SP-1",
        "Spotter, 10.00 MU from Target, lends its fire control to Gunship.",
    )


def test_sp_1_the_borrower_needs_its_own_arc():
    assert shots(painted(gunship(course=6), spotter())) == []


def test_sp_1_a_loan_adds_a_target_to_the_borrowers_own():
    table = painted(gunship(BEAM, BEAM, CONTROL), spotter(), enemies=[target(20), OTHER])

    table.fire([4, 1, 4, 4], [[1, 0, 0, 1]])

    assert (table["Target"].damage, table["Other"].damage) == (1, 2)


def test_sp_1_a_lent_control_serves_only_the_ship_that_is_painted():
    table = painted(gunship(BEAM, BEAM), spotter(), enemies=[target(20), OTHER])

    with refused("FT-FC-1"):
        table.fire(answer=[[0, 0, 1]])


def test_sp_1_a_loan_at_a_ship_out_of_the_lenders_reach_is_refused():
    table = painted(gunship(), spotter(), enemies=[target(20), target(5, name="Other")])

    with refused("SP-1"):
        table.fire(answer=[[1, 1]])


def test_sp_1_a_ship_cannot_lend_one_friend_two_controls():
    table = painted(gunship(BEAM, BEAM), spotter(CONTROL, CONTROL), enemies=[target(20), OTHER])

    with refused("SP-1"):
        table.fire(answer=[[0, 1, 0, 1]])


def test_sp_1_a_ship_may_borrow_from_two_friends():
    friends = gunship(BEAM, BEAM), spotter(), spotter(name="Second", gap=-10)
    table = painted(*friends, enemies=[target(20), OTHER])

    events = table.fire([1] * 4, [[0, 1, 0, 1]])

    assert [loan["lender"] for loan in of_kind(events, "lent")] == ["Spotter", "Second"]


def test_sp_1_a_ship_makes_one_loan_a_turn_and_another_the_next():
    table = painted(gunship(), gunship(name="Sister"), spotter(CONTROL, CONTROL))
    assert shots(table, "Gunship") == FIRES

    table.play("end")

    assert shots(table, "Sister") == [("Sister", "Target")]


def test_sp_1_losing_the_lent_control_does_not_allow_a_second_loan():
    table = painted(gunship(), gunship(name="Sister"), spotter(CONTROL, CONTROL))
    shots(table, "Gunship")

    table.knock_out("Spotter", "fire control #1")

    assert shots(table, "Sister") == []


@pytest.mark.parametrize("order", [("Gunship", "Spotter"), ("Spotter", "Gunship")])
@pytest.mark.parametrize("controls", [1, 2])
def test_sp_1_a_control_is_either_lent_or_used_at_home(order, controls):
    table = painted(gunship(), spotter(part("beam", class_=1), part("fire-control", controls)))

    assert [name for name, _ in shots(table, order[0])] == list(order[:controls])


@pytest.mark.parametrize("lost", ["fire control", "enhanced sensors"])
def test_sp_1_needs_working_sensors_and_a_working_control(lost):
    table = painted(gunship(), spotter())

    table.knock_out("Spotter", lost)

    assert shots(table) == []


def test_sp_1_a_destroyed_ship_or_an_enemy_lends_nothing():
    table = painted(gunship(), spotter(), enemies=[target(20), spotter(name="Spy", gap=-5)])

    table["Spotter"].leave_play("destroyed")

    assert shots(table) == []


def test_sp_1_a_ship_that_is_about_to_jump_may_still_lend():
    table = painted(gunship(), spotter())
    table["Spotter"].warming = True

    assert shots(table) == FIRES


def test_sp_1_a_control_that_fired_at_a_missile_cannot_be_lent():
    heavy = part("missile", drive="fast", fuel=4)
    friends = gunship(), spotter(part("beam", class_=1), CONTROL)
    table = painted(*friends, enemies=[target(20, heavy)], also=["modular-missiles"])
    put_missile(table, "Target", (110, 122), attacking="Spotter")

    table.play("beams at missiles", [1], {"beams at missiles": [[0]]})

    assert shots(table) == []


def test_sp_1_a_lent_control_cannot_launch_a_fleet_book_salvo():
    def placed(*own):
        table = painted(gunship(part("salvo-rack", arcs=FORWARD), *own), spotter())
        return len(of_kind(table.play("place salvos"), "salvo-placed"))

    assert (placed(), placed(CONTROL)) == (0, 1)


def test_sp_1_big_guns_still_bans_a_painted_shot():
    skiff = target(20, mass=10, thrust=4)

    assert shots(painted(gunship(), spotter(), enemies=[skiff], also=["big-guns"])) == []


@pytest.mark.parametrize(
    ("lent", "built", "band_mu"),
    [
        (5, [], 12),
        (2, [], 8),
        (5, [4], 16),
        (5, [2, 5], 20),
        (4, [5], 16),
        (5, [2], 8),
        (4, [0], 12),
    ],
    ids=str,
)
def test_sp_1_and_se_2_the_lower_of_the_lent_level_and_the_borrowers_best(lent, built, band_mu):
    own = [CONTROL | {"level": level} for level in built]
    friends = gunship(BEAM, *own), spotter(CONTROL | {"level": lent})
    table = painted(*friends, also=["stealth-ecm"])
    for control in table["Gunship"].fire_controls:
        table.knock_out("Gunship", control.label)

    shot = only(table.play("fire", 0), "shot")

    assert shot["band_mu"] == band_mu


def test_sp_1_and_se_2_a_lent_control_carries_a_shot_past_the_printed_range():
    fine = CONTROL | {"level": 5}
    table = painted(gunship(part("beam", class_=1), fine), spotter(fine), also=["stealth-ecm"])
    table.knock_out("Gunship", "level 5 fire control")

    assert "fire control 5" in only(table.fire([1]), "shot")["text"]


def test_sp_1_and_se_2_stealth_shortens_the_guns_range_and_not_the_painters():
    table = painted(
        gunship(), spotter(gap=12), enemies=[target(20, stealth=5)], also=["stealth-ecm"]
    )

    assert only(table.fire([1]), "shot")["band"] == 3


@pytest.mark.parametrize(("sensors", "mass", "points"), [(4, 2, 8), (5, 4, 16)])
def test_sp_1_sensors_are_priced_by_ft_sen_3(sensors, mass, points):
    stock, fitted = design(rules=[RULE]).bill, design(rules=[RULE], sensors=sensors).bill

    assert (fitted.mass_used - stock.mass_used, fitted.npv - stock.npv) == (mass, points)


@pytest.mark.parametrize(
    ("painter", "options", "fired"),
    [
        (spotter(gap=18), {"enhanced_range": 18}, FIRES),
        (spotter(gap=0), {"enhanced_range": 0}, []),
        (spotter(sensors=5), {"superior_range": 9.5}, []),
    ],
)
def test_sp_1_options_set_the_ranges(painter, options, fired):
    assert shots(painted(gunship(), painter, **options)) == fired


@pytest.mark.parametrize("value", [-1, "far", 1e9])
def test_sp_1_a_range_out_of_bounds_is_refused_by_name(value):
    setting = f"{RULE}.superior_range"

    assert refusal(rulebook, [RULE], {setting: value}).startswith(setting)


@pytest.mark.parametrize(
    ("gap", "answer", "times"),
    [
        (10, allot({"Spotter": "Target", "beam": "Target"}), 1),
        (10, nothing, 1),
        (13, [[0, UNUSED, 0]], 0),
    ],
    ids=["taken", "declined", "out of reach"],
)
def test_sp_1_counts_each_decision_in_which_a_loan_is_on_offer(gap, answer, times):
    table = painted(gunship(BEAM, CONTROL), spotter(gap=gap))

    table.play("orders", 0)
    table.fire(0, answer)

    assert uses(table, RULE) == times
