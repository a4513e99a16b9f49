"""Full Thrust, as the rest of firecon sees it."""

from collections.abc import Mapping

from firecon.core.engine.scenario import AnyScenario
from firecon.core.validation.names import find
from firecon.games.fullthrust import houserules
from firecon.games.fullthrust.captain import roster
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.houserule import HouseRule
from firecon.games.fullthrust.plan import GAME, Plan
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.ruleset.rule import YourRules
from firecon.games.fullthrust.scenario import Scenario
from firecon.games.interface import Game


class FullThrust(Game[Rulebook]):
    name = GAME
    title = "Full Thrust"

    rule = HouseRule
    built_in = houserules.BUILT_IN
    yours = YourRules
    rulebook = Rulebook
    blueprint = Blueprint
    plan = Plan

    def recognises(self, document: Mapping[str, object]) -> bool:
        return find("mass", document) is not None

    def captain_named(self, name: str) -> str:
        return roster.captain_named(name)

    def stage(self, plan: Plan, rulebook: Rulebook) -> AnyScenario:
        return Scenario(plan, rulebook)


FULL_THRUST: Game[Rulebook] = FullThrust()
