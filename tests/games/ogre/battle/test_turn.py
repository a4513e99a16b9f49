"""The order of play, and what limits any move."""

from itertools import groupby

import pytest

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from firecon.games.ogre.scenario import NavalScenario
from tests.games.ogre.board import RIV, SEA, Board, rulebook, unit
from tests.games.ogre.trials import DRY, Trial
from tests.table import choose, of_kind, only, refused


def fought(board, number=0):
    log, scenario = [], board.scenario
    start, captains = scenario.start(1, number), scenario.commanders(1, number)
    Referee(start, SeededDice(1, number), captains, log).play_out()
    return log


def sides_in_order(log):
    return "".join(event["side"] for event in of_kind(log, "began"))


def far_apart(**keys):
    board = Board([unit("One", (5, 5), RIV)], [unit("Two", (95, 95), RIV)])
    board.scenario = NavalScenario(board.scenario.plan.model_copy(update=keys), rulebook())
    return board


def test_og_turn_1_the_sides_take_turns_for_as_many_as_the_scenario_gives():
    assert sides_in_order(fought(far_apart(turns=3))) == "ABABAB"
    assert sides_in_order(fought(far_apart(turns=2, first="b"), number=2)) == "BABA"


def test_og_turn_1_with_no_first_side_they_swap_from_battle_to_battle():
    board = far_apart(turns=1, first="")

    assert [sides_in_order(fought(board, number)) for number in range(3)] == ["AB", "BA", "AB"]


def test_og_turn_1_a_side_recovers_moves_fires_and_moves_its_gevs_again():
    ours = [unit("Scout", (20, 20), "gev"), unit("Laggard", (5, 5), "gev")]
    board = Board(ours, [unit("Tank", (30, 20), "heavy-tank", defence=4)], map=DRY, turns=1)
    board["Laggard"].disabled = 1
    captains = board.scenario.commanders(0, 0)
    referee = Referee(board.battle, SeededDice(1, 0), captains, board.log)

    while board.battle.half() == 0:
        referee.play_step()

    phases = [(e["kind"], e.get("again")) for e in board.log]
    phases = [p for p, _ in groupby(phases) if p[0] in ("recovered", "moved", "attacked")]
    assert phases == [("recovered", None), ("moved", False), ("attacked", None), ("moved", True)]


def test_og_turn_1_only_the_side_in_play_moves_and_each_unit_once_in_any_order():
    ours = [unit(name, (10, y), RIV) for name, y in (("One", 10), ("Two", 20), ("Three", 30))]
    board = Board(ours, [unit("Foe", (90, 90), RIV)])

    for step, order in (("movement 1", ["Three", "One", "Two"]), ("movement 2", ["Foe"])):
        board.asked.clear()
        board.move("Nobody", step=step, answers={"next unit": choose("Three", "One")})
        assert [d.mover.name for d in board.asked if d.topic == "move"] == order


def test_og_turn_1_a_move_is_measured_along_all_its_legs():
    trial = Trial(RIV, (10, 10))

    assert trial.cannot_go("OG-TURN-1", (13, 14), (10, 13.9))
    assert trial.go((13, 14), (10, 14)) == (10, 14)
    assert (
        trial.last_move() == 'Unit moves to (13.00, 14.00), then (10.00, 14.00), using 8.00 of 8".'
    )


def test_og_turn_1_what_a_unit_has_moved_before_an_action_still_counts():
    ship = unit("Ship", (10, 10), SEA, weapons={"depth-charge": 1})
    ogre = unit("Ogre", (15, 10), "ogre-mk-iii")
    run = {"path": [[15, 10]], "then": "drop charges", "target": 1}
    keep = {"aim charge": choose("nothing")}

    with refused("OG-TURN-1"):
        Board([ship], [ogre]).move("Ship", run, [(18.1, 10)], answers=keep)
    events = Board([ship], [ogre]).move("Ship", run, [(18, 10)], answers={"aim charge": [0]})

    assert [event["spent"] for event in events] == [5, 8]


def test_og_turn_1_a_unit_that_stays_put_is_not_in_the_log():
    assert Trial(RIV, (10, 10)).move("Unit", [(10, 10)]) == []


def test_og_turn_3_a_limit_includes_its_end_in_any_direction():
    trial = Trial(RIV, (10, 10), move=5)

    assert trial.go((13, 14)) == (13, 14)
    assert trial.go((10, 10)) == (10, 10)
    assert trial.goes_just(5, "OG-TURN-1")


@pytest.mark.parametrize(
    ("start", "edge", "beyond"),
    [
        ((3, 50), (0, 50), (-0.01, 50)),
        ((97, 50), (100, 50), (100.01, 50)),
        ((50, 3), (50, 0), (50, -0.01)),
        ((50, 97), (50, 100), (50, 100.01)),
    ],
)
def test_og_turn_3_a_unit_may_reach_the_tables_edge_but_not_pass_it(start, edge, beyond):
    trial = Trial(RIV, start)

    assert trial.cannot_go("OG-TURN-3", beyond, start)
    assert trial.go(edge) == edge


def test_og_turn_3_units_are_points_that_never_block_each_other():
    board = Board([unit("One", (10, 10), SEA)], [unit("Two", (14, 10), SEA)])

    moved = only(board.move("One", [(18, 10)]), "moved")

    assert moved["path"] == [[18, 10]]


@pytest.mark.parametrize(("damage", "inches"), [(5, 8), (6, 6), (12, 4), (23, 2)])
def test_on_2_a_damaged_ship_is_held_to_its_lower_move(damage, inches):
    trial = Trial(SEA, (10, 10))
    trial.unit.damage = damage

    assert trial.goes_just(inches, "ON-2" if inches < 8 else "OG-TURN-1")


def test_og_ogr_4_an_ogre_that_has_lost_treads_is_held_to_its_lower_move():
    trial = Trial("ogre-mk-iii", (10, 10), DRY)
    trial.unit.damage = 15

    assert trial.goes_just(4, "OG-OGR-4")


def test_a_unit_is_delivered_only_if_it_ends_its_move_near_enough():
    victory = {"side": "A", "deliver": ["Unit"], "to": (15, 10), "within": 1}
    trial = Trial(RIV, (10, 10), plan={"victory": victory})

    trial.go((16.1, 10))
    assert trial.unit.in_play
    trial.go((16, 10))
    assert trial.unit.fate == "arrived"
