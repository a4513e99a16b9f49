"""Units that a house rule hides: who sees them, and when they are lost again."""

from typing import Final

from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE
from firecon.games.ogre.battle import events
from firecon.games.ogre.battle.footing import Footing
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import IN_PLAIN_SIGHT, Unit
from firecon.games.ogre.maps.shapes import Segment

_FADES_AFTER: Final = 2  # player turns, which make one whole turn
_HAIR: Final = 1e-6  # so that a unit that pauses where it sights another does see it


def take_cover(battle: NavalBattle, unit: Unit) -> None:
    """Ask the rules how near an enemy must be to see it, as it now stands."""
    hook = battle.terms.rulebook.seen_within
    ruling = hook.ask(unit) if hook.in_use else None
    unit.seen_within = IN_PLAIN_SIGHT if ruling is None else ruling.amount
    if ruling is not None:
        unit.hidden_by = ruling.rule


def change_footing(referee: Referee[NavalBattle], unit: Unit, footing: Footing) -> None:
    crosses_surface = footing.submerged != unit.footing.submerged
    unit.footing = footing
    if crosses_surface:
        expose(referee, unit, "it has surfaced")
        take_cover(referee.state, unit)


def expose(referee: Referee[NavalBattle], unit: Unit, why: str) -> None:
    unit.seen_at = referee.state.player_turn()
    if unit.hidden:
        unit.hidden = False
        if referee.listening:
            rule = referee.state.terms.rulebook.cite(unit.hidden_by)
            referee.tell(events.Sighted(rule=rule, unit=unit.name, x=unit.x, y=unit.y, why=why))


def watched(battle: NavalBattle, unit: Unit) -> bool:
    for enemy in battle.force(1 - unit.side):
        if unit.range_to(enemy) <= unit.seen_within + TOLERANCE:
            return True
    return False


def first_sighting(battle: NavalBattle, unit: Unit, line: Segment) -> float:
    """The share of the way along a line at which a unit first sees a hidden enemy, or 1."""
    first = 1.0
    for enemy in battle.units:
        if enemy.hidden and enemy.in_play and enemy.side != unit.side:
            enters, leaves = line.within(enemy.x, enemy.y, enemy.seen_within)
            if leaves >= 0.0:
                first = min(first, max(0.0, enters))
    return first


def look_along(
    referee: Referee[NavalBattle], unit: Unit, way: list[tuple[Footing, Segment]]
) -> None:
    """A unit has just moved over some stretches."""
    enemies = referee.state.force(1 - unit.side)
    for footing, line in way:
        if footing.submerged != unit.footing.submerged:
            expose(referee, unit, "it has been out of the water")
        for enemy in enemies:
            if unit.seen_within >= 0.0 and line.is_near(enemy.x, enemy.y, unit.seen_within + _HAIR):
                expose(referee, unit, "it has passed near an enemy")
            if enemy.seen_within >= 0.0 and line.is_near(
                enemy.x, enemy.y, enemy.seen_within + _HAIR
            ):
                expose(referee, enemy, f"{unit.name} is near" if enemy.hidden else "")


def fade(referee: Referee[NavalBattle]) -> None:
    """At the end of a player turn."""
    battle = referee.state
    for unit in battle.in_play():
        if unit.hidden or unit.seen_within < 0.0:
            continue
        if watched(battle, unit):
            unit.seen_at = battle.player_turn()
        elif battle.player_turn() - unit.seen_at >= _FADES_AFTER:
            unit.hidden, unit.last_x, unit.last_y = True, unit.x, unit.y
            unit.seen_at = battle.player_turn()
            if referee.listening:
                rule = battle.terms.rulebook.cite(unit.hidden_by)
                referee.tell(events.Vanished(rule=rule, unit=unit.name, x=unit.x, y=unit.y))
