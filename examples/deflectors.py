"""A house rule that adds a new kind of screen."""

from dataclasses import replace
from fractions import Fraction

import firecon

FITTED = firecon.DesignKey("deflector", bool, False, on=("ship",))


class Deflectors(firecon.HouseRule):
    """A deflector takes 1 off the score of each die that a gun or fighter rolls for damage."""

    name = "deflectors"
    design_keys = (FITTED,)

    def built_in_systems(self, blueprint):
        mass = max(1, blueprint.mass // 10)
        deflector = firecon.Fitting(
            type="deflector", title="deflector", mass=mass, points=Fraction(5 * mass)
        )
        return [deflector] if FITTED.read(blueprint) else []

    def amend_attack(self, attack, weapon, shooter, target):
        if not target.working_stages("deflector"):
            return attack
        dice = (firecon.Die(less(die.scores), less(die.reroll)) for die in attack.by_screen)
        return replace(attack, by_screen=tuple(dice))


def less(scores):
    return tuple(max(0, score - 1) for score in scores)
