"""Standing orders, from a scenario's file to the terms that captains read."""

import pickle

import pytest

import firecon
from firecon.core.standing_orders import NEVER, NO_ORDERS
from firecon.formats.alterations import with_ships_altered
from firecon.formats.documents import Document
from firecon.formats.rulesets import RuleSelection
from firecon.formats.saves import load_game, new_game, save_game
from firecon.formats.scenarios import ScenarioFile, load_scenario
from firecon.lab.descriptions import of_scenario
from tests.paths import DOCS

RED = {"name": "Red", "ships": [{"design": "gale", "count": 2}, "anvil"]}
NAVAL_RED = {"name": "Red", "ships": ["corvette", "cruiser"]}


def scenario(*ships, red=RED, keys=(), **side):
    blue = {"name": "Blue", **({"ships": list(ships)} if ships else {}), **side}
    return load_scenario(Document({"name": "Test", "sides": [blue, red], **dict(keys)}))


def orders(*ships, **side):
    return scenario(*ships, **side).terms.standing_orders


def line(design, count=1, **keys):
    return {"design": design, "count": count, **keys}


def test_a_scenario_without_orders_gives_every_piece_the_defaults():
    assert orders("hammer") == [NO_ORDERS] * 4
    assert not NO_ORDERS.withdraws(damage=9, hull=10, points_lost=99.0, points=100.0)


def test_a_ships_order_goes_over_its_sides():
    first, second, enemy, *_ = orders("hammer", line("tack", preferred_range=6), preferred_range=24)

    assert (first.preferred_range, second.preferred_range) == (24, 6)
    assert enemy is NO_ORDERS


def test_one_ships_orders_go_over_its_designs_in_whatever_order_they_are_written():
    by_name = {"TACK-2": {"preferred_range": 3}, "tack": {"preferred_range": 9, "withdraw_at": 50}}
    found = orders(line("tack", 2, preferred_range=20), ship_orders=by_name)[:2]

    assert [(o.preferred_range, o.withdraw_at_hull) for o in found] == [(9, 50), (3, 50)]


def test_a_fleet_from_a_file_takes_orders_by_name():
    loaded = scenario(fleet="bulwark", ship_orders={"anvil": {"withdraw_at": "40%"}})
    told = [o.withdraw_at_hull == 40 for o in loaded.terms.standing_orders]

    assert told == [s.side == 0 and s.design.name == "Anvil" for s in loaded.ships]
    assert any(told)


def test_a_ship_withdraws_by_its_hull_and_a_side_by_its_points():
    hammer, tack, *_ = orders(line("hammer", withdraw_at=50), "tack", withdraw_at="30%")

    assert (tack.withdraw_at_hull, tack.withdraw_at_points) == (NEVER, 30)
    assert [hammer.withdraws(damage, 10, 0.0, 200.0) for damage in (4, 5)] == [False, True]
    assert [tack.withdraws(2, 3, lost, 200.0) for lost in (59.0, 60.0)] == [False, True]


def test_a_chain_of_stations_is_one_formation_in_order_of_succession():
    ships = line("tack", keep_station="hammer"), line("hammer", keep_station="gnat"), "gnat", "dray"

    assert [o.formation for o in orders(*ships)[:4]] == [[2, 1, 0]] * 3 + [[]]


def test_a_formation_is_led_by_its_dearest_ship_and_one_may_be_excused():
    found = orders("tack", "citadel", line("gnat", hold_formation=False), hold_formation=True)

    assert [o.formation for o in found[:3]] == [[1, 0], [1, 0], []]


def test_a_whole_side_may_keep_station_on_one_of_its_ships():
    assert orders("citadel", "tack", keep_station="Tack")[0].formation == [1, 0]


@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize(
    ("ships", "red", "keys", "pieces"),
    [
        (["citadel", "tack"], RED, {}, "ships"),
        (["battleship", "corvette"], NAVAL_RED, {"game": "ogre-naval"}, "units"),
    ],
)
def test_offsets_are_those_of_each_battles_deployment(ships, red, keys, pieces, swapped):
    loaded = pickle.loads(pickle.dumps(scenario(*ships, red=red, keys=keys, hold_formation=True)))
    for number in (0, 1):
        battle = loaded.start(1, number, swapped)
        leader, follower, *_ = getattr(battle, pieces)
        kept = battle.clone().terms.standing_orders[1]

        assert (kept.offset_x, kept.offset_y) == (follower.x - leader.x, follower.y - leader.y)


def test_a_saved_game_keeps_its_orders_and_first_offsets(tmp_path):
    loaded = scenario("citadel", line("tack", keep_station="citadel"), keys={"turns": 2})
    game = new_game(loaded, 3, 0)
    leader, follower, *_ = loaded.start(3, 0).ships
    game.match.advance()
    save_game(game, tmp_path / "game.json")
    kept = load_game(tmp_path / "game.json").match.state.terms.standing_orders[1]

    assert (kept.formation, kept.offset_y) == ([0, 1], follower.y - leader.y)


def test_the_first_game_to_be_saved_with_orders_still_opens():
    game = load_game(DOCS.parent / "tests/formats/fixtures/standing-orders.json")

    assert game.match.state.terms.standing_orders[1].formation == [0, 1]


def test_a_result_says_what_orders_it_was_run_with():
    by_name = {"gnat 2": {"withdraw_at": 50}}
    ships = line("tack", 2, preferred_range=6), line("gnat", 2)
    loaded = scenario(*ships, hold_formation=True, ship_orders=by_name)

    assert of_scenario(loaded.plan, [loaded], 1)["terms"] == (
        "Blue.hold_formation=true, Blue.Tack.preferred_range=6, Blue.Gnat 2.withdraw_at=50"
    )


def test_targets_are_ranked_by_name_class_or_side():
    def ranks(*names):
        found = orders("hammer", target_priority=list(names))[0]
        return [found.rank(enemy) for enemy in (1, 2, 3)]

    assert ranks("gale 2", "cruiser") == [2, 0, 1]
    assert ranks("Anvil", "red") == [1, 1, 0]
    assert ranks() == [0, 0, 0]


def test_orders_follow_their_ships_when_the_lab_varies_a_count():
    plan = scenario(line("tack", 2, keep_station="citadel"), "citadel").plan

    def formations(ship, count):
        altered = ScenarioFile(with_ships_altered(plan, [ship, "count"], count))
        return [o.formation for o in altered.set_up(RuleSelection()).terms.standing_orders[:-3]]

    assert formations("tack", 3) == [[3, 0, 1, 2]] * 4
    assert formations("citadel", 0) == [[], []]


@pytest.mark.parametrize(
    ("ships", "side", "message"),
    [
        (
            ["hammer", line("tack", keep_station="Hamer")],
            {},
            "sides, entry 1, ships, entry 2, keep_station: this side has no ship called 'Hamer'. "
            "Did you mean 'Hammer'?",
        ),
        ([line("tack", keep_station="anvil")], {}, "no ship called 'anvil'"),
        ([line("tack", 2), line("gnat", keep_station="tack")], {}, "Name one, such as 'Tack 1'."),
        ([line("tack", keep_station="tack")], {}, "cannot keep station on itself"),
        (
            [line("tack", keep_station="gnat"), line("gnat", keep_station="tack")],
            {},
            "Tack keeps station on Gnat, which keeps station on Tack.",
        ),
        (["tack"], {"target_priority": "cruser"}, "Did you mean 'Cruiser'?"),
        (["tack"], {"target_priority": ["tack"]}, "no enemy has the name or class 'tack'"),
        (["tack"], {"ship_orders": {"tak": {}}}, "ship_orders: this side has no ship called 'tak'"),
        (["tack"], {"withdraw_at": 0.5}, "0.5 is not a whole percentage"),
        (["tack"], {"withdraw_at": "150%"}, "Use 100 or less"),
        (["tack"], {"preferred_range": 0}, "Use more than 0"),
        (["tack"], {"range": 12}, "Did you mean 'preferred_range'?"),
        ([line("tack", station="gnat")], {}, "Did you mean 'keep_station'?"),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_remedy(ships, side, message):
    with pytest.raises(firecon.InputError) as refusal:
        scenario(*ships, **side)

    assert message in str(refusal.value)
    assert len(refusal.value.mistakes) == 1


def test_a_fleets_file_is_told_where_orders_belong():
    with pytest.raises(firecon.InputError, match="in the scenario, in the side's ship_orders"):
        firecon.fleet(Document({"ships": [line("tack", keep_station="gnat")]}))
