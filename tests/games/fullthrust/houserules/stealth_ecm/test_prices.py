"""What levels cost (SE-5, SE-6)."""

import pytest

from tests.games.fullthrust.houserules.stealth_ecm.levels import RULE, fire_control
from tests.table import FORWARD, design, part

HULL_FACTORS = [(0, 0.25), (1, 0.5), (2, 0.75), (3, 1), (4, 1.5), (5, 2)]
BOXES = 80  # the points for the usual 40 hull boxes
BEAM = part("beam", class_=2, arcs=FORWARD)


def bill(*systems, options=None, **keys):
    settings = {f"{RULE}.{name}": value for name, value in (options or {}).items()}
    return design(*systems, rules=[RULE], options=settings, **keys).bill


def points_for(system, *levels, **keys):
    """What a system adds to a ship that has fire controls of these levels."""
    controls = [fire_control(level) for level in levels]
    return bill(system, *controls, **keys).npv - bill(*controls, **keys).npv


@pytest.mark.parametrize("system", ["stealth", "ecm"])
@pytest.mark.parametrize(("level", "factor"), HULL_FACTORS)
def test_se_5_the_post_s_table_scales_the_basic_hull_in_npv_and_cpv(system, level, factor):
    priced = bill(mass=200, **{system: level})

    assert (priced.npv, priced.cpv) == (200 * factor + BOXES, 400 * factor + BOXES)


@pytest.mark.parametrize(
    ("stealth", "ecm", "factor"), [(4, 4, 2.25), (5, 5, 4), (5, 1, 1), (0, 0, 1 / 16)]
)
def test_se_5_the_two_factors_multiply(stealth, ecm, factor):
    assert bill(mass=160, stealth=stealth, ecm=ecm).npv == 160 * factor + BOXES


def test_se_5_boxes_armour_and_drives_keep_their_price():
    fitted = {"mass": 100, "armour": 10, "thrust": 4, "ftl": True}

    assert bill(BEAM, stealth=5, **fitted).npv - bill(BEAM, **fitted).npv == 100


@pytest.mark.parametrize(
    ("mass", "ecm", "ecm_mass"),
    [(100, 0, 0), (100, 3, 0), (10, 4, 1), (100, 4, 1), (101, 4, 2), (50, 5, 1), (101, 5, 3)],
)
def test_se_5_ecm_above_standard_has_mass_rounded_up_and_stealth_has_none(mass, ecm, ecm_mass):
    assert bill(mass=mass, hull=5, stealth=5, ecm=ecm).mass_used == 5 + ecm_mass


def test_se_5_the_ecm_s_mass_can_overload_a_full_ship():
    [problem] = bill(part("cargo", mass=60), mass=100, ecm=4).problems

    assert "1 over" in problem


def test_se_5_the_total_is_rounded_up_once():
    beam = part("beam", class_=1)

    assert bill(mass=21, stealth=0).npv == 6 + BOXES  # from 5.25
    assert bill(beam, fire_control(4), mass=21, stealth=4).npv == 31.5 + 4.5 + 4 + BOXES


@pytest.mark.parametrize(
    ("weapon", "points"),
    [
        (BEAM, 6),
        (part("beam", 2, class_=1), 6),
        (part("pulse-torpedo", arcs=["F"]), 12),
        (part("k-gun", class_=1), 8),
        (part("needle-beam", arcs=["F"]), 6),
        (part("submunition-pack", 2, arcs=["F"]), 6),
    ],
)
@pytest.mark.parametrize(("level", "factor"), [(0, 1), (1, 1), (2, 1), (3, 1), (4, 1.5), (5, 3)])
def test_se_6_direct_fire_weapons_pay_for_fire_control_above_standard(
    weapon, points, level, factor
):
    assert points_for(weapon, level) == points * factor


def test_se_6_the_best_fire_control_sets_the_factor():
    assert points_for(BEAM, 2, 5, 4) == 6 * 3


def test_se_6_the_factor_applies_in_cpv_and_adds_no_mass():
    superior, stock = bill(BEAM, fire_control(5)), bill(BEAM, fire_control(3))

    assert (superior.cpv, superior.mass_used) == (stock.cpv + 12, stock.mass_used)


@pytest.mark.parametrize(
    ("system", "points"),
    [
        (part("pds"), 3),
        (part("scattergun"), 5),
        (part("salvo-rack", arcs=FORWARD), 12),
        (part("salvo-launcher", arcs=FORWARD), 9),
        (part("missile"), 6),
        (part("fighter-bay"), 27),
        (fire_control(5), 4),
    ],
)
def test_se_6_what_needs_no_direction_keeps_its_price(system, points):
    assert points_for(system, 5) == points


def test_the_cost_options_replace_the_post_s_numbers():
    options = {
        "stealth_cost": [1, 1, 1, 1, 1.1, 1],
        "ecm_cost": [1, 1, 1, 1, 1, 3],
        "ecm_mass_percent": [0, 0, 0, 0, 0, 7],
        "fire_control_cost": [1, 1, 0.5, 1, 1, 1],
    }

    priced = bill(BEAM, fire_control(2), mass=100, stealth=4, ecm=5, options=options)

    assert (priced.mass_used, priced.npv) == (40 + 2 + 1 + 7, 330 + BOXES + 3 + 4)
