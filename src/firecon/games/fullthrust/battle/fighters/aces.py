"""What an ace may do in place of adding to his group's dice (FX-FTR-9)."""

from typing import Final

from firecon.core.decisions import Choose
from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.games.fullthrust.attack import PAST_ARMOUR
from firecon.games.fullthrust.battle.damage import Blow, wreck
from firecon.games.fullthrust.battle.fighters import events
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.needles import nameable, system_struck
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import System

ACE_SHOT: Final = "ace's shot"
ACE_DUEL: Final = "ace's duel"
WITH_GROUP: Final = 0

_NEEDLE: Final = Purpose("an ace's needle shot")


class AimAce(Choose):
    """Option 0 is to fire with the group. The rest are a needle shot at one of `systems`."""

    def __init__(self, group: Incoming, target: Ship, systems: list[System]) -> None:
        super().__init__(ACE_SHOT, group.ship.side, group.ship.unit, len(systems) + 1)
        self.group = group
        self.target = target
        self.systems = systems

    def question(self) -> str:
        return f"How does the ace of {self.group.name()} attack {self.target.name}?"

    def option_names(self) -> list[str]:
        return ["with the group", *[f"needle shot at {system.label}" for system in self.systems]]


class AceDuel(Choose):
    """Option 0 is to fire with the group, and 1 to fire one die at the foe's ace."""

    def __init__(self, group: Incoming, foe: Incoming) -> None:
        super().__init__(ACE_DUEL, group.ship.side, group.ship.unit, 2)
        self.group = group
        self.foe = foe

    def question(self) -> str:
        return f"How does the ace of {self.group.name()} fight {self.foe.name()}?"

    def option_names(self) -> list[str]:
        return ["with the group", "one die at their ace"]


def aim_ace(referee: Referee[Battle], group: Incoming, target: Ship) -> System | None:
    """The system that he picks for a needle shot, if any."""
    seen: Ship = referee.state.seen(group.ship.side, target)
    systems = nameable(seen)
    option: int = referee.ask(AimAce(group, seen, systems)) if systems else WITH_GROUP
    return None if option == WITH_GROUP else systems[option - 1]


def fire_needle(
    referee: Referee[Battle], group: Incoming, target: Ship, named: System, blow: Blow
) -> None:
    tables = group.ship.rulebook.tables.fighters
    hand = referee.hand(_NEEDLE, group.ship.unit, group.source.code)
    points = tables.ace_needle.total(hand)
    blow.land("fighters", points, PAST_ARMOUR)
    if referee.listening:
        referee.tell(
            events.AceFired(
                group=group.name(),
                target=target.name,
                system=named.label,
                points=points,
                dice=tuple(hand.faces),
            )
        )
    struck = system_struck(target, named)
    if struck is not None and hand.faces[0] >= tables.ace_wrecks_on:
        wreck(referee, target, struck, hand)
