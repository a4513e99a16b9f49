"""`odds missile`, against icepool and against the battle."""

import pytest
from icepool import Die, d6

import firecon
from tests.formats.desk import refusal
from tests.games.fullthrust.houserules.modular_missiles.firing_range import closing, missile
from tests.oracle import assert_same_odds, beam, chances, fits
from tests.table import FORWARD, all_on_first, of_kind, part, target

TWO = ["normal", "normal"]
MASS = {2: {"guidance": "none"}, 3: {"fuel": 2}, 4: {"fuel": 4}, 5: {"fuel": 6}}
NONE = Die([0])


def if_through(kills, result):
    return (kills == 0).if_else(result, 0)


def pulse(screens):
    """FT-MT-5: the face that fails a system, or 7."""
    return (d6 - screens).map(lambda score: 7 if score <= 2 else 5 if score <= 4 else 4)


@pytest.mark.parametrize(
    ("mass", "defences", "kills"),
    [
        (2, {}, NONE),
        (2, {"pds": 3}, 3 @ (d6 == 6)),
        (3, {"pds": 2, "light_beams": 1}, 2 @ (d6 >= 5) + (d6 == 6)),
        (3, {"fighters": 6, "beams": [3]}, 6 @ (d6 == 6)),
        (3, {"pds": 9, "rules": "pds-limit"}, 4 @ (d6 >= 5)),
        (4, {"scatterguns": 1}, Die([1])),
        (4, {"pds": 1, "beams": [2, 1]}, (d6 >= 5) + beam(2, 6, 3) + beam(1, 6, 3)),
        (5, {"pds": 9, "scatterguns": 2, "light_beams": 2, "fighters": 6}, NONE),
        (5, {"beams": [3, 1], "range_mu": 12.5, "screens": 2}, beam(3, 12.5, 2)),
    ],
)
def test_mm_3_the_odds_of_4d6_through_each_defence(mass, defences, kills):
    odds = firecon.missile_odds(warheads=TWO, **MASS[mass], **defences)

    assert odds.mass == mass
    assert odds.through == pytest.approx(float(kills.probability(0)))
    assert_same_odds(odds, if_through(kills, 4 @ d6))
    assert (odds.emp, odds.emp_system, odds.needle, odds.mishap) == (0, 0, 0, 0)


def test_the_more_thrust_missile_has_odds_too():
    assert_same_odds(firecon.missile_odds(pds=2), if_through(2 @ (d6 == 6), 2 @ d6))


@pytest.mark.parametrize("screens", [0, 1, 2])
def test_mm_2_the_odds_of_emp_and_needles(screens):
    odds = firecon.missile_odds(warheads="emp emp needle needle", pds=1, screens=screens)

    def chance(successes):
        return pytest.approx(float(if_through(d6 >= 5, successes > 0).mean()))

    assert odds.emp == chance(2 @ (pulse(screens) < 7))
    assert odds.emp_system == chance(2 @ (d6 >= pulse(screens)))
    assert odds.needle == chance(2 @ (d6 >= 4))
    assert_same_odds(odds, if_through(d6 >= 5, 2 @ d6))


def test_mm_5_the_odds_of_a_mishap():
    odds = firecon.missile_odds(warheads="normal ftl ftl decoy", pds=1)
    explodes = d6.map({1: d6}) >= 5

    assert odds.mishap == pytest.approx(float(if_through(d6 >= 5, explodes).mean()))
    assert_same_odds(odds, if_through(d6 >= 5, 2 @ d6 + explodes.if_else(2 @ d6, 0)))


def test_a_rule_sets_tables_count():
    odds = firecon.missile_odds(warheads=TWO, options={"tables.missiles.warheads.normal.dice": 3})

    assert_same_odds(odds, 6 @ d6)


def test_mm_3_sampled_battles_fit_the_exact_odds():
    warheads = ["normal", "emp", "needle", "ftl", "ftl"]  # mass 4
    guns = [part("beam", class_=2, arcs=FORWARD), part("beam", class_=1), part("pds")]
    table = closing([missile(*warheads)], target(20, *guns, part("fire-control"), part("screen")))
    answers = {"beams at missiles": [[0, -1]], "defend": all_on_first, "name system": [0]}
    start, seen = table.battle, {"damage": [], "through": [], "emp": [], "needle": [], "mishap": []}
    for seed in range(1000):
        table.battle, table.log = start.clone(), []
        for step in ("beams at missiles", "point defence", "missile attacks"):
            table.play(step, seed, answers)
        seen["damage"].append(table["Target"].damage)
        seen["through"].append(len(of_kind(table.log, "detonated")))
        seen["emp"].append(len(of_kind(table.log, "threshold-check")))
        seen["needle"].append(table["Target"].systems[0].wrecked)
        seen["mishap"].append(len(of_kind(table.log, "mishap")))

    defences = {"pds": 1, "light_beams": 1, "beams": [2], "screens": 1}
    odds = firecon.missile_odds(warheads=warheads, **defences)
    assert not fits(seen["through"], chances(d6 >= 4))
    assert fits(seen.pop("damage"), odds.distribution)
    for effect, results in seen.items():
        assert fits(results, {0: 1 - getattr(odds, effect), 1: getattr(odds, effect)}), effect


@pytest.mark.parametrize(
    ("question", "notices"),
    [
        ({"pds": 1, "beams": [2], "fuel": 4}, []),
        ({"beams": [2]}, ["beams cannot fire at a missile of mass 2 (MM-3)."]),
        ({"pds": 1, "fuel": 7}, ["point defence cannot harm a missile of mass 5 (MM-3)."]),
        (
            {"beams": [1, 1, 2], "range_mu": 13, "fuel": 7},
            ["a class 1 beam does not reach that far (FT-BEAM-1)."],
        ),
    ],
)
def test_a_defence_that_can_do_nothing_gives_a_notice(question, notices):
    assert firecon.missile_odds(**question).notices == notices


def test_the_largest_question_is_answered_and_a_larger_one_refused():
    most = {"pds": 200, "scatterguns": 200, "light_beams": 90, "screens": 2, "fighters": 200}
    heavy = {"warheads": ["normal"] * 100}

    assert firecon.missile_odds(**heavy, **most).mean == pytest.approx(700)
    assert "over 200 dice" in refusal(
        firecon.missile_odds, **heavy, options={"tables.missiles.warheads.normal.dice": 3}
    )
