"""More Thrust missiles, from launch to warhead."""

import math

import pytest

from firecon.core.validation.errors import IllegalAnswerError, InputError
from tests.games.fullthrust.battle.flights import FAR, attack_first, lines, missile, order, where
from tests.table import (
    CENTRE,
    Table,
    all_on_first,
    allot,
    choose,
    design,
    nothing,
    of_kind,
    only,
    part,
    refused,
    ship,
    target,
    towards,
)

AHEAD = [0, 0, 18]


def armed(count=1, at=CENTRE, **keys):
    return Table([ship("Archer", at, part("missile", count), **keys)], [ship("Foe", FAR)])


def fly(table, move=AHEAD, launch=all_on_first):
    return table.play("missiles", (), {"launch missiles": launch, "steer missile": lambda _: move})


def closing(*ships, warhead="normal", count=1, moves=2, **plan):
    """Missiles in the centre on course 12, which have chosen the first ship that they can."""
    table = Table([ship("Archer", FAR, part("missile", count, warhead=warhead))], ships, **plan)
    for _ in range(count):
        missile(table, "Archer", CENTRE, moves=moves)
    attack_first(table)
    return table


def strike(table, dice=(), system=None):
    return table.play("missile attacks", dice, {"name system": choose(system)})


def test_ft_mt_1_any_number_launch_in_a_turn_without_fire_control_and_each_only_once():
    table = armed(4)

    assert lines(fly(table, launch=allot({"#2": "launch"})))[0] == (
        "FT-MT-1 Archer launches its missile #2."
    )
    assert len(of_kind(fly(table), "missile-launched")) == 3
    assert of_kind(fly(table), "missile-launched") == []


def test_ft_mt_1_a_missile_may_be_kept_aboard():
    assert fly(armed(), launch=nothing) == []


def test_ft_mt_1_a_missile_that_is_knocked_out_cannot_launch():
    table = armed()
    table.knock_out("Archer", "missile")

    assert fly(table) == []


def test_ft_mt_1_the_loser_of_the_initiative_launches_and_moves_first():
    table = Table([ship("A", CENTRE, part("missile"))], [ship("B", FAR, part("missile"))])

    assert [event["text"][0] for event in fly(table)] == list("BBAA")


def test_ft_seq_1_fighters_and_missiles_move_before_ships_and_attack_before_they_fire():
    systems = part("missile"), part("fighter-bay")
    table = Table([ship("A", CENTRE, *systems)], [ship("B", FAR)], sensors=True)

    assert [step.name for step in table.battle.steps][1:-1] == [
        *("orders", "initiative", "fighters", "missiles", "place salvos", "movement", "sensors"),
        *("second move", "find targets", "dogfights", "point defence", "missile attacks", "fire"),
        "damage control",
    ]


def test_ft_mt_2_it_starts_from_where_its_ship_is_before_the_ship_turns_or_moves():
    table = armed(course=3, velocity=10, thrust=4)
    order(table, Archer="P2")

    assert lines(fly(table))[1] == (
        "FT-MT-2 Archer's missile flies 18.00 MU, to (118.00, 100.00), course 3, with 2 moves left."
    )


@pytest.mark.parametrize("turn", [-2, -1, 0, 1, 2])
@pytest.mark.parametrize("distance", [0, 7.5, 18])
def test_ft_mt_2_it_moves_up_to_18_mu_and_turns_up_to_2_points_at_the_midpoint(turn, distance):
    table, half, angle = armed(), distance / 2, math.radians(30 * turn)
    fly(table, [0, turn, distance])
    [flight] = table.battle.incoming

    assert where(flight) == pytest.approx(
        (100 + half * math.sin(angle), 100 + half + half * math.cos(angle))
    )
    assert flight.course == (turn % 12 or 12)


def test_ft_mt_2_the_log_gives_the_turn():
    assert (
        "flies 10.00 MU, P2 at the midpoint, to (95.67, 107.50), course 10"
        in (fly(armed(), [0, -2, 10])[1]["text"])
    )


@pytest.mark.parametrize(
    "move", [[0, 0, 18.01], [0, 0, -1], [0, 3, 9], [0, -3, 9], [1, 0, 9], [0, 0, math.nan]]
)
def test_ft_mt_2_a_longer_move_or_a_sharper_turn_is_refused(move):
    with refused("FT-MT-2"):
        fly(armed(), move)


@pytest.mark.parametrize(
    "move", [None, "S2", [0, 18], [0, 0.5, 9], [0, True, 9], [0, 0, "9"], [0, 0, 10**400]]
)
def test_ft_mt_2_what_is_not_a_move_is_refused_with_how_to_write_one(move):
    with pytest.raises(IllegalAnswerError, match="turn at the midpoint"):
        fly(armed(), move)


def test_ft_mt_2_it_lasts_three_turns_counting_that_of_its_launch():
    table, flying = armed(), []
    for _ in range(3):
        fly(table)
        attack_first(table)
        strike(table)
        flying.append(len(table.battle.incoming))

    assert flying == [1, 1, 0]
    assert lines(table.log)[-1] == (
        "FT-MT-2 Archer's missile has no target and no moves left, and burns out."
    )


@pytest.mark.parametrize(("distance", "lost"), [(10, False), (10.01, True)])
def test_ft_mt_2_a_missile_that_leaves_the_table_is_lost(distance, lost):
    table = armed(at=(100, 190))
    moved = only(fly(table, [0, 0, distance]), "missile-moved")

    assert (table.battle.incoming == []) == lost
    assert moved["text"].endswith("off the table.") == lost


def test_ft_mt_2_a_missile_outlives_the_ship_that_launched_it():
    table = closing(target(3))
    table["Archer"].leave_play("destroyed")
    strike(table, [1, 1])

    assert table["Target"].damage == 2


@pytest.mark.parametrize(
    ("range_mu", "bearing", "attacks"),
    [
        (0, 0, True),
        (6, 0, True),
        (6.01, 0, False),
        (6, 149, True),
        (3, 150, True),
        (3, 151, False),
        (3, 180, False),
        (3, 209, False),
        (3, 211, True),
    ],
)
def test_ft_mt_3_it_attacks_within_6_mu_but_not_through_its_rear_arc(range_mu, bearing, attacks):
    table = closing(target(range_mu, bearing=bearing))

    assert len(of_kind(table.log, "missile-closed")) == attacks


def test_ft_mt_3_the_owner_chooses_whether_and_which_enemy_it_attacks():
    enemies = [target(2, name="Near"), target(5, name="Far")]
    table = Table([ship("Archer", CENTRE, part("missile"))], enemies)
    flight = missile(table, "Archer", CENTRE)
    table.play("find targets", answers={"missile target": choose("none")})
    strike(table)

    assert table.asked[0].option_names() == ["none", "Near", "Far"]
    assert table.battle.incoming == [flight]
    assert lines(table.play("find targets", answers={"missile target": choose("Far")})) == [
        "FT-MT-3 Archer's missile attacks Far, 5.00 MU away."
    ]


@pytest.mark.parametrize("moves", [0, 2])
def test_ft_mt_3_it_attacks_once_even_after_its_last_move(moves):
    table = closing(target(3), moves=moves)
    strike(table, [3, 4])

    assert (table["Target"].damage, table.battle.incoming) == (7, [])


def test_ft_mt_3_a_missile_whose_target_is_already_destroyed_is_wasted():
    table = closing(target(3, hull=2), target(4, name="Other"), count=2)

    assert lines(strike(table, [1, 1]))[-1] == (
        "FT-SEQ-1 Nothing is left of Target for Archer's missile #2."
    )
    assert table.battle.incoming == []


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize(
    ("weapon", "needs"),
    [
        (part("pds"), 6),
        (part("beam", class_=1), 6),
        (part("k-gun", class_=1), 6),
        (part("scattergun"), 1),
    ],
    ids=["pds", "beam", "k-gun", "scattergun"],
)
def test_ft_mt_4_one_die_kills_a_missile_on_a_6_and_a_scattergun_always(weapon, needs, face):
    table = closing(target(3, weapon))
    table.defend([face])
    strike(table, [] if face >= needs else [1, 1])

    assert table["Target"].damage == (0 if face >= needs else 2)
    assert table.battle.incoming == []


def test_ft_mt_4_each_weapon_fires_at_one_missile_and_the_log_says_why_a_5_misses():
    table = closing(target(3, part("pds", 2)), count=2)

    assert lines(table.defend([5, 6], allot({"#1": "#1", "#2": "#2"}))) == [
        "FT-PD-1 Target's PDS #1 at Archer's missile #1 (FT-MT-4): [5] kills 0.",
        "FT-PD-1 Target's PDS #2 at Archer's missile #2 (FT-MT-4): [6] kills 1.",
    ]
    assert only(strike(table, [1, 1]), "detonated")["missile"] == "Archer's missile #1"


@pytest.mark.parametrize(("adfcs", "shots"), [(0, 0), (1, 1)])
def test_ft_mt_4_a_friend_needs_an_adfc_to_fire_at_it(adfcs, shots):
    guard = target(9, part("pds"), *[part("adfc")] * adfcs, name="Guard")

    assert len(closing(target(3), guard).defend([6] * shots)) == shots


def test_ft_mt_4_a_missile_that_is_only_passing_cannot_be_shot():
    assert closing(target(3, part("pds"), bearing=180)).defend() == []


@pytest.mark.parametrize(("armour", "lost"), [(0, (0, 11)), (2, (2, 9)), (9, (6, 5))])
def test_ft_mt_5_a_normal_warhead_does_2d6_in_half_mode_whatever_the_screens(armour, lost):
    events = strike(closing(target(3, part("screen", level=2), armour=armour)), [6, 5])
    damage = only(events, "damaged")

    assert lines(events)[0] == "FT-MT-5 Archer's missile hits Target: [6 5] = 11 DP."
    assert (damage["on_armour"], damage["on_hull"]) == lost


@pytest.mark.parametrize("screens", [0, 1, 2])
@pytest.mark.parametrize("face", range(1, 7))
def test_ft_mt_5_an_emp_die_less_screens_sets_what_every_system_fails_on(face, screens):
    table = closing(target(3, part("pds", 4), *[part("screen")] * screens), warhead="emp")
    fails_on = {3: 5, 4: 5, 5: 4, 6: 4}.get(face - screens)
    checks = [3, 4, 5, 6] + [1] * screens
    strike(table, [face] + (checks if fails_on else []))

    assert len(table["Target"].defences) == {None: 4, 5: 2, 4: 1}[fails_on]
    assert table["Target"].damage == 0


def test_ft_mt_5_emp_failures_are_logged_one_by_one_and_can_be_repaired():
    table = closing(target(3, part("pds"), part("screen")), warhead="emp")

    assert lines(strike(table, [5, 5, 4])) == [
        "FT-MT-5 Archer's missile (emp) pulses at Target: [5] less screen 1 "
        "makes every system check.",
        "FT-MT-5 Target checks for EMP, failing on 5+: PDS [5] FAILS, screen [4].",
    ]
    table.play("damage control", [6])
    assert table.system("Target", "PDS").works()


def test_ft_mt_5_two_emp_warheads_in_a_turn_roll_different_checks():
    twice = []
    for seed in range(10):
        table = closing(target(3, part("pds", 40)), warhead="emp", count=2)
        checks = of_kind(strike(table, seed), "threshold-check")
        twice += [checks[1]] if len(checks) == 2 else []

    # A system that survived the first would never fail the same die again.
    assert any(check["fails_on"] == 5 and max(check["dice"]) >= 5 for check in twice)


@pytest.mark.parametrize(
    ("face", "result"), [(1, "misses"), (3, "misses"), (4, "hits"), (6, "hits")]
)
def test_ft_mt_5_a_needle_warhead_does_1d6_and_wrecks_its_system_on_4_or_more(face, result):
    table = closing(target(3, part("pds"), part("screen"), armour=9), warhead="needle")
    events = strike(table, [5, face], "screen")

    assert lines(events)[:2] == [
        "FT-MT-5 Archer's missile (needle) hits Target: [5] = 5 DP.",
        f"FT-MT-5 Its needle at Target's screen, needs 4+: [{face}] {result}.",
    ]
    assert (table["Target"].armour, table["Target"].damage) == (6, 2)
    assert table.play("damage control") == []
    assert table["Target"].screen == (result == "misses")


def test_ft_mt_5_a_needle_warhead_with_nothing_to_name_still_does_its_damage():
    table = closing(target(3), warhead="needle")
    strike(table, [4])

    assert table["Target"].damage == 4


def test_ft_mt_5_a_needle_named_by_guesswork_may_find_no_such_system():
    table = closing(target(3, part("pds")), warhead="needle", sensors=True)

    assert lines(strike(table, [1, 6], "main drive"))[1] == (
        "FT-MT-5 Its needle at Target's main drive, needs 4+: [6] finds no such system working."
    )
    assert table.system("Target", "PDS").works()


def test_ft_mt_5_and_ft_thr_1_each_missile_is_one_attack():
    table = closing(target(3, part("pds"), hull=8), count=2)
    checks = of_kind(strike(table, [1, 1, 1, 1, 1, 1]), "threshold-check")

    assert [check["fails_on"] for check in checks] == [6, 5]


def test_ft_thr_3_only_a_missile_still_aboard_takes_a_check():
    table = closing(target(3, part("missile", 2), hull=8))
    missile(table, "Target", towards(0, 50))

    assert only(strike(table, [1, 1, 1]), "threshold-check")["systems"] == ["missile #2"]


@pytest.mark.parametrize("warhead", ["normal", "EMP", "Needle"])
def test_ft_mt_5_every_warhead_costs_the_same(warhead):
    assert design(part("missile", warhead=warhead)).bill.npv == design().bill.npv + 6


@pytest.mark.parametrize(
    ("warhead", "remedy"), [("neadle", "needle"), (["emp", "normal"], "Switch it on|Keep one")]
)
def test_ft_mt_5_any_other_warhead_is_refused_with_a_remedy(warhead, remedy):
    with pytest.raises(InputError, match=remedy):
        design(part("missile", warhead=warhead))
