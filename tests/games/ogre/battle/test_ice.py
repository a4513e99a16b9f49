"""Breaking ice, and standing on it."""

import math

import pytest

from tests.games.ogre.board import RIV, SEA, SUB, box, unit
from tests.games.ogre.trials import Trial, then
from tests.table import of_kind, only, refused


def ice(strength=5):
    """From x = 12 to 40, between open water and, above y = 50, land."""
    return {
        "ice": [{"area": box(12, 0, 40, 90), "strength": strength}],
        "land": [box(0, 50, 12, 90)],
    }


def test_on_7_up_to_size_6_a_craft_is_stopped_by_any_ice():
    assert Trial(RIV, (10, 10), ice(1), size=6).goes_just(2, "ON-7")


@pytest.mark.parametrize("size", [7, 9])
def test_on_7_from_size_7_it_breaks_ice_at_half_rate(size):
    trial = Trial(RIV, (10, 10), ice(), size=size)

    assert trial.goes_just(2 + 3, "ON-7")
    assert "breaking ice, at half rate (ON-7)" in trial.last_move()


def test_on_8_a_ship_breaks_ice_of_any_strength_at_half_rate_turn_after_turn():
    trial = Trial(SEA, (12, 10), ice(100))

    assert [trial.goes_just(4, "ON-8") for _ in range(7)] == [True] * 7
    assert trial.goes_just(8, "OG-TURN-1")


def test_on_8_halving_leaves_an_inch():
    assert Trial(SEA, (12, 10), ice(), move=1).goes_just(1, "ON-8")


def led(turns):
    trial = Trial(RIV, (11, 10), ice(), [unit("Breaker", (12, 10), SEA)])
    for turn in range(1, turns + 1):
        trial.move("Breaker", [(12 + 4 * turn, 10)])
    return trial


def test_on_8_a_lane_stays_open_to_any_craft_at_full_rate_as_far_as_it_goes():
    trial = led(3)

    assert trial.goes_just(8, "OG-TURN-1")
    assert trial.goes_just(5, "ON-7")


def test_on_8_a_lane_is_an_inch_wide():
    trial = led(2)

    assert trial.cannot_go("ON-7", (14, 10), (14, 10.51))
    assert trial.go((12, 10.49), (16.2, 10.49), (17, 9.51)) == (17, 9.51)


def test_on_8_a_lane_runs_right_through_to_open_water():
    trial = led(7)

    assert [trial.go((x, 10)) for x in (19, 27, 35, 43)] == [(x, 10) for x in (19, 27, 35, 43)]


def test_on_8_an_icebreaker_goes_back_down_its_lane_at_full_rate():
    trial = led(2)

    assert only(trial.move("Breaker", [(12, 10)]), "moved")["spent"] == pytest.approx(8)


def test_on_8_a_lane_follows_every_leg():
    trial = Trial(RIV, (11, 10), ice(), [unit("Breaker", (12, 10), SEA)])
    trial.move("Breaker", [(14, 10), (14, 12)])

    assert trial.cannot_go("ON-7", (14, 12))
    assert trial.go((14, 10), (14, 12)) == (14, 12)


def test_on_8_each_battle_starts_with_its_ice_whole():
    trial = led(2)
    trial.restart()

    assert trial.goes_just(1, "ON-7")


def test_og_ice_1_a_tank_smaller_than_the_strength_crosses_at_full_rate():
    assert Trial("heavy-tank", (10, 60), ice(4)).goes_just(6, "OG-TURN-1")


@pytest.mark.parametrize("strength", [3, 2])
def test_og_ice_1_a_tank_of_that_size_or_more_is_lost(strength):
    trial = Trial("heavy-tank", (10, 60), ice(strength))

    assert trial.go((16, 60)) == (12, 60)
    assert trial.unit.fate == "destroyed"
    assert only(trial.log, "harmed")["rule"] == "OG-ICE-1"


def test_og_ice_1_an_ogre_of_that_size_is_submerged():
    thick, thin = (Trial("ogre-mk-iii", (10, 60), ice(strength)) for strength in (8, 7))

    assert thick.goes_just(6, "OG-TURN-1")
    assert thin.goes_just(2 + 2, "OG-ICE-1")
    assert (thick.unit.footing.submerged, thin.unit.footing.submerged) == (False, True)
    assert "through the ice, at half rate (OG-ICE-1)" in thin.last_move()


def test_og_ice_1_an_ogre_on_the_bottom_stays_under_ice_that_would_bear_it():
    trial = Trial("ogre-mk-iii", (11, 10), ice(20))

    assert [trial.goes_just(3, "OG-WAT-1") for _ in range(2)] == [True, True]
    assert trial.unit.footing.submerged


@pytest.mark.parametrize(("kind", "move"), [("gev", 8), ("infantry", 4), ("marines", 4)])
def test_og_ice_1_gevs_and_infantry_never_fall_through(kind, move):
    trial = Trial(kind, (13, 60), ice(1))

    assert trial.goes_just(move, "OG-TURN-1")
    assert trial.unit.in_play


def test_og_ice_1_a_tank_stops_at_the_edge_of_the_ice():
    assert Trial("light-tank", (37, 10), ice()).goes_just(3, "OG-WAT-1")


@pytest.mark.parametrize("degrees", range(5, 90, 7))
def test_og_ice_1_there_is_no_crack_between_ice_and_a_coast_at_any_angle(degrees):
    def along(inches):
        angle = math.radians(degrees)
        return 50 + inches * math.cos(angle), 50 + inches * math.sin(angle)

    chart = {"land": [[along(-30), along(30), (90, 10)]]}
    chart["ice"] = [{"area": [along(-17), along(23), (10, 90)], "strength": 9}]

    assert Trial("light-tank", (52, 48), chart).go((48, 52)) == (48, 52)


@pytest.mark.parametrize(
    ("kind", "footing"),
    [
        ("light-tank", None),
        ("howitzer", None),
        ("ogre-mk-iii", "on the bottom, at half rate"),
        ("gev", "on open water"),
        ("infantry", "wading, at half rate"),
    ],
)
@pytest.mark.parametrize("breaker", ["ship", "submarine"])
def test_og_wat_1_whatever_stands_on_ice_that_is_broken_drops_in(breaker, kind, footing):
    others = [unit("Ship", (12, 10.4), SEA), unit("Sub", (14, 10.4), SUB)]
    trial = Trial(kind, (14, 10), ice(9), [*others, unit("Aside", (14, 11), "light-tank")])

    trial.move("Ship", [(16, 10.4)]) if breaker == "ship" else trial.move("Sub", then("surface"))

    assert (trial.unit.footing.name if trial.unit.in_play else None) == footing
    assert [event["target"] for event in of_kind(trial.log, "harmed")] == ["Unit"]


def test_og_wat_1_a_tank_cannot_cross_a_lane():
    trial = Trial("light-tank", (14, 8), ice(), [unit("Breaker", (12, 10), SEA)])
    trial.move("Breaker", [(16, 10)])

    with refused("OG-WAT-1"):
        trial.go((14, 12))


def test_og_wat_1_a_tank_at_the_very_edge_outlives_the_breaking_of_other_ice():
    trial = Trial("light-tank", (37, 10), ice(), [unit("Breaker", (12, 10), SEA)])
    trial.go((40, 10))

    trial.move("Breaker", [(16, 10)])

    assert trial.unit.in_play
