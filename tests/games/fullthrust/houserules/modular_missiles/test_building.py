"""MM-1: the parts, their prices, and ships that carry them."""

from itertools import product

import pytest

import firecon
from tests.formats.desk import refusal
from tests.games.fullthrust.houserules.modular_missiles import post
from tests.games.fullthrust.houserules.modular_missiles.firing_range import RULE, missile
from tests.table import design, part


def test_mm_1_one_normal_part_of_each_kind_is_the_more_thrust_missile():
    built = firecon.missile()

    assert (built.mass, built.points, built.turns, built.speed_mu) == (2, 6, 3, 18)
    assert (built.damage, built.legal, built.problems) == (7, True, [])


@pytest.mark.parametrize(("drive", "guidance"), list(product(post.DRIVES, post.GUIDANCE)))
def test_mm_1_every_part_has_the_posts_mass_and_cost(drive, guidance):
    for warhead, fuel in product(post.WARHEADS, (1, 2)):
        built = firecon.missile(drive=drive, fuel=fuel, guidance=guidance, warheads=warhead)
        rows = [post.DRIVES[drive], post.TANK, post.GUIDANCE[guidance], post.WARHEADS[warhead]]

        assert [(p.mass / p.count, p.points / p.count) for p in built.parts] == rows
        assert (built.mass, built.points) == post.price(drive, fuel, guidance, [warhead])
        assert built.turns == fuel * post.TURNS_A_TANK[drive]


@pytest.mark.parametrize(
    ("parts", "mass", "points"),
    [
        ({"guidance": "none"}, 2, 5),  # 1.5 and 4.5
        ({"warheads": ["normal", "normal"]}, 3, 8),  # 2.5 and 7.5
        ({"warheads": ["ftl"]}, 2, 10),  # 2 and 9.5
        ({"drive": "fast"}, 3, 9),  # 2.5 and 9
    ],
)
def test_mm_1_each_total_is_rounded_up_once(parts, mass, points):
    built = firecon.missile(**parts)

    assert (built.mass, built.points) == (mass, points)


@pytest.mark.parametrize(
    ("fuel", "problems"),
    [
        (7, []),
        (8, ["a missile (8 tanks) has mass 5.5, which is over the limit of 5 (MM-1)."]),
        (0, ["a missile (0 tanks) needs at least one fuel tank (MM-1)."]),
    ],
)
def test_mm_1_an_illegal_missile_says_which_limit_it_breaks(fuel, problems):
    alone = firecon.missile(fuel=fuel)
    carried = design(missile(fuel=fuel, count=2), rules=[RULE])

    assert (alone.legal, alone.problems) == (not problems, problems)
    assert list(carried.bill.problems) == problems


def test_mm_1_a_missile_can_break_two_limits():
    assert len(firecon.missile(fuel=0, warheads=["emp"] * 9).problems) == 2


def test_mm_1_a_ship_pays_the_rounded_price_of_each_missile():
    bare = design(rules=[RULE]).bill
    armed = design(missile("normal", "normal", count=3), rules=[RULE]).bill

    assert (armed.mass_used - bare.mass_used, armed.npv - bare.npv) == (3 * 3, 3 * 8)


def test_mm_1_better_fire_control_does_not_raise_a_missiles_price():
    def npv(*systems):
        return design(part("fire-control", level=5), *systems, rules=[RULE, "stealth-ecm"]).bill.npv

    assert npv(missile(drive="fast")) - npv() == 9


def test_mm_1_names_are_forgiving_and_warheads_have_no_order():
    loose = firecon.missile(drive="Fast Agile", guidance="SEMI_SENTIENT", warheads="EMP + Normal")

    assert loose == firecon.missile(
        drive="fast-agile", guidance="semi-sentient", warheads=("normal", "emp")
    )


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"drive": "fats"}, "drive: unknown drive 'fats'. Did you mean 'fast'?"),
        ({"drive": ["fast", "agile"]}, "drive: ['fast', 'agile'] is not text."),
        ({"guidance": "x"}, "Use one of: normal, none, semi-sentient."),
        ({"warheads": ["nova"]}, "unknown warhead 'nova'."),
        ({"warheads": []}, "warheads: has too few entries. Give at least 1."),
        ({"fuel": 1.5}, "fuel: 1.5 is not a whole number."),
        ({"warhead": "emp", "warheads": ["emp"]}, "both warhead and warheads. Keep one."),
    ],
)
def test_a_bad_part_is_refused_with_its_place(keys, message):
    said = refusal(design, part("missile", **keys), rules=[RULE])

    assert "systems, entry 1" in said
    assert message in said


@pytest.mark.parametrize(
    "keys",
    [
        {"drive": "fast"},
        {"fuel": 2},
        {"guidance": "none"},
        {"warhead": "ftl"},
        {"warhead": ["normal", "emp"]},
        {"warheads": ["decoy"]},
    ],
)
def test_with_the_rule_off_a_modular_part_is_an_error_that_names_it(keys):
    assert f"needs the house rule {RULE}" in refusal(design, part("missile", **keys))


def test_with_the_rule_off_normal_parts_are_still_a_more_thrust_missile():
    spelt_out = design(part("missile", drive="Normal", fuel=1, guidance="normal", warhead="emp"))

    assert spelt_out.bill.npv - design().bill.npv == 6
