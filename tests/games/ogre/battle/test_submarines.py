"""Diving and surfacing."""

import pytest

from tests.games.ogre.battle.test_vessels import CREEK, bridged
from tests.games.ogre.board import RIV, SUB, box
from tests.games.ogre.trials import COAST, Trial, then
from tests.table import of_kind, only, refused


def under_ice(strength, **more):
    return {"ice": [{"area": box(12, 0, 40, 40), "strength": strength}], **more}


def test_on_9_submerged_it_has_its_full_move():
    assert Trial(SUB, (10, 10)).goes_just(6, "OG-TURN-1")


def test_on_9_a_move_wholly_on_the_surface_is_2_inches_shorter():
    trial = Trial(SUB, (10, 10), submerged=False)

    assert trial.goes_just(4, "ON-9")
    assert "slowed on the surface (ON-9)" in trial.last_move()


@pytest.mark.parametrize(("move", "damage"), [(2, 0), (1, 0), (6, 23)])
def test_on_9_the_surface_leaves_it_at_least_an_inch(move, damage):
    trial = Trial(SUB, (10, 10), submerged=False, move=move)
    trial.unit.damage = damage

    assert trial.goes_just(1, "ON-9")


@pytest.mark.parametrize("before", [0, 3, 6])
@pytest.mark.parametrize("action", ["dive", "surface"])
def test_on_9_it_may_dive_or_surface_at_any_point_of_a_full_move(action, before):
    def trial(end):
        trial = Trial(SUB, (10, 10), submerged=action == "surface")
        trial.move("Unit", then(action, (10 + before, 10)), [(end, 10)])
        return trial

    with refused("OG-TURN-1"):
        trial(16.1)
    done = trial(16)

    assert done.where() == (16, 10)
    assert done.unit.footing.submerged == (action == "dive")
    assert only(done.log, "switched")["text"] == f"Unit {action}s."


@pytest.mark.parametrize(("first", "second"), [("dive", "surface"), ("surface", "dive")])
def test_on_9_only_once_in_a_move(first, second):
    trial = Trial(SUB, (10, 10), submerged=first == "surface")
    with refused("ON-9"):
        trial.move("Unit", then(first), then(second))
    trial.restart()

    trial.move("Unit", then(first))
    trial.move("Unit", then(second))

    assert len(of_kind(trial.log, "switched")) == 2


@pytest.mark.parametrize(
    ("kind", "submerged", "action"),
    [
        (SUB, True, "dive"),
        (SUB, False, "surface"),
        (RIV, None, "dive"),
        ("ogre-mk-v", None, "surface"),
    ],
)
def test_on_9_only_a_submarine_does_so_and_only_to_where_it_is_not(kind, submerged, action):
    with refused("ON-9"):
        Trial(kind, (10, 10), submerged=submerged).move("Unit", then(action))


def test_on_9_one_that_cannot_move_can_still_surface():
    trial = Trial(SUB, (10, 10), move=0)

    assert trial.cannot_go("OG-TURN-1", (10.1, 10))
    trial.move("Unit", then("surface"))
    assert not trial.unit.footing.submerged


@pytest.mark.parametrize("submerged", [True, False])
@pytest.mark.parametrize(
    ("figures", "clearance", "rule"),
    [({}, 2, "ON-8"), ({"draft": "shallow"}, 1, "ON-8"), ({"size": 9}, 0, "ON-9")],
)
def test_on_9_it_keeps_to_water_by_its_size_and_draft(figures, clearance, rule, submerged):
    trial = Trial(SUB, (17, 10), COAST, submerged=submerged, **figures)

    assert trial.goes_just(3 - clearance, rule)


def test_on_9_a_small_one_enters_a_stream_only_on_the_surface():
    trial = Trial(SUB, (18, 50), CREEK, size=4)

    assert trial.cannot_go("ON-9", (20.1, 50))
    trial.move("Unit", then("surface", (20, 50)), [(22, 50)], dice=[3])
    assert trial.where() == (22, 50)
    with refused("ON-9"):
        trial.move("Unit", then("dive"))


def test_on_9_one_that_sticks_on_its_way_to_dive_does_not_dive():
    trial = Trial(SUB, (19, 50), CREEK, size=4, submerged=False)

    trial.move("Unit", then("dive", (20.5, 50), (19, 50)), dice=[1])

    assert (trial.unit.stuck, trial.unit.footing.submerged) == (True, False)
    assert not trial.is_asked("movement 1")


def test_on_9_it_passes_under_a_low_bridge_only_submerged():
    assert Trial(SUB, (10, 10), bridged(0)).go((16, 10)) == (16, 10)
    assert Trial(SUB, (10, 10), bridged(9), submerged=False).cannot_go("ON-8", (14, 10))


@pytest.mark.parametrize("chart", [bridged(9), under_ice(1, **bridged(9))], ids=["water", "ice"])
def test_on_9_it_cannot_surface_under_a_low_bridge(chart):
    with refused("ON-9"):
        Trial(SUB, (10, 10), chart).move("Unit", then("surface", (14, 10)))


def test_on_9_it_passes_under_any_ice_at_full_rate_and_leaves_no_lane():
    trial = Trial(SUB, (10, 10), under_ice(100), size=2)

    assert trial.goes_just(6, "OG-TURN-1")
    assert trial.battle.terrain.lanes == []


@pytest.mark.parametrize("size", [3, 10])
def test_on_9_it_surfaces_through_ice_no_stronger_than_its_size(size):
    with refused("ON-9"):
        Trial(SUB, (20, 10), under_ice(size + 1), size=size).move("Unit", then("surface"))

    events = Trial(SUB, (20, 10), under_ice(size), size=size).move("Unit", then("surface"))

    assert only(events, "switched")["text"] == f"Unit surfaces through ice of strength {size}."


def test_on_9_a_small_one_is_then_held_in_its_hole_until_it_dives():
    trial = Trial(SUB, (20, 10), under_ice(3), size=6)
    trial.move("Unit", then("surface"))

    assert trial.goes_just(0.5, "ON-7")
    trial.move("Unit", then("dive"), [(26.5, 10)])
    assert trial.where() == (26.5, 10)


def test_on_9_on_the_surface_a_big_one_breaks_ice_as_a_ship_does():
    assert Trial(SUB, (12, 10), under_ice(50), submerged=False).goes_just(2, "ON-8")


def test_on_9_it_can_surface_in_a_lane_through_ice_too_strong_for_it():
    trial = Trial(SUB, (11, 10), under_ice(50), submerged=False)
    trial.move("Unit", then("dive", (14, 10)))

    events = trial.move("Unit", then("surface", (13, 10)))

    assert only(events, "switched")["text"] == "Unit surfaces."
