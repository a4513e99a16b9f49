"""What a saved game holds of a Full Thrust battle, and how earlier versions differ."""

from firecon.core.rules.merging import merged
from firecon.core.rules.own_rules import YOUR_RULES
from firecon.core.validation.forms import Flag, Name, OpenForm, Whole
from firecon.core.validation.names import find
from firecon.formats.saves_schema import Count, Distance, SavedGame, SavedPosition
from firecon.games.fullthrust.plan import Course, Plan

_TORPEDO = "pulse-torpedo"
_SHARED_FIRE_CONTROL = {"tables": {f"systems.{_TORPEDO}.attack.own_fire_control": False}}


class _Ship(OpenForm):
    fate: Name
    x: Distance
    y: Distance
    course: Course
    velocity: Count
    armour: Count
    layers: list[Count] = []
    damage: Count
    warming: Flag = False
    systems: dict[str, dict[str, Flag | Whole | Name | list[Count]]]


class _Marker(OpenForm):
    ship: Count
    strength: Count
    x: Distance
    y: Distance
    target: Count | None
    kills: Count
    house_rule: Name


class SavedBattle(SavedPosition):
    initiative: list[Count]
    ships: list[_Ship]
    incoming: list[_Marker]
    arc_calls: dict[str, Count]
    hits: list[list[Count]] = []
    scanned: list[list[Count]] = []

    def holds(self, ships: int) -> bool:
        return len(self.ships) >= ships


def migrated(saved: SavedGame, plan: Plan, version: int) -> SavedGame:
    """Versions 2 and 4 only added keys. A game from before 3 keeps the rules it began under."""
    if version >= 3:
        return saved
    victory, rules = plan.victory.model_copy(update={"by": "points"}), saved.rules
    if not saved.state.over and _has_torpedoes(plan):
        rules = rules | {YOUR_RULES: merged(rules.get(YOUR_RULES, {}), _SHARED_FIRE_CONTROL)}
    plan = plan.model_copy(update={"victory": victory})
    return saved.model_copy(update={"plan": plan, "rules": rules})


def _has_torpedoes(plan: Plan) -> bool:
    ships = (ship for side in plan.sides for ship in side.ships)
    return any(find(entry.type, [_TORPEDO]) for ship in ships for entry in ship.systems)
