"""Point defence, against salvos that have found their targets."""

import pytest

from tests.table import FORWARD, allot, duel, nothing, of_kind, only, part, refused, ship, towards

PDS = part("pds")
ADFC = part("adfc")
SCATTERGUN = part("scattergun")
CLASS_1_BEAM = part("beam", class_=1)
CLASS_1_K_GUN = part("k-gun", class_=1)
MARK = (100, 115)


def victim(*systems, course=6):
    return ship("Victim", MARK, *systems, course=course)


def escort(*systems, off_mu=6):
    return ship("Escort", (MARK[0], MARK[1] + off_mu), *systems)


def under_attack(*ships, markers=(MARK,)):
    table = duel([part("salvo-rack", len(markers), arcs=FORWARD)], *ships)
    table.play("place salvos", answers={"place salvo": [[0, *at] for at in markers]})
    table.play("find targets")
    return table


def kills(table):
    return [marker.kills for marker in table.battle.incoming]


def kills_by(weapon, dice):
    table = under_attack(victim(weapon))
    logged = only(table.defend(dice), "defence-fired")
    assert (logged["dice"], [logged["kills"]]) == (dice, kills(table))
    return logged["kills"]


@pytest.mark.parametrize(
    ("dice", "killed"), [([3], 0), ([4], 1), ([5], 1), ([6, 3], 2), ([6, 6, 4], 5)]
)
def test_ft_pd_1_a_pds_kills_one_on_4_or_5_and_two_and_a_reroll_on_6(dice, killed):
    assert kills_by(PDS, dice) == killed


@pytest.mark.parametrize("weapon", [PDS, CLASS_1_BEAM, CLASS_1_K_GUN])
def test_ft_pd_1_and_ft_arc_2_point_defence_fires_astern_with_no_fire_control(weapon):
    table = under_attack(victim(weapon, course=12), markers=[towards(0, 12)])

    table.defend([5])

    assert kills(table) == [1]


def test_ft_pd_1_everything_is_allotted_first_and_surplus_kills_are_wasted():
    table = under_attack(victim(part("pds", 2)), markers=[MARK, MARK])
    table.defend([6, 6, 6, 4, 4], allot({"PDS": "rack #1"}))

    events = table.play("missile attacks", [6, 2, 1, 1])

    assert [salvo["hits"] for salvo in of_kind(events, "locked-on")] == [0, 2]


def test_ft_pd_1_each_pds_picks_its_own_salvo():
    table = under_attack(victim(part("pds", 2)), markers=[MARK, MARK])

    table.defend([4, 6, 1], allot({"PDS #1": "rack #1", "PDS #2": "rack #2"}))

    assert kills(table) == [1, 2]


@pytest.mark.parametrize(
    ("dice", "killed"), [([4], 0), ([5], 1), ([6, 4], 1), ([6, 5], 2), ([6, 6, 5], 3)]
)
def test_ft_pd_2_a_class_1_beam_kills_one_on_5_or_6_and_rerolls_a_6(dice, killed):
    assert kills_by(CLASS_1_BEAM, dice) == killed


@pytest.mark.parametrize("weapon", [part("beam", class_=2), part("k-gun", class_=2, arcs=["F"])])
def test_ft_pd_2_larger_guns_are_no_defence(weapon):
    assert under_attack(victim(weapon)).defend() == []


@pytest.mark.parametrize(
    ("weapon", "rule"), [(CLASS_1_BEAM, "FT-PD-2"), (CLASS_1_K_GUN, "FT-KGUN-1")]
)
def test_ft_pd_2_a_gun_cannot_cover_a_friend_even_with_adfc(weapon, rule):
    table = under_attack(victim(), escort(weapon, PDS, ADFC))

    with refused(rule):
        table.defend()


def test_ft_pd_3_one_adfc_lets_every_pds_cover_a_friend_within_6_mu():
    table = under_attack(victim(), escort(part("pds", 2), ADFC), markers=[MARK, MARK])

    table.defend([4, 5], allot({"PDS #1": "rack #1", "PDS #2": "rack #2"}))

    assert kills(table) == [1, 1]


def test_ft_pd_3_a_friend_beyond_6_mu_cannot_be_covered():
    assert under_attack(victim(), escort(PDS, ADFC, SCATTERGUN, off_mu=6.01)).defend() == []


def test_ft_pd_3_covering_a_friend_without_a_working_adfc_is_refused():
    table = under_attack(victim(), escort(PDS, ADFC, SCATTERGUN))
    table.knock_out("Escort", "ADFC")

    with refused("FT-PD-3"):
        table.defend()


def two_friends_attacked(adfcs):
    other = (103, 118)
    guard = escort(part("pds", 2), part("adfc", adfcs), off_mu=3)
    return under_attack(victim(), ship("Other", other), guard, markers=[MARK, other])


def test_ft_pd_3_each_adfc_covers_one_friend():
    one_each = allot({"PDS #1": "rack #1", "PDS #2": "rack #2"})
    table = two_friends_attacked(adfcs=2)

    table.defend([4, 4], one_each)

    assert kills(table) == [1, 1]
    with refused("FT-PD-3"):
        two_friends_attacked(adfcs=1).defend(answer=one_each)


def test_ft_pd_3_an_adfc_is_not_a_fire_control():
    assert duel([CLASS_1_BEAM, ADFC], ship("Target", (100, 106)), controls=0).fire() == []


@pytest.mark.parametrize(("face", "killed"), [(4, 0), (5, 1), (6, 1)])
def test_ft_kgun_1_class_1_kills_one_on_5_or_6_with_no_reroll(face, killed):
    assert kills_by(CLASS_1_K_GUN, [face]) == killed


@pytest.mark.parametrize("face", range(1, 7))
def test_ft_scat_1_a_scattergun_kills_the_number_rolled(face):
    assert kills_by(SCATTERGUN, [face]) == face


@pytest.mark.parametrize(("face", "damage"), [(1, 1), (2, 0)])
def test_ft_scat_1_it_covers_a_friend_without_adfc_but_hits_it_on_a_1(face, damage):
    table = under_attack(victim(), escort(SCATTERGUN))

    table.defend([face])

    assert (kills(table), table["Victim"].damage) == ([face], damage)


def test_ft_scat_1_it_never_hits_its_own_ship():
    table = under_attack(victim(SCATTERGUN))

    table.defend([1])

    assert table["Victim"].damage == 0


def test_ft_scat_1_it_is_spent_only_by_firing():
    table = under_attack(victim(SCATTERGUN))

    table.defend(answer=nothing)
    assert table.system("Victim", "scattergun").works()

    table.defend([3])
    table.play("end")
    assert not table.system("Victim", "scattergun").works()
