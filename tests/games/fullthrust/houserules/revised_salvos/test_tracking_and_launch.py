"""What a volley is, whom a ship tracks, and when it may launch (RS-1 to RS-3)."""

import pytest

from firecon.core.validation.errors import IllegalAnswerError
from tests.games.fullthrust.houserules.revised_salvos.volleys import (
    LAUNCHER,
    RACK,
    RULE,
    launch,
    missile_duel,
    track,
    track_and_launch,
)
from tests.table import (
    CENTRE,
    Table,
    all_on_first,
    allot,
    nothing,
    of_kind,
    only,
    part,
    refused,
    ship,
    target,
)

BEAM = part("beam", class_=1)
B_AND_C = (target(10, name="B"), target(11, name="C"))
TRACK_BOTH = allot({"#1": "B", "#2": "C"})
ONE_HIT = [2, 1, 1, 1, 1, 1]


def volleys(events):
    launched = of_kind(events, "volley-launched")
    return [(each["target"], each["load"], each["salvos"], each["missiles"]) for each in launched]


def missile_ships_face_to_face(**keys):
    systems = RACK, part("fire-control")
    return Table([ship("Shooter", CENTRE, *systems)], [target(10, *systems, **keys)], rules=[RULE])


def test_rs_1_the_post_s_example_of_three_salvos_at_one_ship_and_one_at_another():
    table = missile_duel([LAUNCHER] * 4 + [part("magazine", salvos=4)], *B_AND_C, controls=2)
    track(table, TRACK_BOTH)

    events = launch(table, allot({"#4": "at C", "launcher": "at B"}))

    assert volleys(events) == [("B", "SM1", 3, 18), ("C", "SM1", 1, 6)]
    assert len(table.battle.incoming) == 2
    assert table.system("Shooter", "magazine").stock == [0]


def test_rs_1_racks_and_launchers_of_any_count_join_one_volley():
    systems = [LAUNCHER | {"pattern": "SML-1x3"}, part("magazine", salvos=1), RACK]

    assert volleys(track_and_launch(missile_duel(systems, target(20)))) == [("Target", "SM1", 2, 9)]


@pytest.mark.parametrize(
    ("other", "load"), [({"load": "ER-SM1"}, "ER-SM1"), ({"guidance": 4}, "SM1/G4")]
)
def test_rs_1_another_warhead_or_guidance_makes_another_volley(other, load):
    table = missile_duel([RACK, RACK | other], target(20))

    events = track_and_launch(table, allot({"#1": "SM1 at", "#2": load}))

    assert volleys(events) == [("Target", "SM1", 1, 6), ("Target", load, 1, 6)]


def test_rs_1_each_ship_s_volley_is_its_own():
    shooters = [ship(name, CENTRE, RACK, part("fire-control")) for name in ("One", "Two")]
    table = Table(shooters, [target(20)], rules=[RULE])

    assert volleys(track_and_launch(table)) == [("Target", "SM1", 1, 6)] * 2


def test_rs_1_a_volley_stays_on_its_target_past_a_closer_ship():
    table = missile_duel([RACK], target(26), target(24, name="Closer"))
    track_and_launch(table)

    table.play("find targets")

    assert [volley.target.name for volley in table.battle.incoming] == ["Target"]


def test_rs_2_and_rs_3_tracking_comes_before_movement_and_launches_after():
    steps = [step.name for step in missile_duel([RACK], target(20)).battle.steps]

    assert steps[1 : steps.index("fire")] == [
        "orders",
        "tracking",
        "initiative",
        "movement",
        "launch volleys",
        "find targets",
        "interceptors",
        "point defence",
        "missile attacks",
    ]


def test_rs_2_each_working_fire_control_tracks_one_ship():
    table = missile_duel([RACK], *B_AND_C, target(12, name="D"), controls=3)
    table.knock_out("Shooter", "fire control #3")

    with pytest.raises(IllegalAnswerError):
        track(table, [[0, 1, 2]])

    assert [event["target"] for event in track(table, [[0, 1]])] == ["B", "C"]


def test_rs_2_a_target_may_be_at_any_range_or_bearing():
    table = missile_duel([RACK], target(95, bearing=180))

    assert only(track(table), "tracked")["target"] == "Target"


def test_rs_2_no_side_learns_of_any_tracking_until_all_have_chosen():
    table = missile_ships_face_to_face()
    before = [each.to_json() for each in table.battle.ships]
    seen = []

    def look_then_track(decision):
        seen.append([each.to_json() for each in table.battle.ships])
        return all_on_first(decision)

    events = track(table, look_then_track)

    assert seen == [before, before]
    assert [(each["ship"], each["seen_by"]) for each in events] == [
        ("Shooter", None),
        ("Target", None),
    ]


def test_rs_2_a_tracking_fire_control_directs_other_fire_at_the_same_ship():
    table = missile_duel([RACK, BEAM], *B_AND_C)
    track_and_launch(table)

    table.fire([4], allot({"beam": "B"}))

    assert table["B"].damage == 1


@pytest.mark.parametrize(
    ("answer", "rule"), [({"control": "C", "beam": "C"}, "RS-2"), ({"beam": "C"}, "FT-FC-1")]
)
def test_rs_2_it_cannot_switch_target_even_if_nothing_was_launched(answer, rule):
    table = missile_duel([RACK, BEAM], *B_AND_C)
    track_and_launch(table, nothing)

    with refused(rule):
        table.fire(answer=allot(answer))


def test_rs_2_it_is_not_freed_by_its_target_s_death():
    table = missile_duel([RACK, BEAM], *B_AND_C)
    track(table)
    table["B"].leave_play("destroyed")

    assert table.fire() == []


def test_rs_2_it_is_free_again_next_turn():
    table = missile_duel([RACK, BEAM], *B_AND_C)
    track(table)
    table.play("end")

    table.fire([4], allot({"control": "C", "beam": "C"}))

    assert table["C"].damage == 1


def test_rs_2_a_free_fire_control_directs_any_fire_but_salvos():
    table = missile_duel([RACK, BEAM], *B_AND_C, controls=2)
    track(table, allot({"#1": "B"}))

    launch(table, nothing)
    assert table.asked[-1].target_names() == ["SM1 at B"]

    table.fire([4], allot({"control #2": "C", "beam": "C"}))
    assert table["C"].damage == 1


def test_rs_3_a_ship_that_tracks_nothing_cannot_launch():
    table = missile_duel([RACK], target(20))

    assert track(table, nothing) + launch(table) == []


@pytest.mark.parametrize(
    ("choices", "targets"),
    [({}, []), ({"#2": "at C"}, ["C"]), ({"#1": "at B", "#2": "at C"}, ["B", "C"])],
)
def test_rs_3_a_ship_launches_at_none_some_or_all_that_it_tracks(choices, targets):
    table = missile_duel([RACK, RACK], *B_AND_C, controls=2)
    track(table, TRACK_BOTH)

    assert [event["target"] for event in launch(table, allot(choices))] == targets
    assert len(table["Shooter"].launchers) == 2 - len(targets)


def test_rs_3_no_side_learns_of_any_launch_until_all_are_written():
    table = missile_ships_face_to_face()
    track(table)
    before = [each.to_json() for each in table.battle.ships]
    seen = []

    def look_then_launch(decision):
        markers = table.battle.view(decision.side).incoming() + decision.planned
        seen.append((markers, [each.to_json() for each in table.battle.ships]))
        return all_on_first(decision)

    events = launch(table, look_then_launch)

    assert seen == [([], before)] * 2
    assert [event["ship"] for event in events] == ["Shooter", "Target"]


def test_rs_3_range_and_arc_are_taken_after_movement():
    table = missile_duel([RACK], target(10, bearing=180, course=12, velocity=30))
    track(table)
    table.play("movement")

    assert only(launch(table), "volley-launched")["range_mu"] == pytest.approx(20)


def test_rs_3_a_launch_outside_the_launcher_s_arcs_is_refused():
    starboard = part("salvo-rack", arcs=["F", "FS", "AS"])
    table = missile_duel([RACK, starboard], target(20, bearing=120))

    with refused("RS-3"):
        track_and_launch(table)


def test_rs_3_nothing_launches_through_the_aft_arc():
    table = missile_duel([part("salvo-rack", arcs=["AS", "A", "AP"])], target(20, bearing=180))

    assert track_and_launch(table) == []


def test_rs_3_launching_more_salvos_than_the_magazine_holds_is_refused():
    table = missile_duel([LAUNCHER, LAUNCHER, part("magazine", salvos=1)], target(20))

    with refused("FT-SM-1"):
        track_and_launch(table)


def test_rs_3_a_volley_that_stops_short_still_meets_point_defence():
    table = missile_duel([RACK], target(40, part("pds")))
    track_and_launch(table)

    assert only(table.defend([4]), "defence-fired")["kills"] == 1


def test_rs_3_a_volley_attacks_even_if_its_ship_has_died():
    table = missile_ships_face_to_face(hull=1)
    track_and_launch(table)

    table.play("missile attacks", [*ONE_HIT, 6, *ONE_HIT, 4])

    assert (table["Target"].fate, table["Shooter"].damage) == ("destroyed", 4)


def test_rs_3_a_volley_at_a_ship_already_destroyed_is_wasted():
    racks = [RACK, RACK | {"guidance": 4}]
    table = missile_duel(racks, target(20, hull=1), target(20, name="Bystander", bearing=10))
    track_and_launch(table, allot({"#1": "SM1 at", "#2": "G4"}))

    table.play("missile attacks", [*ONE_HIT, 6])

    assert (table["Target"].fate, table["Bystander"].damage) == ("destroyed", 0)
    assert table.battle.incoming == []
