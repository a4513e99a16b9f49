"""What holds in every battle, whatever the fleets, rules and captains."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from firecon.games.fullthrust.formats.ships import read_ship
from firecon.games.fullthrust.houserules import BUILT_IN
from firecon.games.fullthrust.plan import Plan, Side
from firecon.games.fullthrust.scenario import Scenario
from tests.games.fullthrust.battle.whole_battles.fleets import SEEDS, scenarios
from tests.table import of_kind, rulebook


def assert_counts_in_bounds(battle):
    for ship in battle.ships:
        assert 0 <= ship.armour <= ship.design.armour
        assert 0 <= ship.damage <= ship.design.hull
        assert ship.decoy or (ship.fate == "destroyed") == (ship.damage == ship.design.hull)
        assert ship.velocity >= 0
        assert 1 <= ship.course <= 12
        for system in ship.systems:
            assert 0 <= system.wrecked <= system.lost <= system.fitting.stages
            loaded = zip(system.stock, system.fitting.stock, strict=True)
            assert all(0 <= left <= full for left, full in loaded)
    for marker in battle.incoming:
        assert 0 <= marker.left() <= marker.strength
        assert min(getattr(marker, "endurance", 0), getattr(marker, "turns_left", 0)) >= 0


def fight_checking_every_step(scenario, seed):
    battle, log = scenario.start(seed, 0), []
    # The referee raises on any illegal answer.
    referee = Referee(battle, SeededDice(seed, 0), scenario.commanders(seed, 0), log)
    assert scenario.problems == []

    for _ in range(scenario.plan.turns * len(battle.steps)):
        if not battle.over:
            referee.play_step()
            assert_counts_in_bounds(battle)

    assert battle.over
    boxes = sum(ship.damage + ship.design.armour - ship.armour for ship in battle.ships)
    assert boxes == sum(sum(by_weapon.values()) for by_weapon in battle.tally.damage)
    assert boxes == sum(hit["on_armour"] + hit["on_hull"] for hit in of_kind(log, "damaged"))
    shots = of_kind(log, "shot") + of_kind(log, "defence-fired")
    fired = Counter((shot["turn"], shot["ship"], shot["weapon"]) for shot in shots)
    assert set(fired.values()) <= {1}  # FT-SEQ-3
    return battle


@pytest.mark.battles
@settings(max_examples=40)
@given(scenarios(), SEEDS)
def test_every_battle_ends_legally_with_no_count_out_of_bounds(scenario, seed):
    assert fight_checking_every_step(scenario, seed).turn <= scenario.plan.turns


RULES = [rule.name for rule in BUILT_IN]
COMBINATIONS = [rules for count in range(len(RULES) + 1) for rules in combinations(RULES, count)]


@pytest.mark.battles
@pytest.mark.parametrize("seed", range(len(COMBINATIONS)))
def test_every_combination_of_house_rules_finishes_a_battle(seed):
    rules = COMBINATIONS[seed]
    missiles = "fletcher" if "modular-missiles" in rules else "gale"
    fleets = (["roost", "lantern", "dray", "squall"], ["gloam", "thicket", missiles, "gnat"])
    sides = [
        Side(name=name, ships=[read_ship(ship) for ship in fleet])
        for name, fleet in zip("AB", fleets, strict=True)
    ]
    plan = Plan(name="Melee", table=(40, 40), turns=5, sensors=seed % 3 == 0, sides=sides)

    battle = fight_checking_every_step(Scenario(plan, rulebook(rules)), seed)

    assert set(battle.tally.rule_uses) <= set(rules)
    assert sum(ship.damage for ship in battle.ships) > 0


class Counting(SeededDice):
    def __init__(self, seed):
        super().__init__(seed, 0)
        self.rolled = []

    def face(self, hand):
        self.rolled.append((hand.key, len(hand.faces), super().face(hand)))
        return self.rolled[-1][-1]


@settings(max_examples=30)
@given(scenarios(), SEEDS)
def test_every_die_is_in_the_log_and_none_is_rolled_twice(scenario, seed):
    dice, log = Counting(seed), []

    Referee(scenario.start(seed, 0), dice, scenario.commanders(seed, 0), log).play_out()

    logged = Counter(face for event in log for face in event["dice"])
    assert logged == Counter(face for *_, face in dice.rolled)
    assert len(set(dice.rolled)) == len(dice.rolled)
