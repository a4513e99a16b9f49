"""One jump in or out, by a ship or anything else, and what it does to whatever is near."""

from typing import Final

from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE, course_x, course_y, length
from firecon.games.fullthrust.attack import Warhead
from firecon.games.fullthrust.battle.damage import Blow
from firecon.games.fullthrust.battle.ftl import events
from firecon.games.fullthrust.battle.ship import DESTROYED, Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.tables import Jumps

# How an exit turns out.
CLEAR: Final = "jumps clear"
STAYS: Final = "fails to jump"
SCORCHED: Final = "jumps, and is damaged"
EXPLODES: Final = "explodes"

MISHAP: Final = "FTL mishap"

_EXIT: Final = Purpose("a jump beside other ships")
_SCATTER: Final = Purpose("the scatter of an FTL entry")
_DAMAGE: Final = Purpose("an FTL mishap's damage")


class Jump:
    """`owner` is the ship that jumps, or that launched what does. `part` picks the dice."""

    def __init__(
        self, referee: Referee[Battle], name: str, owner: Ship, part: int, x: float, y: float
    ) -> None:
        self._referee = referee
        self._tables: Jumps = owner.rulebook.tables.jumps
        self._name = name
        self._owner = owner
        self._part = part
        self._rule = "FT-FTL-3"  # the one that any harm comes under
        self.x = x
        self.y = y

    def ships_near(self) -> list[Ship]:
        return [ship for ship in self._referee.state.in_play() if self._near(ship.x, ship.y)]

    def exit(self, bystanders: list[Ship]) -> str:
        """FT-FTL-2"""
        hand = self._referee.hand(_EXIT, self._owner.unit, self._part)
        self._rule = "FT-FTL-2" if bystanders else "FT-FTL-1"
        result = CLEAR
        if bystanders:
            face = hand.roll()
            result = STAYS if face < self._tables.leaves_on else SCORCHED
            result = EXPLODES if face >= self._tables.explodes_on else result
        if self._referee.listening:
            self._referee.tell(
                events.JumpedOut(
                    rule=self._rule,
                    name=self._name,
                    near=tuple([ship.name for ship in bystanders]),
                    ranges=self._ranges(bystanders),
                    result=result,
                    dice=tuple(hand.faces),
                )
            )
        if result == EXPLODES:
            self.blast(bystanders)
        return result

    def scatter(self) -> None:
        """FT-FTL-3. Two dice make the d12: the second adds 6 on a 4 or more."""
        hand = self._referee.hand(_SCATTER, self._owner.unit, self._part)
        distance = self._tables.scatter_mu.total(hand)
        course = hand.roll()
        course += 6 if hand.roll() >= 4 else 0
        terms, aim = self._referee.state.terms, (self.x, self.y)
        x = self.x + float(distance) * course_x(course)
        y = self.y + float(distance) * course_y(course)
        self.x, self.y = terms.nearest_on_table(x, y)
        if self._referee.listening:
            bystanders = self.ships_near()
            self._referee.tell(
                events.JumpedIn(
                    name=self._name,
                    aim=aim,
                    distance=distance,
                    course=course,
                    x=self.x,
                    y=self.y,
                    at_edge=not terms.on_table(x, y),
                    near=tuple([ship.name for ship in bystanders]),
                    ranges=self._ranges(bystanders),
                    dice=tuple(hand.faces),
                )
            )

    def blast(self, bystanders: list[Ship]) -> None:
        """Each ship rolls its own damage, and fighters, missiles and drones die."""
        battle = self._referee.state
        for ship in bystanders:
            if ship.in_play:
                self.harm(ship, self._tables.blast)
        for marker in battle.incoming:
            alive = not marker.gone and marker.left() > marker.blasted
            if alive and self._near(marker.x, marker.y):
                marker.blasted = marker.left()
                self._engulf(marker.name())
        for ship in battle.ships:
            if ship.in_play and battle.is_drone(ship) and self._near(ship.x, ship.y):
                ship.leave_play(DESTROYED)
                self._engulf(ship.name)

    def harm(self, ship: Ship, damage: Warhead, multiplier_on: int = 7) -> None:
        referee = self._referee
        hand = referee.hand(_DAMAGE, self._owner.unit, self._part + ship.unit)
        points = damage.die.total(hand, damage.dice)
        multiplied = max(hand.faces, default=0) >= multiplier_on
        points *= hand.roll() if multiplied else 1
        if referee.listening:
            referee.tell(
                events.Mishap(
                    rule=self._rule,
                    ship=ship.name,
                    points=points,
                    multiplied=multiplied,
                    dice=tuple(hand.faces),
                )
            )
        blow = Blow(referee, self._owner.side, ship)
        blow.land(MISHAP, points, damage.mode)
        blow.finish()

    def _engulf(self, name: str) -> None:
        if self._referee.listening:
            self._referee.tell(events.Engulfed(rule=self._rule, marker=name))

    def _ranges(self, ships: list[Ship]) -> tuple[float, ...]:
        return tuple([length(ship.x - self.x, ship.y - self.y) for ship in ships])

    def _near(self, x: float, y: float) -> bool:
        return length(x - self.x, y - self.y) <= self._tables.radius_mu + TOLERANCE
