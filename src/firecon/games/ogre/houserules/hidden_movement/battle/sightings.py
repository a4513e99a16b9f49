"""ON-11: what gives a hidden unit away, and when it is lost again."""

from collections.abc import Sequence
from typing import Final

from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE
from firecon.core.rules.hooks import LeastHook
from firecon.games.ogre.battle.observer import NavalObserver
from firecon.games.ogre.battle.secrecy import hide, reveal
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import IN_PLAIN_SIGHT, Unit
from firecon.games.ogre.houserule import NavalRule
from firecon.games.ogre.maps.footing import Footing, footing_at
from firecon.games.ogre.maps.shapes import Segment

_LOST_AFTER: Final = 2  # player turns, which make one whole turn
_MARGIN: Final = 1e-6  # so that a unit that pauses where it sights another does see it


class Sightings(NavalObserver):
    def __init__(self, rules: Sequence[NavalRule]) -> None:
        self._seen_within = LeastHook(rules, NavalRule.seen_within)

    def deployed(self, battle: NavalBattle) -> None:
        for unit in battle.units:
            self._set_range(unit)
            unit.hidden = unit.seen_within >= 0.0 and not _watched(battle, unit)

    def pause_on(self, battle: NavalBattle, unit: Unit, line: Segment) -> float:
        """Where it first sees a hidden enemy."""
        first = 1.0
        for enemy in battle.units:
            if enemy.hidden and enemy.in_play and enemy.side != unit.side:
                enters, leaves = line.within(enemy.x, enemy.y, enemy.seen_within)
                if leaves >= 0.0:
                    first = min(first, max(0.0, enters))
        return first

    def moved(
        self, referee: Referee[NavalBattle], unit: Unit, path: list[tuple[Footing, Segment]]
    ) -> None:
        enemies = referee.state.force(1 - unit.side)
        for footing, line in path:
            if footing.submerged != unit.footing.submerged:
                reveal(referee, unit, "it has been out of the water")
            for enemy in enemies:
                if _passes_within(line, enemy, unit.seen_within):
                    reveal(referee, unit, "it has passed near an enemy")
                if _passes_within(line, enemy, enemy.seen_within):
                    reveal(referee, enemy, f"{unit.name} is near" if enemy.hidden else "")

    def crossed_surface(self, referee: Referee[NavalBattle], unit: Unit) -> None:
        reveal(referee, unit, "it has surfaced")
        self._set_range(unit)

    def fire_begins(self, referee: Referee[NavalBattle]) -> None:
        """The rule has acted for each target that it keeps from the side."""
        battle = referee.state
        side = battle.mover()
        for unit in battle.units:
            if unit.hidden and unit.in_play and unit.side != side and _within_reach(battle, unit):
                battle.tally.rule_acted(unit.hidden_by)

    def fired(self, referee: Referee[NavalBattle], unit: Unit) -> None:
        reveal(referee, unit, "it fires")

    def player_turn_ends(self, referee: Referee[NavalBattle]) -> None:
        battle = referee.state
        for unit in battle.in_play():
            if unit.hidden or unit.seen_within < 0.0:
                continue
            if _watched(battle, unit):
                unit.seen_at = battle.player_turn()
            elif battle.player_turn() - unit.seen_at >= _LOST_AFTER:
                hide(referee, unit)

    def suppose(self, battle: NavalBattle, unit: Unit) -> None:
        """It is under water, if it can be."""
        unit.footing = footing_at(battle.terrain, unit.gait, True, unit.x, unit.y)
        self._set_range(unit)

    def would_reveal(self, battle: NavalBattle, unit: Unit) -> bool:
        return not unit.footing.submerged or _watched(battle, unit)

    def _set_range(self, unit: Unit) -> None:
        """Ask the rules how near an enemy must be to see it, as it now stands."""
        ruling = self._seen_within.ask(unit)
        unit.seen_within = IN_PLAIN_SIGHT if ruling is None else ruling.amount
        if ruling is not None:
            unit.hidden_by = ruling.rule


def _watched(battle: NavalBattle, unit: Unit) -> bool:
    for enemy in battle.force(1 - unit.side):
        if unit.range_to(enemy) <= unit.seen_within + TOLERANCE:
            return True
    return False


def _passes_within(line: Segment, unit: Unit, inches: float) -> bool:
    return inches >= 0.0 and line.is_near(unit.x, unit.y, inches + _MARGIN)


def _within_reach(battle: NavalBattle, unit: Unit) -> bool:
    return any(enemy.range_to(unit) <= enemy.reach for enemy in battle.force(1 - unit.side))
