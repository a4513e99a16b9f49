"""A table on which tests set up a position and play one step, with chosen dice and answers."""

import math
from contextlib import contextmanager

import pytest

from firecon.core.decisions import UNUSED
from firecon.core.dice import SeededDice, TypedDice
from firecon.core.engine.referee import Commander, Referee
from firecon.core.validation.errors import IllegalAnswerError
from firecon.core.validation.forms import validate
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.game import FULL_THRUST
from firecon.games.fullthrust.plan import Plan
from firecon.games.fullthrust.scenario import Scenario
from firecon.games.fullthrust.shipyard.building import build

FORWARD = ["FP", "F", "FS"]
CENTRE = (100, 100)


def part(type_, count=1, **keys):
    """One entry of a ship's systems. Write `class_` for `class`."""
    return {"type": type_, "count": count} | {key.rstrip("_"): v for key, v in keys.items()}


def blueprint(*systems, **keys):
    """A roomy ship. It has no drives unless asked, so only its own systems take checks."""
    usual = {"name": "Ship", "mass": 200, "hull": 40, "thrust": 0, "ftl": False}
    return usual | {"systems": list(systems)} | keys


def rulebook(rules=(), options=None):
    return load_rulebook(FULL_THRUST, RuleSelection(rules, options or {}))


def design(*systems, rules=(), options=None, **keys):
    return build(validate(Blueprint, blueprint(*systems, **keys)), rulebook(rules, options))


def ship(name, at, *systems, course=12, velocity=0, **keys):
    """A ship for a `Table`."""
    position = {"at": at, "course": course, "velocity": velocity}
    return blueprint(*systems, name=name, **keys), position


class Table:
    """Each argument is one side's list of ships. The sides are named A, B, C ..."""

    def __init__(self, *sides, rules=(), options=None, size=(200, 200), **plan):
        written = [
            {"name": name, "ships": [s for s, _ in side], "positions": [p for _, p in side]}
            for name, side in zip("ABCDEFGHIJKL", sides, strict=False)
        ]
        plan = validate(Plan, {"name": "Test", "table": size, "sides": written} | plan)
        self.scenario = Scenario(plan, rulebook(rules, options))
        self.battle = self.scenario.start(0, 0)
        self.log = []
        self.asked = []

    def restart(self):
        """Go back to the opening position."""
        self.battle = self.scenario.start(0, 0)
        self.log, self.asked = [], []

    def __getitem__(self, name):
        return next(ship for ship in self.battle.ships if ship.name == name)

    def system(self, name, label):
        return next(system for system in self[name].systems if system.label == label)

    def knock_out(self, name, label, stages=1):
        self[name].lose(self.system(name, label), stages, for_good=False)

    def play(self, step, dice=(), answers=None):
        """Play one step, and return its events. It must use exactly the `dice` given, or a seed.

        `answers` maps a topic to a list of answers as JSON data, taken in turn, or to a function
        of the decision. The captain answers everything else.
        """
        source = SeededDice(dice, 0) if isinstance(dice, int) else TypedDice(list(dice))
        captains = self.scenario.commanders(0, 0)
        commanders = [_Script(dict(answers or {}), captains, self.asked)] * self.battle.sides
        self.battle.step = [each.name for each in self.battle.steps].index(step)
        events = []
        Referee(self.battle, source, commanders, events).play_step()
        self.log += events
        assert isinstance(dice, int) or source.used == len(dice), "some dice were not rolled"
        return events

    def fire(self, dice=(), answer=None):
        """Play the fire step. Unless told otherwise, a ship fires everything at its first enemy."""
        return self.play("fire", dice, {"fire": answer or all_on_first})

    def defend(self, dice=(), answer=None):
        """Play point defence. Unless told otherwise, everything fires at the first threat."""
        return self.play("point defence", dice, {"defend": answer or all_on_first})


class _Script(Commander):
    def __init__(self, answers, captains, asked):
        self.answers, self.captains, self.asked = answers, captains, asked

    def answer(self, view, decision):
        self.asked.append(decision)
        script = self.answers.get(decision.topic)
        if script is None:
            return self.captains[decision.side].answer(view, decision)
        if callable(script):
            return decision.read(script(decision))
        self.answers[decision.topic] = script[1:]
        return decision.read(script[0])


def of_kind(events, kind):
    return [event for event in events if event["kind"] == kind]


def only(events, kind):
    """The one event of a kind."""
    [event] = of_kind(events, kind)
    return event


def towards(degrees, range_mu):
    """The point at a bearing from the centre, measured clockwise from 12 o'clock."""
    angle = math.radians(degrees)
    return CENTRE[0] + range_mu * math.sin(angle), CENTRE[1] + range_mu * math.cos(angle)


def target(range_mu, *systems, name="Target", bearing=0, course=6, hull=400, **keys):
    """A ship placed from the centre. Its usual hull is too long for a test to finish a row."""
    return ship(name, towards(bearing, range_mu), *systems, course=course, hull=hull, **keys)


def duel(weapons, *enemies, controls=1, rules=(), options=None):
    """Shooter, in the centre on course 12 with some stock fire controls, against some ships."""
    systems = [*weapons, part("fire-control", controls)] if controls else weapons
    return Table([ship("Shooter", CENTRE, *systems)], enemies, rules=rules, options=options)


def all_on_first(decision):
    """Answer an allotment by giving every item to the first target."""
    return [0] * len(decision.options)


def nothing(decision):
    return decision.nothing()


def allot(choices):
    """Answer an allotment by name: `choices` maps part of an item's name to part of a target's."""

    def number_for(item, targets):
        for some_item, some_target in choices.items():
            if some_item in item:
                return [some_target in name for name in targets].index(True)
        return UNUSED

    return lambda decision: [
        number_for(item, decision.target_names()) for item in decision.item_names()
    ]


def choose(*names):
    """Answer choices with these options, in turn."""
    waiting = list(names)
    return lambda decision: decision.option_names().index(waiting.pop(0))


@contextmanager
def refused(rule):
    """Expect an answer to be refused, in a message that names this rule."""
    with pytest.raises(IllegalAnswerError) as refusal:
        yield
    assert refusal.value.rule == rule, f"refused for another reason: {refusal.value}"
    assert rule in str(refusal.value)
