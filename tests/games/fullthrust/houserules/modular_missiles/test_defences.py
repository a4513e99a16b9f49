"""MM-3 and MM-7: what can shoot a missile down, by its mass."""

import pytest

from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from tests.games.fullthrust.houserules.modular_missiles.firing_range import (
    closing,
    in_flight,
    missile,
    of_mass,
    topics,
)
from tests.table import FORWARD, all_on_first, of_kind, only, part, refused, target

FACES = range(1, 7)
CONTROL = part("fire-control")
BEAM = part("beam", class_=2, arcs=FORWARD)
BEAMS = "beams at missiles"


def killing_faces(mass, weapon):
    def kills(face):
        table = closing([of_mass(mass)], target(20, weapon))
        table.defend([face])
        return in_flight(table)[0].left() == 0

    return [face for face in FACES if kills(face)]


def fire_beams(table, dice=(), answer=all_on_first):
    return table.play(BEAMS, dice, {BEAMS: answer})


@pytest.mark.parametrize(("mass", "faces"), [(2, [6]), (3, [5, 6]), (4, [5, 6])])
def test_mm_3_pds_get_a_bonus_against_mass_3_and_4(mass, faces):
    assert killing_faces(mass, part("pds")) == faces


@pytest.mark.parametrize("mass", [2, 3, 4])
@pytest.mark.parametrize("weapon", ["beam", "k-gun"])
def test_mm_7_class_1_guns_as_point_defence_kill_on_a_6(mass, weapon):
    assert killing_faces(mass, part(weapon, class_=1)) == [6]


@pytest.mark.parametrize("mass", [2, 4])
def test_mm_7_a_scattergun_always_kills(mass):
    assert killing_faces(mass, part("scattergun")) == list(FACES)


def test_mm_3_it_is_the_rounded_mass_that_counts():
    table = closing([missile("normal", "normal")], target(20, part("pds")))  # 2.5

    assert only(table.defend([5]), "defence-fired")["kills"] == 1
    assert table.play("missile attacks") == []


def test_mm_3_an_escorts_pds_gets_the_bonus_too():
    escort = target(25, part("pds"), part("adfc"), name="Escort")
    table = closing([of_mass(3)], target(20), escort)

    assert only(table.defend([5]), "defence-fired")["kills"] == 1


def test_mm_3_no_point_defence_may_fire_at_mass_5():
    guns = [part("pds"), part("scattergun"), part("beam", class_=1), part("k-gun", class_=1)]
    table = closing([of_mass(5)], target(20, *guns))

    assert table.defend() == []
    assert only(table.play("missile attacks", [1] * 4), "detonated")["points"] == 4


def test_mm_3_an_order_to_fire_a_pds_at_mass_5_is_refused():
    table = closing([of_mass(5), of_mass(3)], target(20, part("pds")))

    with refused("MM-3"):
        table.defend([6])


@pytest.mark.parametrize(("mass", "dice", "kills"), [(3, [5], [0]), (4, [6, 1], [1]), (5, [], [])])
def test_mm_7_escorting_fighters_kill_up_to_mass_4_on_a_6(mass, dice, kills):
    table = closing([of_mass(mass)], target(20, part("fighter-bay")))
    carrier = table["Target"]
    fighter = FighterGroup(carrier, carrier.bays[0], 1, carrier.x, carrier.y)
    fighter.escorting = carrier.index
    table.battle.incoming.append(fighter)

    events = table.play("point defence", dice, {"escorts": all_on_first})

    assert [shot["kills"] for shot in of_kind(events, "escort-fired")] == kills


@pytest.mark.parametrize(("mass", "faces"), [(4, [6]), (5, [5, 6])])
def test_mm_3_beams_treat_mass_4_as_screen_3_and_mass_5_as_screen_2(mass, faces):
    def destroys(face):
        table = closing([of_mass(mass)], target(20, part("beam", class_=1), CONTROL))
        fire_beams(table, [face, 1] if face == 6 else [face])
        return in_flight(table) == []

    assert [face for face in FACES if destroys(face)] == faces


@pytest.mark.parametrize(("range_mu", "dice"), [(12, 2), (12.1, 1), (24, 1)])
def test_mm_3_a_beam_rolls_by_its_range_whether_or_not_the_missile_attacks(range_mu, dice):
    table = closing([of_mass(5)], target(18 + range_mu, BEAM, CONTROL))

    assert only(fire_beams(table, [1] * dice), "beam-fired")["killed"] is False


def test_mm_3_better_fire_control_does_not_stretch_the_bands():
    gunner = target(18 + 13, BEAM, part("fire-control", level=5))
    table = closing([of_mass(5)], gunner, rules=["stealth-ecm"])

    assert only(fire_beams(table, [1]), "beam-fired")["dice"] == [1]


@pytest.mark.parametrize(
    ("mass", "gunner"),
    [
        pytest.param(3, target(20, BEAM, CONTROL), id="too small"),
        pytest.param(5, target(20, BEAM), id="no fire control"),
        pytest.param(5, target(18 + 24.1, BEAM, CONTROL), id="out of range"),
        pytest.param(5, target(20, BEAM, CONTROL, course=10), id="out of arc"),
        pytest.param(5, target(20, part("beam", class_=1), CONTROL, course=12), id="astern"),
        pytest.param(5, target(20, part("pulse-torpedo", arcs=["F"]), CONTROL), id="no beam"),
    ],
)
def test_mm_3_beam_fire_needs_a_big_missile_and_a_proper_shot(mass, gunner):
    table = closing([of_mass(mass)], gunner)

    assert fire_beams(table) == []
    assert BEAMS not in topics(table)


def test_mm_3_big_guns_may_fire_at_missiles():
    gunner = target(50, part("beam", class_=3, arcs=["F"]), CONTROL)
    table = closing([of_mass(5)], gunner, rules=["big-guns"])

    assert only(fire_beams(table, [5]), "beam-fired")["killed"] is True


def test_mm_3_a_ship_does_not_fire_at_its_own_sides_missile():
    table = closing([of_mass(5), BEAM], target(90))

    assert fire_beams(table) == []


def test_mm_3_each_missile_takes_a_fire_control():
    def split(controls):
        gunner = target(20, part("beam", 2, class_=1), part("fire-control", controls))
        return fire_beams(closing([of_mass(5, count=2)], gunner), [1, 1], [[0, 1]])

    assert len({shot["missile"] for shot in split(2)}) == 2
    with refused("MM-3"):
        split(1)


@pytest.mark.parametrize(("controls", "shots"), [(1, []), (2, ["class 2 beam #2"])])
def test_mm_3_the_beam_and_its_fire_control_do_nothing_else_that_turn(controls, shots):
    gunner = target(20, BEAM, BEAM, part("fire-control", controls))
    table = closing([of_mass(5)], gunner)
    fire_beams(table, [1, 1], [[0, -1]])

    assert [shot["weapon"] for shot in table.fire([1] * len(shots))] == shots


def test_mm_3_the_guns_keep_the_best_fire_control():
    controls = [part("fire-control", level=level) for level in (4, 2, 5)]
    table = closing([of_mass(5)], target(20, BEAM, *controls), rules=["stealth-ecm"])
    fire_beams(table, [1, 1])

    assert [control.idle() for control in table["Target"].fire_controls] == [True, False, True]


def test_mm_3_a_missile_is_destroyed_only_once_and_later_beams_are_wasted():
    table = closing([of_mass(5)], target(20, BEAM, BEAM, CONTROL))

    events = fire_beams(table, [5, 1])

    assert [event["kind"] for event in events] == ["beam-fired", "wasted"]
    assert [beam.used for beam in table["Target"].guns] == [True, True]
    assert table.play("missile attacks") == []
