"""Two games that differ only in Red's secrets look the same to Blue, by every route."""

import json
import re

import pytest

from firecon.core.decisions import UNUSED, Allot
from firecon.games.fullthrust.movement.orders import WriteOrder
from firecon.play import forecast
from firecon.play.sight import Sight
from tests.play.scenarios import SALVOS, full_thrust, naval, ship
from tests.play.seats import asked, start
from tests.play.twins import BLUE, RED, all_told, asks, begin, play, seat_at

SEED = 987654321987
ALL_BUT_BIG_GUNS = ["revised-salvos", "stealth-ecm", "sensor-painting", "modular-missiles"]


@pytest.fixture(autouse=True)
def _brief_forecasts(monkeypatch):
    """Two battles, in this process, and with all of their outcomes in the note."""

    def fight(position):
        outcomes = [position.fight(1, number) for number in range(2)]
        note = f"{[(o.turns, o.hundredths_lost) for o in outcomes]} {position.guesses.doubts}"
        return forecast.Forecast(battles=2, draws=0, sides=[], note=note)

    monkeypatch.setattr(forecast, "forecast", fight)


def assert_alike_to_blue(site, first, second):
    assert all_told(seat_at(site, first, BLUE)) == all_told(seat_at(site, second, BLUE))


def assert_secret(site, first, second):
    """The referee's view shows that the games do differ."""
    assert_alike_to_blue(site, first, second)
    views = [seat_at(site, game, None).get() for game in (first, second)]
    assert [views[0][key] for key in ("scene", "log")] != [views[1][k] for k in ("scene", "log")]


def test_orders_are_secret_until_ships_move(site):
    def game(order):
        return play(begin(full_thrust([ship("Hider")], gap=60)), asks(BLUE, "order"), order=[order])

    first, second = game("P1"), game("S2,+2")
    assert_secret(site, first, second)
    moved = [play(each, asks(BLUE, "order", turn=2)) for each in (first, second)]
    assert len({str(seat_at(site, each, BLUE).get()["scene"]) for each in moved}) == 2


def test_tracking_is_secret_until_all_have_chosen(site):
    def game(locks):
        return play(
            begin(full_thrust([ship("Hider", *SALVOS)])), asks(BLUE, "track"), track=[locks]
        )

    first, second = game([0, UNUSED]), game([UNUSED, UNUSED])
    assert_alike_to_blue(site, first, second)
    for each in (first, second):
        play(each, asks(BLUE, "launch volleys"))
    hiders = [seat_at(site, each, BLUE).get()["scene"]["pieces"][0] for each in (first, second)]
    assert ["tracking Watcher" in hider["notes"] for hider in hiders] == [True, False]


def test_launches_and_approaches_are_secret_until_all_are_written(site):
    def game(**answers):
        opening = begin(full_thrust([ship("Hider", *SALVOS)], gap=14))
        until = asks(BLUE, "launch volleys")
        return play(opening, until, order=["+0"], track=[[0, UNUSED]], **answers)

    games = [game(launch_volleys=[[0]], approach=[n]) for n in (0, 1)]
    games.append(game(launch_volleys=[[UNUSED]]))
    first, *others = [all_told(seat_at(site, each, BLUE)) for each in games]
    assert others == [first, first]
    for each in games:
        play(each, lambda game: game.match.waiting.topic not in ("launch volleys", "approach"))
    assert len({str(seat_at(site, each, BLUE).get()["log"]) for each in games}) == 3


def test_where_and_when_a_missile_jumps_in_is_secret(site):
    hider = ship("Hider", {"type": "missile", "warheads": ["normal", "ftl"]})

    def game(option, x):
        plan = [option, x, 40]
        return play(begin(full_thrust([hider], turns=4)), asks(BLUE, "order"), plan_arrival=[plan])

    assert_secret(site, game(0, 50), game(17, 80))


def test_a_missiles_written_path_is_secret_beyond_the_move_made(site):
    hider = ship("Hider", {"type": "missile", "guidance": "none"})

    def game(later):
        return play(
            begin(full_thrust([hider], gap=45)),
            asks(BLUE, "order", turn=2),
            launch_missiles=[[0]],
            missile_guidance=[0],
            steer_modular_missile=[[0, 0, 5], later, later],
            order=["+0", "+0"],
        )

    assert_secret(site, game([0, 0, 18]), game([0, 1, 3]))


def turn_at_long_range(site, game, side):
    """All that a seat is told at each of Blue's questions, until it is about to fire.

    Each contact's order goes by its place. Nobody scans, and only Blue tracks, but never launches.
    """
    told = {}
    while "fire" not in told:
        decision = game.match.waiting
        if decision.side == BLUE:
            told[decision.topic] = all_told(seat_at(site, game, side))
        if isinstance(decision, WriteOrder):
            answer = {30: "+1", 17: "-1"}.get(round(decision.ship.y), "+0")
        elif (decision.side, decision.topic) == (BLUE, "track"):
            answer = [[round(enemy.y) for enemy in decision.enemies].index(20), UNUSED]
        else:
            answer = decision.nothing() if isinstance(decision, Allot) else 0
        game.match.answer(answer)
    assert told.keys() >= {"order", "track", "launch volleys"}
    return told


def far_off(red, **keys):
    """Beyond passive sensors, but within a scan and a class 4 beam."""
    gun = {"type": "beam", "class": 4, "arcs": ["F"]}
    return begin(full_thrust(red, [ship("Watcher", gun, *SALVOS, mass=60)], gap=44, **keys))


def test_a_bogey_shows_neither_its_name_nor_its_design(site):
    """The second has the name of Blue's own ship, so the engine puts each side's name before it."""
    # Under big-guns, whether a bogey may be fired at would tell something of its mass.
    slow = {"thrust": 2, "mass": 20, "hull": 3}
    other = ship("Watcher", *SALVOS, {"type": "screen"}, mass=44, thrust=3, armour=2)
    games = [far_off([red], sensors=True) for red in (ship("Hider", **slow), other)]
    assert_secret(site, games[0], far_off([ship("Wisp", stealth=5, ecm=5)], sensors=True))
    first, second = (turn_at_long_range(site, game, BLUE) for game in games)
    assert first == second


def test_stealth_hides_a_sheet_from_poorer_sensors(site):
    def game(*systems, **keys):
        return far_off([ship("Hider", *systems, stealth=4, ecm=2, thrust=2, **keys)])

    games = game(), game({"type": "screen"}, {"type": "pds"}, hull=9, armour=2)
    first, second = (turn_at_long_range(site, each, BLUE) for each in games)
    assert first == second
    assert len({str(seat_at(site, each, None).get()["scene"]) for each in games}) == 2


def test_nothing_tells_which_contact_is_the_decoy(site, monkeypatch):
    """The same three contacts, which the engine lists in different orders."""
    token = Sight._token

    def told(red, heights):
        game = far_off(red, at=heights, sensors=True, rules=ALL_BUT_BIG_GUNS)
        # Ids and codes are drawn by lot, so let the same lot fall on the same contact.
        randomness = {str(s.unit): f"at {s.y:.0f}" for s in game.match.state.ships if s.side == RED}

        def same_randomness(sight, key):
            return token(sight, re.sub(r"(?<=[pe] )\d+", lambda n: randomness.get(n[0], n[0]), key))

        monkeypatch.setattr(Sight, "_token", same_randomness)
        blue = turn_at_long_range(site, game, BLUE)
        return blue, seat_at(site, game, None).get()["scene"]

    with_drone = told([ship("One"), ship("Two", {"type": "decoy"})], [30, 20])
    without = told([ship("One"), ship("Two"), ship("Three")], [17, 30, 20])
    assert with_drone[0] == without[0]
    assert with_drone[1] != without[1]


def test_a_hidden_submarines_path_is_secret(site):
    """In the first game, the course that Blue is advised to take would find it."""

    def game(x):
        return play(begin(naval(start=40)), asks(BLUE, "move"), move=[{"path": [[x, 20]]}])

    games = game(45), game(35)
    assert_secret(site, *games)
    logs = [str(seat_at(site, each, BLUE).follow_advice()["log"]) for each in games]
    assert ["is seen at" in log for log in logs] == [True, False]


CANARIES = {
    "space": full_thrust(
        [
            ship("Canary", *SALVOS, {"type": "decoy"}, {"type": "fighter-bay"}, mass=80, hull=16),
            ship(
                "Canary's mate",
                {"type": "missile", "warheads": ["decoy", "normal"]},
                {"type": "missile", "warheads": ["normal", "ftl"]},
                {"type": "missile", "guidance": "none"},
                stealth=4,
            ),
        ],
        [ship("Watcher", *SALVOS, {"type": "beam", "class": 3, "arcs": ["FP", "F", "FS"]})],
        gap=44,
        turns=5,
    ),
    "sea": naval(turns=4),
}


@pytest.mark.battles
@pytest.mark.parametrize("name", CANARIES)
def test_no_answer_in_a_whole_game_holds_a_secret(site, name):
    listing, seats = start(site, CANARIES[name], people=[RED, BLUE], mode="remote", seed=SEED)
    found_by_red = set()
    while seat := asked(seats):
        if seat is seats[BLUE]:
            own = seats[RED].get()
            secrets = {"Canary", "decoy + normal", "in secret"}
            secrets |= {
                repr(place)
                for piece in own["scene"]["pieces"]
                for place in piece["at"]
                if "hidden from the enemy" in piece["notes"] and place != round(place, 3)
            }
            told = json.dumps(all_told(seat, forecast=False))
            assert [secret for secret in (*secrets, str(SEED)) if secret in told] == []
            found_by_red |= {secret for secret in secrets if secret in json.dumps(own)}
        seat.follow_advice()
    assert len(found_by_red) >= 2  # so the search would have found them
    assert str(SEED) not in json.dumps(all_told(seats[BLUE], forecast=False))
    assert str(SEED) in site.get(f"/api/games/{listing['id']}/file").text
