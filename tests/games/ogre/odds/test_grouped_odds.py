"""The odds of several weapons on one target. Expected values are read off OG-CRT-1."""

import pytest

from firecon import InputError, naval_odds

GEVS = ["gev"] * 4


def sizes(way):
    return [len(attack.weapons) for attack in way.attacks]


def test_og_cmb_1_four_gevs_combine_against_a_main_battery(firecon):
    command = "odds naval" + " --weapon gev" * 4 + " --target main-battery"

    assert firecon(command + " --json").json["mean"] == pytest.approx(1 / 2)
    assert firecon(command + " --groups 2,2 --json").json["mean"] == pytest.approx(5 / 9)
    assert firecon(command).out.splitlines() == [
        "Destroyed 50.00%",
        "Rules: no house rules",
        "Attacks: 4 x gev (2-1).",
        "",
        "Destroyed  Ways to group the fire, best first",
        "   55.56%  2 x gev (1-1) twice",
        "   53.70%  2 x gev (1-1); gev (1-2) twice",
        "   51.77%  gev (1-2) 4 times",
        "   50.00%  4 x gev (2-1)",
        "   44.44%  3 x gev (1-1); gev (1-2)",
    ]


def test_groups_take_the_weapons_in_order():
    weapons = ["howitzer", "light-gev", "gev", "gev"]

    assert naval_odds(weapons, "main-battery", groups=[2, 2]).columns == ["1-1", "1-1"]
    assert naval_odds(weapons, "main-battery", groups=[3, 1]).columns == ["2-1", "1-2"]


def test_og_crt_3_two_ds_from_separate_attacks_destroy_a_vehicle():
    odds = naval_odds(["gev", "gev"], "gev", groups=[1, 1])

    # Each 1-1 is a third nothing, a third D and a third X.
    assert (odds.hit, odds.disabled) == pytest.approx((6 / 9, 2 / 9))


def test_on_2_each_weapon_attacks_a_hull_alone():
    odds = naval_odds(["heavy-naval-gun", "light-naval-gun"], "hull")

    assert odds.distribution == pytest.approx({0: 4 / 9, 4: 2 / 9, 6: 2 / 9, 10: 1 / 9})
    assert (odds.groupings, odds.note) == ([], "Each weapon attacks a hull by itself. (ON-2)")


def test_og_ogr_3_only_three_squads_join_against_treads():
    odds = naval_odds(["infantry"] * 4 + ["gev"], "treads")

    assert (sizes(odds), odds.mean) == ([3, 1, 1], pytest.approx(6 / 3))
    assert {tuple(sizes(way)) for way in odds.groupings} == {
        (3, 1, 1),
        (2, 2, 1),
        (2, 1, 1, 1),
        (1, 1, 1, 1, 1),
    }


def test_og_las_3_fire_on_a_building_combines():
    odds = naval_odds(GEVS, "laser-turret")

    assert (sizes(odds), odds.distribution) == ([4], {16: 1})


def test_on_5_depth_charges_attack_alone_even_on_a_weapon():
    one = naval_odds("depth-charge", "main-battery", submerged=True).hit
    two = naval_odds(["depth-charge"] * 2, "main-battery", submerged=True)

    assert (sizes(two), two.hit) == ([1, 1], pytest.approx(1 - (1 - one) ** 2))


def test_a_weapon_that_cannot_attack_adds_nothing_and_is_named():
    odds = naval_odds(["antipersonnel", "gev"], "gev")

    assert odds.columns == ["1-1"]
    assert odds.note.startswith("The antipersonnel harms only infantry")


@pytest.mark.parametrize(
    ("weapons", "target", "groups", "message"),
    [
        (GEVS, "hull", [2, 2], r"cannot combine\. .*\(ON-2\)"),
        (GEVS, "treads", [4], r"cannot combine\. .*\(OG-OGR-3\)"),
        (GEVS, "gev", [2, 1], "they add up to 3, for 4 weapons"),
        (GEVS, "gev", [4, 0], "0 is too small"),
        (["cruise-missile", "gev"], "gev", [], "flies by itself"),
    ],
)
def test_a_grouping_that_the_rules_forbid_is_refused(weapons, target, groups, message):
    with pytest.raises(InputError, match=message):
        naval_odds(weapons, target, groups=groups)


def test_too_many_ways_to_compare_leaves_combined_and_singly():
    odds = naval_odds(["gev", "howitzer", "heavy-tank", "light-gev", "missile-tank"] * 10, "gev")

    assert sorted(len(way.attacks) for way in odds.groupings) == [1, 50]
    assert "too many ways" in odds.note
