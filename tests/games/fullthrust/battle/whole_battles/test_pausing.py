"""A battle can stop anywhere."""

import pytest
from hypothesis import given, settings

from firecon.core.dice import DieWanted, SeededDice
from firecon.core.engine.referee import Referee
from firecon.core.validation.errors import IllegalAnswerError
from firecon.formats.rulesets import RuleSelection
from firecon.formats.saves import load_game, new_game, save_game
from firecon.formats.scenarios import load_scenario
from tests.games.fullthrust.battle.whole_battles.fleets import SEEDS, scenarios


def straight_through(scenario, seed, dice=None):
    battle, log = scenario.start(seed, 0), []
    Referee(battle, dice or SeededDice(seed, 0), scenario.commanders(seed, 0), log).play_out()
    return battle.to_json(), log


def new_captains_answer(game):
    """From a captain who has seen nothing of the battle but its present position."""
    decision, state = game.match.waiting, game.match.state
    captain = game.scenario.commanders(game.seed, 0)[decision.side]
    return decision.write(captain.answer(state.view(decision.side), decision))


def small(rules):
    return load_scenario(None, ["monsoon", "trio.toml"], [], RuleSelection(rules))


@pytest.fixture(autouse=True)
def three_ships(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("fleets")
    (folder / "trio.toml").write_text('ships = ["shade", "squall", "anvil"]')
    monkeypatch.chdir(folder)


@pytest.mark.parametrize("rules", ["none", "stealth-ecm", "all"])
def test_a_battle_saved_and_reloaded_at_every_decision_ends_as_its_twin(rules, tmp_path):
    scenario, path = small(rules), tmp_path / "game.json"
    game = new_game(scenario, 3, 0, people=[0, 1])
    game.match.advance()

    topics = set()
    while game.match.waiting:
        save_game(game, path)
        game = load_game(path)
        topics.add(game.match.waiting.topic)
        game.match.answer(new_captains_answer(game))

    assert (game.match.state.to_json(), game.match.events) == straight_through(scenario, 3)
    assert {"order", "defend", "fire"} <= topics


@settings(max_examples=25)
@given(scenarios(), SEEDS)
@pytest.mark.battles
def test_any_battle_paused_at_every_decision_ends_as_its_twin(scenario, seed):
    game = new_game(scenario, seed, 0, people=range(len(scenario.plan.sides)))
    match = game.match
    match.advance()

    while match.waiting:
        written = match.checkpoint.to_json()
        match.checkpoint = scenario.start(seed, 0)
        match.checkpoint.restore(written)
        match.answer(new_captains_answer(game))

    assert (match.state.to_json(), match.events) == straight_through(scenario, seed)


class Noted(SeededDice):
    def __init__(self):
        super().__init__(3, 0)
        self.faces = []

    def face(self, hand):
        self.faces.append(super().face(hand))
        return self.faces[-1]


def test_the_same_dice_typed_in_give_the_same_battle():
    scenario, dice = small("all"), Noted()
    twin = straight_through(scenario, 3, dice)
    match = new_game(scenario, 3, 0, typed_dice=True).match
    match.advance()

    assert isinstance(match.waiting, DieWanted)
    assert match.waiting.purpose == "initiative"
    for face in dice.faces:
        match.answer(face)

    assert (match.state.to_json(), match.events) == twin


@pytest.mark.parametrize("answer", ["P3", "+5", "sideways"])
def test_a_refused_answer_changes_nothing(answer):
    match = new_game(small("none"), 1, 0, people=[0]).match
    match.advance()
    question = match.waiting

    with pytest.raises(IllegalAnswerError, match="FT-MOVE"):
        match.answer(answer)

    assert match.waiting is question
    assert match.answers == []
