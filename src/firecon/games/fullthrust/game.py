"""Full Thrust, as the rest of firecon sees it."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from firecon.core.engine.scenario import AnyScenario
from firecon.core.validation.names import find
from firecon.games.fullthrust.captain import roster
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.plan import GAME, Plan
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.scenario import Scenario
from firecon.games.interface import Game
from firecon.games.interface.rules import GameRules

if TYPE_CHECKING:
    from firecon.games.fullthrust.play.part import FullThrustPlay
    from firecon.games.fullthrust.sheets.part import FullThrustSheets


class FullThrust(Game[Rulebook]):
    name = GAME
    title = "Full Thrust"

    blueprint = Blueprint
    plan = Plan

    @cached_property
    def rules(self) -> GameRules[Rulebook]:
        from firecon.games.fullthrust.rules import FullThrustRules

        return FullThrustRules()

    @cached_property
    def sheets(self) -> "FullThrustSheets":
        from firecon.games.fullthrust.sheets.part import FullThrustSheets

        return FullThrustSheets()

    @cached_property
    def play(self) -> "FullThrustPlay":
        from firecon.games.fullthrust.play.part import FullThrustPlay

        return FullThrustPlay()

    def recognises(self, document: Mapping[str, object]) -> bool:
        return find("mass", document) is not None

    def captain_named(self, name: str) -> str:
        return roster.captain_named(name)

    def stage(self, plan: Plan, rulebook: Rulebook) -> AnyScenario:
        return Scenario(plan, rulebook)


FULL_THRUST: Game[Rulebook] = FullThrust()
