"""Steps 6 and 8 of the turn: missiles and fighters find their targets, and later attack them."""

from typing import Final

from firecon.core.decisions import Choose
from firecon.core.engine.referee import Referee
from firecon.games.fullthrust.battle import events
from firecon.games.fullthrust.battle.damage import expose_decoy
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle

HOLD_OFF: Final = 0


class Engage(Choose):
    """Which ship a marker attacks. Option 0 is none, and the rest are `ships`."""

    def __init__(self, topic: str, marker: Incoming, ships: list[Ship]) -> None:
        super().__init__(topic, marker.ship.side, marker.ship.unit, len(ships) + 1)
        self.marker = marker
        self.ships = ships

    def question(self) -> str:
        return f"Which ship does {self.marker.name()} attack?"

    def option_names(self) -> list[str]:
        return ["none", *[ship.name for ship in self.ships]]


def choose_target(referee: Referee[Battle], topic: str, marker: Incoming, near: list[Ship]) -> None:
    if near:
        battle = referee.state
        seen = [battle.seen(marker.ship.side, ship) for ship in near]
        option = referee.ask(Engage(topic, marker, seen))
        marker.target = None if option == HOLD_OFF else near[option - 1]


def find_targets(referee: Referee[Battle]) -> None:
    for marker in referee.state.incoming:
        marker.seek(referee)
    referee.state.clear_markers()


def strike_home(referee: Referee[Battle]) -> None:
    battle = referee.state
    for marker in battle.incoming:
        if marker.target is not None:
            referee.correction_point("a strike")
        target = marker.target
        if target is None or marker not in battle.incoming:  # a correction may take it off
            continue
        if not target.in_play:
            if referee.listening:
                referee.tell(events.Wasted(rule="FT-SEQ-1", fire=marker.name(), target=target.name))
        elif target.decoy and marker.left() > 0:
            expose_decoy(referee, target, marker.name())
        else:
            marker.attack(referee, target)
    for marker in battle.incoming:
        marker.end_attacks()
    battle.clear_markers()
