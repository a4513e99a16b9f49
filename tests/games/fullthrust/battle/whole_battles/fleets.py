"""Random legal fleets, with every kind of system that a battle plays."""

from hypothesis import strategies as st

from firecon.core.engine.captains import LOOK_AHEAD
from firecon.core.validation.forms import validate
from firecon.games.fullthrust.arcs import ARC_NAMES
from firecon.games.fullthrust.captain.captains import CAPTAINS
from firecon.games.fullthrust.houserules import BUILT_IN
from firecon.games.fullthrust.plan import Plan
from firecon.games.fullthrust.scenario import Scenario
from tests.table import design, part, rulebook

LEVELS = st.integers(0, 5)
SEEDS = st.integers(0, 2**32)


def arcs(*counts):
    def run(first, count):
        return [ARC_NAMES[(first + step) % 6] for step in range(count)]

    return st.builds(run, st.integers(0, 5), st.sampled_from(counts))


def parts(type_, **keys):
    return st.builds(part, st.just(type_), st.integers(1, 3), **keys)


SYSTEMS = st.one_of(
    parts("beam", class_=st.just(1)),
    parts("beam", class_=st.just(2), arcs=arcs(3, 6)),
    parts("beam", class_=st.integers(3, 4), arcs=arcs(1, 2, 3, 4, 5, 6)),
    parts("k-gun", class_=st.just(1)),
    parts("k-gun", class_=st.integers(2, 6), arcs=arcs(1)),
    parts("pulse-torpedo", arcs=arcs(1, 2, 3)),
    parts("needle-beam", arcs=arcs(1, 2)),
    parts("submunition-pack", arcs=arcs(1, 3)),
    parts("salvo-rack", arcs=arcs(3), load=st.sampled_from(["SM1", "FB-ER"])),
    *map(parts, ["scattergun", "pds", "adfc", "screen", "fighter-bay", "decoy"]),
    parts("missile", warhead=st.sampled_from(["normal", "emp", "needle"])),
)
MODULAR_MISSILES = parts(
    "missile",
    drive=st.sampled_from(["normal", "fast", "agile", "fast-agile"]),
    fuel=st.integers(1, 2),
    guidance=st.sampled_from(["normal", "none", "semi-sentient"]),
    warheads=st.lists(
        st.sampled_from(["normal", "emp", "needle", "ftl", "decoy"]), min_size=1, max_size=3
    ),
)
FLEET_BOOK_MISSILES = [({}, ["SM1", "FB-ER"])]
REVISED_MISSILES = [
    ({"pattern": "SML-1x3"}, ["SM1", "LR-SM1", "SM1++/G5"]),
    ({"pattern": "SML-2x4"}, ["SM2", "ELR-SM2/G0"]),
    ({"pattern": "SML-Mx15"}, ["SM-M", "SM-M/interceptor"]),
    ({}, ["SM1/beam", "SM1/nova", "SM1/hyperspace", "LR-SM1/interceptor"]),
]


@st.composite
def ships(draw, rules):
    systems = draw(st.lists(SYSTEMS, max_size=6))
    if "modular-missiles" in rules:
        systems += draw(st.lists(MODULAR_MISSILES, max_size=2))
    systems += [part("fire-control", level=level) for level in draw(st.lists(LEVELS, max_size=3))]
    if draw(st.booleans()):
        choices = FLEET_BOOK_MISSILES + REVISED_MISSILES * ("revised-salvos" in rules)
        keys, loads = draw(st.sampled_from(choices))
        systems.append(draw(parts("salvo-launcher", arcs=arcs(3))) | keys)
        systems.append(part("magazine", loads={load: draw(st.integers(1, 3)) for load in loads}))
    keys = {
        "thrust": draw(st.integers(0, 6)),
        "advanced_drive": draw(st.booleans()),
        "armour": draw(st.integers(0, 8)),
        "stealth": draw(LEVELS),
        "ecm": draw(LEVELS),
        "sensors": draw(LEVELS),
        "ftl": True,
    }
    # Screens take a share of the mass, so too many of them fit on no hull.
    screens = [system for system in systems if system["type"] == "screen"]
    systems = [system for system in systems if system["type"] != "screen"] + screens[:1]
    mass = draw(st.integers(5, 60))
    while design(*systems, rules=rules, mass=mass, hull=mass // 5, **keys).bill.problems:
        mass = mass * 3 // 2
    return {"mass": mass, "hull": mass // 5, "systems": systems} | keys


@st.composite
def scenarios(draw):
    rules = sorted(draw(st.sets(st.sampled_from([rule.name for rule in BUILT_IN]))))
    sides = [
        {
            "name": f"Side {number}",
            "captain": draw(
                st.sampled_from([name for name in CAPTAINS.names if name != LOOK_AHEAD])
            ),
            "ships": draw(st.lists(ships(rules), min_size=1, max_size=3)),
        }
        for number in range(draw(st.integers(2, 4)))
    ]
    if draw(st.integers(0, 3)) == 3:
        sides[0]["positions"] = [{"at": (6, 6), "course": 2, "arrives": draw(st.integers(1, 4))}]
    plan = {
        "name": "Random",
        "table": draw(st.sampled_from([(72, 48), (36, 36), (12, 12)])),
        "turns": draw(st.integers(4, 12)),
        "sensors": draw(st.booleans()),
        "fighter_morale": draw(st.booleans()),
        "victory": {"jumped": draw(st.sampled_from([None, 0]))},
        "sides": sides,
    }
    return Scenario(validate(Plan, plan), rulebook(rules))
