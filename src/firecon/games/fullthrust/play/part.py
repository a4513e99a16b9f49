"""Full Thrust, as people play it in the browser."""

from collections.abc import Sequence
from typing import Any

from firecon.core.decisions import Decision
from firecon.core.engine.referee import Referee
from firecon.core.engine.scenario import BaseScenario
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.plan import Plan
from firecon.games.fullthrust.play.guesses import guesses
from firecon.games.fullthrust.play.ordering import OrdersQuestion
from firecon.games.fullthrust.play.questions import asker_for
from firecon.games.fullthrust.play.quick_attack import FullThrustQuickAttack
from firecon.games.fullthrust.play.sight import FullThrustSight
from firecon.games.fullthrust.play.steering import SteerQuestion
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.interface.guesses import Guesses
from firecon.games.interface.play import FirstAttack, GamePlay
from firecon.play.asking import Asker
from firecon.play.dice import Roller
from firecon.play.quick_attack import Aiming
from firecon.play.sight import Sight


class FullThrustPlay(GamePlay[Rulebook, Blueprint, Battle]):
    questions = (OrdersQuestion, SteerQuestion)
    first_scenario = "benchmark"
    first_attack = FirstAttack("anvil", "hammer", 12, "MU")
    dice_hints = {
        "target": "at {}",
        "screen": "screen {}",
        "needs": "needs {}+",
        "fails_on": "fails on {}+",
    }

    def sight(self, battle: Battle, side: int | None, salt: bytes) -> FullThrustSight:
        return FullThrustSight(battle, side, salt)

    def asker(self, decision: Decision[Any], sight: Sight[Battle]) -> Asker:
        return asker_for(decision, sight)

    def guesses(self, battle: Battle, side: int, scenario: BaseScenario) -> Guesses:
        plan = scenario.plan
        assert isinstance(plan, Plan)
        return guesses(battle, side, plan)

    def resumes_mid_step(self, battle: Battle) -> bool:
        """Weapons remember that they have fired."""
        return battle.steps[battle.step].name.startswith("fire")

    def supply_secrets(self, referee: Referee[Battle]) -> None:
        battle = referee.state
        played = [step.name for step in battle.steps[: battle.step]]
        if "orders" in played and "movement" not in played:
            battle.steps[played.index("orders")].play(referee)

    def rollers(self, battle: Battle) -> list[Roller]:
        return [
            Roller(ship, ship.name, ship.unit, ship.design.labels, ship.design.codes)
            for ship in battle.ships
        ]

    def quick_attack(
        self, blueprints: Sequence[Blueprint], rulebook: Rulebook, aiming: Aiming
    ) -> FullThrustQuickAttack:
        return FullThrustQuickAttack(blueprints, rulebook, aiming)
