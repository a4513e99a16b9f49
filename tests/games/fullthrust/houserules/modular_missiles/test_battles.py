"""Whole battles with every part in them."""

from collections import Counter

import pytest

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from firecon.formats.saves import load_game, new_game, save_game
from tests.games.fullthrust.battle.whole_battles.test_invariants import Counting
from tests.games.fullthrust.battle.whole_battles.test_pausing import (
    new_captains_answer,
    straight_through,
)
from tests.games.fullthrust.houserules.modular_missiles.firing_range import RULE, missile, of_mass
from tests.table import FORWARD, Table, all_on_first, of_kind, part, ship

GUNS = [part("beam", class_=2), part("beam", class_=1), part("pds"), part("fire-control", 2)]
EVERY_PART = [
    missile("emp", "needle", drive="agile"),
    missile(guidance="none", drive="fast", fuel=2, count=3),
    missile(guidance="semi-sentient", count=4),
    missile("ftl"),
    missile("normal", "normal", "ftl", "ftl"),
    missile("decoy"),
    missile("normal", "ftl", "decoy", guidance="semi-sentient"),
    missile("needle", "decoy", guidance="none"),
    of_mass(5),
]
OTHER_ORDNANCE = [
    part("salvo-launcher", arcs=FORWARD),
    part("magazine", salvos=3),
    part("fighter-bay"),
]


def scenario(blue, red, rules=(RULE,), captain="balanced", turns=5):
    sides = [
        [ship(name, at, *systems, *GUNS, course=course, velocity=6, thrust=4, hull=70)]
        for name, at, course, systems in (("Blue", (8, 22), 3, blue), ("Red", (60, 26), 9, red))
    ]
    staged = Table(*sides, rules=rules, size=(72, 48), turns=turns).scenario
    staged.captains = [captain] * 2
    return staged


def played(staged, between_decisions):
    """Every missile is launched at once. The captains decide the rest."""
    game = new_game(staged, 4, 0, people=[0, 1])
    game.match.advance()
    while game.match.waiting:
        game = between_decisions(game)
        decision = game.match.waiting
        launch = decision.topic == "launch missiles"
        game.match.answer(all_on_first(decision) if launch else new_captains_answer(game))
    return game.match.state.to_json(), game.match.events


@pytest.mark.battles
def test_a_battle_saved_and_reloaded_at_every_decision_ends_as_its_twin(tmp_path):
    staged, path, saved_with = scenario(EVERY_PART, [], turns=4), tmp_path / "game.json", set()

    def reloaded(game):
        save_game(game, path)
        for marker in game.match.checkpoint.incoming:
            saved_with.update([marker.timing, marker.programmed and "path"])
            saved_with.add(marker.hidden() and "disguise")
        return load_game(path)

    state, log = played(staged, reloaded)

    assert (state, log) == played(staged, lambda game: game)
    assert {"with the ships", "after the ships", "path", "disguise"} <= saved_with
    assert of_kind(log, "jumped-in") != []


@pytest.mark.parametrize("captain", ["balanced", "random"])
@pytest.mark.parametrize("rules", [RULE, "all"])
def test_every_battle_ends_with_each_die_logged_once_and_each_missile_used_once(rules, captain):
    staged = scenario(EVERY_PART, EVERY_PART + OTHER_ORDNANCE, [rules], captain)
    for seed in range(4):
        dice, log, battle = Counting(seed), [], staged.start(seed, 0)
        outcome = Referee(battle, dice, staged.commanders(seed, 0), log).play_out()

        assert Counter(f for e in log for f in e["dice"]) == Counter(f for *_, f in dice.rolled)
        assert len(set(dice.rolled)) == len(dice.rolled)
        attacks = Counter(attack["missile"] for attack in of_kind(log, "missile-closed"))
        moves = Counter((move["missile"], move["turn"]) for move in of_kind(log, "missile-moved"))
        assert {*attacks.values(), *moves.values()} == {1}
        false_ships = [s.index for s in battle.ships if s.decoy and s.in_play]
        assert false_ships == sorted(m.disguise for m in battle.incoming if m.hidden())
        assert outcome.tally.rule_uses[RULE] > 0


def test_a_battle_that_nobody_listens_to_is_the_same_battle():
    staged = scenario(EVERY_PART, EVERY_PART)
    quiet = staged.start(1, 0)
    Referee(quiet, SeededDice(1, 0), staged.commanders(1, 0)).play_out()

    assert quiet.to_json() == straight_through(staged, 1)[0]


def test_mm_7_with_only_more_thrust_missiles_the_rule_changes_nothing():
    plain = [part("missile", 2, warhead=warhead) for warhead in ("normal", "emp", "needle")]

    state, log = straight_through(scenario(plain, plain + OTHER_ORDNANCE), 1)

    assert (state, log) == straight_through(scenario(plain, plain + OTHER_ORDNANCE, rules=()), 1)
    assert of_kind(log, "missile-closed") != []
