"""A house rule can follow moves and shots through the hooks that hidden movement uses."""

import pytest

import firecon
from firecon.games.ogre.battle.observer import NavalObserver
from firecon.games.ogre.houserules.hidden_movement.rule import HiddenMovement
from tests.games.ogre.board import SEA, SUB, Board, rulebook, unit

MINE, RADIUS = (15, 50), 1


class Mines(NavalObserver):
    def pause_on(self, battle, unit, line):
        enters, leaves = line.within(*MINE, RADIUS)
        return enters if leaves >= 0 and enters > 0 and not unit.damage else 1.0

    def moved(self, referee, unit, path):
        if any(line.is_near(*MINE, RADIUS + 0.01) for _, line in path):
            unit.damage = 3


class Minefield(firecon.NavalRule):
    name = "minefield"

    def observer(self, rules):
        return Mines()


class Silent(firecon.NavalRule):
    name = "silent"

    def seen_within(self, unit):
        return 6 if unit.footing.submerged else None


@pytest.mark.parametrize("rules", [[Minefield()], [Minefield(), "hidden-movement"]])
def test_a_rule_can_stop_a_move_part_way_and_act_on_it(rules):
    board = Board([unit("Wasp", (10, 50), SEA)], [unit("Far", (90, 90), SEA)], rules)

    board.move("Wasp", [(18, 50)])

    assert (board["Wasp"].x, board["Wasp"].damage) == (pytest.approx(MINE[0] - RADIUS), 3)


@pytest.mark.parametrize(("apart", "hidden"), [(6, False), (6.5, True)])
def test_a_plugin_can_hide_units_while_hidden_movement_is_off(apart, hidden):
    board = Board([unit("Wasp", (10, 50), SEA)], [unit("Eel", (10 + apart, 50), SUB)], [Silent()])

    assert board["Eel"].hidden == hidden
    assert board.battle.terms.rulebook.names() == ["silent"]


class Murky(HiddenMovement):
    name = "murky"


@pytest.mark.parametrize(
    ("rules", "observers"),
    [([], 0), (["storms"], 0), (["hidden-movement", Silent()], 1), ([Murky()], 1)],
)
def test_sightings_are_followed_once_and_only_if_a_rule_hides_units(rules, observers):
    assert len(rulebook(rules).observers) == observers
