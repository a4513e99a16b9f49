"""Whole battles with fighters, missiles, sensors, drones and jumps all at once."""

from collections import Counter

import pytest

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from tests.table import FORWARD, Table, of_kind, part, ship

HULL = {"mass": 120, "hull": 24, "armour": 3, "thrust": 4, "ftl": True}
GUNS = part("beam", 2, class_=2), part("pds", 2), part("fire-control")
MISSILES = [part("missile", warhead=warhead) for warhead in ("normal", "emp", "needle")]


def fleet(side, x, course, *secrets, **keys):
    ark = part("fighter-bay", 3), part("decoy"), *GUNS, *secrets
    archer = *MISSILES, part("salvo-rack", arcs=FORWARD), *GUNS
    late, position = ship(f"{side} Late", (x, 30), *archer, course=course, **HULL)
    return [
        (late, position | {"arrives": 2}),
        ship(f"{side} Ark", (x, 24), *ark, course=course, velocity=4, sensors=4, **HULL | keys),
    ]


def staged(captain):
    plan = {"turns": 8, "fighter_morale": True, "victory": {"jumped": 10}}
    scenario = Table(fleet("A", 14, 3), fleet("B", 58, 9), size=(72, 48), **plan).scenario
    scenario.captains = [captain, captain]
    return scenario


class Noted(SeededDice):
    def __init__(self, seed):
        super().__init__(seed, 0)
        self.rolled = []

    def face(self, hand):
        self.rolled.append((hand.key, len(hand.faces), super().face(hand)))
        return self.rolled[-1][-1]


def fight(scenario, seed, dice=None):
    battle, log = scenario.start(seed, 0), []
    Referee(battle, dice or SeededDice(seed, 0), scenario.commanders(seed, 0), log).play_out()
    return battle, log


@pytest.fixture(scope="module", params=["balanced", "random"])
def scenario(request):
    return staged(request.param)


@pytest.mark.parametrize("seed", range(6))
def test_every_die_is_logged_once_and_every_fighter_is_accounted_for(scenario, seed):
    dice = Noted(seed)
    battle, log = fight(scenario, seed, dice)

    assert Counter(f for e in log for f in e["dice"]) == Counter(f for *_, f in dice.rolled)
    assert len(set(dice.rolled)) == len(dice.rolled)
    flying = sum(marker.left() for marker in battle.incoming if marker.kind == "fighters")
    aboard = sum(bay.stock[0] for each in battle.in_play() for bay in each.bays)
    assert flying + aboard + sum(e["fighters"] for e in of_kind(log, "fighters-scored")) == 36
    assert scenario.fight(seed, 0).hundredths_lost == battle.outcome().hundredths_lost


@pytest.mark.parametrize("seed", range(2))
def test_a_battle_written_out_and_taken_up_at_every_step_ends_as_its_twin(scenario, seed):
    battle, log = scenario.start(seed, 0), []
    while not battle.over:
        written, battle = battle.clone().to_json(), scenario.start(seed, 0)
        battle.restore(written)
        Referee(battle, SeededDice(seed, 0), scenario.commanders(seed, 0), log).play_step()

    twin, twins_log = fight(scenario, seed)
    assert (battle.to_json(), log) == (twin.to_json(), twins_log)


def test_ft_sen_1_the_captain_decides_alike_whatever_a_bogey_hides():
    def decisions(*secrets, **keys):
        ours = ship("Ours", (60, 100), part("fighter-bay", 4), *MISSILES, *GUNS, course=3, **HULL)
        bogey = ship("Bogey", (100, 100), *secrets, course=9, **HULL | keys)
        table = Table([ours], [bogey], sensors=True)
        events = [e for step in ("orders", "fighters", "missiles") for e in table.play(step)]
        return [event["text"] for event in events if event["text"].startswith("Ours")]

    feeble = decisions(hull=12, armour=0, thrust=1)
    mighty = decisions(part("pds", 30), part("beam", 6, class_=4), mass=900, hull=300, thrust=8)

    assert feeble == mighty
    assert len(feeble) > 3
