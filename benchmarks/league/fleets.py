"""Generated Full Thrust fleets, and matchups between them. A seed always gives the same ones."""

import random
from dataclasses import dataclass, replace

import firecon
from firecon.formats.documents import Document
from firecon.formats.scenarios import load_scenario

KINDS = ("beams", "torpedoes", "salvos", "carriers", "mixed")
RULES = (
    [],
    ["revised-salvos", "stealth-ecm"],
    ["stealth-ecm", "big-guns", "pds-limit"],
    ["revised-salvos", "offensive-pds", "sensor-painting"],
)
BOW = ["FP", "F", "FS"]
SIDES = (["AP", "FP", "F"], ["F", "FS", "AS"])


@dataclass(frozen=True)
class Style:
    """What one navy's ships have in common."""

    thrust: int
    hull: float
    armour: float
    arcs: str
    heaviest_beam: int
    screens: bool
    stealth: int


def style(dice, rules):
    return Style(
        thrust=dice.choice((2, 3, 4, 4, 4, 5, 6, 6, 8)),
        hull=dice.uniform(0.2, 0.4),
        armour=dice.choice((0, 0, 0.05, 0.1)),
        arcs=dice.choice(("bow", "bow", "sides", "all", "fore")),
        heaviest_beam=dice.choice((2, 3, 3, 3, 4)),
        screens=dice.random() < 0.4,
        stealth=dice.choice((3, 3, 3, 2, 4, 5)) if "stealth-ecm" in rules else 3,
    )


def beam(dice, navy, mass):
    most = min(navy.heaviest_beam, 2 if mass < 40 else 3 if mass < 90 else 4)
    class_ = dice.choice((1, 2, most, most))
    system = {"type": "beam", "class": class_}
    if class_ == 1 or (class_ == 2 and navy.arcs == "all"):
        return system
    if navy.arcs == "fore" and class_ > 2:
        return system | {"arcs": ["F"]}
    return system | {"arcs": dice.choice(SIDES) if navy.arcs == "sides" else BOW}


def main_weapon(dice, kind, navy, mass):
    """Some systems, or none if a beam will do."""
    if kind == "torpedoes":
        return [{"type": "pulse-torpedo", "arcs": ["F"] if navy.arcs != "all" else BOW}]
    if kind == "salvos" and mass >= 36:
        return [{"type": "salvo-launcher", "arcs": BOW}]
    if kind == "salvos":
        return [{"type": "salvo-rack", "arcs": BOW}]
    if kind == "carriers" and mass >= 70:
        return [{"type": "fighter-bay"}]
    if kind == "missiles":
        return [{"type": "missile", "count": 2}]
    if kind == "k-guns":
        return [{"type": "k-gun", "class": dice.randint(2, 4), "arcs": ["F"]}]
    return []


def ship(dice, kind, navy, mass, rules):
    """Weapons are added for as long as they fit."""
    if kind == "mixed":
        kind = dice.choice(("beams", *KINDS[:-1], "missiles", "k-guns"))
    design = {
        "name": f"{kind} {mass}",
        "mass": mass,
        "hull": max(2, round(navy.hull * mass)),
        "armour": round(navy.armour * mass),
        "thrust": min(8, navy.thrust + (2 if mass < 30 else 0)),
    } | ({"stealth": navy.stealth} if navy.stealth != 3 else {})
    systems = [
        {"type": "fire-control", "count": 1 + mass // 50},
        {"type": "pds", "count": 1 + mass // dice.choice((25, 40))},
        {"type": "beam", "class": 1},
    ]
    if navy.screens and mass >= 50:
        systems.append({"type": "screen", "level": 1})
    if not fits(design, systems, rules):
        design |= {"hull": max(2, mass // 5), "armour": 0, "ftl": False}
    for attempt in range(4 + mass // 12):
        special = main_weapon(dice, kind, navy, mass) if attempt % 3 != 2 else []
        for more in (special, [beam(dice, navy, mass)]):
            if more and fits(design, systems + more, rules):
                systems += more
                break
    return design | {"systems": with_magazine(systems)}


def with_magazine(systems):
    launchers = sum(system["type"] == "salvo-launcher" for system in systems)
    return systems + [{"type": "magazine", "salvos": 3 * launchers}] * (launchers > 0)


def report(design, rules):
    return firecon.ship(Document(design), rules=rules)


def fits(design, systems, rules):
    return report(design | {"systems": with_magazine(systems)}, rules).legal


def fleet(dice, kind, count, rules, **traits):
    navy = replace(style(dice, rules), **traits)
    biggest = dice.randint(70 if kind == "carriers" else 40, 140)
    masses = [biggest] + [
        dice.choice((dice.randint(12, 30), dice.randint(20, biggest))) for _ in range(count - 1)
    ]
    ships = [ship(dice, kind, navy, mass, rules) for mass in masses]
    legal = all(report(design, rules).legal for design in ships)
    return ships if legal else fleet(dice, kind, count, rules, **traits)


def points(ships, rules):
    return sum((priced := report(s, rules)).npv + priced.fighter_points for s in ships)


def rival(dice, ships, rules, kinds=KINDS, **traits):
    """Another navy's fleet, of about the same points."""
    wanted = points(ships, rules)
    while True:
        count = max(1, len(ships) + dice.randint(-1, 1))
        other = fleet(dice, dice.choice(kinds), count, rules, **traits)
        while len(other) > 1 and points(other, rules) > 1.1 * wanted:
            other.pop()
        if abs(points(other, rules) / wanted - 1) <= 0.1:
            return other


def scenario(first, second, rules):
    sides = [
        {"name": name, "ships": [{"design": design} for design in ships]}
        for name, ships in (("Blue", first), ("Red", second))
    ]
    return load_scenario(Document({"game": "full-thrust", "rules": rules, "sides": sides}))


@dataclass(frozen=True)
class Matchup:
    kind: str
    rules: list
    first: list
    second: list

    def scenario(self):
        return scenario(self.first, self.second, self.rules)


def matchups(seed, count, equal):
    """Every kind of fleet in turn. A quarter are single ships, and half play house rules."""
    dice, made = random.Random(seed), []
    for number in range(count):
        kind = KINDS[number % len(KINDS)]
        rules = dice.choice(RULES[1:]) if number // 4 % 2 else RULES[0]
        ships = fleet(dice, kind, 1 if number % 4 == 0 else dice.randint(2, 6), rules)
        made.append(Matchup(kind, rules, ships, ships if equal else rival(dice, ships, rules)))
    return made


# Fleets with one right tactic: the script of it, their traits, and those of their enemy.
TACTICS = {
    "kiter": (
        {"thrust": 6, "hull": 0.2, "armour": 0, "arcs": "sides", "heaviest_beam": 4},
        {"thrust": 2, "arcs": "all", "heaviest_beam": 2},
    ),
    "tail-chaser": (
        {"thrust": 8, "hull": 0.25, "armour": 0, "arcs": "all", "heaviest_beam": 2},
        {"thrust": 2, "arcs": "fore", "heaviest_beam": 3},
    ),
}


def tactical_matchups(seed, count):
    """Each is named for the script that suits its first fleet."""
    dice, made = random.Random(seed), []
    for number in range(count):
        tactic = list(TACTICS)[number % len(TACTICS)]
        ours, theirs = TACTICS[tactic]
        ships = fleet(dice, "beams", dice.randint(1, 4), [], **ours)
        made.append(Matchup(tactic, [], ships, rival(dice, ships, [], ["beams"], **theirs)))
    return made
