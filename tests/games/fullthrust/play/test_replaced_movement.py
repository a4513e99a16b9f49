"""Orders, the map and reports follow a movement system that a house rule brings."""

import pytest

from firecon.games.fullthrust.play.guides.ordnance import held
from firecon.games.registry import GAMES
from firecon.play.games import sight_of
from firecon.render.maps.action import TurnAction
from tests.play.asking import asker, begin, give, scenario, ship

# A current carries every ship 5 MU up, and then it goes east at its velocity, whatever its course.
# A point of thrust adds 2 to its velocity, and it may then sidestep.
CURRENT = """
import firecon
from firecon.games.fullthrust.movement.interface import Movement
from firecon.games.fullthrust.movement.orders import Order

class Sidestep(Order):
    def __init__(self, change):
        super().__init__(0, change)
    def holds(self): return False
    def written(self): return f"side{self.change:+}"

class Drifting(Movement):
    def legal_orders(self, ship):
        return [Sidestep(0), Sidestep(1), Order(0, 1)]
    def read(self, text):
        return Sidestep(int(text[4:])) if text.startswith("side") else super().read(text)
    def bends(self, ship, order):
        return [(ship.x, ship.y + 5)]
    def end(self, ship, order):
        velocity = ship.velocity + 2 * order.change
        return ship.x + velocity, ship.y + 5 - 3 * isinstance(order, Sidestep), 6, velocity

class Current(firecon.HouseRule):
    name = "current"
    def movement(self): return Drifting()
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "current.py").write_text(CURRENT)
    blue, red = ship("Ajax", at=(10, 20), course=12, velocity=4), ship("Zed", at=(60, 20))
    return begin(scenario([blue], [red]), plugins=[tmp_path / "current.py"])


def test_the_question_lists_its_orders_and_where_each_leads(game):
    question = asker(game).question()
    (ajax,) = question.ships

    assert {o.text: (o.path[-1], o.velocity, o.heading) for o in ajax.orders} == {
        "+0": ((14, 25), 4, 180),
        "+1": ((16, 25), 6, 180),
        "side+0": ((14, 22), 4, 180),
        "side+1": ((16, 22), 6, 180),
    }
    assert (ajax.hold, question.example) == ("+0", "side+1")


def test_a_nudge_keeps_the_rest_of_an_order(game):
    (ajax,) = asker(game).question().ships

    assert {order.text: order.nudges for order in ajax.orders} == {
        "+0": {"faster": "+1"},
        "+1": {"slower": "+0"},
        "side+0": {"faster": "side+1"},
        "side+1": {"slower": "side+0"},
    }


def test_the_map_shows_where_a_ship_goes_with_no_order(game):
    ajax, _ = sight_of(game, 1).scene().pieces

    assert ajax.drift == [(10, 20), (10, 25), (14, 25)]
    assert held(game.match.state.ships[0], 2) == (18, 30)


def test_a_report_draws_the_path_that_was_flown(game):
    battles = GAMES["full-thrust"].battles
    action = TurnAction(battles.scene(game.match.state).pieces)
    (ajax,) = asker(game).question().ships
    give(game, {ajax.piece: "side+1"})
    give(game, {})

    action.follow(game.match.events, battles.trace)

    assert action.tracks[0] == [(10, 20), (10, 25), (16, 22)]
