"""Who is winning, for a side that has to guess."""

import pytest

from benchmarks import forecasts as benchmark
from firecon.formats.saves import new_game
from firecon.formats.scenarios import load_scenario
from firecon.games.fullthrust.battle.knowledge import EVERYTHING, MASS
from firecon.lab.arms import DRAW, WINNER, Arm, fight_batch
from firecon.play import forecast
from tests.play.scenarios import SALVOS, full_thrust, naval, ship
from tests.play.twins import BLUE, RED, asks, begin, play

GUN = {"type": "beam", "class": 2}
JUMPER = {"type": "missile", "warheads": ["normal", "ftl"]}


def judged(game, side, battles):
    position = forecast.resumed(game, side, None)
    return forecast.judged(position, fight_batch(Arm(position, WINNER), 1, range(battles)).winners)


def doubts(game):
    return " / ".join(forecast.resumed(game, BLUE, None).guesses.doubts)


def outcomes(game, side=BLUE):
    """Of one battle from each guess, in enough detail to show any die that fell differently."""
    position = forecast.resumed(game, side, None)
    fought = [position.fight(1, number) for number in range(3)]
    return position.guesses.doubts, [(o.turns, o.hundredths_lost, o.tally.damage) for o in fought]


def lined_up(red, blue=None, **keys):
    """In the usual deployment, so that nobody can be yet to arrive."""
    written = full_thrust(red, blue, **keys)
    return {key: value for key, value in written.items() if key != "positions"}


def test_a_range_runs_from_the_worst_guess_to_the_best():
    position = forecast.resumed(begin(full_thrust([ship("Hider")], sensors=True)), BLUE, None)
    weak, strong = [BLUE] * 90 + [DRAW] * 10, [BLUE] * 50 + [RED] * 50

    found = forecast.judged(
        position, bytes(w for pair in zip(weak, strong, strict=True) for w in pair)
    )

    # Wilson's intervals are 40.4% to 59.6% for 50 in 100, and 82.6% to 94.5% for 90.
    assert found.sides[BLUE].interval == pytest.approx((0.404, 0.945), abs=0.001)
    assert (found.guessed, found.sides[BLUE].can_tell) == (True, True)


def test_with_nothing_hidden_a_side_fights_the_referees_battles():
    game = begin(lined_up([ship("Hider", GUN)], rules=[], turns=6))
    assert outcomes(game) == outcomes(game, None)
    assert not judged(game, BLUE, 1).guessed


@pytest.mark.battles
def test_blue_is_not_promised_the_opening_of_all_rules():
    game = new_game(load_scenario("all-rules"), 3, 0, [0])
    game.match.advance()
    blue, truth = judged(game, 0, 20).sides[0], judged(game, None, 10).sides[0].win_rate

    assert blue.interval[0] <= truth <= blue.interval[1]
    assert (blue.can_tell, blue.win_rate < 0.8) == (False, True)


@pytest.mark.battles
def test_the_range_narrows_as_a_ship_is_scanned():
    red, blue = ship("Hider", GUN, mass=46, hull=12), ship("Watcher", GUN, GUN, mass=60, hull=20)
    game = begin(lined_up([red], [blue], rules=[], sensors=True, turns=8))
    widths = []
    for level in (0, MASS, EVERYTHING):
        game.match.checkpoint.knowledge.scanned[BLUE][0] = level
        low, high = judged(game, BLUE, 60).sides[BLUE].interval
        widths.append(high - low)
    assert widths[0] > widths[1] > widths[2]
    assert widths[0] > forecast.WIDEST > widths[2]


@pytest.mark.battles
def test_stated_ranges_hold_the_referees_figure():
    """A few of the benchmark's positions, two for each kind of secret."""
    found = [benchmark.position(32, seed)[2:] for seed in range(1000, 1014)]
    stated = [(prospect.interval, truth) for prospect, truth in found if prospect.can_tell]

    assert len(stated) >= 5
    assert sum(low <= truth <= high for (low, high), truth in stated) >= 0.9 * len(stated)


# Twin games, which differ only in Red's secrets.


def test_it_owes_nothing_to_an_unread_design():
    def game(*systems, **keys):
        return begin(full_thrust([ship("Hider", *systems, **keys)], gap=40, sensors=True, turns=5))

    weak, strong = game(mass=15, hull=2), game(GUN, *SALVOS, JUMPER, stealth=4, armour=3)
    for each in (weak, strong):
        play(each, asks(BLUE, "order"))
    assert outcomes(weak) == outcomes(strong)
    assert "the design of 1 enemy ship" in doubts(weak)


def test_it_owes_nothing_to_which_contact_is_a_decoy():
    def game(red, heights):
        return begin(full_thrust(red, at=heights, gap=40, sensors=True, turns=5))

    with_drone = game([ship("One"), ship("Two", {"type": "decoy"})], [30, 20])
    without = game([ship("One"), ship("Two"), ship("Three")], [17, 30, 20])
    assert outcomes(with_drone) == outcomes(without)
    weak, strong = (make() for make in forecast.resumed(without, BLUE, None).guesses.positions)
    assert len(weak.fleet(RED)) < len(strong.fleet(RED)) == 3


def test_it_allows_for_ships_to_come_without_knowing_of_any():
    alone = full_thrust([ship("Hider", GUN)], rules=[], turns=6)
    helped = full_thrust(
        [ship("Hider", GUN), ship("Help", GUN, mass=200, hull=60)], rules=[], turns=6
    )
    helped["positions"]["Red"][1]["arrives"] = 2

    assert outcomes(begin(alone)) == outcomes(begin(helped))
    assert doubts(begin(alone)) == "whether more ships are to jump in"
    weak, strong = (make() for make in forecast.resumed(begin(alone), BLUE, None).guesses.positions)
    assert [any(battle.terms.arrivals) for battle in (weak, strong)] == [False, True]


def test_it_allows_for_a_hidden_missile_without_knowing_where_it_arrives():
    def game(plan):
        opening = begin(lined_up([ship("Hider", JUMPER)], turns=5))
        return play(opening, asks(BLUE, "order"), plan_arrival=[plan])

    first, second = game([0, 50, 40]), game([17, 80, 10])
    assert outcomes(first) == outcomes(second)
    weak, strong = (make() for make in forecast.resumed(first, BLUE, None).guesses.positions)
    assert [len(battle.fleet(RED)[0].missiles) for battle in (weak, strong)] == [0, 1]


def test_a_scanned_ship_can_launch_its_decoy_missile_in_a_forecast():
    decoy = {"type": "missile", "warheads": ["normal", "decoy"]}
    game = begin(full_thrust([ship("Hider", decoy)], gap=30, sensors=True, turns=5))
    game.match.checkpoint.knowledge.scanned[BLUE][0] = EVERYTHING

    assert any("missile (normal + decoy)" in damage[RED] for *_, damage in outcomes(game)[1])


def test_what_an_unread_ship_has_launched_is_still_on_the_table():
    red = [ship("Hider", *SALVOS, {"type": "missile"}, {"type": "fighter-bay"}, mass=70, hull=20)]
    blue = [ship("Watcher", {"type": "pds"}, mass=100, hull=40)]
    game = play(begin(full_thrust(red, blue, gap=24, sensors=True)), asks(BLUE, "defend"))
    position = forecast.resumed(game, BLUE, None)
    strong = position.guesses.positions[1]()

    def markers(battle):
        return sorted((m.x, m.y, m.left(), m.target and m.target.name) for m in battle.incoming)

    assert markers(strong) == markers(game.match.checkpoint)
    assert {marker.kind for marker in strong.incoming} == {"volley", "missile", "fighters"}
    assert position.fight(1, 1).tally.damage[RED]


def test_a_hidden_submarine_is_tried_under_water_wherever_it_could_have_gone():
    def game(x):
        return play(begin(naval(start=20)), asks(BLUE, "move"), move=[{"path": [[x, 20]]}])

    assert outcomes(game(24)) == outcomes(game(16))
    boats = [make().units[0] for make in forecast.resumed(game(24), BLUE, None).guesses.positions]
    assert all(boat.footing.submerged and boat.hidden for boat in boats)
    assert [round(boat.x) for boat in boats] == [26, 20, 23]  # it has had one move of 6"
