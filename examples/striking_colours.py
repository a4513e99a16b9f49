"""A house rule that rolls its own die when a ship is damaged."""

from dataclasses import dataclass

import firecon
from firecon.core.dice import Purpose
from firecon.core.events import OpenEvent

NERVE = Purpose("a captain's nerve")


@dataclass(frozen=True, kw_only=True)
class NerveTested(OpenEvent):
    ship: str
    struck: bool

    def describe(self):
        return f"{self.ship} {'strikes' if self.struck else 'fights on'} {self.rolled}."


class StrikingColours(firecon.HouseRule):
    """At a threshold, a ship surrenders on a 6 after one row, a 5 after two, a 4 after three."""

    name = "striking-colours"
    fates = ("struck",)

    def after_damage(self, referee, ship, rows):
        if rows == 0:
            return
        face = referee.hand(NERVE, ship.unit, ship.rows_lost()).roll()
        struck = face >= 7 - ship.rows_lost()
        referee.state.tally.rule_acted(self.name)
        referee.tell(NerveTested(rule=self.name, ship=ship.name, struck=struck, dice=(face,)))
        if struck:
            ship.leave_play("struck")
