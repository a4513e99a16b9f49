"""Games in which people play every side, driven through their questions."""

import json

from firecon.formats import rulesets
from firecon.formats.documents import Document
from firecon.formats.saves import new_game
from firecon.formats.scenarios import read_scenario
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from firecon.play import moves

CONTROL = {"type": "fire-control"}


def begin(scenario, rules=None, seed=1, plugins=()):
    named = scenario if isinstance(scenario, str) else Document(scenario)
    staged = read_scenario(named).set_up(rulesets.RuleSelection(rules, plugins=plugins))
    game = new_game(staged, seed, 0, range(len(staged.plan.sides)))
    game.match.advance()
    return game


def ship(name, *systems, at, course=3, velocity=0, **keys):
    design = {"name": name, "mass": 100, "hull": 8, "thrust": 4, "systems": list(systems)}
    return {"design": design | keys}, {"at": list(at), "course": course, "velocity": velocity}


def scenario(blue, red, rules=(), **keys):
    sides = {"Blue": blue, "Red": red}
    return {
        "rules": list(rules),
        "turns": 2,
        "sides": [{"name": name, "ships": [s for s, _ in ships]} for name, ships in sides.items()],
        "positions": {name: [at for _, at in ships] for name, ships in sides.items()},
        **keys,
    }


def asker(game):
    return moves.asker(game, game.match.waiting.side)


def give(game, answer):
    moves.answer(game, game.match.waiting.side, json.loads(json.dumps(answer)))


def reach(game, topic, side=0, **answers):
    """Other topics get their `answers`, or are passed. Nothing is settled on the way."""
    while (game.match.waiting.side, game.match.waiting.topic) != (side, topic):
        waiting, asking = game.match.waiting, asker(game)
        answer = answers.get(waiting.topic.replace(" ", "_"))
        for written in (asking.passing() or [0]) if answer is None else asking.written(answer):
            game.match.answer(written)
    return asker(game)


def with_groups_at(*spots):
    """Two carriers, of which each in turn has an ace's group at one of the spots."""
    aces = {"type": "fighter-bay", "fighters": 4, "pilots": "ace"}
    blue, red = (
        ship("Ark", aces, at=(10, 20)),
        ship("Foe", aces, CONTROL, at=(40, 20), armour=[2, 2]),
    )
    game = begin(scenario([blue], [red]))
    battle = game.match.checkpoint
    for carrier, spot in zip(battle.ships, spots, strict=False):
        (bay,) = carrier.bays
        bay.stock[0] = 0
        battle.incoming.append(FighterGroup(carrier, bay, 4, *spot))
    game.match.advance()
    return game
