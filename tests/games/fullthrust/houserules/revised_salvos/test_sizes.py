"""Missile sizes, launcher patterns and the size of a plain salvo (RS-9, RS-10, RS-12)."""

import pytest

from firecon import InputError
from tests.games.fullthrust.houserules.revised_salvos.volleys import (
    LAUNCHER,
    RACK,
    RULE,
    missile_duel,
    track_and_launch,
)
from tests.table import allot, design, only, part, refused, target

LISTED_PATTERNS = {
    2: "1x3",
    3: "1x6 2x4 3x3 5x2 2x5 3x4 5x3 9x2 Lx9 Lx10 Mx12 Mx15 12x1",
    4: "2x6 3x5",
}


def launcher(pattern, **keys):
    return LAUNCHER | {"pattern": pattern} | keys


def single_missile(size, load):
    return RACK | {"pattern": f"SML-{size}x1", "mass": 3, "load": load}


def cost_of(*systems, **options):
    """The mass and points of the last of these systems."""
    line = design(*systems, rules=[RULE], options=options).bill.lines[-1]
    return line.mass, line.points


def launched_by(*systems, **options):
    table = missile_duel(systems, target(10), **options)
    return only(track_and_launch(table), "volley-launched")


@pytest.mark.parametrize(
    ("size", "load", "reach_mu", "damage_dice", "damage"),
    [
        ("1", "SM1", 24, [5], 5),
        ("2", "SM2", 24, [5, 6], 11),
        ("3", "SM3", 24, [5, 6, 1], 12),
        ("4", "SM4", 24, [5, 6, 1, 2], 14),
        ("L", "SM-L", 24, [5], 3),
        ("M", "SM-M", 24, [], 1),
        ("1", "ER-SM1", 36, [5], 3),
        ("1", "LR-SM1", 48, [], 1),
        ("2", "ER-SM2", 36, [5], 5),
        ("2", "LR-SM2", 48, [5], 3),
        ("2", "ELR-SM2", 60, [], 1),
        ("3", "EELR-SM3", 72, [], 1),
        ("L", "ER-SM-L", 36, [], 1),
        ("1", "SM1+", 16, [5, 6], 11),
        ("1", "SM1++", 12, [5, 6, 1], 12),
        ("M", "SM-M+", 16, [5], 3),
        ("M", "SM-M++", 12, [5], 5),
        ("1", "FB-ER", 36, [5], 5),
    ],
)
def test_rs_9_a_missile_trades_warhead_for_range(size, load, reach_mu, damage_dice, damage):
    table = missile_duel([single_missile(size, load)], target(reach_mu + 1))
    track_and_launch(table)

    attack = only(table.play("missile attacks", [3, *damage_dice]), "volley-attacked")

    assert attack["short_by"] == 1
    assert table["Target"].damage == damage


@pytest.mark.parametrize(("face", "damage"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_rs_9_a_light_warhead_does_half_a_die(face, damage):
    table = missile_duel([single_missile("L", "SM-L")], target(20))
    track_and_launch(table)

    table.play("missile attacks", [2, face])

    assert table["Target"].damage == damage


@pytest.mark.parametrize(
    ("size", "load"), [("1", "ELR-SM1"), ("M", "ER-SM-M"), ("1", "SM1+++"), ("2", "ER-SM2+")]
)
def test_rs_9_a_warhead_off_the_scale_is_refused(size, load):
    with pytest.raises(InputError, match="RS-9"):
        cost_of(single_missile(size, load))


@pytest.mark.parametrize("load", ["SM1", "ER-SM1", "LR-SM1", "SM1+", "SM1++"])
def test_rs_9_loads_of_one_size_weigh_and_cost_the_same(load):
    assert cost_of(LAUNCHER, part("magazine", loads={load: 1})) == (2, 6)


def test_rs_9_the_fleet_book_s_long_range_load_stays_heavier():
    assert cost_of(LAUNCHER, part("magazine", loads={"FB-ER": 1})) == (3, 9)


def test_rs_9_loads_share_a_launcher_but_are_fixed_before_the_battle():
    table = missile_duel([LAUNCHER, part("magazine", loads={"SM1": 2, "SM1+": 1})], target(10))

    first = track_and_launch(table, allot({"launcher": "SM1+"}))
    table.play("end")
    second = track_and_launch(table)

    assert [volley["load"] for volley in first + second] == ["SM1+", "SM1"]
    assert table.asked[-2].target_names() == ["SM1 at Target"]


@pytest.mark.parametrize("pattern", ["SM1L6", "SML-1x6", "SML1x6", "sml-1X6"])
def test_rs_10_each_spelling_names_the_fleet_book_launcher(pattern):
    volley = launched_by(launcher(pattern), part("magazine", salvos=1))

    assert (volley["load"], volley["missiles"]) == ("SM1", 6)


@pytest.mark.parametrize(
    ("mass", "pattern"),
    [(mass, pattern) for mass, listed in LISTED_PATTERNS.items() for pattern in listed.split()],
)
def test_rs_10_every_launcher_in_the_post_has_its_mass_size_and_count(mass, pattern):
    size, count = pattern.split("x")

    volley = launched_by(launcher(f"SML-{pattern}"), part("magazine", salvos=1))

    assert cost_of(launcher(f"SML-{pattern}")) == (mass, 3 * mass)
    assert (volley["load"].replace("-", ""), volley["missiles"]) == (f"SM{size}", int(count))


@pytest.mark.parametrize("pattern", ["SML-4x4", "SML-50x50"])
def test_rs_10_any_other_pattern_is_allowed_with_its_mass_given(pattern):
    assert cost_of(launcher(pattern, mass=7)) == (7, 21)


@pytest.mark.parametrize(
    ("system", "complaint"),
    [
        (launcher("SML-4x4"), "no listed mass"),
        (launcher("SML-2x4", mass=1), "has mass 3"),
        (launcher("SML-51x1", mass=9), "out of bounds"),
        (launcher("SML-1x51", mass=9), "out of bounds"),
        (launcher("SML-1x0", mass=9), "out of bounds"),
        (launcher("six-shooter"), "not a launcher"),
        (LAUNCHER | {"mass": 2}, "goes with a pattern"),
    ],
)
def test_rs_10_a_launcher_that_cannot_be_priced_is_refused(system, complaint):
    with pytest.raises(InputError, match=complaint):
        cost_of(system)


@pytest.mark.parametrize("load", ["SM2", "SM-L"])
def test_rs_10_a_load_of_another_size_makes_the_design_illegal(load):
    magazine = part("magazine", loads={"SM1": 1, load: 1})

    [problem] = design(LAUNCHER, magazine, rules=[RULE]).bill.problems

    assert f"can fire {load}" in problem


def test_rs_10_firing_a_load_of_another_size_is_refused():
    systems = [LAUNCHER, launcher("SML-2x4"), part("magazine", loads={"SM1": 2, "SM2": 2})]

    with refused("RS-10"):
        track_and_launch(missile_duel(systems, target(20)), allot({"launcher": "SM2"}))


@pytest.mark.parametrize(
    ("patterns", "salvos", "mass"),
    [
        (["SML-2x4"], 1, 2),
        (["SML-1x3"], 1, 2),
        (["SML-1x3"], 3, 4),
        (["SML-2x6"], 2, 6),
        (["SML-2x6"], 3, 8),
        pytest.param(["SML-1x3", "SML-1x6"], 3, 6, id="the heaviest launcher counts"),
    ],
)
def test_rs_10_loads_weigh_two_thirds_of_their_launcher_rounded_up_once(patterns, salvos, mass):
    assert cost_of(*map(launcher, patterns), part("magazine", salvos=salvos)) == (mass, 3 * mass)


def test_rs_10_launchers_that_share_a_load_each_throw_their_own_number():
    volley = launched_by(launcher("SML-1x3"), launcher("SML-1x6"), part("magazine", salvos=2))

    assert volley["missiles"] == 3 + 6


@pytest.mark.parametrize(("pattern", "mass"), [("SML-1x3", 3), ("SML-Lx9", 4), ("SML-3x5", 6)])
def test_rs_10_a_loaded_rack_weighs_four_thirds_of_its_launcher_rounded_up(pattern, mass):
    assert cost_of(RACK | {"pattern": pattern}) == (mass, 3 * mass)


@pytest.mark.parametrize(("pattern", "left"), [("SML-12x1", 0), ("SML-Mx12", 11)])
def test_rs_10_one_kill_removes_one_missile_of_any_size(pattern, left):
    table = missile_duel([RACK | {"pattern": pattern}], target(20, part("pds")))
    track_and_launch(table)
    table.defend([4])

    assert only(table.play("missile attacks", [1] * left), "volley-attacked")["left"] == left


@pytest.mark.parametrize("size", [3, 4, 5, 8])
@pytest.mark.parametrize("systems", [[RACK], [LAUNCHER, part("magazine", salvos=1)]])
def test_rs_12_salvo_size_sets_the_count_of_a_plain_launcher_or_rack(systems, size):
    assert launched_by(*systems, salvo_size=size)["missiles"] == size


def test_rs_12_it_leaves_patterns_and_prices_alone():
    assert launched_by(RACK | {"pattern": "SML-1x6"}, salvo_size=3)["missiles"] == 6
    assert cost_of(LAUNCHER, **{f"{RULE}.salvo_size": 3}) == (3, 9)
