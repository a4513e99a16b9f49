"""MM-4: written paths, fire controls and semi-sentient missiles."""

import pytest

from tests.games.fullthrust.houserules.modular_missiles.firing_range import (
    STEER,
    firing_range,
    fly,
    in_flight,
    missile,
    next_turn,
    seek,
    told_to,
    topics,
)
from tests.table import FORWARD, all_on_first, of_kind, only, part, refused, ship, target

UNGUIDED = missile(guidance="none")
SENTIENT = missile(guidance="semi-sentient")
CONTROL = part("fire-control")
WRITE, BY_CONTROL = [0], [1]


def write_path(table, *moves):
    answers = {"launch missiles": all_on_first, "missile guidance": WRITE, STEER: list(moves)}
    return table.play("missiles", (), answers)


def programmed(*enemies, friends=()):
    """It has flown to (100, 118)."""
    table = firing_range([UNGUIDED], *enemies, friends=friends)
    write_path(table, [0, 0, 18], [0, 0, 18], [0, 0, 18])
    return table


def steered(*systems, enemy=None):
    table = firing_range([UNGUIDED, *systems], enemy or target(90))
    fly(table, [0, 0, 10], missile_guidance=BY_CONTROL, steer_by_fire_control=[1])
    return table


def test_mm_4_a_written_path_is_flown_with_no_more_orders_and_no_fire_control():
    table = firing_range([UNGUIDED, CONTROL], target(90))
    write_path(table, [0, 0, 10], [0, 2, 0], [0, 0, 8])
    asked = len(table.asked)
    for _ in range(2):
        assert table["Archer"].fire_controls[0].idle()
        next_turn(table)
        table.play("missiles")

    moves = of_kind(table.log, "missile-moved")
    assert [(move["y"], move["course"]) for move in moves] == [(110, 12), (110, 2), (114, 2)]
    assert len(table.asked) == asked


def test_mm_4_every_move_of_a_path_must_be_legal():
    with refused("FT-MT-2"):
        write_path(firing_range([UNGUIDED], target(90)), [0, 0, 1], [0, 0, 1], [0, 0, 19])


def test_mm_4_a_path_ends_where_it_leaves_the_table():
    table = firing_range([UNGUIDED], target(20, bearing=90), size=(200, 110))

    assert only(write_path(table, [0, 0, 18]), "missile-moved")["lost"] is True


def test_mm_4_only_its_owner_is_told_a_written_path():
    def log(second_move):
        table = firing_range([UNGUIDED], target(90))
        return write_path(table, [0, 0, 18], second_move, [0, 0, 1])

    left, right = log([0, -2, 18]), log([0, 2, 18])

    assert told_to(1, left) == told_to(1, right)
    assert told_to(0, left) != told_to(0, right)


@pytest.mark.parametrize(
    ("friend_at", "victim"), [(121, "Friend"), (123, "Target"), (117, "Target")]
)
def test_mm_4_on_a_path_it_attacks_the_nearest_ship_not_astern_friend_or_foe(friend_at, victim):
    table = programmed(target(22), friends=[ship("Friend", (100, friend_at))])
    table.play("find targets")
    table.play("missile attacks", [1, 2])

    assert table[victim].damage == 3
    assert "missile target" not in topics(table)


@pytest.mark.parametrize(("dice", "victim"), [([6, 1], "Friend"), ([3, 3, 1, 2], "Target")])
def test_mm_4_dice_settle_a_tie(dice, victim):
    table = programmed(ship("Target", (102, 120)), friends=[ship("Friend", (98, 120))])

    assert only(table.play("find targets", dice), "missile-closed")["target"] == victim


def test_mm_4_a_friend_may_defend_itself():
    table = programmed(target(90), friends=[ship("Friend", (100, 120), part("pds"))])
    table.play("find targets")

    assert only(table.defend([6]), "defence-fired")["kills"] == 1


def test_mm_4_a_ship_with_no_fire_control_can_only_write_a_path():
    assert "missile guidance" not in topics(programmed(target(90)))


@pytest.mark.parametrize(("controls", "shots"), [(1, 0), (2, 1)])
def test_mm_4_a_fire_control_that_steers_does_nothing_else_that_turn(controls, shots):
    beam = part("beam", class_=2, arcs=FORWARD)
    table = steered(beam, part("fire-control", controls), enemy=target(20))

    assert len(of_kind(table.fire([1] * shots), "shot")) == shots


def test_mm_4_a_steered_missile_attacks_as_any_other():
    assert only(seek(steered(CONTROL, enemy=target(15))), "missile-closed")["target"] == "Target"


def test_mm_4_one_fire_control_steers_one_missile():
    table = firing_range([missile(guidance="none", count=2), CONTROL], target(90))
    events = fly(table, [0, 0, 5], missile_guidance=BY_CONTROL * 2, steer_by_fire_control=[1])

    assert [move["distance"] for move in of_kind(events, "missile-moved")] == [5, 18]


@pytest.mark.parametrize("why", ["withheld", "knocked out", "ship lost", "about to jump"])
def test_mm_4_with_no_fire_control_it_flies_straight_on_and_cannot_attack(why):
    table = steered(CONTROL, enemy=target(30))
    next_turn(table)
    if why == "knocked out":
        table.knock_out("Archer", "fire control")
    if why == "ship lost":
        table["Archer"].leave_play("destroyed")
    table["Archer"].warming = why == "about to jump"

    events = fly(table, [0, 2, 1], steer_by_fire_control=[0 if why == "withheld" else 1])
    table.battle = table.battle.clone()

    assert only(events, "missile-moved")["y"] == 128
    assert seek(table) == []


def test_mm_4_a_coasting_missile_can_be_picked_up_again():
    table = steered(CONTROL, enemy=target(34))
    for control in (0, 1):
        next_turn(table)
        fly(table, [0, 0, 2], steer_by_fire_control=[control])

    assert only(seek(table), "missile-closed")["range_mu"] == pytest.approx(4)


def timing(face):
    """The steps in which its move is chosen, and made."""
    table = firing_range([SENTIENT], target(90))
    answers = {"launch missiles": all_on_first, STEER: lambda _: [0, 0, 9]}
    chosen, made = [], []
    for step in ("missiles", "write missile moves", "movement", "late missiles"):
        table.asked.clear()
        events = table.play(step, [face] if step == "missiles" else [], answers)
        chosen += [step] * topics(table).count(STEER)
        made += [step] * len(of_kind(events, "missile-moved"))
    assert in_flight(table)[0].y == 109
    return chosen, made


@pytest.mark.parametrize(
    ("faces", "chosen", "made"),
    [
        ([1, 2, 3], "missiles", "missiles"),
        ([4, 5], "write missile moves", "late missiles"),
        ([6], "late missiles", "late missiles"),
    ],
)
def test_mm_4_a_die_says_when_a_semi_sentient_missile_moves(faces, chosen, made):
    assert [timing(face) for face in faces] == [([chosen], [made])] * len(faces)


def test_mm_4_those_steps_lie_either_side_of_the_ships_moves():
    steps = [step.name for step in firing_range([SENTIENT], target(90)).battle.steps]
    wanted = ["place salvos", "write missile moves", "movement", "late missiles", "find targets"]

    assert [name for name in steps if name in wanted] == wanted


def test_mm_4_a_move_written_with_the_ships_is_secret_until_they_move():
    table = firing_range([SENTIENT], target(90))
    fly(table, dice=[4])
    before = [marker.to_json() for marker in table.battle.view(1).incoming()]

    events = table.play("write missile moves", (), {STEER: [[0, 2, 9]]})

    assert told_to(1, events) == []
    assert [marker.to_json() for marker in table.battle.view(1).incoming()] == before


def test_mm_4_the_die_is_rolled_again_each_turn():
    table = firing_range([SENTIENT], target(90))
    fly(table, dice=[6])
    table.play("late missiles")
    next_turn(table)

    assert only(fly(table, dice=[1]), "timed")["timing"] == "as usual"
    assert table.play("late missiles") == []
