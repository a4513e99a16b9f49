"""Drives and fuel on the table."""

from math import sqrt

import pytest

from tests.games.fullthrust.houserules.modular_missiles.firing_range import (
    firing_range,
    fly,
    in_flight,
    missile,
    next_turn,
    seek,
)
from tests.table import only, part, refused, target

SPEEDS = {"normal": 18, "fast": 24, "agile": 18, "fast-agile": 24}


def launcher(drive="normal", fuel=2):
    return firing_range([missile(drive=drive, fuel=fuel)], target(90))


@pytest.mark.parametrize(("drive", "speed"), SPEEDS.items())
def test_mm_1_a_drive_flies_up_to_its_speed(drive, speed):
    moved = only(fly(launcher(drive), [0, 0, speed]), "missile-moved")

    assert (moved["x"], moved["y"]) == (100, 100 + speed)
    with refused("FT-MT-2"):
        fly(launcher(drive), [0, 0, speed + 0.1])


@pytest.mark.parametrize("drive", ["agile", "fast-agile"])
def test_mm_1_an_agile_drive_turns_2_points_at_the_start_and_2_at_the_midpoint(drive):
    moved = only(fly(launcher(drive), [2, 2, 18]), "missile-moved")

    # 9 MU on course 2, and 9 on course 4.
    assert (moved["x"], moved["y"]) == pytest.approx((100 + 9 * sqrt(3), 100))
    assert moved["course"] == 4


@pytest.mark.parametrize(
    ("drive", "turns"),
    [
        ("normal", [1, 0]),
        ("fast", [-1, 0]),
        ("fast", [0, 3]),
        ("agile", [3, 0]),
        ("agile", [0, -3]),
    ],
)
def test_mm_1_no_drive_turns_more_than_it_may(drive, turns):
    with refused("FT-MT-2"):
        fly(launcher(drive), [*turns, 18])


@pytest.mark.parametrize(
    ("drive", "fuel", "turns"),
    [("normal", 2, 6), ("fast", 1, 1), ("fast", 3, 3), ("agile", 2, 4), ("fast-agile", 2, 2)],
)
def test_mm_1_the_tanks_are_added_up_for_the_turns_of_flight(drive, fuel, turns):
    table, lasts = launcher(drive, fuel), []
    for _ in range(turns):
        fly(table, [0, 0, 1])
        next_turn(table)
        lasts.append(len(in_flight(table)))

    assert lasts == [1] * (turns - 1) + [0]


@pytest.mark.parametrize("guidance", ["normal", "none", "semi-sentient"])
def test_mm_1_a_missile_with_no_fuel_goes_nowhere(guidance):
    table = firing_range([missile(fuel=0, guidance=guidance)], target(3))

    assert "has no fuel" in only(fly(table), "discarded")["text"]
    assert in_flight(table) == []


@pytest.mark.parametrize(("range_mu", "attacks"), [(30, True), (30.1, False)])
def test_mm_7_it_needs_no_tracking_and_ignores_stealth_and_ecm(range_mu, attacks):
    ghost = target(range_mu, stealth=5, ecm=5)
    table = firing_range([missile(drive="fast")], ghost, rules=["revised-salvos", "stealth-ecm"])
    fly(table, [0, 0, 24])
    seek(table)
    table.play("missile attacks", [1, 2] if attacks else [])  # no roll to hit

    assert table["Target"].damage == (3 if attacks else 0)


def test_mm_7_spare_range_earns_no_tap():
    table = firing_range([missile(fuel=3)], target(20, part("pds")), rules=["revised-salvos"])
    fly(table)
    seek(table)

    assert only(table.defend([5]), "defence-fired")["kills"] == 1
