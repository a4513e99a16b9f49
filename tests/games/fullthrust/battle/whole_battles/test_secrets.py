"""Two games that differ only in what a side cannot know get the same decisions from its captain.

Enemy orders are covered, on random fleets, in test_captain.py.
"""

import pytest

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Commander, Referee
from tests.table import FORWARD, Table, part, ship

OURS = (
    part("beam", 2, class_=4, arcs=FORWARD),
    part("salvo-rack", 2, arcs=FORWARD),
    part("missile", 2),
    part("fighter-bay"),
    part("fire-control", 2),
)
HARMLESS = ([part("cargo", mass=20)], {"mass": 60, "hull": 8, "thrust": 1})
DEADLY = (
    [part("k-gun", 5, class_=5, arcs=["F"]), part("pds", 9), part("screen", level=2)],
    {"mass": 100, "hull": 40, "armour": 12, "thrust": 6},
)


class Noted(Commander):
    def __init__(self, captain):
        self.captain, self.said = captain, []

    def answer(self, view, decision):
        answer = self.captain.answer(view, decision)
        self.said.append((decision.question(), decision.write(answer)))
        return answer


class Passive(Commander):
    """Holds course and does nothing, so that it gives nothing away."""

    def answer(self, view, decision):
        return decision.read("") if "order" in decision.topic else decision.nothing()


def decisions(enemy, range_mu, until, enemy_keys, hurt=False, **plan):
    systems, keys = enemy
    ours = [ship(name, (x, 40), *OURS, thrust=4, velocity=2) for name, x in (("A", 98), ("B", 103))]
    theirs = [
        ship("X", (92, 40 + range_mu), *systems, course=6, **keys, **enemy_keys),
        ship("Y", (108, 40 + range_mu), part("pds"), course=6, mass=70, hull=20, **enemy_keys),
    ]
    table = Table(ours, theirs, **plan)
    for system in table["X"].systems if hurt else ():
        if system.fitting.type in ("k-gun", "pds", "screen"):
            table["X"].lose(system, 1, for_good=False)
    captain = Noted(table.scenario.commanders(1, 0)[0])
    referee = Referee(table.battle, SeededDice(1, 0), [captain, Passive()])
    while (table.battle.turn, table.battle.steps[table.battle.step].name) != until:
        referee.play_step()
    return captain.said


def test_ft_sen_1_an_unscanned_bogey_gives_nothing_away():
    def said(enemy, sensors):
        return decisions(enemy, 80, (3, "begin"), {}, sensors=sensors)

    assert said(HARMLESS, sensors=True) == said(DEADLY, sensors=True) != []
    assert said(HARMLESS, sensors=False) != said(DEADLY, sensors=False)


@pytest.mark.parametrize("rules", [["stealth-ecm"], ["all"]], ids=str)
@pytest.mark.parametrize(("other", "hurt"), [(HARMLESS, False), (DEADLY, True)])
def test_se_8_hidden_data_gives_nothing_away(rules, other, hurt):
    def said(enemy, hurt, hide):
        options = {"stealth-ecm.hide_data": hide}
        stealthy = {"stealth": 4}
        return decisions(enemy, 24, (1, "fire"), stealthy, hurt, rules=rules, options=options)

    assert said(DEADLY, False, hide=True) == said(other, hurt, hide=True) != []
    assert said(DEADLY, False, hide=False) != said(other, hurt, hide=False)
