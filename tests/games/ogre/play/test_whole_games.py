"""Whole naval games, played through their questions."""

import random

import pytest

from firecon.core.decisions import Choose, Decision
from firecon.formats.rulesets import RuleSelection
from firecon.formats.scenarios import read_scenario
from firecon.play import moves
from tests.games.ogre.play.playing import Sitting

pytestmark = pytest.mark.battles

SCENARIOS = ["convoy", "river-raid", "ice-passage", "storm-crossing", "ogre-landing"]
FOUL = RuleSelection(["storms", "hidden-movement"], {"storms.weather": "minor"})


def staged(name, rules):
    return read_scenario(name).set_up(rules)


def test_suggestions_play_every_scenario_to_its_end_and_meet_every_decision():
    met = set()
    games = [(name, RuleSelection()) for name in SCENARIOS] + [
        ("convoy", FOUL),
        ("ogre-landing", FOUL),
    ]
    for name, rules in games:
        table = Sitting(staged(name, rules))
        while table.game.match.waiting:
            met.add(type(table.game.match.waiting))
            assert table.question.kind != "written"
            advice = moves.suggestion(table.game, table.side)
            assert not table.preview(advice).refusal
            table.answer(advice)
        assert table.game.match.state.over

    kinds = {*Decision.__subclasses__(), *Choose.__subclasses__()}
    assert met == {kind for kind in kinds if kind.__module__.startswith("firecon.games.ogre")}


@pytest.mark.parametrize("name", ["river-raid", "ice-passage"])
def test_a_click_anywhere_gives_a_course_that_is_allowed(name):
    table, randomness = Sitting(staged(name, RuleSelection())), random.Random(1)
    while table.game.match.state.turn <= 2:
        question = table.question
        if question.kind != "course":
            moves.pass_the_rest(table.game, table.side)
            continue
        path = [[randomness.uniform(-5, 80), randomness.uniform(-5, 55)] for _ in range(2)]
        course = {"unit": question.movers[0].piece, "path": path, "steer": True}
        assert not table.preview(course).refusal
        table.answer(course)
