"""Naval battles, as the lab, reports and saved games see them."""

from collections.abc import Iterator
from contextlib import contextmanager

from firecon.core.engine.scenario import BaseScenario
from firecon.core.events import Record
from firecon.core.validation.errors import InputError
from firecon.formats.saves_schema import SavedGame
from firecon.games.interface.battles import Battles, DamageUnit
from firecon.games.ogre.battle.forces import MisplacedError
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.captain.captains import CAPTAINS
from firecon.games.ogre.formats import saves
from firecon.games.ogre.formats.scenarios import NavalScenarioForm
from firecon.games.ogre.plan import NavalPlan
from firecon.games.ogre.rulebook import NavalRulebook
from firecon.games.ogre.sheets import map_scenes
from firecon.render.maps.action import TurnAction
from firecon.render.maps.scenes import MapScene, Setting


class NavalBattles(Battles[NavalPlan, NavalRulebook, NavalBattle]):
    plan = NavalPlan
    captains = CAPTAINS
    damage_unit = DamageUnit(tallied_as=100)
    first_scenario = "storm-crossing"
    form = NavalScenarioForm
    position = saves.SavedNavalBattle

    def set_up(self, plan: NavalPlan, rulebook: NavalRulebook) -> BaseScenario:
        from firecon.games.ogre.scenario import NavalScenario  # which brings in Shapely

        return NavalScenario(plan, rulebook)

    @contextmanager
    def on_an_empty_table(self) -> Iterator[None]:
        try:
            yield
        except MisplacedError as error:
            remedy = "These battles are on open sea. For land units, use balance with a scenario."
            raise InputError(error.cause, remedy=remedy) from None

    def migrated(self, saved: SavedGame, plan: NavalPlan, version: int) -> SavedGame:
        return saves.migrated(saved, plan, version)

    def setting(self, battle: NavalBattle) -> Setting:
        return map_scenes.setting(battle)

    def scene(self, battle: NavalBattle) -> MapScene:
        return map_scenes.scene(battle)

    def trace(self, event: Record, action: TurnAction) -> None:
        match event:
            case {"kind": "moved", "unit": str(unit), "path": list(path)}:
                action.move(unit, path)
            case {"kind": "cruise-launched", "by": str(by), "route": list(route)}:
                action.fire_along(by, route, missiles=True)
            case {"kind": "attacked" | "charge-dropped", "by": str(by), "target": str(target)}:
                action.fire_at(by, target)
