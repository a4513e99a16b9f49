"""Two games that differ only in which contact is the decoy look the same to the other side."""

import re

import pytest

from firecon.core.decisions import UNUSED, Allot
from firecon.games.fullthrust.battle.guesswork import decoy_design
from firecon.games.fullthrust.battle.knowledge import EVERYTHING, SYSTEMS
from firecon.games.fullthrust.movement.orders import WriteOrder
from firecon.play import moves
from firecon.play.games import sight_of
from firecon.play.sight import Sight
from tests.play.scenarios import SALVOS, full_thrust, ship
from tests.play.twins import BLUE, RED, asks, begin, log_of, play

NEAR, FAR = (20.0, 21.0), (12.0, 33.0)
LIKE_A_DECOY = {"name": "Escort", "class": "escort", "mass": 25, "hull": 7, "thrust": 6}
ITS_SYSTEMS = [{"type": "beam", "class": 2}, {"type": "beam", "class": 1}]
ITS_SYSTEMS += [{"type": "pds"}, {"type": "fire-control"}]
ESCORT = {"design": LIKE_A_DECOY | {"systems": ITS_SYSTEMS}}
MISSILE = {"type": "missile", "warheads": ["decoy", "normal"]}


@pytest.fixture
def twins(monkeypatch):
    """Make both games, each as its ships have moved, and give what Blue is then told.

    An escort and a decoy lie at the two `places`, one way round and then the other.
    """
    token = Sight._token

    def told(decoy, blue, places, answers, seed, rules):
        red = [ship("Mother", decoy, mass=120, hull=30), ESCORT]
        game = begin(full_thrust(red, blue, at=[2, 8], gap=40, sensors=True, rules=rules), seed)
        _put_on_table(game, places)
        # Ids and codes are drawn by lot, so let the same lot fall on the same contact.
        randomness = {str(s.unit): f"at {s.y}" for s in game.match.state.ships if s.side == RED}

        def same_randomness(sight, key):
            return token(sight, re.sub(r"(?<=[pe] )\d+", lambda n: randomness.get(n[0], n[0]), key))

        monkeypatch.setattr(Sight, "_token", same_randomness)
        return _told_until_fire(game, answers), game

    def both(decoy, blue, places=(NEAR, FAR), seed=1, rules=("modular-missiles",), **answers):
        orders = (places, places[::-1])
        return [told(decoy, blue, order, answers, seed, list(rules)) for order in orders]

    return both


def _put_on_table(game, places):
    match = game.match
    battle = match.checkpoint
    mother, escort, *_, decoy = battle.ships
    mother.x, mother.velocity = 1.0, 0
    for contact, (x, y) in zip((escort, decoy), places, strict=True):
        contact.enter_play()
        contact.x, contact.y, contact.course, contact.velocity = x, y, 3, 0
    if not battle.is_drone(decoy):
        mother.use(mother.missiles[0])
    for own in battle.fleet(BLUE):
        own.velocity = 0
    battle.step = [step.name for step in battle.steps].index("place salvos")
    battle.knowledge.scanned = [[0] * len(battle.ships) for _ in range(2)]
    match.history, match.answers = [], []
    match.advance()


def _told_until_fire(game, answers):
    told = []
    while True:
        decision, sight = game.match.waiting, sight_of(game, BLUE)
        done = isinstance(decision, WriteOrder) or game.match.state.turn > 1
        if decision.side == BLUE or done:
            scene = sight.scene()
            details = [sight.detail(piece.id, scene.pieces[-1].id) for piece in scene.pieces]
            # A decoy makes no move of its own here, for no missile is behind it.
            told += [scene, details, [line for line in log_of(game, BLUE) if " moves " not in line]]
        if decision.side == BLUE and not done:
            asker, advice = moves.asker(game, BLUE), moves.suggestion(game, BLUE)
            told += [asker.question(), advice, asker.preview(advice)]
        if done:
            return told
        answer = answers.get(decision.topic.replace(" ", "_")) if decision.side == BLUE else None
        nothing = decision.nothing() if isinstance(decision, Allot) else None
        game.match.answer(answer(decision) if answer else nothing)


def scan_the_nearest(decision):
    return [[(contact.x, contact.y) for contact in decision.contacts].index(NEAR)]


def test_a_false_ship_is_like_the_escort_of_these_tests():
    game = begin(full_thrust([ESCORT]))
    real, false = game.scenario.designs[0], decoy_design(game.scenario.rulebook)
    assert (real.labels, real.bill.npv) == (false.labels, false.bill.npv)


def test_that_the_enemy_identifies_a_ship_does_not_tell_that_the_near_contact_is_real(twins):
    """Only one contact is within passive range, and a false ship has no sensors."""
    (first, real), (second, false) = twins(MISSILE, [ship("Watcher")])

    assert first == second
    assert ["Red identifies" in str(log_of(game, RED)) for game in (real, false)] == [True, False]


def test_no_roll_of_a_scan_tells_a_false_ship(twins):
    """MM-6: scans do not reveal it."""
    levels = set()
    for seed in range(1, 7):
        blue = [ship("Watcher", sensors=5)]
        (first, game), (second, _) = twins(MISSILE, blue, seed=seed, scan=scan_the_nearest)
        assert first == second
        levels.add(game.match.state.knowledge.scanned[BLUE][1])
    assert levels >= {SYSTEMS, EVERYTHING}


def test_equally_near_drones_and_ships_are_scanned_and_diced_for_alike(twins):
    """Both are out of passive range, and as far from the scanner as from its salvo."""
    places = (13.0, 19.0), (13.0, 23.0)
    blue = [ship("Watcher", *SALVOS[:1], {"type": "magazine", "loads": {"FB-ER": 2}})]
    found = twins({"type": "decoy"}, blue, places, place_salvo=lambda _: [0, 15, 21])

    (first, _), (second, _) = found
    assert first[:-3] == second[:-3]  # the last view is after the salvo has struck
    logs = first[-1], second[-1]
    assert len({line for log in logs for line in log if " tied: " in line}) == 1
    assert sorted("is found out" in str(log) for log in logs) == [False, True]


def test_a_scan_does_find_a_drone():
    """FT-DEC-1"""
    game = begin(full_thrust([ship("Mother", {"type": "decoy"})], gap=50, sensors=True))
    play(game, asks(BLUE, "scan"), scan=[[UNUSED]])
    game.match.answer([1])
    assert "is found out by Watcher's scan" in str(log_of(game, BLUE))
