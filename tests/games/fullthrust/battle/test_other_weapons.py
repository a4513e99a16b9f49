"""Direct fire other than beams: torpedoes, needles, submunitions, K-guns and scatterguns."""

import pytest

from tests.table import all_on_first, choose, duel, of_kind, only, part, refused, target

TORPEDO = part("pulse-torpedo", arcs=["F"])
NEEDLE = part("needle-beam", arcs=["F"])
SUBMUNITIONS = part("submunition-pack", arcs=["F"])
SCATTERGUN = part("scattergun")


def k_gun(gun_class):
    return part("k-gun", class_=gun_class, arcs=["F"] if gun_class > 1 else "all")


def damage_from(weapon, range_mu, dice):
    table = duel([weapon], target(range_mu))
    table.fire(dice)
    return table["Target"].damage


@pytest.mark.parametrize("weapon", [TORPEDO, k_gun(3)], ids=["torpedo", "K-gun"])
@pytest.mark.parametrize(
    ("range_mu", "needs"), [(6, 2), (6.01, 3), (12, 3), (18, 4), (24, 5), (24.01, 6), (30, 6)]
)
def test_ft_hit_1_the_roll_needed_rises_every_6_mu(weapon, range_mu, needs):
    assert damage_from(weapon, range_mu, [needs, 6]) > 0
    assert damage_from(weapon, range_mu, [needs - 1]) == 0


@pytest.mark.parametrize(
    ("weapon", "reach_mu", "rule"),
    [
        (part("beam", class_=2), 24, "FT-BEAM-1"),
        (TORPEDO, 30, "FT-TORP-1"),
        (k_gun(3), 30, "FT-KGUN-1"),
        (NEEDLE, 12, "FT-NEEDLE-1"),
        (SUBMUNITIONS, 18, "FT-SUB-1"),
        (SCATTERGUN, 6, "FT-SCAT-1"),
    ],
)
def test_a_shot_beyond_a_weapon_s_reach_is_refused_by_its_own_rule(weapon, reach_mu, rule):
    table = duel([weapon, part("beam", class_=3)], target(reach_mu + 0.01))

    with refused(rule):
        table.fire()


@pytest.mark.parametrize("face", range(1, 7))
def test_ft_torp_1_a_hit_does_one_die_with_no_reroll(face):
    assert damage_from(TORPEDO, 6, [6, face]) == face


def test_ft_torp_1_a_torpedo_fires_every_turn():
    table = duel([TORPEDO], target(6))

    for _ in range(10):
        table.fire([2, 1])
        table.play("end")

    assert table["Target"].damage == 10


@pytest.mark.parametrize(("face", "hull", "fails"), [(4, 0, False), (5, 1, False), (6, 1, True)])
def test_ft_needle_1_a_5_holes_the_hull_and_a_6_also_kills_the_system(face, hull, fails):
    table = duel([NEEDLE], target(12, part("adfc"), part("pds"), part("screen", 2), armour=5))

    table.play("fire", [face], {"fire": all_on_first, "name system": choose("PDS")})

    assert (table["Target"].armour, table["Target"].damage) == (5, hull)
    lost = [system.label for system in table["Target"].systems if not system.works()]
    assert lost == (["PDS"] if fails else [])


def test_ft_needle_1_any_working_system_may_be_named():
    table = duel([NEEDLE], target(12, part("pds", 2), part("cargo"), thrust=4, ftl=True))
    table.knock_out("Target", "PDS #1")

    table.play("fire", [6], {"fire": all_on_first, "name system": choose("main drive")})

    assert table.asked[-1].option_names() == ["main drive", "FTL drive", "PDS #2"]
    assert table["Target"].thrust == 2


@pytest.mark.parametrize(("range_mu", "dice"), [(6, 3), (6.01, 2), (12, 2), (18, 1), (18.01, 0)])
def test_ft_sub_1_a_pack_loses_one_beam_die_for_each_6_mu(range_mu, dice):
    assert damage_from(SUBMUNITIONS, range_mu, [4] * dice) == dice


def test_ft_sub_1_a_six_rolls_again():
    assert damage_from(SUBMUNITIONS, 18, [6, 6, 5]) == 2 + 2 + 1


@pytest.mark.parametrize(("weapon", "dice"), [(SUBMUNITIONS, [1, 1, 1]), (SCATTERGUN, [1])])
def test_ft_sub_1_and_ft_scat_1_a_one_shot_weapon_never_fires_again(weapon, dice):
    table = duel([weapon], target(6))
    assert len(of_kind(table.fire(dice), "shot")) == 1

    table.play("damage control")
    table.play("end")

    assert table.fire() == []


@pytest.mark.parametrize(
    ("gun_class", "second_die", "damage"),
    [(1, 1, 2), (1, 2, 1), (2, 2, 4), (2, 3, 2), (3, 3, 6), (3, 4, 3), (6, 5, 12), (6, 6, 6)],
)
def test_ft_kgun_1_a_hit_doubles_on_its_class_or_less_but_never_on_6(gun_class, second_die, damage):
    assert damage_from(k_gun(gun_class), 6, [2, second_die]) == damage


def test_ft_kgun_1_the_log_gives_the_roll_needed_and_both_dice():
    shot = only(duel([k_gun(3)], target(15)).fire([4, 2]), "shot")

    for fact in ("class 3 K-gun", "15.00 MU", "needs 4+", "[4 2]", "6 DP"):
        assert fact in shot["text"]


@pytest.mark.parametrize(("face", "damage"), [(3, 0), (4, 1), (5, 1), (6, 2)])
def test_ft_scat_1_at_a_ship_it_rolls_one_beam_die_with_no_reroll(face, damage):
    assert damage_from(SCATTERGUN, 6, [face]) == damage


def test_ft_scat_1_it_needs_no_fire_control():
    table = duel([SCATTERGUN], target(6, bearing=120), controls=0)

    table.fire([4])

    assert table["Target"].damage == 1


@pytest.mark.parametrize(("rank", "mass"), [(7, 17), (11, 29), (12, 32), (40, 116)])
@pytest.mark.parametrize(("face", "times"), [(5, 2), (6, 1)])
def test_fx_kv_1_a_k_gun_of_any_class_follows_the_formulas(rank, mass, face, times):
    table = duel([part("k-gun", class_=rank, arcs=["F"])], target(3))
    table.fire([2, face])

    gun = table.system("Shooter", f"class {rank} K-gun").fitting
    assert (gun.mass, gun.points, table["Target"].damage) == (mass, 4 * mass, rank * times)


@pytest.mark.parametrize(
    ("face", "armour", "left", "hull"),
    [(3, 5, 5, 0), (4, 5, 4, 3), (6, 5, 3, 6), (6, 1, 0, 7), (6, [3, 3, 3], 3, 2)],
)
def test_fx_kv_2_each_hit_of_an_mkp_is_4_points_and_pierces(face, armour, left, hull):
    table = duel([part("mkp-pack", arcs=["F"])], target(12, part("screen", 2), armour=armour))
    table.fire([face])

    assert (table["Target"].armour, table["Target"].damage) == (left, hull)
    assert table.system("Shooter", "MKP pack").spent
