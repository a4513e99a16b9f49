"""In random battles, a hidden unit gives nothing away, and is never a target without cause."""

from collections import Counter
from random import Random

from shapely import LineString, Point

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Commander, Referee
from tests.games.ogre.atlas import Atlas
from tests.games.ogre.board import rulebook
from tests.games.ogre.random_scenarios import MODES, TABLE, Chance, any_place

SEEDS = range(16)
UNDERSEA = (*MODES, *["sub"] * 6)


def chance_of(seed, ours=UNDERSEA, theirs=UNDERSEA):
    return Chance(seed, modes=ours, theirs=theirs, rules=rulebook(["hidden-movement"]))


class Noted(Commander):
    """Notes what side A is asked and answers, for as long as a unit has never been seen."""

    def __init__(self, captain, secret):
        self.captain, self.secret, self.said = captain, secret, []

    def answer(self, view, decision):
        answer = self.captain.answer(view, decision)
        if self.secret.hidden and self.said[-1:] != [None]:
            self.said.append((decision.question(), decision.write(answer)))
        elif self.said[-1:] != [None]:
            self.said.append(None)
        return answer


class Idle(Commander):
    def answer(self, view, decision):
        return decision.read(
            {"move": {}, "fire": None, "launch cruise missile": []}.get(decision.topic, 0)
        )


def decisions(chance, index, at=None):
    """Those made before the unit is found, or finds anything."""
    scenario, seed, log = chance.scenario, chance.seed, []
    battle = scenario.start(seed, 0)
    secret = battle.units[index]
    secret.x, secret.y = at or (secret.x, secret.y)
    captain = Noted(scenario.commanders(seed, 0)[0], secret)
    Referee(battle, SeededDice(seed, 0), [captain, Idle()], log).play_out()
    return [said for said in captain.said if said]


def compared(seed):
    """Side A's decisions with a submarine of B's in each of two places."""
    # None of A's can hide, or the games would differ in what the submarine sees too.
    chance = chance_of(seed, [m for m in MODES if m not in ("sub", "ogre")], ["sub"] * 9)
    units, atlas = chance.scenario.start(seed, 0).units, Atlas(chance.written["map"], TABLE)
    for sub in (unit for unit in units if unit.side == 1 and unit.hidden and unit.gait.submarine):
        figures = chance.written["sides"][1]["ships"][int(sub.name[1:])]
        at = any_place(Random(-seed), atlas, figures, True)
        ours = [unit for unit in units if unit.side == 0]
        if at and all(Point(at).distance(Point(u.x, u.y)) > 4 for u in ours):
            here, there = decisions(chance, sub.index), decisions(chance, sub.index, at)
            shared = min(len(here), len(there))
            return here[:shared], there[:shared]
    return [], []


def test_on_11_two_games_that_differ_only_in_where_a_hidden_unit_is_get_the_same_decisions():
    pairs = [compared(seed) for seed in SEEDS]

    assert [here for here, _ in pairs] == [there for _, there in pairs]
    assert sum(len(here) for here, _ in pairs) > 50


def unprovoked(seed):
    """By the log's own places: attacks on a submarine that was down, quiet and far from all."""
    _, log = chance_of(seed).fight()
    places, down, betrayed, half, found = {}, set(), {}, 0, Counter()

    def look(name, way):
        for other, place in places.items():
            if other[0] != name[0] and way.dwithin(place, 4.02):
                betrayed[name] = betrayed[other] = half

    for event in log:
        kind, name = event["kind"], event.get("unit", "")
        if kind == "began":
            half += 1
            for name, place in places.items():
                look(name, place)
        elif kind == "deployed" and not name.startswith("Bridge"):
            places[name], betrayed[name] = Point(event["x"], event["y"]), -9
            down |= {name} if event["footing"] in ("submerged", "under ice") else set()
        elif kind == "moved":
            look(name, LineString([places[name], *map(Point, event["path"])]))
            places[name] = Point(event["path"][-1])
        elif kind == "switched":
            down, betrayed[name] = down ^ {name}, half
        elif kind in ("attacked", "intercepted"):
            firers = event.get("missile", event["by"]).split(" + ")
            betrayed |= {firer.split("'")[0]: half for firer in firers}
            target = event.get("target", "").split("'")[0]
            if target in down and not event["rule"].startswith(("OG-CM-", "OG-CMB-2")):
                found[half - betrayed[target] > 2] += 1
    return found


def test_on_11_no_submarine_is_attacked_after_a_whole_turn_down_quiet_and_far_from_all():
    found = sum(map(unprovoked, SEEDS), Counter())

    assert found[True] == 0
    assert found[False] > 5
