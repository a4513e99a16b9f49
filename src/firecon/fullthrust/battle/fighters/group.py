"""A fighter group in flight, and its attack on a ship (FT-FTR-2, FT-FTR-3, FT-FTR-5)."""

from __future__ import annotations

import math
from typing import Any, ClassVar, Final

from firecon.core.dice import Purpose
from firecon.core.geometry import TOLERANCE, length
from firecon.core.referee import Referee
from firecon.fullthrust.attack import FULL_BANDS, OUT_OF_RANGE, Attack
from firecon.fullthrust.battle.damage import Blow
from firecon.fullthrust.battle.fighters import events
from firecon.fullthrust.battle.incoming import Incoming
from firecon.fullthrust.battle.ship import Ship
from firecon.fullthrust.battle.strikes import choose_target
from firecon.fullthrust.battle.system import NOBODY, System
from firecon.fullthrust.design.fitting import BAY
from firecon.fullthrust.tables import Fighters

STRIKE: Final = "fighter strike"

_MORALE: Final = Purpose("fighter morale")
_ATTACK: Final = Purpose("a fighter attack")
_KILLS_SPREAD: Final = 0.6  # fits a PDS die where the mean kills equal the group


class FighterGroup(Incoming):
    kind: ClassVar[str] = "fighters"
    saved: ClassVar[tuple[str, ...]] = ("endurance", "escorting", "dogfighting", "fought")

    def __init__(self, ship: Ship, source: System, strength: int, x: float, y: float) -> None:
        super().__init__(ship, source, strength, x, y)
        self.tables: Fighters = ship.rulebook.tables.fighters
        self.guns: Attack = self.tables.attack
        self.contact_mu: float = self.tables.contact_mu
        self.endurance: int = self.tables.endurance
        self.escorting = NOBODY
        self.dogfighting = False  # this turn
        self.fought = False

    def name(self) -> str:
        bays = [system for system in self.ship.systems if system.fitting.role == BAY]
        return f"{self.ship.name}'s group {bays.index(self.source) + 1}"

    def distance_to(self, x: float, y: float) -> float:
        return length(x - self.x, y - self.y)

    def band_on(self, ship: Ship) -> int:
        return self.guns.band(self.distance_to(ship.x, ship.y), FULL_BANDS)

    def in_contact(self, markers: list[Incoming]) -> list[FighterGroup]:
        """FT-FTR-4: the enemy groups that it is in a dogfight with."""
        return [
            group
            for group in groups_among(markers)
            if group.ship.side != self.ship.side
            if self.distance_to(group.x, group.y) <= self.contact_mu + TOLERANCE
        ]

    def could_strike(self) -> bool:
        return self.endurance > 0

    def immune(self) -> str:
        return "FT-FTR-4" if self.dogfighting else ""

    def expected_damage(self, kills: float) -> float:
        screen = 0 if self.target is None else self.target.screen
        # Each fighter that lives attacks again on later turns.
        attacks = 1.0 + 0.25 * float(max(0, self.endurance - 1))
        # Kills vary about their mean, so the last fighters take more fire to kill than the first.
        spare = float(self.left()) - kills
        survivors = (spare + math.sqrt(spare * spare + _KILLS_SPREAD * kills)) / 2
        return survivors * self.guns.mean(0, screen) * attacks if self.left() > 0 else 0.0

    def raw_damage(self) -> float:
        return float(self.left()) * self.guns.mean(0, 0)

    def follow(self, ships: list[Ship]) -> None:
        if self.escorting != NOBODY and ships[self.escorting].in_play:
            self.x, self.y = ships[self.escorting].x, ships[self.escorting].y
        else:
            self.escorting = NOBODY

    def seek(self, referee: Referee[Any]) -> None:
        battle = referee.state
        if self.endurance > 0 and not self.in_contact(battle.incoming):
            near = [s for s in battle.enemies(self.ship.side) if self.band_on(s) != OUT_OF_RANGE]
            choose_target(referee, STRIKE, self, near)
        target = self.target
        if target is None:
            return
        self.escorting = NOBODY
        if referee.listening:
            referee.tell(
                events.FightersClosed(
                    group=self.name(),
                    fighters=self.left(),
                    target=target.name,
                    range_mu=self.distance_to(target.x, target.y),
                )
            )

    def announce_if_lost(self, referee: Referee[Any], rule: str) -> None:
        if referee.listening and self.left() <= self.blasted:
            referee.tell(events.WipedOut(rule=rule, group=self.name()))

    def attack(self, referee: Referee[Any], target: Ship) -> None:
        if self.left() == 0 or not self._presses_on(referee):
            return
        self.fought = True
        guns, band = self.guns, self.band_on(target)
        hand = referee.hand(_ATTACK, self.ship.unit, self.source.code)
        blow = Blow(referee, self.ship.side, target)
        dice = self.left() * guns.dice[band]
        points, extra = blow.land_dice("fighters", guns.die(target.screen), dice, hand, guns.mode)
        if referee.listening:
            referee.tell(
                events.FightersAttacked(
                    group=self.name(),
                    fighters=self.left(),
                    target=target.name,
                    screen=target.screen,
                    points=points,
                    past_armour=extra,
                    dice=tuple(hand.faces),
                )
            )
        blow.finish()

    def _presses_on(self, referee: Referee[Any]) -> bool:
        if not referee.state.terms.fighter_morale or self.left() >= self.tables.group:
            return True
        face = referee.hand(_MORALE, self.ship.unit, self.source.code).roll()
        if referee.listening:
            referee.tell(events.Morale(group=self.name(), fighters=self.left(), dice=(face,)))
        return face <= self.left()

    def end_attacks(self) -> None:
        if self.fought:
            self.endurance = max(0, self.endurance - 1)
        self.target = None
        self.dogfighting = self.fought = False


def groups_among(markers: list[Incoming]) -> list[FighterGroup]:
    return [marker for marker in markers if isinstance(marker, FighterGroup)]
