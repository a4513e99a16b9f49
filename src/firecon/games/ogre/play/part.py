"""The naval game, as people play it in the browser."""

from collections.abc import Sequence
from typing import Any

from firecon.core.decisions import Decision
from firecon.core.engine.scenario import BaseScenario
from firecon.games.interface.guesses import Guesses
from firecon.games.interface.play import FirstAttack, GamePlay
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.design.blueprint import NavalBlueprint
from firecon.games.ogre.play.firing import AttackQuestion
from firecon.games.ogre.play.guesses import guesses
from firecon.games.ogre.play.missiles import RouteQuestion
from firecon.games.ogre.play.moving import CourseQuestion
from firecon.games.ogre.play.questions import asker_for
from firecon.games.ogre.play.quick_attack import NavalQuickAttack
from firecon.games.ogre.play.sight import NavalSight
from firecon.games.ogre.rulebook import NavalRulebook
from firecon.play.asking import Asker
from firecon.play.dice import Roller
from firecon.play.quick_attack import Aiming
from firecon.play.sight import Sight


class OgrePlay(GamePlay[NavalRulebook, NavalBlueprint, NavalBattle]):
    questions = (CourseQuestion, AttackQuestion, RouteQuestion)
    first_scenario = "river-raid"
    first_attack = FirstAttack("cruiser", "destroyer", 8, "inches")
    dice_hints = {"target": "at {}", "odds": "odds {}", "needs": "needs {}+"}

    def sight(self, battle: NavalBattle, side: int | None, salt: bytes) -> NavalSight:
        return NavalSight(battle, side, salt)

    def asker(self, decision: Decision[Any], sight: Sight[NavalBattle]) -> Asker:
        return asker_for(decision, sight)

    def guesses(self, battle: NavalBattle, side: int, scenario: BaseScenario) -> Guesses:
        return guesses(battle, side)

    def resumes_mid_step(self, battle: NavalBattle) -> bool:
        """Weapons remember that they have fired."""
        return battle.steps[battle.step].name.startswith("fire")

    def rollers(self, battle: NavalBattle) -> list[Roller]:
        return [
            Roller(unit, unit.name, unit.number, unit.design.labels, unit.design.codes)
            for unit in battle.units
        ]

    def quick_attack(
        self, blueprints: Sequence[NavalBlueprint], rulebook: NavalRulebook, aiming: Aiming
    ) -> NavalQuickAttack:
        return NavalQuickAttack(blueprints, rulebook, aiming)
