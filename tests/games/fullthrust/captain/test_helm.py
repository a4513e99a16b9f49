"""The computer's steering: ranges, arcs, salvos and the table's edge."""

import math

import pytest

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from firecon.games.fullthrust.arcs import FORE, arcs_towards
from firecon.games.fullthrust.captain.helm.choices import choices_for
from firecon.games.fullthrust.movement.orders import WriteOrder, read_order
from tests.table import FORWARD, Table, of_kind, part, ship

CONTROL = part("fire-control")
HULK = {"mass": 100, "hull": 2000}  # no test can finish a row of it


def steered(table, turns, seed=0, enemy="hold-course"):
    """Yield after each move, with `balanced` in command of the first side."""
    battle, dice = table.battle, SeededDice(seed, 0, "captains")
    commanders = [table.scenario.appoint(name, dice) for name in ("balanced", enemy)]
    referee = Referee(battle, SeededDice(seed, 0), commanders, table.log)
    while battle.turn <= turns and not battle.over:
        step = battle.steps[battle.step].name
        referee.play_step()
        if step == "movement":
            yield battle.turn


def armed(name, at, *weapons, **keys):
    return ship(name, at, *weapons, CONTROL, **HULK | keys)


def test_a_longer_gun_is_kept_where_a_shorter_cannot_answer():
    archer = armed("Archer", (100, 40), part("beam", 2, class_=3, arcs=FORWARD), thrust=6)
    brawler = armed("Brawler", (100, 100), part("beam", 6, class_=2), course=6)
    table = Table([archer], [brawler], turns=20)

    ranges = [table["Archer"].range_to(table["Brawler"]) for _ in steered(table, 14)]

    assert min(ranges) > 24
    assert all(mu <= 36 for mu in ranges[-5:])


def test_a_shorter_gun_is_brought_into_range():
    brawler = armed("Brawler", (100, 50), part("beam", 12, class_=1), thrust=4)
    archer = armed("Archer", (100, 100), part("beam", class_=4, arcs=FORWARD), course=6)
    table = Table([brawler], [archer], turns=20)

    ranges = [table["Brawler"].range_to(table["Archer"]) for _ in steered(table, 12)]

    assert all(mu <= 12 for mu in ranges[-3:])


def test_it_works_into_the_blind_arcs_of_a_ship_that_cannot_turn():
    nimble = armed("Nimble", (100, 70), part("beam", 3, class_=2), thrust=8, velocity=6)
    lancer = armed(
        "Lancer", (100, 100), part("beam", 6, class_=3, arcs=["F"]), course=6, velocity=1
    )
    table = Table([nimble], [lancer], turns=20)

    def exposed():
        own, foe = table["Nimble"], table["Lancer"]
        return arcs_towards(foe.course, own.x - foe.x, own.y - foe.y) & FORE != 0

    seen = [(exposed(), table["Nimble"].range_to(table["Lancer"])) for _ in steered(table, 9)]

    assert [(shown, mu <= 24) for shown, mu in seen[-4:]] == [(False, True)] * 4


def test_a_ship_at_rest_pivots_to_bring_a_forward_gun_to_bear():
    lancer = armed("Lancer", (100, 100), part("pulse-torpedo", arcs=["F"]), thrust=2)
    table = Table([lancer], [armed("Foe", (100, 95), part("beam", class_=1))])

    next(steered(table, 1))

    assert (table["Lancer"].course, table["Lancer"].velocity) == (6, 0)


def salvo_table():
    launcher = part("salvo-launcher", arcs=FORWARD), part("magazine", salvos=1)
    runner = ship("Runner", (100, 70), part("beam", 2, class_=2), CONTROL, thrust=6, velocity=14)
    return Table([runner], [armed("Archer", (100, 104), *launcher, course=6)])


@pytest.mark.parametrize("seed", range(5))
def test_a_fast_ship_swerves_from_where_a_salvo_would_be_put(seed):
    table = salvo_table()

    next(steered(table, 1, seed))

    assert math.dist((table["Runner"].x, table["Runner"].y), (100, 84)) > 6


def test_it_does_not_always_swerve_the_same_way():
    def order(seed):
        table = salvo_table()
        next(steered(table, 1, seed))
        return table["Runner"].last_turn

    turns = [order(seed) for seed in range(12)]

    assert min(turns) < 0 < max(turns)


@pytest.mark.parametrize(("range_mu", "hits"), [(20, 1), (29, 1), (34, 0)])
def test_a_salvo_is_spent_on_a_still_ship_only_within_range_and_radius(range_mu, hits):
    launcher = part("salvo-launcher", arcs=FORWARD), part("magazine", salvos=3)
    table = Table([armed("Archer", (100, 100), *launcher)], [armed("Foe", (100, 100 + range_mu))])

    table.play("place salvos")
    sought = table.play("find targets")

    assert [event["target"] for event in sought] == ["Foe"] * hits


def test_an_unarmed_ship_keeps_back_while_its_escort_fights():
    guns = part("beam", 3, class_=2)
    fleet = [armed("Escort", (98, 50), guns, thrust=4), ship("Tramp", (102, 50), thrust=4, hull=20)]
    table = Table(fleet, [armed("Raider", (100, 100), part("beam", 2, class_=2))])

    for _ in steered(table, 9):
        assert table["Tramp"].range_to(table["Raider"]) > 24

    assert of_kind(table.log, "shot")


@pytest.mark.parametrize("thrust", [1, 2, 5, 8, 12])
@pytest.mark.parametrize("seed", range(3))
def test_a_ship_with_a_whole_drive_never_leaves_a_small_table(thrust, seed):
    guns = part("beam", class_=2, arcs=FORWARD)
    fleet = [armed(f"Ship {n}", (6 + 2 * n, 6), guns, thrust=thrust, velocity=2) for n in range(3)]
    table = Table(fleet, [armed("Foe", (22, 22), guns, thrust=4)], size=(24, 24))

    for _ in steered(table, 12, seed, enemy="random"):
        assert all(own.in_play for own in table.battle.ships[:3])


def test_an_advanced_drives_wide_pivots_are_not_offered_to_other_ships():
    nimble = ship("Nimble", (90, 90), thrust=9, advanced_drive=True, course=5)
    table = Table([nimble, ship("Plain", (95, 90), thrust=3, course=5)], [ship("Foe", (20, 20))])
    legal = table["Plain"].rulebook.movement.legal_orders(table["Plain"])

    for name in ("Nimble", "Plain"):
        offered = [choice.order.written() for choice in choices_for(table[name], 3, 1)]

        assert sorted(offered) == sorted(order.written() for order in legal)


@pytest.mark.parametrize("written", ["P2,+2", "S2,-2"])
def test_a_fleet_follows_an_order_that_someone_else_wrote_for_its_leader(written):
    guns = part("beam", class_=2)
    flag = armed("Flag", (100, 50), guns, guns, thrust=4, velocity=10)
    escort = armed("Escort", (102, 50), guns, thrust=4, velocity=10)
    table = Table([flag, escort], [armed("Foe", (100, 190), guns)])
    captain, view = table.scenario.commanders(0, 0)[0], table.battle.view(0)
    table.battle.orders[0] = read_order(written)

    order = captain.answer(view, WriteOrder(table["Escort"]))

    assert order.turn == read_order(written).turn


def test_which_bogey_is_real_makes_no_difference_to_its_orders():
    def order(real):
        hunter = armed("Hunter", (100, 55), part("beam", 2, class_=3), thrust=4, velocity=4)
        lure = ship("Lure", (0, 0), part("decoy", 2), mass=40, hull=10, thrust=4)
        table = Table([hunter], [lure], sensors=True)
        places = [(70, 100), (100, 115), (130, 100)]
        for number, bogey in enumerate(table.battle.ships[1:]):
            bogey.x, bogey.y = places[(real + number) % 3]
        captain = table.scenario.commanders(0, 0)[0]
        return captain.answer(table.battle.view(0), WriteOrder(table["Hunter"])).written()

    assert order(0) == order(1) == order(2)
