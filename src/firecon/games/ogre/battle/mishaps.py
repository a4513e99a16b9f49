"""Sticking in streams and swamp, and the recovery phase (ON-7, OG-TER-2, OG-DIS-1, OG-DIS-2)."""

from typing import Final

from firecon.core.dice import Hand, Purpose
from firecon.core.engine.referee import Referee
from firecon.games.ogre.battle import events
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.maps.footing import SCRAPING

_SWAMP: Final = Purpose("moving in swamp")
_LYING: Final = Purpose("starting a turn in a stream")
_RECOVERY: Final = Purpose("recovering from terrain")


def roll_in_stream(referee: Referee[NavalBattle], unit: Unit, hand: Hand) -> bool:
    """Return whether it sticks."""
    most: int = referee.state.terms.tables.terrain.stuck_up_to
    unit.stuck = hand.roll() <= most
    result = "is STUCK for good" if unit.stuck else "keeps going"
    _tell(referee, "ON-7", unit, f"is in a stream, and sticks on {most} or less", hand, result)
    return unit.stuck


def roll_in_swamp(referee: Referee[NavalBattle], unit: Unit, second: bool) -> None:
    most: int = referee.state.terms.tables.terrain.mired_up_to
    hand = referee.hand(_SWAMP, unit.number, int(second))
    if hand.roll() <= most:
        unit.bogged, unit.stuck = unit.gait.light, not unit.gait.light
    result = "is disabled" if unit.bogged else "is STUCK for good" if unit.stuck else "is safe"
    _tell(referee, "OG-TER-2", unit, f"is in swamp, and fails on {most} or less", hand, result)


def recover(referee: Referee[NavalBattle]) -> None:
    battle = referee.state
    for unit in battle.force(battle.mover()):
        if unit.disabled > 0:
            unit.disabled -= 1
            if unit.disabled == 0 and referee.listening:
                referee.tell(events.Recovered(rule="OG-DIS-1", name=unit.name))
        if unit.bogged:
            _work_free(referee, unit)
        if unit.footing is SCRAPING and not unit.stuck:
            roll_in_stream(referee, unit, referee.hand(_LYING, unit.number))
        _restore_mounts(referee, unit)


def _work_free(referee: Referee[NavalBattle], unit: Unit) -> None:
    needs: int = referee.state.terms.tables.terrain.recovers_on
    hand = referee.hand(_RECOVERY, unit.number)
    unit.bogged = hand.roll() < needs
    result = "stays disabled" if unit.bogged else "recovers"
    _tell(referee, "OG-DIS-2", unit, f"needs {needs}+ to work free", hand, result)


def _restore_mounts(referee: Referee[NavalBattle], unit: Unit) -> None:
    for mount in unit.mounts:
        if mount.disabled > 0:
            mount.disabled -= 1
            if mount.disabled == 0:
                unit.recount()
                if referee.listening:
                    name = f"{unit.name}'s {mount.label}"
                    referee.tell(
                        events.Recovered(rule="OG-LND-1", name=name, seen_by=unit.known_to())
                    )


def _tell(
    referee: Referee[NavalBattle], rule: str, unit: Unit, test: str, hand: Hand, result: str
) -> None:
    if referee.listening:
        faces = tuple(hand.faces)
        referee.tell(events.Tested(rule=rule, unit=unit.name, test=test, result=result, dice=faces))
