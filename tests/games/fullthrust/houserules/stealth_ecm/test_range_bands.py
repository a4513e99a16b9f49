"""Levels, and what they do to the range bands of direct fire (SE-1, SE-2)."""

import pytest

from firecon import InputError
from tests.games.fullthrust.houserules.stealth_ecm.levels import (
    RULE,
    fire_control,
    levelled_duel,
    levels_of,
)
from tests.table import FORWARD, allot, design, only, part, refused, target, towards

BEAM_1 = part("beam", class_=1)
BEAM_3 = part("beam", class_=3)
TORPEDO = part("pulse-torpedo", arcs=["F"])
K_GUN = part("k-gun", class_=2, arcs=["F"])
SCATTERGUN = part("scattergun")
HAIR_MU = 0.01


def shot_at(range_mu, weapon, *, fcs=(3,), **levels):
    """The shot that a weapon takes, or None if it has none."""
    events = levelled_duel([weapon], target(range_mu, **levels), fcs=fcs).fire(0)
    return only(events, "shot") if events else None


def assert_band_edges(edges, **position):
    """The post's three columns: the far edges of a torpedo's 2+, 3+ and 4+ bands."""
    for needs, edge in enumerate(edges, start=2):
        assert shot_at(edge, TORPEDO, **position)["needs"] == needs
        assert shot_at(edge + HAIR_MU, TORPEDO, **position)["needs"] == needs + 1


def assert_reach(weapon, reach_mu, **position):
    assert shot_at(reach_mu, weapon, **position) is not None
    assert shot_at(reach_mu + HAIR_MU, weapon, **position) is None


def test_se_1_a_stock_ship_is_level_3_throughout():
    table = levelled_duel([], target(10))

    assert levels_of(table["Target"]) == (3, 3)
    assert design(fire_control(3), stealth=3, ecm=3, sensors=3, rules=[RULE]).bill == (
        design(part("fire-control"), rules=[RULE]).bill
    )


@pytest.mark.parametrize("level", [-1, 6, 2.5])
@pytest.mark.parametrize("key", ["stealth", "ecm", "sensors", "level"])
def test_se_1_a_level_is_a_whole_number_from_0_to_5(key, level):
    systems, keys = ([fire_control(level)], {}) if key == "level" else ([], {key: level})

    with pytest.raises(InputError, match=key):
        design(*systems, rules=[RULE], **keys)


def test_se_1_each_of_a_ship_s_fire_controls_uses_its_own_level():
    enemies = target(16, name="Near"), target(20, name="Far")
    table = levelled_duel([BEAM_3, BEAM_3], *enemies, fcs=(2, 5))
    orders = {"level 2": "Near", "beam #1": "Near", "level 5": "Far", "beam #2": "Far"}

    table.fire([4] * 5, allot(orders))

    assert (table["Near"].damage, table["Far"].damage) == (2, 3)


def test_se_1_a_level_0_fire_control_directs_and_launches_nothing():
    weapons = [BEAM_3, part("salvo-rack", arcs=FORWARD)]
    table = levelled_duel(weapons, target(1, stealth=0, ecm=0), fcs=[0])

    assert table.play("place salvos", answers={"place salvo": [[0, 100, 101]]}) == []
    assert table.fire() == []


@pytest.mark.parametrize(
    ("one", "other", "edges"),
    [
        pytest.param(3, 3, (6, 12, 18), id="both standard"),
        pytest.param(4, 3, (5, 10, 15), id="one enhanced"),
        pytest.param(4, 4, (4, 8, 12), id="both enhanced"),
        pytest.param(5, 3, (4, 8, 12), id="one superior"),
        pytest.param(5, 4, (3, 6, 9), id="superior and enhanced"),
        pytest.param(5, 5, (2, 4, 6), id="both superior"),
        pytest.param(2, 3, (7, 14, 21), id="one basic"),
        pytest.param(1, 3, (8, 16, 24), id="one inferior"),
        pytest.param(0, 3, (9, 18, 27), id="one absent"),
        pytest.param(0, 0, (12, 24, 36), id="neither, which doubles the bands"),
        pytest.param(5, 2, (5, 10, 15), id="above and below standard add up"),
    ],
)
def test_se_2_the_post_s_tables_of_stealth_and_ecm(one, other, edges):
    assert_band_edges(edges, stealth=one, ecm=other)
    assert_band_edges(edges, stealth=other, ecm=one)


@pytest.mark.parametrize(
    ("level", "edges"),
    [(5, (10, 20, 30)), (4, (8, 16, 24)), (3, (6, 12, 18)), (2, (4, 8, 12)), (1, (2, 4, 6))],
)
def test_se_2_the_post_s_table_of_fire_control(level, edges):
    assert_band_edges(edges, fcs=[level])


@pytest.mark.parametrize("fcs", [[0], []])
def test_se_2_with_no_fire_control_there_is_no_shot_however_plain_the_target(fcs):
    assert shot_at(1, BEAM_3, fcs=fcs, stealth=0, ecm=0) is None


@pytest.mark.parametrize("level", range(1, 6))
def test_se_2_equal_levels_cancel_out(level):
    assert_band_edges((6, 12, 18), fcs=[level], stealth=level, ecm=level)


@pytest.mark.parametrize(
    ("weapon", "reach_mu"),
    [
        (BEAM_1, 10),
        (BEAM_3, 3 * 10),
        (TORPEDO, 5 * 5),
        (K_GUN, 5 * 5),
        (part("submunition-pack", arcs=["F"]), 3 * 5),
        (part("needle-beam", arcs=["F"]), 10),
        (SCATTERGUN, 5),
    ],
)
def test_se_2_the_post_s_example_of_enhanced_stealth_for_every_weapon(weapon, reach_mu):
    assert_reach(weapon, reach_mu, stealth=4)


@pytest.mark.parametrize(("range_mu", "dice"), [(10, 3), (10.01, 2), (20, 2), (20.01, 1)])
def test_se_2_a_beam_loses_a_die_at_each_scaled_edge(range_mu, dice):
    table = levelled_duel([BEAM_3], target(range_mu, stealth=4))

    table.fire([4] * dice)

    assert table["Target"].damage == dice


def test_se_2_shifts_add_and_never_multiply():
    assert_reach(BEAM_1, 12 * (6 - 2 - 1 + 4) / 6, fcs=[5], stealth=5, ecm=4)
    assert_reach(BEAM_1, 12 * (6 + 3 + 3 + 4) / 6, fcs=[5], stealth=0, ecm=0)


@pytest.mark.parametrize(("fcs", "stealth", "ecm"), [(2, 5, 5), (1, 4, 4), (1, 5, 5)])
def test_se_2_bands_of_zero_or_less_allow_no_shot_even_point_blank(fcs, stealth, ecm):
    assert shot_at(0, BEAM_3, fcs=[fcs], stealth=stealth, ecm=ecm) is None


def test_se_2_a_shot_beyond_the_scaled_reach_is_refused_naming_the_rule():
    table = levelled_duel([BEAM_1, BEAM_3], target(11, stealth=4))

    with refused(f"FT-BEAM-1, {RULE}"):
        table.fire()


def test_se_2_the_best_fire_control_on_a_target_directs_every_weapon():
    assert_reach(BEAM_1, 16, fcs=[2, 4, 3])


def test_se_2_a_fire_control_that_is_not_on_the_target_does_not_help():
    table = levelled_duel([BEAM_1], target(16), fcs=(2, 4))

    with refused(f"FT-BEAM-1, {RULE}"):
        table.fire(answer=allot({"beam": "Target", "level 2": "Target"}))


@pytest.mark.parametrize("system", ["stealth #1", "level 3 ECM"])
def test_se_2_the_target_s_current_levels_count(system):
    table = levelled_duel([BEAM_1], target(14))
    assert table.fire() == []

    table.knock_out("Target", system)

    assert only(table.fire([1]), "shot")["band_mu"] == 14


def test_se_2_losing_the_better_fire_control_shortens_the_bands():
    table = levelled_duel([BEAM_1], target(20), fcs=(3, 5))
    assert only(table.fire([1]), "shot")["band_mu"] == 20
    table.play("end")

    table.knock_out("Shooter", "level 5 fire control")

    assert table.fire() == []


@pytest.mark.parametrize("fcs", [[], [1], [5]])
def test_se_2_a_scattergun_scales_as_if_under_level_3_fire_control(fcs):
    assert_reach(SCATTERGUN, 8, fcs=fcs, ecm=1)


def test_se_2_point_defence_does_not_scale():
    levels = {"stealth": 5, "ecm": 5}
    guard = target(26, part("pds"), part("adfc"), fire_control(1), name="Guard", **levels)
    table = levelled_duel([part("salvo-rack", arcs=FORWARD)], target(20, **levels), guard)
    table.play("place salvos", answers={"place salvo": [[0, *towards(0, 20)]]})
    table.play("find targets")

    assert only(table.defend([4]), "defence-fired")["kills"] == 1


def test_se_2_the_log_gives_the_scaled_band_and_its_cause():
    assert f"band 2 (10 MU each by {RULE}:" in shot_at(11, BEAM_3, stealth=4)["text"]


def test_se_2_the_log_gives_the_levels_that_a_player_needs_to_check_the_band():
    table = levelled_duel([BEAM_3], target(11, stealth=5, ecm=2), fcs=[4])

    log = " ".join(event["text"] for event in table.play("begin") + table.fire(0)).lower()

    for name, level in {"stealth": 5, "ecm": 2, "fire control": 4}.items():
        assert f"{name} {level}" in log or f"level {level} {name}" in log
