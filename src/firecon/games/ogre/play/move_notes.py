"""Saying how far a unit may go, and what it meets on the way."""

from itertools import pairwise

from firecon.core.geometry import length
from firecon.core.guides import percent
from firecon.games.ogre.battle.courses import DIVE, STOP, Move
from firecon.games.ogre.battle.driving_over import groups_entered
from firecon.games.ogre.battle.movement import why_halted
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.walk import HALTED, Walk
from firecon.games.ogre.maps.footing import MIRED, SCRAPING


def inches(distance: float) -> str:
    return f'{round(distance, 2):g}"'


def allowance_notes(terms: NavalTerms, move: Move) -> list[str]:
    """All that makes its move other than the one on its record sheet."""
    unit, walk = move.mover, move.trial()
    if not unit.can_move():
        return [f"It cannot move{f' ({unit.held_by})' if unit.held_by else ''}."]
    notes = ["This is its second move (OG-GEV-1)."] if move.second else []
    if not move.second and unit.speed() < unit.design.move:
        rule = "OG-OGR-4" if unit.gait.ogre else "ON-2"
        notes.append(f"Damage takes {inches(unit.design.move - unit.speed())} ({rule}).")
    if move.shift.amount:
        rules = ", ".join(f"{name}, {terms.rulebook.cite(name)}" for name in move.shift.rules)
        change = "loses" if move.shift.amount < 0 else "gains"
        notes.append(f"It {change} {inches(abs(move.shift.amount))} ({rules}).")
    if move.stays_surfaced(STOP):
        lost = inches(move.allowance(DIVE) - walk.allowance)
        notes.append(f"It loses {lost} on the surface, unless it dives (ON-9).")
    if walk.bonus() > 0.0:
        rule = "OG-TER-3" if walk.footing.ashore else "OG-GEV-3"
        notes.append(f"{inches(walk.bonus())} of it is for staying {walk.footing.name} ({rule}).")
    return notes


def ending_note(walk: Walk, ending: int) -> str:
    place = f"({walk.x:.2f}, {walk.y:.2f}), {walk.footing.name}"
    if walk.footing.fatal:
        return f"It ends at {place}, and is DESTROYED ({walk.footing.rule})."
    rest = why_halted(walk) if ending == HALTED else f"with {inches(walk.left())} to spare"
    return f"It {'ends' if walk.segments else 'stays'} at {place}, {rest}."


def passage_notes(battle: NavalBattle, move: Move, walk: Walk) -> list[str]:
    """Of a course that has been walked with its segments kept. Dangers come first."""
    unit, notes = move.mover, _risks(battle.terms, move, walk)
    enemies = battle.enemies_seen(move.side)
    for group in groups_entered(battle.terms, unit, move.rams, walk.segments or [], enemies):
        fate = "loses a squad" if group.squads > 1 else "is destroyed"
        notes.append(f"It drives over {group.name}, which {fate} (OG-RAM-3).")
    crossed = dict.fromkeys(footing for footing, _ in walk.segments or [] if footing.rule)
    if crossed:
        ways = "; ".join(f"{footing.name} ({footing.rule_for(unit.gait)})" for footing in crossed)
        notes.append(f"On the way it is {ways}.")
    return notes + _nearest_enemy(battle, move.side, walk)


def _risks(terms: NavalTerms, move: Move, walk: Walk) -> list[str]:
    rolls, risks = terms.tables.terrain, []
    footings = [move.walk.footing, *(footing for footing, _ in walk.segments or [])]
    streams = sum(now is SCRAPING and now is not before for before, now in pairwise(footings))
    if streams:
        sticks = 1 - (1 - min(6, rolls.stuck_up_to) / 6) ** streams
        risks.append(f"It has a {percent(sticks)} chance of sticking in a stream for good (ON-7).")
    if walk.footing is MIRED and walk.in_swamp > 0.0:
        fate = "being disabled" if move.mover.gait.light else "sticking for good"
        chance = percent(min(6, rolls.mired_up_to) / 6)
        risks.append(f"It has a {chance} chance of {fate} in the swamp (OG-TER-2).")
    return risks


def _nearest_enemy(battle: NavalBattle, side: int, walk: Walk) -> list[str]:
    enemies = [unit for unit in battle.enemies_seen(side) if not unit.gait.bridge]
    ranges = [(length(unit.x - walk.x, unit.y - walk.y), unit.name) for unit in enemies]
    if not ranges:
        return []
    away, name = min(ranges)
    return [f"Nearest enemy from there: {name}, {inches(away)}."]
