"""The rule's table for the quick reference."""

from dataclasses import replace

from firecon.core.sheets import Table, scoring
from firecon.fullthrust.design.samples import sample_weapons
from firecon.fullthrust.houserules.modular_missiles.parts import MOST_MASS, Recipe, assemble
from firecon.fullthrust.rulebook import Rulebook


def shooting_down(rulebook: Rulebook) -> Table:
    """MM-3, MM-7"""
    plain = assemble(Recipe(), rulebook.tables, 0)
    builds = [replace(plain, mass=mass) for mass in range(plain.mass, MOST_MASS + 1)]
    rows = [
        (gun.title, *("-" if b.proof() else scoring(b.defence_die(gun.defence)) for b in builds))
        for gun in sample_weapons(rulebook)
        if gun.defence
    ]
    screens = ("-" if b.screen() is None else f"as screen {b.screen()}" for b in builds)
    return Table(
        "Modular missiles: kills by point defence",
        ("mass", f"to {plain.mass}", *(build.mass for build in builds[1:])),
        [*rows, ("beam fire", *screens)],
        "A missile's mass is the number on its icon. Beam fire needs a fire control, arc and "
        "range, and 1 DP destroys the missile.",
    )
