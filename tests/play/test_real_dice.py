"""Entering dice that were rolled on a real table."""

import pytest

from firecon.core.dice import SeededDice
from firecon.formats.rulesets import RuleSelection
from firecon.formats.saves import new_game
from firecon.formats.scenarios import load_scenario
from firecon.play.dice import Handful
from tests.play.refereeing import duel, log, referee, until

ANVILS_BEAM = "Anvil's class 3 beam, damage"


@pytest.fixture
def firing(site):
    _, seat = referee(site, duel())
    until(seat, ANVILS_BEAM)
    return seat


def labels(question):
    return [die["label"] for die in question["dice"]]


def test_each_side_has_its_own_die_for_initiative_and_ties_roll_again(site):
    _, seat = referee(site, duel())
    assert labels(until(seat, "Initiative")["question"]) == ["Blue", "Red"]

    assert seat.answer("3 3")["question"]["text"] == "Initiative"
    seat.answer([2, 5])

    assert "Initiative: Blue [2], Red [5]. (Referee's dice.)" in log(seat)


def test_a_handful_is_taken_before_its_rerolls(firing):
    """FT-BEAM-2, FT-BEAM-3: 2 + 0 + 1 go to the 2 armour first, and the reroll's 1 past it."""
    question = firing.get()["question"]
    assert question["dice"] == [{"label": f"die {n} of 3", "again_on": 6} for n in (1, 2, 3)]
    assert question["hint"] == "at Hammer"

    firing.answer("6 2 4 5")

    assert "[6 5 2 4] = 4 DP, 1 from rerolls" in log(firing)[-2]
    assert log(firing)[-1].startswith("Hammer loses 2 armour and 2 hull")


def test_a_threshold_check_names_each_system_and_undo_mends_a_die(firing):
    """FT-BEAM-3: the first dice score 4 and the rerolls 4. FT-THR-1: 6 hull finish a row of 5."""
    question = firing.answer([6, 1, 6, 6, 4, 5])["question"]
    assert question["text"] == "Hammer, threshold check"
    assert question["hint"] == "fails on 6+"
    assert labels(question) == ["main drive", "class 2 beam", "fire control"]
    assert [die["again_on"] for die in question["dice"]] == [None] * 3

    view = firing.answer([1, 6, 1])
    assert "class 2 beam [6] FAILS" in log(firing)[-1]
    firing.post("/undo", move=view["last_move"])
    firing.answer([1, 5, 1])

    assert "FAILS" not in " ".join(log(firing))


def test_a_roll_that_is_short_or_long_or_no_roll_is_refused(firing):
    ticket = firing.get()["ticket"]
    for answer, cause in [
        ("6 2 4", "3 dice and then 1 reroll, and you gave 3"),
        ([1, 2, 3, 4], "3 dice, and you gave 4"),
        ([1, 2, 7], "not a roll"),
        ([1, 2, True], "not a roll"),
        ("lots", "not a roll"),
        (None, "not a roll"),
    ]:
        refusal = firing.send("POST", "/answer", json={"ticket": ticket, "answer": answer})
        assert (refusal.status_code, cause in refusal.text) == (422, True), answer


@pytest.mark.battles
@pytest.mark.parametrize("name", ["all-rules", "storm-crossing"])
def test_suggested_dice_give_the_seeds_own_battle(name):
    scenario = load_scenario(name, selection=RuleSelection())
    seeded, typed = (new_game(scenario, 5, 0, typed_dice=flag).match for flag in (False, True))
    seeded.advance()
    typed.advance()

    while typed.waiting and typed.state.turn <= 4:
        handful = Handful(typed)
        typed.answer(handful.in_engine_order(handful.rolled_with(SeededDice(5, 0))))

    assert sum(len(event["dice"]) for event in typed.history) > 15
    assert typed.history == seeded.history[: len(typed.history)]
