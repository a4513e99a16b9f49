"""What a user's own captain sees in the naval game, and what becomes of its answers."""

import pytest

import firecon
from firecon.formats.documents import Document
from tests.paths import EXAMPLES

ISLAND = {"land": [[[12, 20], [14, 20], [14, 28], [12, 28]]]}


def fight(order, ours="corvette", theirs="corvette", apart=50, **keys):
    """One turn, with `order` as Blue's captain. It gives the paths of Blue's moves, and the log."""
    own = type("Own", (firecon.Captain,), {"name": "own", "order": staticmethod(order)})
    sides = [
        {"name": "Blue", "ships": [{"design": ours, "name": "Us", "at": [10, 24]}]},
        {"name": "Red", "ships": [{"design": theirs, "name": "Them", "at": [10 + apart, 24]}]},
    ]
    written = {"game": "ogre-naval", "name": "Test", "turns": 1, "first": "Blue", "jitter": 0}
    scenario = Document(written | {"sides": sides} | keys)
    events = firecon.battle(scenario, captains=[own, "balanced"]).events
    return [e["path"] for e in events if e["kind"] == "moved" and e["unit"] == "Us"], events


def first_sight(look, **keys):
    seen = []
    fight(lambda view, unit: seen.append(look(view, unit)) or "stop", **keys)
    return seen[0]


def test_orders_cover_the_clock_at_a_whole_and_a_half_move():
    move, orders = first_sight(lambda view, unit: (unit.move, view.orders(unit)))
    ends = {order.text: (order.x, order.y) for order in orders}

    assert (len(ends), ends["stop"]) == (25, (10, 24))
    assert ends["course 3"] == pytest.approx((10 + move, 24))
    assert ends["half course 6"] == pytest.approx((10, 24 - move / 2))


@pytest.mark.parametrize(
    ("given", "path"),
    [((11, 25), [[11, 25]]), ([(11, 24), (11, 25)], [[11, 24], [11, 25]])],
)
def test_a_course_may_be_written_as_points(given, path):
    [moved], _ = fight(lambda view, unit: given)

    assert list(moved) == path


def test_towards_goes_round_an_island_where_a_straight_course_is_refused():
    [moved], _ = fight(lambda view, unit: view.towards(unit, (30, 24)), map=ISLAND)

    assert abs(moved[-1][1] - 24) > 2
    with pytest.raises(firecon.InputError, match=r"own gave Us an illegal order on turn 1.*ON-"):
        fight(lambda view, unit: (13, 24), map=ISLAND)


def test_a_unit_is_asked_again_after_an_action():
    def order(view, unit):
        asked.append(unit.submerged)
        return "Surface" if unit.submerged else "stop"

    asked = []
    fight(order, ours="attack-submarine")

    assert asked == [True, False]


def test_charges_are_offered_on_a_submarine_in_reach():
    def texts(view, unit):
        return [order.text for order in view.orders(unit) if order.then != "stop"]

    keys = {"ours": "destroyer", "theirs": "attack-submarine"}

    assert first_sight(texts, apart=3, **keys) == ["drop charges on Them"]
    assert first_sight(texts, apart=30, **keys) == []


def test_none_and_advice_are_both_the_standard_move():
    assert fight(lambda view, unit: None) == fight(lambda view, unit: view.advice(unit))


@pytest.mark.parametrize(
    ("given", "said"),
    [("cours 3", "Did you mean 'course 3'"), (7, "returned 7"), ((1, float("nan")), "returned")],
)
def test_a_bad_answer_is_refused(given, said):
    with pytest.raises(firecon.InputError, match=said):
        fight(lambda view, unit: given)


def test_the_example_takes_a_convoy_to_its_goal():
    plugins = [EXAMPLES / "tactics.py"]
    events = firecon.battle("convoy", plugins=plugins, captains=["runner", "random"]).events

    assert "arrived" in [event["kind"] for event in events]
