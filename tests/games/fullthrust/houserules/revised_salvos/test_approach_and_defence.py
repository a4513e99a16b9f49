"""Spending unused range, and what that does to point defence (RS-4, RS-5)."""

from dataclasses import replace

import pytest

from firecon import HouseRule
from firecon.core.decisions import UNUSED
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.tables import CLASSLESS
from tests.games.fullthrust.houserules.revised_salvos.volleys import (
    RACK,
    missile_duel,
    track_and_launch,
)
from tests.table import choose, of_kind, only, part, refused, target, towards

PDS = part("pds")
SCATTERGUN = part("scattergun")
CLASS_1_BEAM = part("beam", class_=1)
CLASS_1_K_GUN = part("k-gun", class_=1)


class Flak(HouseRule):
    """Adds a PDS that covers one arc."""

    name = "flak"

    def amend_tables(self, tables):
        pds = tables.systems["pds"]
        model = replace(pds.models[CLASSLESS], mass_by_arcs={1: 1})
        flak = replace(pds, title="flak", models={CLASSLESS: model})
        return replace(tables, systems={**tables.systems, "flak": flak})


def kills_by(weapon, tap, dice, **options):
    """One defence's kills against a volley fired from just close enough for this many TAP."""
    table = missile_duel([RACK | {"load": "LR-SM1"}], target(48 - 6 * tap, weapon), **options)
    track_and_launch(table)
    logged = only(table.defend(dice), "defence-fired")
    assert logged["kills"] == table.battle.incoming[0].kills
    return logged["kills"]


def every_gun_that_bears(decision):
    return [options[0] if options else UNUSED for options in decision.options]


def swung_at(*defences, approach, bearing=0):
    """A volley with 18 MU to spare. From bearing 0 it would come in dead ahead of its target."""
    table = missile_duel([RACK], target(6, *defences, bearing=bearing), also=[Flak()])
    track_and_launch(table, approach=choose(approach))
    return table


def test_rs_4_a_volley_stops_at_the_end_of_its_range_on_the_line_to_its_target():
    table = missile_duel([RACK], target(30, bearing=40))

    track_and_launch(table)

    [volley] = table.battle.incoming
    assert (volley.x, volley.y) == pytest.approx(towards(40, 24))


@pytest.mark.parametrize(
    ("load", "range_mu", "tap"),
    [
        ("SM1", 30, 0),
        ("SM1", 18.01, 0),
        ("SM1", 18, 1),
        ("SM1", 12.01, 1),
        ("SM1", 12, 2),
        ("SM1", 6, 3),
        ("SM1", 0, 4),
        ("FB-ER", 24, 2),
        ("SM1+", 10, 1),
    ],
)
def test_rs_4_each_full_6_mu_unused_buys_a_terminal_attack_point(load, range_mu, tap):
    table = missile_duel([RACK | {"load": load}], target(range_mu))

    assert only(track_and_launch(table), "volley-launched")["attack_points"] == tap


def test_rs_4_the_post_s_example_of_12_mu_to_spare():
    table = missile_duel([RACK], target(12))

    track_and_launch(table)

    assert sorted(table.asked[-1].option_names()) == [
        "swing -30 degrees, 1 TAP",
        "swing -60 degrees, 0 TAP",
        "swing 0 degrees, 2 TAP",
        "swing 30 degrees, 1 TAP",
        "swing 60 degrees, 0 TAP",
    ]


@pytest.mark.parametrize(
    ("approach", "kills"),
    [
        ("swing 0 degrees, 2 TAP", 1),
        ("swing 30 degrees, 1 TAP", 2),
        ("swing 60 degrees, 0 TAP", 3),
    ],
)
def test_rs_4_range_spent_on_direction_buys_no_evasion(approach, kills):
    table = missile_duel([RACK], target(12, SCATTERGUN))
    track_and_launch(table, approach=choose(approach))

    assert only(table.defend([3]), "defence-fired")["kills"] == kills


def test_rs_4_more_than_the_unused_range_buys_is_refused():
    table = missile_duel([RACK], target(18))

    with pytest.raises(IllegalAnswerError):
        track_and_launch(table, approach=[3])


@pytest.mark.parametrize(
    ("approach", "bearing", "arc"),
    [
        ("swing 0 degrees, 3 TAP", 0, "F"),
        ("swing 60 degrees, 1 TAP", 0, "FS"),
        ("swing -60 degrees, 1 TAP", 0, "FP"),
        ("swing 30 degrees, 2 TAP", 10, "FS"),
        ("swing -30 degrees, 2 TAP", 10, "F"),
        ("swing 90 degrees, 0 TAP", 10, "AS"),
        ("swing 90 degrees, 0 TAP", 70, "A"),
    ],
)
def test_rs_4_the_direction_of_attack_decides_which_defences_bear(approach, bearing, arc):
    arcs = ["F", "FS", "AS", "A", "AP", "FP"]
    guns = [part("flak", arcs=[each]) for each in arcs]
    table = swung_at(*guns, approach=approach, bearing=bearing)

    events = table.defend([1], every_gun_that_bears)

    assert only(events, "defence-fired")["weapon"] == f"flak #{arcs.index(arc) + 1}"


def test_rs_4_a_defence_that_has_been_outflanked_is_refused():
    table = swung_at(part("flak", arcs=["F"]), PDS, approach="swing 60 degrees, 1 TAP")

    with refused("FT-ARC-1"):
        table.defend()


def test_rs_4_and_ft_arc_1_a_volley_on_the_border_of_two_arcs_is_in_only_one():
    guns = part("flak", arcs=["F"]), part("flak", arcs=["FS"])
    table = swung_at(*guns, approach="swing 30 degrees, 2 TAP")

    events = table.defend(0, every_gun_that_bears)

    assert len(of_kind(events, "defence-fired")) == 1


def test_rs_4_direction_does_nothing_against_fleet_book_defences():
    defences = PDS, CLASS_1_BEAM, CLASS_1_K_GUN, SCATTERGUN
    table = swung_at(*defences, approach="swing 90 degrees, 0 TAP", bearing=70)

    assert [shot["kills"] for shot in table.defend([4, 5, 5, 1])] == [1, 1, 1, 1]


def test_rs_5_kills_count_against_the_whole_volley():
    table = missile_duel([RACK, RACK], target(20, PDS))
    track_and_launch(table)
    table.defend([6, 6, 6, 6, 1])

    attack = only(table.play("missile attacks", [1] * 4), "volley-attacked")

    assert (attack["missiles"], attack["left"]) == (12, 4)


@pytest.mark.parametrize(
    ("tap", "on_4_5_6"),
    [(0, [1, 1, 2]), (1, [0, 1, 2]), (2, [0, 1, 1]), (3, [0, 0, 1]), (4, [0, 0, 1])],
)
def test_rs_5_a_pds_treats_terminal_attack_points_as_a_screen(tap, on_4_5_6):
    assert [kills_by(PDS, tap, dice) for dice in ([3], [4], [5], [6, 1])] == [0, *on_4_5_6]


@pytest.mark.parametrize(("tap", "first_six"), [(1, 2), (2, 1), (3, 1), (4, 1)])
def test_rs_5_a_pds_s_six_rolls_again_unscreened(tap, first_six):
    assert kills_by(PDS, tap, [6, 6, 4]) == first_six + 2 + 1


@pytest.mark.parametrize(
    ("max_screen", "on_4_5_6"), [(0, [1, 1, 2]), (1, [0, 1, 2]), (2, [0, 1, 1]), (3, [0, 0, 1])]
)
def test_rs_5_the_max_screen_option_caps_the_level(max_screen, on_4_5_6):
    rolls = [4], [5], [6, 1]

    assert [kills_by(PDS, 4, dice, max_screen=max_screen) for dice in rolls] == on_4_5_6


@pytest.mark.parametrize(("weapon", "reroll"), [(CLASS_1_BEAM, [1]), (CLASS_1_K_GUN, [])])
@pytest.mark.parametrize(
    ("tap", "on_4_5_6"), [(0, [0, 1, 1]), (1, [0, 1, 1]), (2, [0, 1, 1]), (3, [0, 0, 1])]
)
def test_rs_5_class_1_guns_score_the_lower_of_two_tables(weapon, reroll, tap, on_4_5_6):
    assert [kills_by(weapon, tap, dice) for dice in ([4], [5], [6, *reroll])] == on_4_5_6


@pytest.mark.parametrize(("dice", "kills"), [([6, 4], 1), ([6, 5], 2), ([6, 6, 5], 3)])
def test_rs_5_a_class_1_beam_rerolls_on_its_own_table(dice, kills):
    assert kills_by(CLASS_1_BEAM, 3, dice) == kills


@pytest.mark.parametrize(
    ("tap", "face", "kills"), [(0, 6, 6), (1, 6, 5), (2, 3, 1), (3, 2, 0), (4, 6, 2), (7, 6, 0)]
)
def test_rs_5_a_scattergun_subtracts_every_point_whatever_the_screen_cap(tap, face, kills):
    assert kills_by(SCATTERGUN, tap, [face], max_screen=1) == kills


def test_rs_5_the_log_says_why_a_defence_die_scored_less():
    table = missile_duel([RACK], target(12, PDS))
    track_and_launch(table)

    assert "(2 TAP): [4] kills 0" in only(table.defend([4]), "defence-fired")["text"]
