"""Step 2 of the turn: who goes first."""

from typing import Final

from firecon.core.dice import BY_SIDE, Hand, Purpose
from firecon.core.engine.referee import Referee
from firecon.games.fullthrust.battle import events
from firecon.games.fullthrust.battle.fighters.group import groups_among
from firecon.games.fullthrust.battle.state import Battle

_INITIATIVE: Final = Purpose("initiative", BY_SIDE)


def roll_initiative(referee: Referee[Battle]) -> None:
    battle = referee.state
    hands = [referee.hand(_INITIATIVE, side) for side in range(battle.sides)]
    sides = [side for side in range(battle.sides) if battle.present(side)]
    edges = [0] * battle.sides
    for group in groups_among(battle.incoming):
        edges[group.ship.side] += group.edge()  # FX-FTR-9
    battle.initiative = _ranked(referee, sides, hands, edges)


def _ranked(
    referee: Referee[Battle], sides: list[int], hands: list[Hand], edges: list[int]
) -> list[int]:
    """Highest first. Sides that tie roll again between themselves."""
    if len(sides) < 2:
        return sides
    faces = [hands[side].roll() for side in sides]
    if referee.listening:
        names = tuple(referee.state.terms.side_names[side] for side in sides)
        added = tuple(edges[side] for side in sides) if any(edges) else ()
        referee.tell(events.Initiative(sides=names, edges=added, dice=tuple(faces)))
    totals = [faces[place] + edges[side] for place, side in enumerate(sides)]
    if len(sides) == 2 and totals[0] != totals[1]:
        return sides if totals[0] > totals[1] else [sides[1], sides[0]]
    ranked: list[int] = []
    for total in range(max(totals), min(totals) - 1, -1):
        tied = [side for place, side in enumerate(sides) if totals[place] == total]
        ranked += _ranked(referee, tied, hands, edges)
    return ranked
