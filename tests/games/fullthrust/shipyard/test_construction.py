"""The mass and points of everything that can be built, and what makes a design illegal."""

import pytest

from tests.table import FORWARD, design, part

ARCS = ["F", "FS", "AS", "A", "AP", "FP"]
LAUNCHER = part("salvo-launcher", arcs=FORWARD)


def cost_of(*systems, mass=100, **keys):
    """The mass and points that something adds to a bare hull."""
    bare = design(mass=mass, hull=40).bill
    fitted = design(*systems, mass=mass, **{"hull": 40} | keys).bill
    return fitted.mass_used - bare.mass_used, fitted.npv - bare.npv


def broken_rules(built):
    return [problem[problem.rindex("(") + 1 : -2] for problem in built.bill.problems]


def suffren(*extras, **keys):
    return design(
        part("beam", 2, class_=2, arcs=FORWARD),
        LAUNCHER,
        part("magazine", salvos=3),
        part("pds", 2),
        part("fire-control", 2),
        *extras,
        **{"mass": 54, "hull": 16, "thrust": 6, "ftl": True} | keys,
    )


@pytest.mark.parametrize(
    ("mass", "thrust", "drive_mass"),
    [
        pytest.param(54, 6, 16, id="worked example, rounded once"),
        pytest.param(25, 2, 3, id="a half goes up"),
        pytest.param(45, 2, 5, id="even from an even number"),
        pytest.param(24, 2, 2, id="less than a half goes down"),
        pytest.param(6, 1, 1, id="never below 1"),
    ],
)
def test_ft_build_1_a_percentage_rounds_to_the_nearest(mass, thrust, drive_mass):
    assert cost_of(mass=mass, thrust=thrust) == (drive_mass, 2 * drive_mass)


def test_ft_build_1_parts_may_leave_mass_unused_but_not_outweigh_the_ship():
    assert broken_rules(suffren(hull=15)) == []
    assert broken_rules(suffren()) == []
    assert broken_rules(suffren(part("pds"))) == ["FT-BUILD-1"]


@pytest.mark.parametrize(("hull", "broken"), [(9, ["FT-BUILD-2"]), (10, []), (37, []), (60, [])])
def test_ft_build_2_a_hull_is_any_number_of_boxes_from_a_tenth_of_the_mass(hull, broken):
    assert broken_rules(design(part("cargo", mass=100 - hull), mass=100, hull=hull)) == broken


def test_ft_build_3_the_basic_hull_costs_the_ship_s_mass_and_weighs_nothing():
    bill = design(mass=100, hull=10).bill

    assert (bill.mass_used, bill.npv) == (10, 100 + 10 * 2)


@pytest.mark.parametrize(
    ("keys", "mass", "points"),
    [
        ({"hull": 41}, 1, 2),
        ({"armour": 1}, 1, 2),
        ({"thrust": 4}, 20, 40),
        ({"thrust": 4, "advanced_drive": True}, 20, 60),
        ({"ftl": True}, 10, 20),
    ],
    ids=str,
)
def test_ft_build_3_boxes_and_drives(keys, mass, points):
    assert cost_of(**keys) == (mass, points)


@pytest.mark.parametrize(
    ("ship_mass", "generators", "mass"),
    [(100, 1, 5), (100, 2, 10), (100, 3, 15), (20, 1, 3), (20, 2, 6), (20, 3, 7), (90, 2, 9)],
)
def test_ft_build_3_screens_are_a_share_of_the_ship_with_a_minimum(ship_mass, generators, mass):
    assert cost_of(part("screen", level=generators), mass=ship_mass) == (mass, 3 * mass)


@pytest.mark.parametrize(
    ("system", "mass", "points"),
    [
        (part("fire-control"), 1, 4),
        (part("adfc"), 2, 8),
        (part("pds"), 1, 3),
        (part("needle-beam", arcs=["F"]), 2, 6),
        (part("submunition-pack", arcs=["F"]), 1, 3),
        (part("scattergun"), 1, 5),
        (LAUNCHER, 3, 9),
        (part("magazine", salvos=1), 2, 6),
        (part("magazine", loads={"FB-ER": 1}), 3, 9),
        (part("magazine", loads={"SM1": 2, "FB-ER": 1}), 7, 21),
        (part("salvo-rack", arcs=FORWARD), 4, 12),
        (part("salvo-rack", arcs=FORWARD, load="FB-ER"), 5, 15),
        (part("fighter-bay"), 9, 27),
        (part("cargo", mass=17), 17, 0),
        (part("passengers", mass=5), 5, 0),
    ],
    ids=lambda value: value["type"] if isinstance(value, dict) else None,
)
def test_ft_build_3_systems_with_one_price(system, mass, points):
    assert cost_of(system) == (mass, points)


@pytest.mark.parametrize(
    ("weapon", "points_per_mass", "mass_by_arcs"),
    [
        (part("beam", class_=1), 3, {6: 1}),
        (part("beam", class_=2), 3, {3: 2, 6: 3}),
        (part("beam", class_=3), 3, {1: 4, 2: 5, 3: 6, 4: 7, 5: 8, 6: 9}),
        (part("beam", class_=4), 3, {1: 8, 2: 10, 3: 12, 4: 14, 5: 16, 6: 18}),
        (part("beam", class_=5), 3, {1: 16, 2: 20, 6: 36}),
        (part("beam", class_=6), 3, {1: 32, 3: 48}),
        (part("pulse-torpedo"), 3, {1: 4, 2: 5, 3: 6}),
        (part("k-gun", class_=1), 4, {6: 2}),
        (part("k-gun", class_=2), 4, {1: 3, 2: 4}),
        (part("k-gun", class_=3), 4, {1: 5}),
        (part("k-gun", class_=6), 4, {1: 14}),
    ],
    ids=lambda value: value["type"] if isinstance(value, dict) and "type" in value else None,
)
def test_ft_build_3_weapons_priced_by_their_arcs(weapon, points_per_mass, mass_by_arcs):
    for arcs, mass in mass_by_arcs.items():
        mounted = weapon | {"arcs": ARCS[:arcs]}

        assert cost_of(mounted) == (mass, mass * points_per_mass)
        assert "FT-BUILD-3" not in broken_rules(design(mounted))


@pytest.mark.parametrize(
    "weapon",
    [
        part("beam", class_=1, arcs=FORWARD),
        part("beam", class_=2, arcs=ARCS[:4]),
        part("beam", class_=2, arcs=["F", "AS", "AP"]),
        part("pulse-torpedo", arcs=ARCS[:4]),
        part("pulse-torpedo", arcs=["FP", "FS"]),
        part("needle-beam", arcs=FORWARD),
        part("submunition-pack", arcs=ARCS),
        part("salvo-rack", arcs=ARCS[:4]),
        part("salvo-rack", arcs=["F", "AS", "AP"]),
        part("k-gun", class_=2, arcs=["FP", "FS"]),
        part("k-gun", class_=3, arcs=["F", "FS"]),
        part("pds", arcs=FORWARD),
    ],
    ids=lambda weapon: f"{weapon['type']} {'/'.join(weapon['arcs'])}",
)
def test_ft_build_3_arcs_that_are_not_on_the_list_are_illegal(weapon):
    assert "FT-BUILD-3" in broken_rules(design(weapon))


def test_ft_mt_1_a_missile_has_mass_2_and_costs_6():
    assert cost_of(part("missile")) == (2, 6)


@pytest.mark.parametrize(("level", "mass", "points"), [(3, 0, 0), (4, 2, 8), (5, 4, 16)])
def test_ft_sen_3_enhanced_and_superior_sensors_have_the_later_prices(level, mass, points):
    assert cost_of(sensors=level) == (mass, points)


def test_ft_npv_1_and_ft_cpv_1_the_worked_example():
    bill = suffren().bill

    assert (bill.mass_used, bill.npv, bill.cpv) == (54, 181, 156)


def test_ft_npv_1_bays_are_in_the_total_and_fighters_are_apart():
    bill = design(part("fighter-bay", 2), part("fighter-bay", empty=True), mass=100, hull=10).bill

    assert (bill.npv, bill.fighter_points) == (100 + 20 + 3 * 27, 2 * 18)


@pytest.mark.parametrize(("mass", "hull_cost"), [(6, 1), (25, 6), (54, 29), (100, 100), (200, 400)])
def test_ft_cpv_1_the_hull_costs_a_hundredth_of_its_mass_squared(mass, hull_cost):
    assert design(mass=mass, hull=1).bill.cpv == hull_cost + 2


def test_ft_cpv_1_bays_cargo_and_passengers_are_no_part_of_that_mass():
    spaces = part("fighter-bay", 2), part("cargo", mass=7), part("passengers", mass=5)

    bill = design(*spaces, mass=100, hull=10).bill

    assert (bill.cpv, bill.fighter_cpv) == (70**2 // 100 + 20 + 2 * 9, 2 * 48)
