"""The computer uses each part, and defends against it."""

from math import dist

import pytest

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from tests.games.fullthrust.houserules.modular_missiles.firing_range import (
    RULE,
    STEER,
    closing,
    firing_range,
    fly,
    in_flight,
    missile,
    of_mass,
)
from tests.table import FORWARD, Table, all_on_first, of_kind, only, part, ship, target

BEAM = part("beam", class_=2, arcs=FORWARD)
CONTROL = part("fire-control")
BEAMS = "beams at missiles"


def launch(table, dice=()):
    return table.play("missiles", dice, {"launch missiles": all_on_first})


def whole_battle(systems, seed):
    archer = ship("Archer", (10, 24), *systems, course=3, velocity=4, thrust=4)
    quarry = ship("Quarry", (62, 28), BEAM, CONTROL, course=9, velocity=6, thrust=4, hull=60)
    scenario = Table([archer], [quarry], rules=[RULE], size=(72, 48), turns=7).scenario
    scenario.captains[1] = "hold-course"  # or it might dodge
    log = []
    Referee(
        scenario.start(seed, 0), SeededDice(seed, 0), scenario.commanders(seed, 0), log
    ).play_out()
    return log


@pytest.mark.parametrize(
    "systems",
    [
        pytest.param([missile(drive="fast", fuel=2)], id="fast"),
        pytest.param([missile(drive="agile")], id="agile"),
        pytest.param([missile(drive="fast-agile")], id="fast-agile"),
        pytest.param([missile(guidance="none")], id="written path"),
        pytest.param([missile(guidance="none"), CONTROL], id="steered"),
        pytest.param([missile(guidance="semi-sentient")], id="semi-sentient"),
        pytest.param([missile("emp", "needle")], id="emp and needle"),
        pytest.param([missile("normal", "normal", "ftl", guidance="none"), CONTROL], id="ftl"),
    ],
)
def test_each_kind_of_missile_is_brought_to_a_moving_enemy(systems):
    attacks = of_kind(whole_battle(systems, seed=1), "missile-closed")

    assert [attack["target"] for attack in attacks] == ["Quarry"]


def test_an_agile_missile_turns_at_the_start_for_a_ship_abeam():
    table = firing_range([missile(drive="agile")], target(16, bearing=90))

    assert only(launch(table), "missile-moved")["at_start"] == 2
    assert only(table.play("find targets"), "missile-closed")["target"] == "Target"


def test_a_missile_that_moves_after_the_ships_goes_to_where_they_are():
    table = firing_range([missile(guidance="semi-sentient")], target(18, course=3, velocity=30))
    launch(table, [6])
    table.play("late missiles")

    assert only(table.play("find targets"), "missile-closed")["target"] == "Target"


@pytest.mark.parametrize(
    ("systems", "range_mu", "steered"),
    [
        pytest.param([part("fire-control", 2)], 20, 2, id="no guns"),
        pytest.param([part("fire-control", 2), BEAM], 20, 1, id="guns need one"),
        pytest.param([part("fire-control", 2), BEAM], 40, 2, id="guns out of range"),
    ],
)
def test_it_steers_with_spare_fire_controls_and_writes_paths_for_the_rest(
    systems, range_mu, steered
):
    events = launch(firing_range([missile(guidance="none", count=3), *systems], target(range_mu)))

    assert len([event for event in of_kind(events, "steered") if event["control"]]) == steered
    assert len(of_kind(events, "path-written")) == 3 - steered


@pytest.mark.parametrize(("beams", "control"), [(1, "fire control"), (6, None)])
def test_the_last_fire_control_goes_to_the_missile_or_the_guns_whichever_does_more(beams, control):
    systems = [missile(guidance="none"), CONTROL, *[BEAM] * beams]

    events = fly(firing_range(systems, target(20)), missile_guidance=[1])

    assert only(events, "steered")["control"] == control


def test_a_written_path_keeps_clear_of_a_friend_in_the_way():
    friends = [ship("Friend", (100, 120))]
    table = firing_range([missile(guidance="none")], target(40), friends=friends)
    launch(table)

    assert table.play("find targets") == []


def test_a_needle_that_hits_a_friend_names_its_least_useful_system():
    friends = [ship("Friend", (100, 120), part("pds"), BEAM, CONTROL)]
    table = firing_range([missile("needle", guidance="none")], target(90), friends=friends)
    fly(table)
    table.play("find targets")

    assert only(table.play("missile attacks", [1, 1]), "needle-struck")["system"] == "PDS"


def test_a_heavy_missile_waits_outside_close_beam_range_and_then_strikes():
    table = firing_range([of_mass(5)], target(27, BEAM, CONTROL))
    waiting = only(launch(table), "missile-moved")
    table.play("missiles")

    assert dist((waiting["x"], waiting["y"]), (100, 127)) > 12
    assert only(table.play("find targets"), "missile-closed")["target"] == "Target"


def test_a_decoy_hangs_in_range_of_the_guns_but_not_of_being_seen_through():
    table = firing_range([missile("decoy")], target(40, BEAM, CONTROL))
    for _ in range(3):
        table.play("missiles")
    (decoy,) = in_flight(table)

    assert 12 < dist((decoy.x, decoy.y), (100, 140)) <= 24


def arrival(warheads, *enemies, friends=()):
    table = firing_range([missile(*warheads)], *enemies, friends=friends)
    return [(plan["x"], plan["y"], plan["course"]) for plan in table.play("plan arrivals")]


def test_a_light_ftl_missile_jumps_in_where_an_enemy_will_be():
    assert arrival(["ftl"], target(60, velocity=5)) == [(100, 145, 12)]


def test_it_aims_at_a_ship_and_not_at_the_gap_between_two():
    ((x, _, _),) = arrival(["ftl"], ship("Port", (80, 160)), ship("Starboard", (120, 160)))

    assert x in (80, 120)


def test_no_missile_jumps_in_near_a_friend():
    assert arrival(["ftl"], target(60), friends=[ship("Friend", (100, 150))]) == []


def test_a_well_armed_ftl_missile_jumps_only_for_range_and_arrives_clear():
    warheads = ["normal", "normal", "ftl"]
    ((x, y, course),) = arrival(warheads, target(90))

    assert arrival(warheads, target(40)) == []
    assert (x, course) == (100, 12)
    assert 6 + 6 < 190 - y <= 18  # beyond scatter and blast, and within one move


def test_an_ftl_missile_holds_off_if_its_blast_would_cost_more_than_it_gains():
    friends = [ship(f"Friend {n}", (100 + n, 117), hull=8) for n in range(3)]

    def attacks(friends):
        table = firing_range([missile("ftl")], target(20), friends=friends)
        fly(table)
        return len(table.play("find targets"))

    assert (attacks([]), attacks(friends)) == (1, 0)


def beam_fire(table):
    table.play(BEAMS, 1)
    return [beam.used for beam in table["Target"].guns]


def test_beams_fire_at_a_missile_that_point_defence_cannot_stop():
    assert beam_fire(closing([of_mass(5)], target(20, BEAM, BEAM, CONTROL))) == [True, True]


def test_beams_are_split_between_missiles_if_there_are_fire_controls():
    table = closing([of_mass(5, count=2)], target(20, BEAM, BEAM, part("fire-control", 2)))

    assert len({shot["missile"] for shot in table.play(BEAMS, [1] * 4)}) == 2


def test_the_last_fire_control_goes_to_the_more_dangerous_missile():
    table = closing([of_mass(5), missile(*["normal"] * 7)], target(20, BEAM, CONTROL))

    assert "7 x normal" in only(table.play(BEAMS, [1, 1]), "beam-fired")["missile"]


def test_a_ship_leaves_a_missile_to_the_friend_that_has_it_covered():
    gunners = [target(20, *[BEAM] * 3, CONTROL), target(28, BEAM, CONTROL, name="Escort")]
    table = closing([of_mass(5, count=2)], *gunners)

    shots = table.play(BEAMS, [1] * 8)

    assert [shot["missile"][-2:] for shot in shots] == ["#1", "#1", "#1", "#2"]


def test_beams_ignore_a_missile_that_has_missed_and_run_out_of_fuel():
    spent = missile(*["normal"] * 5, drive="fast")

    assert beam_fire(closing([spent], target(28, BEAM, CONTROL))) == [False]


@pytest.mark.parametrize(("controls", "fires"), [(1, False), (2, True)])
def test_a_heavy_broadside_is_not_silenced_for_one_weak_missile(controls, fires):
    torpedoes = part("pulse-torpedo", 12, arcs=["F"])
    gunner = target(20, part("beam", class_=1), torpedoes, part("fire-control", controls))

    assert beam_fire(closing([of_mass(5)], gunner))[0] is fires


def test_a_class_1_beam_waits_to_fire_at_mass_4_as_point_defence():
    table = closing([of_mass(4)], target(20, part("beam", class_=1), CONTROL))

    assert beam_fire(table) == [False]
    assert only(table.play("point defence", [6]), "defence-fired")["kills"] == 1


def test_point_defence_takes_the_missile_that_would_do_most():
    table = closing([missile(fuel=2), missile("normal", "normal")], target(20, part("pds")))

    assert "2 x normal" in only(table.play("point defence", [1]), "defence-fired")["target"]


def enemy_decisions(systems, step, answers):
    """All that the enemy captain does in turn 1, given one secret of Archer's."""
    enemy = target(45, BEAM, part("pds"), CONTROL, thrust=4, velocity=6)
    table = firing_range(systems, enemy)
    for name in [each.name for each in table.battle.steps]:
        table.play(name, 1, answers if name == step else {"launch missiles": lambda d: d.nothing()})
    table["Archer"].course, table["Archer"].last_turn = 12, 0  # however its own captain pivoted it
    next_orders = [e["order"] for e in table.play("orders") if e["ship"] == "Target"]
    return [e["text"] for e in table.log if e["text"].startswith("Target")], next_orders


@pytest.mark.parametrize(
    ("warheads", "step", "secrets"),
    [
        (
            ["normal"],
            "missiles",
            [{STEER: [[0, 0, 18], [0, turn, 18], [0, 0, 1]]} for turn in (0, 2)],
        ),
        (["ftl"], "plan arrivals", [{"plan arrival": [[0, x, 130]]} for x in (100, 5)]),
    ],
)
def test_the_enemy_captain_cannot_read_a_path_or_an_arrival(warheads, step, secrets):
    systems = [missile(*warheads, guidance="none")]
    first, second = (
        enemy_decisions(systems, step, secret | {"launch missiles": all_on_first})
        for secret in secrets
    )

    assert first == second
    assert len(first[1]) == 1


def test_the_enemy_captain_cannot_see_what_is_behind_a_decoy():
    answers = {"launch missiles": all_on_first, STEER: [[0, 0, 10]]}
    harmless = enemy_decisions([missile("decoy")], "missiles", answers)

    assert harmless == enemy_decisions([missile("decoy", *["normal"] * 6)], "missiles", answers)
