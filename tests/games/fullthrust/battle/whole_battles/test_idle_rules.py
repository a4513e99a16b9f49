"""A house rule that nothing in a battle can trigger leaves it unchanged, roll for roll."""

import pytest

import firecon
from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from tests.table import FORWARD, Table, part, ship

USUAL = (
    part("beam", 2, class_=3, arcs=FORWARD),
    part("beam", class_=1),
    part("salvo-rack", 2, arcs=FORWARD),
    part("missile", 2),
    part("fighter-bay"),
    part("fire-control", 2),
)
# The nearest that each rule can come to acting, without doing so.
IDLE_WITH = {
    "big-guns": ([part("pds", 6)], {"mass": 20, "thrust": 6}),
    "offensive-pds": ([part("scattergun", 2)], {}),
    "pds-limit": ([part("pds", 4), part("adfc"), part("scattergun", 2)], {}),
    "sensor-painting": ([part("pds", 2)], {"sensors": 3}),
    "modular-missiles": ([part("pds", 2), part("missile", warhead="emp")], {}),
}


def fight(rules, extras, keys, seed):
    keys = {"mass": 90, "hull": 30, "thrust": 4, "velocity": 6} | keys
    sides = [
        [
            ship(f"{side}{n}", (x, 20 + 4 * n), *USUAL, *extras, course=course, **keys)
            for n in (0, 1)
        ]
        for side, x, course in (("A", 10, 3), ("B", 50, 9))
    ]
    scenario, log = Table(*sides, rules=rules, size=(60, 44), turns=7).scenario, []
    captains = scenario.commanders(seed, 0)
    outcome = Referee(scenario.start(seed, 0), SeededDice(seed, 0), captains, log).play_out()
    return log, outcome.tally.rule_uses


@pytest.mark.battles
@pytest.mark.parametrize("others", [[], ["revised-salvos", "stealth-ecm"]], ids=["alone", "mixed"])
@pytest.mark.parametrize("rule", IDLE_WITH)
def test_an_idle_rule_changes_no_roll(rule, others):
    kinds = set()
    for seed in range(4):
        log, uses = fight([rule, *others], *IDLE_WITH[rule], seed)

        assert (log, uses) == fight(others, *IDLE_WITH[rule], seed)
        kinds |= {event["kind"] for event in log}

    assert {"shot", "defence-fired", "missile-launched"} <= kinds


def test_the_comparison_sees_a_rule_that_does_act():
    assert firecon.battle("swarm").events != firecon.battle("swarm", rules="none").events
