"""Settling which one arc a target is in (FT-ARC-1)."""

from typing import Final

from firecon.core.dice import Purpose, stable_code
from firecon.core.engine.referee import Referee
from firecon.games.fullthrust.arcs import arc_names, arcs_towards
from firecon.games.fullthrust.battle import events
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle

_BORDERLINE: Final = Purpose("a borderline arc")


def arc_of(referee: Referee[Battle], ship: Ship, target: Ship) -> int:
    """On a border, one die settles it for the rest of the turn."""
    arcs = arcs_towards(ship.course, target.x - ship.x, target.y - ship.y)
    if arcs & (arcs - 1) == 0:
        return arcs
    calls = referee.state.arc_calls
    pair = f"{ship.index}>{target.index}"
    if pair not in calls:
        calls[pair] = _toss(referee, ship, arcs, target.name, target.unit)
    return calls[pair]


def arc_of_marker(referee: Referee[Battle], ship: Ship, marker: Incoming) -> int:
    arcs = arcs_towards(ship.course, marker.x - ship.x, marker.y - ship.y)
    if arcs & (arcs - 1) == 0:
        return arcs
    calls = referee.state.arc_calls
    pair = f"{ship.index}>{marker.ship.index} {marker.source.label}"
    if pair not in calls:
        calls[pair] = _toss(referee, ship, arcs, marker.name(), stable_code(pair))
    return calls[pair]


def _toss(referee: Referee[Battle], ship: Ship, arcs: int, target: str, code: int) -> int:
    face = referee.hand(_BORDERLINE, ship.unit, code).roll()
    low = arcs & -arcs
    high = arcs ^ low
    if referee.listening:
        choices = (arc_names(low)[0], arc_names(high)[0])
        referee.tell(events.ArcCalled(ship=ship.name, target=target, arcs=choices, dice=(face,)))
    return low if face <= 3 else high
