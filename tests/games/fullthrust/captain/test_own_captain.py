"""What a user's own captain sees in Full Thrust, and what becomes of its answers."""

import math

import pytest

import firecon
from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Commander, Referee
from firecon.games.fullthrust.movement.orders import Order
from tests.games.fullthrust.plugins.loading import example
from tests.table import FORWARD, Table, part, ship

GUNS = part("beam", class_=2, arcs=FORWARD), part("fire-control")


def duel(ours=(), theirs=GUNS, velocity=6, **keys):
    us = ship("Us", (100, 100), *GUNS, *ours, velocity=velocity, thrust=4, ftl=True)
    return Table([us], [ship("Them", (100, 110), *theirs, velocity=4, thrust=2)], **keys)


def write_orders(table, order, side=0, standard=None, seed=1):
    """Play one step of orders, with `order` as one side's captain."""
    own = type("Own", (firecon.Captain,), {"name": "own", "order": staticmethod(order)})
    scenario, battle, dice = table.scenario, table.battle, SeededDice(seed, 0, "captains")
    commanders = [scenario.appoint("balanced", dice) for _ in range(battle.sides)]
    commanders[side] = scenario.commander_for(own(), standard or commanders[side], dice)
    battle.step = [step.name for step in battle.steps].index("orders")
    Referee(battle, SeededDice(seed, 0), commanders).play_step()
    return [order.written() for order in battle.orders]


def view_of(table, **keys):
    views = []
    write_orders(table, lambda view, _: views.append(view), **keys)
    return views[0]


def told(thing):
    """Every figure that it shows."""
    if isinstance(thing, list):
        return [told(each) for each in thing]
    if not type(thing).__name__.startswith(("Own", "SeenShip")):
        return thing
    public = (key for key in dir(thing) if not key.startswith("_") and key != "random")
    return {key: told(getattr(thing, key)) for key in public if not callable(getattr(thing, key))}


@pytest.mark.parametrize("velocity", [0, 1, 4, 5, 9])
def test_ft_move_2_orders_are_every_legal_one_with_the_gentlest_first(velocity):
    view = view_of(duel(velocity=velocity))
    orders = view.orders(view.friends[0])
    legal = {
        (turn, change)
        for turn in range(-2, 3)
        for change in range(-min(4, velocity), 5)
        if abs(turn) + abs(change) <= 4
    }
    pivots = {(turn, 0) for turn in range(-6, 7) if velocity == 0}

    assert sorted((order.turn, order.change) for order in orders) == sorted(legal | pivots)
    assert orders[0].text == "+0"


def test_ft_move_3_an_order_says_where_it_ends():
    view = view_of(duel())
    [order] = [order for order in view.orders(view.friends[0]) if order.text == "S2,+2"]
    along = 4 * (math.sin(math.pi / 6) + math.sin(math.pi / 3))

    assert (order.x, order.y) == pytest.approx((100 + along, 100 + along))
    assert (order.course, order.velocity) == (2, 8)


def test_a_house_rules_orders_are_offered_and_carried_out():
    def slide(view, ship):
        return next(order for order in view.orders(ship) if order.text == "SLIDE+3")

    assert write_orders(duel(rules=[example("thrusters")]), slide)[0] == "SLIDE+3"


def test_bearings_agree_with_trigonometry():
    us = view_of(duel()).friends[0]
    for degrees in range(-175, 180, 25):
        point = 100 + math.sin(math.radians(degrees)), 100 + math.cos(math.radians(degrees))

        assert us.bearing_to(point) == pytest.approx(degrees / 30, abs=1e-6)
    assert [us.arc_to(point) for point in [(100, 101), (102, 101), (100, 9)]] == ["F", "FS", "A"]


def test_damage_follows_range_and_arcs():
    view = view_of(duel())
    [us], [them] = view.friends, view.enemies

    # A beam die scores 4/6, and a 6 rolls again: 0.8 in all.
    assert [us.damage_to(them.ahead(n)) for n in (0, 1, 4)] == pytest.approx([1.6, 0.8, 0])
    assert them.damage_to(us) == 0
    assert (us.reach, us.reach_against(them), us.weapons[0].arcs) == (24, 24, tuple(FORWARD))


def test_safe_orders_leave_room_to_brake():
    table = Table([ship("Us", (100, 188), velocity=8, thrust=2)], [ship("Them", (9, 9))])
    view = view_of(table)
    [us] = view.friends
    by_text = {order.text: order.margin for order in view.orders(us)}

    assert (by_text["-2"], by_text["+0"]) == (12 - (6 + 4 + 2), 12 - (8 + 6 + 4 + 2))
    assert [order.text for order in view.safe_orders(us)] == ["-2"]
    assert [order.text for order in view.safe_orders(us, margin=50)] == ["-2"]


@pytest.mark.parametrize(("given", "written"), [("p2 +1", "P2,+1"), ("ftl", "FTL"), ("", "+0")])
def test_an_order_may_be_text(given, written):
    assert write_orders(duel(), lambda view, ship: given)[0] == written


def test_none_goes_to_the_standard_captain_who_sees_the_orders_so_far():
    class Follower(Commander):
        def answer(self, view, decision):
            return Order(view.order_of(view.fleet()[0]).turn, 1)

    def order(view, ship):
        seen.append(view.ordered(view.friends[1]))
        return "S1" if ship.name == "A" else None

    seen = []
    table = Table([ship(name, (9, 9), thrust=4) for name in "ABC"], [ship("Them", (99, 99))])

    assert write_orders(table, order, standard=Follower())[:3] == ["S1", "S1,+1", "S1,+1"]
    assert [order and order.text for order in seen] == [None, None, "S1,+1"]


def test_advice_is_what_none_would_give():
    advised = write_orders(duel(), lambda view, ship: view.advice(ship))

    assert advised == write_orders(duel(), lambda view, ship: None)


def test_the_enemys_orders_are_not_seen():
    view = view_of(duel(), side=1)

    assert view.ordered(view.enemies[0]) is None
    with pytest.raises(ValueError, match="is an enemy"):
        view.advice(view.enemies[0])


def test_bogeys_look_alike_whatever_they_are_and_in_whatever_order_they_are_listed():
    def seen(*enemies):
        return told(view_of(Table([ship("Us", (9, 9), *GUNS)], enemies, sensors=True)))

    armed = [ship("Wasp", (150, 150), *GUNS, thrust=6), ship("Gnat", (160, 150), mass=30, hull=9)]
    others = [ship("Ant", (160, 150), *GUNS, mass=25, hull=5), ship("Bee", (150, 150), mass=300)]

    assert seen(*armed) == seen(*others)
    assert len(seen(*armed)["enemies"]) == 2


def test_nothing_in_the_view_can_be_changed():
    view = view_of(duel())
    before = told(view)
    [us] = view.friends
    view.enemies.clear()
    for thing, key in [(view, "turn"), (us, "x"), (us, "thrust"), (view.orders(us)[0], "change")]:
        with pytest.raises(AttributeError):
            setattr(thing, key, 3)

    assert told(view) == before


def test_a_ship_that_was_kept_holds_its_figures_and_tells_no_more():
    class Diarist(firecon.Captain):
        name = "diarist"

        def order(self, view, ship):
            views.append(view)
            return "+0"

    views, table = [], duel(turns=2, theirs=())
    dice = SeededDice(1, 0)
    commanders = [table.scenario.appoint(name, dice) for name in (Diarist, "balanced")]
    Referee(table.battle, dice, commanders).play_out()

    assert [(view.turn, view.friends[0].y) for view in views] == [(1, 100), (2, 106)]
    with pytest.raises(ValueError, match="earlier turn"):
        views[0].orders(views[0].enemies[0])


def test_chance_follows_the_seed_and_the_side():
    def drawn(**keys):
        return view_of(duel(), **keys).random.random()

    assert drawn() == drawn()
    assert len({drawn(), drawn(seed=2), drawn(side=1)}) == 3
