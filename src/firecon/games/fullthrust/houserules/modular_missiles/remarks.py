"""What a side has secretly ordered its missiles to do, as the play page reminds it."""

from collections.abc import Iterator

from firecon.core.remarks import Remark
from firecon.games.fullthrust.battle.missiles.flight import read_flight
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.houserules.modular_missiles import events
from firecon.games.fullthrust.houserules.modular_missiles.battle.arrivals import ARRIVALS
from firecon.games.fullthrust.houserules.modular_missiles.battle.build import RULE
from firecon.games.fullthrust.houserules.modular_missiles.battle.missile import (
    modular_among,
    moves_key,
)


def paths(battle: Battle, side: int | None) -> Iterator[Remark]:
    """MM-4, MM-6"""
    slot = battle.slots.get(RULE, {})
    for missile in modular_among(battle.incoming):
        if side not in (None, missile.ship.side):
            continue
        if missile.hidden():
            yield Remark(f"passing for {missile.false_ship(battle).name}", missile)
        x, y, course = missile.x, missile.y, missile.course
        stops = [(x, y)]
        for written in slot.get(moves_key(missile.ship, missile.source), []):
            x, y, course = read_flight(written).end(x, y, course)
            stops.append((x, y))
        if len(stops) > 1:
            yield Remark("its path is written in secret", missile, stops)


def arrivals(battle: Battle, side: int | None) -> Iterator[Remark]:
    """MM-5"""
    for turn, index, system, x, y, course in battle.slots.get(RULE, {}).get(ARRIVALS, []):
        ship = battle.ships[index]
        if side in (None, ship.side) and turn >= battle.turn:
            missile = f"{ship.name}'s {ship.systems[system].label}"
            plan = events.ArrivalPlanned(missile=missile, on_turn=turn, x=x, y=y, course=course)
            yield Remark(plan.describe())


def yet_to_arrive(battle: Battle) -> list[tuple[Ship, System]]:
    """MM-5"""
    planned = battle.slots.get(RULE, {}).get(ARRIVALS, [])
    ships = [(battle.ships[index], n) for turn, index, n, *_ in planned if turn >= battle.turn]
    return [(ship, ship.systems[system]) for ship, system in ships]
