"""Random scenarios: any map, units of every mode, any captains and any house rules."""

import math
from random import Random

from shapely import Point, Polygon

from firecon.core.dice import SeededDice
from firecon.core.engine.captains import LOOK_AHEAD
from firecon.core.engine.referee import Referee
from firecon.core.validation.forms import validate
from firecon.games.ogre.captain.captains import CAPTAINS
from firecon.games.ogre.houserules import BUILT_IN
from firecon.games.ogre.plan import NavalPlan
from firecon.games.ogre.scenario import NavalScenario
from tests.games.ogre.atlas import Atlas
from tests.games.ogre.board import box, rulebook

TABLE = (36, 28)
MODES = (
    *("riv", "sea", "sub", "gev", "heavy-tank", "light-tank"),
    *("ogre", "infantry", "marines", "fixed", "building"),
)


def spot(randomness):
    """Half of them are on a grid, where edges meet exactly, as they do in the maps of people."""
    x, y = randomness.uniform(0, TABLE[0]), randomness.uniform(0, TABLE[1])
    return (2 * round(x / 2), 2 * round(y / 2)) if randomness.random() < 0.5 else (x, y)


def polygon(randomness, radius):
    x, y = spot(randomness)
    if randomness.random() < 0.3:
        across, up = randomness.randint(1, radius), randomness.randint(1, radius)
        return box(max(0, x - across), max(0, y - up), min(TABLE[0], x + across), y + up)
    count = randomness.randint(4, 8)
    angles = [(corner + randomness.uniform(0, 0.8)) * math.tau / count for corner in range(count)]
    spokes = [(angle, radius * randomness.uniform(0.3, 1)) for angle in angles]
    return [(x + out * math.cos(angle), y + out * math.sin(angle)) for angle, out in spokes]


def line(randomness, legs, reach):
    points = [spot(randomness)]
    for _ in range(legs):
        angle, (x, y) = randomness.randrange(24) * math.tau / 24, points[-1]
        points.append((x + reach * math.cos(angle), y + reach * math.sin(angle)))
    return {"line": points, "width": randomness.choice((0.5, 1, 2))}


def any_map(randomness):
    def some(most):
        return range(randomness.randint(0, most))

    sizes = {"swamp": 6, "water": 5, "piers": 5, "beaches": 6}
    written = {key: [polygon(randomness, radius) for _ in some(2)] for key, radius in sizes.items()}
    written["land"] = [polygon(randomness, 13) for _ in range(randomness.randint(1, 3))]
    written["streams"] = [line(randomness, 2, 8) for _ in some(3)]
    written["ice"] = [
        {"area": polygon(randomness, 12), "strength": randomness.randint(1, 12)} for _ in some(2)
    ]
    written["bridges"] = [
        line(randomness, 1, 9) | {"name": f"Bridge {number}", "clears": randomness.randint(0, 13)}
        for number in some(3)
    ]
    for bridge in written["bridges"]:
        if Polygon(box(0, 0, *TABLE)).contains(Point(bridge["line"][-1])):
            bridge["held_by"] = randomness.choice("AB")
    return written


def any_unit(randomness, mode):
    small = {
        "size": randomness.randint(1, 9),
        "defence": randomness.randint(1, 4),
        "attack": 3,
        "range": 6,
    }
    moving = {"mode": mode, "move": randomness.randint(1, 9)}
    hulled = moving | {"hull": randomness.randint(6, 24), "size": randomness.randint(10, 16)}
    afloat = ("light-naval-gun", "torpedo", "depth-charge", "naval-missile", "cruise-missile")
    match mode:
        case "sea":
            weapons = dict.fromkeys(randomness.sample(afloat, 3), 1)
            return hulled | {"draft": randomness.choice(("shallow", "deep")), "weapons": weapons}
        case "sub":
            extra = randomness.choice(("light-naval-gun", "cruise-missile-bay"))
            arms = {"weapons": {"torpedo-tube": 1, extra: 1}, "magazine": {"torpedo": 2}}
            return hulled | arms | {"size": randomness.randint(3, 14)}
        case "ogre":
            weapons = {"main-battery": 1, "ogre-missile": 1, "antipersonnel": 2}
            return hulled | {"size": randomness.randint(5, 9), "weapons": weapons}
        case "gev":
            return small | moving | {"second_move": 6, "weapons": {"depth-charge": 2}}
        case "infantry" | "marines":
            return small | moving | {"size": 1, "squads": randomness.randint(1, 3)}
        case "fixed":
            return small | {"mode": mode, "range": 16, "at_submerged": 0.5}
        case "building":
            return {"mode": mode, "size": 4, "hull": 20, "weapons": {"laser": 1}}
    return small | moving


def any_place(randomness, atlas, figures, submerged):
    barred = atlas.forbidden(figures, submerged).buffer(0.01)
    return next(
        (at for at in (spot(randomness) for _ in range(40)) if Point(at).disjoint(barred)), None
    )


def any_side(randomness, atlas, name, modes):
    ships, positions = [], []
    while not ships:
        for mode in randomness.choices(modes, k=randomness.randint(2, 5)):
            figures = any_unit(randomness, mode) | {"name": f"{name}{len(ships)}"}
            submerged = mode == "sub" and randomness.random() < 0.7
            at = any_place(randomness, atlas, figures, submerged)
            ships += [figures] if at else []
            given = {"at": at, "submerged": submerged if mode == "sub" else None}
            positions += [given] if at else []
    return {
        "name": name,
        "captain": randomness.choice([name for name in CAPTAINS.names if name != LOOK_AHEAD]),
        "ships": ships,
        "positions": positions,
    }


class Chance:
    """`written` is the scenario as plain data, for checks that must not lean on the game."""

    def __init__(self, seed, turns=6, modes=MODES, rules=None, theirs=None):
        randomness = Random(seed)
        chart = any_map(randomness)
        atlas = Atlas(chart, TABLE)
        # A GEV can start on any map.
        forces = {"A": (*modes, "gev"), "B": (*(theirs or modes), "gev")}
        sides = [any_side(randomness, atlas, name, force) for name, force in forces.items()]
        task = randomness.choice(
            ({"destroy": ["B0"]}, {"deliver": ["A0"], "to": spot(randomness)}, {}, {})
        )
        self.seed = seed
        self.written = {
            "name": "Chance",
            "table": TABLE,
            "turns": turns,
            "jitter": randomness.choice((0, 1, 3)),
            "victory": task and task | {"side": "A"},
            "map": chart,
            "sides": sides,
        }
        some_rules = [rule.name for rule in BUILT_IN if randomness.random() < 0.6]
        book = rulebook(some_rules) if rules is None else rules
        self.scenario = NavalScenario(validate(NavalPlan, self.written), book)

    def referee(self, dice=None, log=None):
        scenario, seed = self.scenario, self.seed
        dice = dice or SeededDice(seed, seed)
        return Referee(scenario.start(seed, seed), dice, scenario.commanders(seed, seed), log)

    def fight(self, dice=None):
        """The last position, and the log."""
        log = []
        referee = self.referee(dice, log)
        referee.play_out()
        return referee.state.to_json(), log
