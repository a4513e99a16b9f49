"""MM-6: decoy warheads."""

import pytest

from tests.games.fullthrust.houserules.modular_missiles.firing_range import (
    firing_range,
    fly,
    in_flight,
    missile,
    next_turn,
    seek,
    told_to,
    topics,
)
from tests.table import FORWARD, all_on_first, of_kind, only, part, target

FALSE_SHIP = "Archer's escort"
BEAM = [part("beam", class_=3, arcs=FORWARD), part("fire-control")]
LAUNCHER = [
    part("salvo-launcher", arcs=FORWARD),
    part("magazine", salvos=2),
    part("fire-control"),
]


def launched(enemy, *warheads, fuel=1, **more):
    """It has flown to (100, 118)."""
    table = firing_range([missile("decoy", *warheads, fuel=fuel)], enemy, **more)
    fly(table)
    return table


def contacts(table):
    return [(s.x, s.y, s.design.ship_class) for s in table.battle.view(1).enemies()]


def test_mm_6_the_enemy_sees_an_escort_and_no_missile():
    table = launched(target(60), "normal")

    assert contacts(table) == [(100, 100, "capital ship"), (100, 118, "escort")]
    assert table.battle.view(1).incoming() == []
    assert len(table.battle.view(0).incoming()) == 1


def test_mm_6_there_is_no_escort_before_the_launch_or_after_the_fuel():
    table = firing_range([missile("decoy", drive="fast")], target(60))
    seen = [len(contacts(table))]
    fly(table)
    seen.append(len(contacts(table)))
    next_turn(table)

    assert [*seen, len(contacts(table))] == [1, 2, 1]


def test_mm_6_neither_the_log_nor_a_scan_gives_it_away():
    table = launched(target(40, sensors=5), "normal")
    table.play("sensors", 1, {"scan": lambda d: [1] if d.side else d.nothing()})

    told = " ".join(told_to(1, table.log))
    assert FALSE_SHIP in told
    assert [word for word in ("decoy", "missile") if word in told] == []
    assert len(contacts(table)) == 2


def test_mm_6_one_that_jumps_in_does_so_as_a_ship():
    table = firing_range([missile("decoy", "ftl")], target(90))
    table.play("plan arrivals", (), {"plan arrival": [[0, 100, 152]]})
    table.battle.turn = 3

    (told,) = told_to(1, table.play("missiles arrive", [2, 6, 1]))

    assert told.startswith(f"{FALSE_SHIP} jumps in")
    assert contacts(table)[1] == (100, 150, "escort")


@pytest.mark.parametrize(
    ("options", "range_mu", "revealed"),
    [
        ({}, 12, True),
        ({}, 12.1, False),
        ({"modular-missiles.reveal_range": 20}, 20, True),
        ({"modular-missiles.reveal_range": 8}, 9, False),
    ],
)
def test_mm_6_it_is_revealed_as_soon_as_it_ends_a_move_in_range(options, range_mu, revealed):
    table = launched(target(18 + range_mu), "normal", options=options)

    assert len(table.battle.view(1).incoming()) == len(of_kind(table.log, "revealed")) == revealed
    assert len(contacts(table)) == (1 if revealed else 2)


def test_mm_6_a_ship_that_moves_into_range_reveals_it():
    table = launched(target(34, velocity=4), "normal")
    table.play("movement")

    assert only(table.play("late missiles"), "revealed")["range_mu"] == pytest.approx(12)


def test_mm_6_once_revealed_it_attacks_with_its_other_warheads():
    table = launched(target(20), "normal")
    seek(table)
    table.play("missile attacks", [3, 4])

    assert table["Target"].damage == 7


def test_mm_6_an_attack_reveals_it_however_short_the_reveal_range():
    table = launched(target(20), "normal", options={"modular-missiles.reveal_range": 0})

    assert only(seek(table), "revealed")["disguise"] == FALSE_SHIP
    assert len(contacts(table)) == 1


def test_mm_6_once_revealed_with_no_other_warhead_it_is_removed():
    assert in_flight(launched(target(20))) == []


def test_mm_6_it_draws_fire_and_any_attack_removes_it_warheads_and_all():
    table = launched(target(50, *BEAM), "normal")

    assert only(table.fire(), "decoy-exposed")["decoy"] == FALSE_SHIP  # with no dice
    table.play("remove decoys")
    assert (in_flight(table), len(contacts(table))) == ([], 1)


def test_mm_6_it_draws_a_fleet_book_salvo():
    table = launched(target(40, *LAUNCHER))
    table.play("place salvos", (), {"place salvo": [[0, 100, 120]]})
    seek(table)

    assert only(table.play("missile attacks"), "decoy-exposed")["decoy"] == FALSE_SHIP


def test_mm_6_it_draws_tracking():
    table = launched(target(40, *LAUNCHER), rules=["revised-salvos"])
    (tracking,) = [step.name for step in table.battle.steps if "track" in step.name]

    assert only(table.play(tracking, (), {"track": [[1]]}), "tracked")["target"] == FALSE_SHIP


def test_mm_6_beams_are_not_offered_a_heavy_missile_in_disguise():
    table = launched(target(40, *BEAM), "normal", fuel=6)
    table.play("beams at missiles", (), {"beams at missiles": all_on_first})

    assert "beams at missiles" not in topics(table)


def test_mm_6_a_lost_decoy_costs_no_victory_points():
    table = launched(target(50, *BEAM))
    table.fire()

    assert table.battle.outcome().hundredths_lost == [0, 0]
