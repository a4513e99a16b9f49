"""Full Thrust's battles, as the lab, reports and saved games see them."""

from firecon.core.engine.scenario import BaseScenario
from firecon.core.events import Record
from firecon.core.validation.limits import MOST_SIDES
from firecon.formats.saves_schema import SavedGame
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.captain.captains import CAPTAINS
from firecon.games.fullthrust.formats import saves
from firecon.games.fullthrust.formats.scenarios import FullThrustScenarioForm
from firecon.games.fullthrust.movement.cinematic import midpoint_behind
from firecon.games.fullthrust.plan import Plan
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.scenario import Scenario
from firecon.games.fullthrust.sheets import map_scenes
from firecon.games.interface.battles import Battles, DamageUnit
from firecon.render.maps.action import TurnAction
from firecon.render.maps.scenes import MapScene, Setting, Spot


class FullThrustBattles(Battles[Plan, Rulebook, Battle]):
    plan = Plan
    captains = CAPTAINS
    most_sides = MOST_SIDES
    damage_unit = DamageUnit("boxes", "Boxes of armour and hull", "Damage per battle")
    unprinted_events = ("ordered",)  # an order comes out again when the ship moves
    first_scenario = "swarm"
    form = FullThrustScenarioForm
    position = saves.SavedBattle

    def set_up(self, plan: Plan, rulebook: Rulebook) -> BaseScenario:
        return Scenario(plan, rulebook)

    def migrated(self, saved: SavedGame, plan: Plan, version: int) -> SavedGame:
        return saves.migrated(saved, plan, version)

    def setting(self, battle: Battle) -> Setting:
        return map_scenes.setting(battle)

    def scene(self, battle: Battle) -> MapScene:
        return map_scenes.scene(battle)

    def trace(self, event: Record, action: TurnAction) -> None:
        """A house rule's event is drawn as a launch if its name ends so, and it has a target."""
        match event:
            case {"kind": "moved", "ship": str(ship), "x": float(x), "y": float(y)}:
                action.move(ship, [*_bends(event), (x, y)])
            case {"kind": "salvo-placed", "ship": str(ship), "x": float(x), "y": float(y)}:
                action.mark("salvo", ship, (x, y))
                action.fire_along(ship, [(x, y)], missiles=True)
            case {"kind": "missile-moved", "missile": str(name), "x": float(x), "y": float(y)}:
                action.mark("missile", name, (x, y))
            case {"kind": str(kind), "ship": str(ship), "target": str(target)}:
                if kind == "shot" or kind.endswith("-launched"):
                    action.fire_at(ship, target, missiles=kind != "shot")


def _bends(moved: Record) -> list[Spot]:
    """A game that was saved without them had cinematic movement."""
    match moved:
        case {"bends": list(bends)}:
            return bends
        case {"order": str(order), "course": int(course), "velocity": int(velocity)}:
            if {"P", "S"} & set(order):
                return [midpoint_behind(moved["x"], moved["y"], course, velocity)]
    return []
