"""A fighter group in flight, and its attack on a ship (FT-FTR-2, FT-FTR-3, FT-FTR-5, FX-FTR-9)."""

from __future__ import annotations

import math
from typing import ClassVar, Final

from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE, length
from firecon.core.scoring import Die
from firecon.games.fullthrust.attack import FULL_BANDS, OUT_OF_RANGE, Attack
from firecon.games.fullthrust.battle.damage import Blow, amended_shot
from firecon.games.fullthrust.battle.fighters import events
from firecon.games.fullthrust.battle.fighters.aces import aim_ace, fire_needle
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.strikes import choose_target
from firecon.games.fullthrust.battle.system import NOBODY, System
from firecon.games.fullthrust.design.fitting import ACE, BAY, TURKEY
from firecon.games.fullthrust.tables import Fighters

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

    def has_ace(self) -> bool:
        """He is the last of his group to die, unless another ace picks him off."""
        return self.source.fitting.pilots == ACE and not self.source.ace_lost and self.left() > 0

    def edge(self) -> int:
        """What its pilots add to its side's initiative, and take off its morale die."""
        return 1 if self.has_ace() else -1 if self.source.fitting.pilots == TURKEY else 0

    def shots(self, fighters: int) -> int:
        """So many of its fighters attack as this many, for an ace counts twice."""
        return fighters + 1 if fighters > 0 and self.has_ace() else fighters

    def dogfight_die(self) -> Die:
        die = self.tables.dogfight if self.endurance > 0 else self.tables.spent_dogfight
        return Die((0, *die.scores[:5]), die.reroll) if self.edge() < 0 else die

    def checks_morale(self, fighters: int) -> bool:
        return fighters < self.tables.group or self.edge() < 0

    def distance_to(self, x: float, y: float) -> float:
        return length(x - self.x, y - self.y)

    def band_on(self, ship: Ship) -> int:
        return self.guns.band(self.distance_to(ship.x, ship.y), FULL_BANDS)

    def guns_on(self, target: Ship) -> Attack:
        """One fighter's attack on a ship, under the house rules."""
        if not self.ship.rulebook.amend_attack.in_use:
            return self.guns
        return self.ship.amended_attack(self.guns, self.source.fitting, target).attack

    def in_contact(self, markers: list[Incoming]) -> list[FighterGroup]:
        """FT-FTR-4: the enemy groups that it is in a dogfight with."""
        return [
            group
            for group in markers
            if isinstance(group, FighterGroup) and group.ship.side != self.ship.side
            if self.touches(group.x, group.y)
        ]

    def touches(self, x: float, y: float) -> bool:
        return self.distance_to(x, y) <= self.contact_mu + TOLERANCE

    def could_strike(self) -> bool:
        return self.endurance > 0

    def immune(self) -> str:
        return "FT-FTR-4" if self.dogfighting else ""

    def expected_damage(self, kills: float) -> float:
        target = self.target
        each = (
            self.guns.mean(0, 0) if target is None else self.guns_on(target).mean(0, target.screen)
        )
        # Each fighter that lives attacks again on later turns.
        attacks = 1.0 + 0.25 * float(max(0, self.endurance - 1))
        alive = survivors(float(self.left()), kills)
        alive += min(1.0, alive) if self.has_ace() else 0.0
        return alive * each * attacks if self.left() > 0 else 0.0

    def raw_damage(self) -> float:
        return float(self.shots(self.left())) * self.guns.mean(0, 0)

    def follow(self, ships: list[Ship]) -> None:
        if self.escorting != NOBODY and ships[self.escorting].in_play:
            self.x, self.y = ships[self.escorting].x, ships[self.escorting].y
        else:
            self.escorting = NOBODY

    def seek(self, referee: Referee[Battle]) -> None:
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

    def announce_if_lost(self, referee: Referee[Battle], rule: str) -> None:
        if referee.listening and self.left() <= self.blasted:
            referee.tell(events.WipedOut(rule=rule, group=self.name()))

    def attack(self, referee: Referee[Battle], target: Ship) -> None:
        if self.left() == 0 or not self._presses_on(referee):
            return
        self.fought = True
        named = aim_ace(referee, self, target) if self.has_ace() else None
        blow = Blow(referee, self.ship.side, target)
        if named is None:
            self._fire_together(referee, target, self.left(), self.has_ace(), blow)
        else:
            if self.left() > 1:
                self._fire_together(referee, target, self.left() - 1, False, blow)
            fire_needle(referee, self, target, named, blow)
        blow.finish()

    def _fire_together(
        self, referee: Referee[Battle], target: Ship, fighters: int, ace: bool, blow: Blow
    ) -> None:
        guns = self.guns
        if self.ship.rulebook.amend_attack.in_use:
            guns = amended_shot(referee, self.ship, self.source, guns, target)
        hand = referee.hand(_ATTACK, self.ship.unit, self.source.code)
        dice = (self.shots(fighters) if ace else fighters) * guns.dice[self.band_on(target)]
        points, extra = blow.land_dice("fighters", guns.die(target.screen), dice, hand, guns.mode)
        if referee.listening:
            referee.tell(
                events.FightersAttacked(
                    group=self.name(),
                    fighters=fighters,
                    edge=int(ace),
                    target=target.name,
                    screen=target.screen,
                    points=points,
                    past_armour=extra,
                    dice=tuple(hand.faces),
                )
            )

    def _presses_on(self, referee: Referee[Battle]) -> bool:
        if not referee.state.terms.fighter_morale or not self.checks_morale(self.left()):
            return True
        face = referee.hand(_MORALE, self.ship.unit, self.source.code).roll()
        edge = self.edge()
        presses_on = face - edge <= self.left()
        if referee.listening:
            referee.tell(
                events.Morale(group=self.name(), fighters=self.left(), edge=edge, dice=(face,))
            )
        if edge < 0:
            self._count_failures(referee, not presses_on)
        return presses_on

    def _count_failures(self, referee: Referee[Battle], failed: bool) -> None:
        """Turkeys that fail twice running have no fight left in them until they are rearmed."""
        twice = failed and self.source.balked
        self.source.balked = failed and not twice
        if twice:
            self.endurance = 0
            if referee.listening:
                referee.tell(events.WentHome(group=self.name()))

    def end_attacks(self) -> None:
        if self.fought:
            self.endurance = max(0, self.endurance - 1)
        self.target = None
        self.dogfighting = self.fought = False


def survivors(fighters: float, kills: float) -> float:
    """Kills vary about their mean, so the last fighters take more fire to kill than the first."""
    spare = fighters - kills
    return (spare + math.sqrt(spare * spare + _KILLS_SPREAD * kills)) / 2


def groups_among(markers: list[Incoming]) -> list[FighterGroup]:
    return [marker for marker in markers if isinstance(marker, FighterGroup)]
