"""Damage that a rule holds back."""

import pytest

from firecon.games.fullthrust.battle.needles import NAME_SYSTEM
from tests.games.fullthrust.plugins.loading import example, made_up
from tests.table import Table, choose, of_kind, only, part, ship

RULES = [example("simultaneous_fire")]
BEAM, CONTROL = part("beam", class_=1), part("fire-control")
SETTLE = "damage takes effect"


def gunboat(name, x, y, course, hull, gun=BEAM):
    return ship(name, (x, y), gun, CONTROL, course=course, hull=hull)


def face_to_face(hull, rules, gun=BEAM):
    """First has the initiative."""
    first, second = gunboat("First", 50, 50, 12, hull, gun), gunboat("Second", 50, 55, 6, hull)
    return Table([first], [second], rules=rules)


def two_on_one(hull):
    pair = [gunboat("First", 49, 50, 12, 40), gunboat("Other", 51, 50, 12, 40)]
    return Table(pair, [ship("Mark", (50, 55), part("pds"), hull=hull)], rules=RULES)


def test_by_the_book_a_ship_that_is_destroyed_does_not_reply():
    table = face_to_face(1, [])

    table.fire([4])

    assert [table["First"].fate, table["Second"].fate] == ["in play", "destroyed"]


def test_two_ships_can_destroy_each_other():
    table = face_to_face(1, RULES)

    table.fire([4, 4])
    table.play(SETTLE)

    assert [table["First"].fate, table["Second"].fate] == ["destroyed", "destroyed"]
    assert table.battle.outcome().winner is None
    assert table.battle.tally.rule_uses == {"simultaneous-fire": 2}


def test_a_gun_that_fails_its_check_has_fired_already():
    table = face_to_face(4, RULES)

    fired = table.fire([4, 1])
    check = only(table.play(SETTLE, [6, 1]), "threshold-check")

    assert [shot["ship"] for shot in of_kind(fired, "shot")] == ["First", "Second"]
    assert (check["ship"], check["fails_on"], table["Second"].guns) == ("Second", 6, [])


def test_rows_lost_to_several_ships_make_one_check():
    table = two_on_one(hull=4)

    table.fire([4, 4])
    check = only(table.play(SETTLE, [3]), "threshold-check")

    assert (check["cause"], check["fails_on"]) == ("rows 1-2", 4)  # FT-THR-2: 5, less 1


def test_a_ship_with_no_boxes_left_draws_no_more_fire():
    table = two_on_one(hull=1)

    shots = of_kind(table.play("fire", [4]), "shot")

    assert len(shots) == 1


def test_a_needle_wrecks_its_system_only_after_the_reply():
    table = face_to_face(40, RULES, gun=part("needle-beam", arcs=["F"]))
    answers = {"fire": lambda fire: [0, 0], NAME_SYSTEM: choose("class 1 beam")}

    fired = table.play("fire", [6, 1], answers)
    table.play(SETTLE)

    assert [shot["ship"] for shot in of_kind(fired, "shot")] == ["First", "Second"]
    assert [system.wrecked for system in table["Second"].systems] == [1, 0]


@pytest.mark.parametrize("copied", ["cloned", "saved"])
def test_held_damage_survives_a_stop_between_the_steps(copied):
    table = face_to_face(4, RULES)
    table.fire([4, 1])
    saved = table.battle.to_json()
    table.battle = table.battle.clone() if copied == "cloned" else table.scenario.start(0, 0)
    if copied == "saved":
        table.battle.restore(saved)

    assert only(table.play(SETTLE, [1, 1]), "threshold-check")["ship"] == "Second"


def test_damage_that_no_step_settles_takes_effect_as_the_turn_ends():
    table = face_to_face(1, [made_up("late", holds_damage=lambda ship, step: True)])
    table.fire([4, 1])
    table.play("damage control")
    assert table["Second"].in_play

    table.play("end")

    assert table.battle.over
    assert table.battle.outcome().winner == 0
