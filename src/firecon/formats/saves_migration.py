"""Bringing a saved game of an earlier format up to today's."""

from typing import Any

from firecon.core.rules.layers import overlaid
from firecon.core.rules.own_rules import YOUR_RULES
from firecon.core.validation.names import find
from firecon.formats.saves_schema import SavedGame
from firecon.games.fullthrust.plan import Plan

VERSION = 3

_TORPEDO = "pulse-torpedo"
_SHARED_FIRE_CONTROL = {"tables": {f"systems.{_TORPEDO}.attack.own_fire_control": False}}


def migrated(game: SavedGame[Any, Any], version: int) -> SavedGame[Any, Any]:
    """Format 2 only added keys. A game from before format 3 keeps the rules it began under."""
    if version >= 3:
        return game
    victory = game.plan.victory.model_copy(update={"by": "points"})
    plan, rules = game.plan.model_copy(update={"victory": victory}), game.rules
    if not game.state.over and _has_torpedoes(plan):
        rules = rules | {YOUR_RULES: overlaid(rules.get(YOUR_RULES, {}), _SHARED_FIRE_CONTROL)}
    return game.model_copy(update={"plan": plan, "rules": rules})


def _has_torpedoes(plan: object) -> bool:
    ships = [ship for side in plan.sides for ship in side.ships] if isinstance(plan, Plan) else []
    return any(find(entry.type, [_TORPEDO]) for ship in ships for entry in ship.systems)
