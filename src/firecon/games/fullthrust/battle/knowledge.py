"""What each side knows of the other sides' ships, and the stand-ins that it sees for the rest."""

from typing import Final

from firecon.games.fullthrust.battle.ship import WAITING, Ship
from firecon.games.fullthrust.battle.terms import Terms

# FT-SEN-1, FT-SEN-2: each level adds to the one before.
BOGEY: Final = 0  # its size alone
IDENTIFIED: Final = 1
MASS: Final = 2
DRIVES: Final = 3  # and screens
SYSTEMS: Final = 4  # as built
EVERYTHING: Final = 5

_DOUBTED: Final = 0.6  # the share of its points that a possible decoy is taken to be worth


class Knowledge:
    def __init__(self, terms: Terms, ships: list[Ship]) -> None:
        self._terms = terms
        self._ships = ships
        self.has_secrets = terms.bogeys or terms.rulebook.sensors_needed.in_use
        sides = len(terms.side_names) if terms.bogeys else 0
        self.scanned = [[BOGEY] * len(ships) for _ in range(sides)]  # by side and ship
        self._stand_ins: list[Ship | None] = [None] * (len(ships) * EVERYTHING)  # by ship and level

    def level(self, side: int, ship: Ship) -> int:
        if ship.side == side or not self.has_secrets:
            return EVERYTHING
        level = self.scanned[side][ship.index] if self._terms.bogeys else EVERYTHING
        return IDENTIFIED if level > IDENTIFIED and len(self.hidden_by(side, ship)) > 0 else level

    def hidden_by(self, side: int, ship: Ship) -> str:
        """The house rule that keeps a ship's record sheet from a side, if any."""
        needed = ship.sensors_needed()
        if needed.amount <= float(self._terms.poorest_sensors):
            return ""
        for own in self._ships:
            if own.side == side and own.in_play and not own.decoy and own.sensors >= needed.amount:
                return ""
        return needed.rule

    def seen(self, side: int, ship: Ship) -> Ship:
        """The ship itself, or a likely ship in its place that holds only what the side knows."""
        level = self.level(side, ship)
        if level == EVERYTHING:
            return ship
        key = ship.index * EVERYTHING + level
        stand_in = self._stand_ins[key]
        if stand_in is None:
            stand_in = self._stand_ins[key] = self._stand_in(ship, level)
        elif stand_in.hits_taken != ship.hits_taken:
            self._mark_up(stand_in, ship, level)
        stand_in.x, stand_in.y = ship.x, ship.y
        stand_in.course, stand_in.velocity = ship.course, ship.velocity
        stand_in.last_turn, stand_in.last_change = ship.last_turn, ship.last_change
        stand_in.steady_moves, stand_in.warming = ship.steady_moves, ship.warming
        return stand_in

    def supposed(self, side: int, ship: Ship) -> Ship:
        """A copy of what the side sees, that can fight a battle of its own."""
        seen = self.seen(side, ship)
        twin = seen.clone()
        twin.fate, twin.in_play = ship.fate, ship.in_play
        twin.warming = seen is ship and ship.warming and ship.can_jump
        if seen is not ship:
            for missile in list(twin.missiles):
                build = missile.fitting.missile
                if build is not None and build.decoy:  # its false ship may be on the table already
                    twin.use(missile)
        if ship.side != side and ship.in_play:
            twin.decoy = False  # a false ship deceives even the best scan
        elif ship.side != side:
            # One that has not come, or has left without being known, counts for nothing.
            unknown = seen is not ship and ship.hits_taken == 0
            twin.decoy = ship.decoy or unknown or ship.fate == WAITING
        return twin

    def _stand_in(self, ship: Ship, level: int) -> Ship:
        design, _ = self._terms.guess(ship.design, level)
        stand_in = Ship(ship.index, ship.unit, ship.side, ship.name, design, ship.rulebook)
        stand_in.is_stand_in = True
        stand_in.stands_for = None if level == BOGEY else ship
        if self._terms.bogeys and level < SYSTEMS:
            stand_in.known_as = (
                f"{design.ship_class} bogey" if level == BOGEY else design.ship_class
            )
        self._mark_up(stand_in, ship, level)
        return stand_in

    def _mark_up(self, stand_in: Ship, ship: Ship, level: int) -> None:
        design, points = self._terms.guess(ship.design, level)
        stand_in.points, stand_in.hits_taken = points, ship.hits_taken
        stand_in.armour = max(0, design.armour - ship.hits_taken)
        # A ship that outlasts the guess at its hull is taken to have some left.
        most = design.hull - 1 if level >= SYSTEMS else design.hull * 3 // 4
        stand_in.damage = max(0, min(most, ship.hits_taken - design.armour))
        unknown = self._terms.bogeys and level < SYSTEMS and ship.hits_taken == 0
        if unknown and design.mass <= ship.rulebook.tables.sensors.escort_mass:
            stand_in.points = int(_DOUBTED * float(points))
