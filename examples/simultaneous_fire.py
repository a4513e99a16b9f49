"""A house rule that changes when damage takes effect."""

import firecon
from firecon.core.rules import AddStep
from firecon.core.state import Step


class SimultaneousFire(firecon.HouseRule):
    """Every ship fires before any of the damage takes effect."""

    name = "simultaneous-fire"

    def holds_damage(self, ship, step):
        return step == "fire"

    def turn_changes(self):
        return [AddStep(Step("damage takes effect", firecon.settle_damage), after="fire")]
