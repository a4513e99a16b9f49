"""Lending a fire control to track for a volley (SP-1, RS-2)."""

import pytest

from firecon.core.decisions import UNUSED
from tests.games.fullthrust.houserules.sensor_painting.painting import (
    BEAM,
    CONTROL,
    RULE,
    gunship,
    painted,
    shots,
    spotter,
)
from tests.placing import put_fighters, uses
from tests.table import FORWARD, all_on_first, of_kind, only, part, refused, target

RACK = part("salvo-rack", arcs=FORWARD)
OTHER = target(21, name="Other")


def missile_ship(*friends, systems=(RACK,), enemies=None):
    return painted(gunship(*systems), *friends, enemies=enemies, also=["revised-salvos"])


def track(table, answer=all_on_first):
    return table.play("tracking", answers={"track": answer})


def launchers(table):
    return [event["ship"] for event in of_kind(table.play("launch volleys"), "volley-launched")]


def test_sp_1_a_ship_with_no_control_tracks_and_launches_with_a_friends():
    table = missile_ship(spotter())

    events = table.play("tracking")

    assert only(events, "tracked")["text"] == "Gunship tracks Target with Spotter's fire control."
    assert launchers(table) == ["Gunship"]
    assert uses(table, RULE) == 1


def test_sp_1_range_is_measured_from_the_lender_when_tracking_is_announced():
    table = missile_ship(spotter(), enemies=[target(20), target(5, name="Other")])

    with refused("SP-1"):
        track(table, [[1]])


@pytest.mark.parametrize(("x", "launched"), [(112.0, ["Gunship"]), (112.01, [])])
def test_sp_1_range_is_measured_again_at_launch(x, launched):
    table = missile_ship(spotter())
    track(table)

    table["Spotter"].x = x

    assert launchers(table) == launched


def test_sp_1_a_tracking_loan_directs_guns_at_that_ship_alone():
    table = missile_ship(spotter(), systems=(RACK, BEAM), enemies=[target(20), OTHER])
    track(table)

    with refused("RS-2"):
        table.fire(answer=[[1, 1]])
    events = table.fire([4, 4], [[UNUSED, 0]])

    assert (table["Target"].damage, of_kind(events, "lent")) == (2, [])


def test_sp_1_a_tracking_loan_lapses_when_the_lender_loses_its_sensors():
    table = missile_ship(spotter(), systems=(RACK, BEAM))
    track(table)

    table.knock_out("Spotter", "enhanced sensors")

    assert shots(table) == []


def test_sp_1_a_tracking_loan_is_the_lenders_one_loan():
    sisters = gunship(RACK, name="Second"), gunship(name="Third")
    table = missile_ship(*sisters, spotter(CONTROL, CONTROL))

    assert [event["ship"] for event in of_kind(table.play("tracking"), "tracked")] == ["Gunship"]
    assert shots(table) == []


def test_sp_1_two_controls_from_one_lender_cannot_both_track():
    table = missile_ship(spotter(CONTROL, CONTROL), enemies=[target(20), OTHER])

    with refused("SP-1"):
        track(table, [[0, 1]])


@pytest.mark.parametrize("lender_first", [True, False])
def test_sp_1_a_control_tracks_for_its_own_ship_or_a_friend_but_not_both(lender_first):
    friends = [gunship(RACK), spotter(RACK, CONTROL, course=9)][:: -1 if lender_first else 1]
    table = painted(*friends, also=["revised-salvos"])

    track(table)

    assert launchers(table) == ["Spotter" if lender_first else "Gunship"]


def test_sp_1_a_lent_control_serves_neither_ships_interceptors():
    interceptors = RACK | {"load": "LR-SM1/interceptor"}
    table = missile_ship(
        spotter(interceptors, CONTROL, course=9),
        systems=(RACK, interceptors),
        enemies=[target(20, part("fighter-bay"))],
    )

    def fired():
        put_fighters(table, "Target", (100, 119))
        return [e["ship"] for e in of_kind(table.play("interceptors", 0), "interceptors-fired")]

    assert fired() == ["Spotter"]
    table.restart()
    track(table)
    assert fired() == []


def test_sp_1_a_tracking_loan_survives_saving():
    table = missile_ship(spotter())
    track(table)
    saved = table.battle.to_json()

    table.restart()
    table.battle.restore(saved)

    assert launchers(table) == ["Gunship"]
