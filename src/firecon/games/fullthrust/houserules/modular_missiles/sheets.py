"""The rule's tables for the quick reference."""

from dataclasses import replace

from firecon.core.sheets import Table, figure, scoring
from firecon.games.fullthrust.houserules.modular_missiles import parts
from firecon.games.fullthrust.houserules.modular_missiles.parts import MOST_MASS, Recipe, assemble
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.samples import sample_weapons


def shooting_down(rulebook: Rulebook) -> Table:
    """MM-3, MM-7"""
    plain = assemble(Recipe(), rulebook.tables, 0)
    builds = [replace(plain, mass=mass) for mass in range(plain.mass, MOST_MASS + 1)]
    guns = sample_weapons(rulebook)
    rows = [
        (gun.title, *("-" if b.proof() else scoring(b.defence_die(gun.defence)) for b in builds))
        for gun in guns
        if gun.defence
    ]
    beam = next(gun.attack for gun in guns if gun.type == "beam" and gun.attack)
    levels = [build.screen() for build in builds]
    screens = ("-" if n is None else f"{scoring(beam.die(n))} (screen {n})" for n in levels)
    return Table(
        "Modular missiles: kills by point defence",
        ("mass", f"to {plain.mass}", *(build.mass for build in builds[1:])),
        [*rows, ("beam fire", *screens)],
        "A missile's mass is the number on its icon. Beam fire needs a fire control for each "
        "missile, arc and range. It uses the beam's shot, and 1 DP destroys the missile.",
    )


def drives(rulebook: Rulebook) -> Table:
    """MM-1"""
    builds = {name: assemble(Recipe(drive=name), rulebook.tables, 0) for name in parts.DRIVES}
    rows = [
        (name, figure(build.speed_mu), build.turns, build.turn_at_start, _price(parts.DRIVES[name]))
        for name, build in builds.items()
    ]
    others = {
        "tank": parts.TANK,
        **{f"guidance {name}": part for name, part in parts.GUIDANCE.items()},
        **{f"warhead {name}": part for name, part in parts.WARHEADS.items()},
    }
    return Table(
        "Modular missiles: drives and prices",
        ("drive", "MU", "turns a tank", "turn at start", "mass/points"),
        rows,
        ", ".join(f"{name} {_price(part)}" for name, part in others.items()).capitalize()
        + f". Round each total up. Mass is {MOST_MASS} at most.",
    )


def effects(reveal_mu: float, first_arrival: int) -> Table:
    """MM-2, MM-4 to MM-6"""
    rows = {
        "unguided": "At launch, write its whole path: it attacks the nearest ship, friend or foe. "
        "Or steer it with a fire control each turn; with none, it flies on and cannot attack.",
        "semi-sentient": "Roll each turn. On 1-3 it moves as usual. On 4-5 its move is written, "
        "and made with the ships'. On 6 it moves after all ships.",
        "FTL": f"It jumps in, on a turn written before play ({first_arrival} or later). Or it "
        "jumps out beside its target, once the other warheads have struck.",
        "decoy": f"It passes for an escort until it attacks, or is within {figure(reveal_mu)} MU "
        "of an enemy ship. Any attack removes it.",
    }
    return Table(
        "Modular missiles: guidance and warheads",
        rows=list(rows.items()),
        note="A missile's warheads strike as one attack. Each EMP warhead then rolls for itself.",
    )


def _price(part: parts.MissilePart) -> str:
    return f"{figure(part.mass)}/{figure(part.points)}"
