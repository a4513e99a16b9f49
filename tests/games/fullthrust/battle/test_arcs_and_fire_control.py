"""What a weapon may fire at: its arcs, and the fire control that directs it."""

import pytest

from tests.table import (
    CENTRE,
    Table,
    all_on_first,
    allot,
    choose,
    duel,
    of_kind,
    only,
    part,
    refused,
    ship,
    target,
)

ARC_CENTRES = {"F": 0, "FS": 60, "AS": 120, "A": 180, "AP": 240, "FP": 300}
BEAM = part("beam", class_=1)
TWO_TARGETS = (target(6, name="Near"), target(8, name="Far"))
SPLIT_FIRE = {"control #1": "Near", "control #2": "Far", "beam #1": "Near", "beam #2": "Far"}


def one_arc_beam(arc):
    return part("beam", class_=3, arcs=[arc])


@pytest.mark.parametrize("arc", ["F", "FS", "AS", "AP", "FP"])
@pytest.mark.parametrize("course", [12, 4, 7])
@pytest.mark.parametrize("off_centre", [-29.9, 29.9])
def test_ft_arc_1_each_arc_spans_60_degrees_and_turns_with_the_ship(arc, course, off_centre):
    shooter = ship("Shooter", CENTRE, one_arc_beam(arc), part("fire-control"), course=course)
    bearing = 30 * course + ARC_CENTRES[arc] + off_centre
    table = Table([shooter], [target(30, bearing=bearing)])

    assert only(table.fire([4]), "shot")["arc"] == arc


@pytest.mark.parametrize("bearing", [30.1, -30.1, 120])
def test_ft_arc_1_a_shot_outside_the_weapon_s_arcs_is_refused(bearing):
    table = duel([one_arc_beam("F"), BEAM], target(10, bearing=bearing))

    with refused("FT-ARC-1"):
        table.fire()


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize(("bearing", "arcs"), [(30, {"F", "FS"}), (270, {"AP", "FP"})])
def test_ft_arc_1_one_die_puts_a_borderline_target_in_one_arc(bearing, arcs, face):
    table = duel([BEAM], target(10, bearing=bearing))

    events = table.fire([face, 1])

    on_low, on_high = only(events, "arc-called")["arcs"]
    assert {on_low, on_high} == arcs
    assert only(events, "shot")["arc"] == (on_low if face <= 3 else on_high)


def test_ft_arc_1_a_borderline_die_decides_whether_a_weapon_bears():
    bears, misses_out = (duel([one_arc_beam("F")], target(30, bearing=30)) for _ in range(2))

    assert len(of_kind(bears.fire([3, 4]), "shot")) == 1
    assert of_kind(misses_out.fire([4]), "shot") == []


def test_ft_arc_1_ships_do_not_block_fire():
    table = duel([BEAM], *TWO_TARGETS)

    table.fire([4], allot({"control": "Far", "beam": "Far"}))

    assert (table["Near"].damage, table["Far"].damage) == (0, 1)


@pytest.mark.parametrize("weapon", [BEAM, one_arc_beam("A"), part("scattergun")])
@pytest.mark.parametrize("bearing", [150.1, 180, 209.9])
def test_ft_arc_2_no_weapon_has_a_shot_astern(weapon, bearing):
    assert duel([weapon], target(5, bearing=bearing)).fire() == []


def test_ft_arc_2_a_shot_astern_is_refused():
    table = duel([BEAM], target(5, bearing=180), target(5, name="Ahead"))

    with refused("FT-ARC-2"):
        table.fire()


def test_ft_fc_1_one_fire_control_directs_any_number_of_weapons():
    table = duel([part("beam", 3, class_=1)], target(6))

    table.fire([4, 4, 4])

    assert table["Target"].damage == 3


def test_ft_fc_1_each_fire_control_allows_one_target():
    table = duel([part("beam", 2, class_=1)], *TWO_TARGETS, controls=2)

    table.fire([4, 6, 1], allot(SPLIT_FIRE))

    assert (table["Near"].damage, table["Far"].damage) == (1, 2)


def test_ft_fc_1_a_lost_fire_control_allows_no_target():
    table = duel([part("beam", 2, class_=1)], *TWO_TARGETS, controls=2)
    table.knock_out("Shooter", "fire control #2")

    with refused("FT-FC-1"):
        table.fire(answer=allot(SPLIT_FIRE))


def test_ft_fc_1_a_ship_without_fire_control_cannot_fire():
    assert duel([BEAM], target(6), controls=0).fire() == []


@pytest.mark.parametrize(("controls", "named"), [(1, ["PDS", "PDS"]), (2, ["PDS", "ADFC"])])
def test_ft_fc_2_needles_take_a_fire_control_for_each_system_named(controls, named):
    needles = part("needle-beam", 2, arcs=["F"])
    table = duel([needles], target(6, part("pds"), part("adfc")), controls=controls)

    events = table.play(
        "fire", [1, 1], {"fire": all_on_first, "name system": choose("PDS", "ADFC")}
    )

    assert [shot["named"] for shot in events] == named
