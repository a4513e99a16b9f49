"""A map on which tests set up a position and play one phase, with chosen dice and answers."""

from firecon.core.validation.forms import validate
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.ogre.battle.aim import BODY
from firecon.games.ogre.game import OGRE_NAVAL
from firecon.games.ogre.plan import NavalPlan
from firecon.games.ogre.scenario import NavalScenario
from tests.table import Table

SEA = {"mode": "sea", "size": 12, "draft": "shallow", "move": 8, "hull": 24}
SUB = {"mode": "sub", "size": 10, "move": 6, "hull": 24}
RIV = {"mode": "riv", "size": 3, "move": 8, "defence": 2}


def rulebook(rules=(), options=None):
    return load_rulebook(OGRE_NAVAL, RuleSelection(rules, options or {}))


def unit(name, at, kind, submerged=None, **figures):
    """`kind` is a stock unit's name, or some figures such as SEA."""
    start = {"stock": kind} if isinstance(kind, str) else kind
    return {"name": name} | start | figures, {"at": at, "submerged": submerged}


def box(left, bottom, right, top):
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


class Board(Table):
    """Sides A and B, each a list of units. A moves first, in steps such as "fire 1"."""

    def __init__(self, first, second, rules=(), options=None, size=(100, 100), **plan):
        sides = [
            {"name": name, "ships": [u for u, _ in side], "positions": [p for _, p in side]}
            for name, side in (("A", first), ("B", second))
        ]
        usual = {"name": "Test", "table": size, "sides": sides, "first": "A", "jitter": 0}
        self.scenario = NavalScenario(validate(NavalPlan, usual | plan), rulebook(rules, options))
        self.restart()

    def __getitem__(self, name):
        return next(unit for unit in self.battle.units if unit.name == name)

    def mount(self, name, label):
        return next(mount for mount in self[name].mounts if mount.label == label)

    def attack(self, target, *weapons, part=None):
        """An answer for the fire phase. Each weapon is a unit's name and a mount's label."""
        return {
            "weapons": [
                [self[name].index, self.mount(name, label).index] for name, label in weapons
            ],
            "target": self[target].index,
            "part": BODY if part is None else self.mount(target, part).index,
        }

    def fire(self, dice, *attacks, half=1, answers=None):
        """Make just these attacks."""
        return self.play(f"fire {half}", dice, {"fire": [*attacks, None]} | (answers or {}))

    def move(self, name, *courses, dice=(), step="movement 1", answers=None):
        """Only this unit moves. A course is a list of points, or an answer written out."""
        waiting = [{"path": [list(p) for p in c]} if isinstance(c, list) else c for c in courses]

        def course(decision):
            return waiting.pop(0) if decision.mover.name == name and waiting else {}

        return self.play(step, dice, {"move": course} | (answers or {}))
