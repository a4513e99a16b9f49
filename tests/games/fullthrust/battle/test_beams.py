"""Beams, their rerolls, and the screens that stop them."""

import pytest

from tests.table import duel, only, part, target

BEAM = part("beam", class_=1)


def screened(generators, *, range_mu=6, **keys):
    return target(range_mu, *[part("screen")] * generators, **keys)


@pytest.mark.parametrize(
    ("beam_class", "range_mu", "dice"),
    [
        (1, 0, 1),
        (1, 12, 1),
        (1, 12.01, 0),
        (2, 12, 2),
        (2, 12.01, 1),
        (2, 24, 1),
        (2, 24.01, 0),
        (3, 12, 3),
        (3, 24, 2),
        (3, 36, 1),
        (3, 36.01, 0),
        (4, 25, 2),
        (5, 60, 1),
    ],
)
def test_ft_beam_1_a_beam_loses_one_die_for_each_12_mu(beam_class, range_mu, dice):
    table = duel([part("beam", class_=beam_class)], target(range_mu))

    table.fire([4] * dice)

    assert table["Target"].damage == dice


@pytest.mark.parametrize(
    ("screens", "by_face"),
    [(0, [0, 0, 0, 1, 1, 2]), (1, [0, 0, 0, 0, 1, 2]), (2, [0, 0, 0, 0, 1, 1])],
)
@pytest.mark.parametrize("face", range(1, 7))
def test_ft_beam_2_each_face_scores_by_the_screen_level(screens, by_face, face):
    table = duel([BEAM], screened(screens))

    table.fire([face, 1] if face == 6 else [face])

    assert table["Target"].damage == by_face[face - 1]


def test_ft_beam_3_every_six_earns_another_die():
    table = duel([BEAM], target(6))

    table.fire([6] * 30 + [5])

    assert table["Target"].damage == 30 * 2 + 1


def test_ft_beam_3_only_the_extra_dice_ignore_screens():
    table = duel([BEAM], screened(2))

    table.fire([6, 6, 4])

    assert table["Target"].damage == 1 + 2 + 1


def test_ft_beam_3_only_the_extra_dice_bypass_armour():
    table = duel([BEAM], target(6, armour=10))

    table.fire([6, 6, 4])

    assert (table["Target"].armour, table["Target"].damage) == (10 - 2, 2 + 1)


def test_ft_beam_3_the_log_gives_all_that_is_needed_to_check_a_shot():
    table = duel([part("beam", class_=3)], screened(1, range_mu=20))

    shot = only(table.fire([6, 4, 5]), "shot")

    for fact in ("class 3 beam", "20.00 MU", "screen 1", "[6 4 5]", "4 DP", "1 from rerolls"):
        assert fact in shot["text"]


@pytest.mark.parametrize(("lost", "damage"), [(0, 1), (1, 1), (2, 2), (3, 3)])
def test_ft_scr_1_the_level_is_the_working_generators_up_to_two(lost, damage):
    """A 4 and a 6 do 3 DP unscreened, 2 DP at level 1 and 1 DP at level 2."""
    table = duel([part("beam", class_=2)], screened(3))
    for generator in range(1, lost + 1):
        table.knock_out("Target", f"screen #{generator}")

    table.fire([4, 6, 1])

    assert table["Target"].damage == damage


def test_ft_scr_1_a_third_generator_is_only_a_spare():
    table = duel([BEAM], screened(3))

    table.fire([5])

    assert (table["Target"].screen, table["Target"].damage) == (2, 1)


@pytest.mark.parametrize(
    ("weapon", "dice", "damage"),
    [
        (part("pulse-torpedo", arcs=["F"]), [2, 4], 4),
        (part("k-gun", class_=3, arcs=["F"]), [2, 4], 3),
        (part("submunition-pack", arcs=["F"]), [4, 4, 6, 1], 4),
        (part("scattergun"), [4], 1),
        (part("scattergun"), [6], 2),
    ],
)
def test_ft_scr_1_other_weapons_ignore_screens(weapon, dice, damage):
    table = duel([weapon], screened(2))

    table.fire(dice)

    assert table["Target"].damage == damage
