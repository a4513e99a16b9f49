"""A cruise missile's blast (OG-CM-3 to OG-CM-5)."""

import math
from typing import Final

from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE, length
from firecon.games.ogre.battle import events
from firecon.games.ogre.battle.aim import BODY, Roll, is_hull
from firecon.games.ogre.battle.damage import NavalBlow
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.combat_table import COLUMN_NAMES, HOPELESS
from firecon.games.ogre.maps.chart import WATER
from firecon.games.ogre.maps.footing import IN_COVER, MIRED
from firecon.games.ogre.maps.shapes import Segment
from firecon.games.ogre.tables import NavalTables

GROUND_ZERO: Final = 0

_BLAST: Final = Purpose("a cruise missile's blast")


def ring_of(terms: NavalTerms, unit: Unit, x: float, y: float) -> int:
    """With its cover counted."""
    hexes = (length(unit.x - x, unit.y - y) - terms.same_hex - TOLERANCE) / (2.0 * terms.same_hex)
    return GROUND_ZERO if hexes <= 0.0 else math.ceil(hexes) + rings_of_cover(terms.tables, unit)


def rings_of_cover(tables: NavalTables, unit: Unit) -> int:
    in_swamp = unit.footing is MIRED or unit.footing is IN_COVER
    cover: int = tables.cruise.swamp_rings if in_swamp else 0
    cover += tables.cruise.underwater_rings if unit.footing.submerged else 0
    return cover


def blast_column(terms: NavalTerms, unit: Unit, ring: int) -> int:
    return blast_roll(terms.tables, unit, BODY, ring).column


def blast_roll(tables: NavalTables, unit: Unit, part: int, ring: int) -> Roll:
    """For the unit, or for each of its squads, weapons and lots of hull boxes."""
    rows, gait = tables.blast, unit.gait
    if unit.design.hull > 0 or gait.bridge:
        row = rows.ogre_weapon
    elif gait.on_foot:
        row = rows.squad
    else:
        by_defence = [rows.gev, rows.defence_1, rows.defence_2, rows.defence_3]
        row = rows.gev if gait.gev else by_defence[min(unit.design.defence, 3)]
    column = COLUMN_NAMES.index(row[ring - 1]) if ring <= len(row) else HOPELESS
    if is_hull(unit, part):
        return Roll("OG-CM-5", column, tables.cruise.boxes_a_roll)
    return Roll("OG-CM-4", column)


def explode(
    referee: Referee[NavalBattle], side: int, weapon: str, x: float, y: float, key: int
) -> None:
    battle = referee.state
    crater = battle.terms.chart.ground_at(x, y) != WATER
    battle.blasts.append(Segment(x, y, x, y))
    battle.terrain.craters += battle.blasts[-1:] if crater else []
    if referee.listening:
        referee.tell(events.Exploded(x=x, y=y, crater=crater))
    rings = [(unit, ring_of(battle.terms, unit, x, y)) for unit in battle.in_play()]
    for unit, ring in rings:
        blow = NavalBlow(referee, side, weapon, f"Blast in ring {ring}")
        if unit.in_play and ring == GROUND_ZERO:
            blow.destroy(unit, "OG-CM-3", ", in ring 0")
        elif unit.in_play and blast_column(battle.terms, unit, ring) != HOPELESS:
            _buffet(referee, blow, unit, ring, key)


def blasted_parts(tables: NavalTables, unit: Unit) -> list[int]:
    """The part that each of a blast's rolls falls on."""
    if unit.design.hull == 0:
        return [BODY] * unit.squads
    lot: int = tables.cruise.boxes_a_roll
    mounts = [] if unit.gait.building else [m.index for m in unit.mounts if unit.stands(m)]
    return mounts + [BODY] * ((unit.hull_left() + lot - 1) // lot)


def _buffet(
    referee: Referee[NavalBattle], blow: NavalBlow, unit: Unit, ring: int, key: int
) -> None:
    tables = referee.state.terms.tables
    blow.one_squad = True
    for count, part in enumerate(blasted_parts(tables, unit)):
        if unit.in_play:
            hand = referee.hand(_BLAST, unit.number, key + 2 * count)
            blow.attack(blast_roll(tables, unit, part, ring), None, unit, part, hand)
