"""A rule that replaces movement."""

import math
from unittest.mock import Mock

import pytest

import firecon
from firecon.formats.documents import Document
from firecon.games.fullthrust.game import FULL_THRUST
from tests.games.fullthrust.plugins.loading import example, made_up, path_of
from tests.play import asking
from tests.table import CENTRE, Table, of_kind, refused, ship, target

RULES = [example("thrusters")]


def moved_by(order, rules=RULES):
    table = Table([ship("Mover", CENTRE, velocity=10, thrust=4)], [target(50)], rules=rules)
    table.play("orders", answers={"order": lambda ask: order if ask.side == 0 else "+0"})
    saved = table.battle.to_json()
    table.restart()
    table.battle.restore(saved)
    table.play("movement")
    mover = table["Mover"]
    return pytest.approx((mover.x - CENTRE[0], mover.y - CENTRE[1], mover.course, mover.velocity))


@pytest.mark.parametrize(
    ("order", "end"),
    [("S3", (10, 0, 3, 10)), ("-4", (0, 6, 12, 6)), ("slide -3", (-3, 10, 12, 10))],
)
def test_a_ship_moves_by_the_rule_even_if_its_order_was_saved_first(order, end):
    assert moved_by(order) == end


@pytest.mark.parametrize("order", ["S1,+1", "SLIDE+5"])
def test_an_order_that_the_rule_does_not_list_is_refused_in_its_name(order):
    with refused("thrusters"):
        moved_by(order)


def test_a_rule_may_change_one_part_of_cinematic_movement():
    class Nimble(firecon.CinematicMovement):
        def most_turn(self, ship):
            return ship.thrust

    # Two points and 5 MU, then two more and the other 5.
    end = (10 * math.sin(math.radians(60)), 0, 4, 10)
    assert moved_by("S4", [made_up("nimble", movement=Nimble)]) == end


def test_two_movement_systems_are_refused():
    with pytest.raises(firecon.InputError, match="other and thrusters both claim movement"):
        moved_by("+0", [*RULES, made_up("other", movement=firecon.CinematicMovement)])


@pytest.mark.battles
@pytest.mark.parametrize("captain", ["balanced", "look-ahead", "random"])
def test_a_captain_sails_by_it(captain):
    blue = asking.ship("Blue", {"type": "beam", "class": 2}, asking.CONTROL, at=(22, 24), hull=30)
    red = asking.ship("Red", {"type": "beam", "class": 2}, asking.CONTROL, at=(50, 20), hull=30)
    scenario = Document(asking.scenario([blue], [red], turns=5))

    events = firecon.battle(scenario, plugins=[path_of("thrusters")], captains=[captain]).events

    moves = of_kind(events, "moved")
    assert {move["rule"] for move in moves} == {"thrusters"}
    assert any(move["order"].startswith("SLIDE") for move in moves)
    if captain != "random":
        assert of_kind(events, "shot")
        assert not any(move["withdrawn"] for move in moves)


def test_the_table_offers_previews_and_plays_its_orders():
    fleets = [asking.ship("Blue", at=(20, 20), velocity=6)], [asking.ship("Red", at=(60, 20))]
    game = asking.begin(asking.scenario(*fleets), plugins=[path_of("thrusters")])
    asker = asking.reach(game, "order")
    [offered] = asker.question().ships

    paths = {order.text: order.path for order in offered.orders}
    assert paths["SLIDE+2"] == [(20, 20), (26, 18)]
    assert len(paths) == 1 + 3 * 8
    assert asker.preview({offered.piece: "slide+2"}).paths[0][-1] == pytest.approx((26, 18))
    assert "thrusters" in asker.preview({offered.piece: "S1,+1"}).refusal

    asking.give(game, {offered.piece: "slide+2"})
    asking.reach(game, "order")
    blue = game.match.state.ships[0]
    assert (blue.x, blue.y) == pytest.approx((26, 18))


@pytest.mark.parametrize(("rules", "legs"), [([], 2), (RULES, 1)])
def test_a_replay_draws_the_path_that_the_ship_took(rules, legs):
    table = Table([ship("Mover", CENTRE, velocity=10, thrust=4)], [target(50)], rules=rules)
    table.play("orders", answers={"order": lambda ask: "S2" if ask.side == 0 else "+0"})
    action = Mock()

    FULL_THRUST.battles.trace(table.play("movement")[0], action)

    _, path = action.move.call_args.args
    assert len(path) == legs
