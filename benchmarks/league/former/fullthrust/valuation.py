"""What damage and systems are worth, in victory points."""

from typing import Final

from firecon.games.fullthrust.attack import Attack, MissileBuild
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.battle.terms import Terms
from firecon.games.fullthrust.design.fitting import ADFC, BAY, DRIVE, FIRE_CONTROL, MAGAZINE, SCREEN
from firecon.games.fullthrust.tables import CRIPPLING_ROWS
from league.former.fullthrust.doctrine import Doctrine

# A ship is likely to be scratched sooner or later, so hurrying to do it is worth only a part.
_FIRST_BLOOD: Final = 0.2
# Missiles run out and are shot down, so they count for less than their dice.
MISSILE_DISCOUNT: Final = 0.3
_FIGHTER_DISCOUNT: Final = 0.7


def weapon_power(ship: Ship, weapon: System) -> float:
    """Its mean damage in a turn, at its best."""
    fitting = weapon.fitting
    if fitting.attack is not None:
        return fitting.attack.mean(0, 0) * (0.3 if fitting.one_shot else 1.0)
    if fitting.launcher is not None and fitting.magazine >= 0:
        magazine = ship.systems[fitting.magazine]
        for line, left in enumerate(magazine.stock):
            load = magazine.fitting.loads[line]
            if left > 0 and load.for_ships:
                return MISSILE_DISCOUNT * float(fitting.launcher.missiles) * load.warhead.mean()
    if fitting.missile is not None:
        return MISSILE_DISCOUNT * fitting.missile.punch()
    return fighter_power(ship, sum(weapon.stock)) if fitting.role == BAY else 0.0


def fighter_power(ship: Ship, fighters: int) -> float:
    guns: Attack = ship.rulebook.tables.fighters.attack
    return _FIGHTER_DISCOUNT * float(fighters) * guns.mean(0, 0)


def missile_reach_mu(build: MissileBuild) -> float:
    """Short of its whole flight, for it has to turn and its target may run."""
    return 0.8 * build.speed_mu * float(build.turns) + 4.0


def firepower(ship: Ship) -> float:
    power = 0.0
    for gun in ship.guns:
        power += weapon_power(ship, gun)
    for launcher in ship.launchers:
        power += weapon_power(ship, launcher)
    for missile in ship.missiles:
        power += weapon_power(ship, missile)
    for bay in ship.bays:
        power += weapon_power(ship, bay)
    return power


def firepower_enabled(ship: Ship, friends: list[Ship]) -> float:
    """The most that a ship can bring into action by sharing a fire control."""
    shared = ship.rulebook.shared_controls
    return 0.0 if shared is None else shared.firepower_enabled(ship, friends)


def mean_kills(defences: list[System]) -> float:
    """The salvo missiles or fighters that they shoot down in a turn."""
    kills = 0.0
    for weapon in defences:
        kills += weapon.defence().die.mean
    return kills


class Prize:
    """What there is to gain by damaging a ship.

    Each milestone pays in proportion to the progress made towards it. So a wounded ship pays more
    for each point of damage, and a fleet's fire concentrates without any more planning.
    """

    def __init__(self, ship: Ship, terms: Terms, doctrine: Doctrine, enabled: float) -> None:
        percent = float(ship.points) / 100.0
        threat = doctrine.threat * (
            firepower(ship) * (1.0 if ship.fire_controls else 0.5) + enabled
        )
        armour = float(ship.armour)
        to_cripple = ship.design.row_ends[CRIPPLING_ROWS - 1] - ship.damage
        self._to_scratch = armour + 1.0
        self._to_cripple = armour + float(max(1, to_cripple))
        self.to_kill = armour + float(max(1, ship.hull_left()))
        self._scratch = 0.0
        self._cripple = 0.0
        self._kill = percent * float(terms.lost_percent - terms.crippled_percent) + threat
        if ship.damage == 0:
            self._scratch = _FIRST_BLOOD * percent * float(terms.damaged_percent)
        if to_cripple > 0:
            self._cripple = percent * float(terms.crippled_percent - terms.damaged_percent)
        self.per_point = self.gain(self.to_kill * 0.5) / (self.to_kill * 0.5)

    def gain(self, damage: float) -> float:
        return (
            self._scratch * _progress(damage, self._to_scratch)
            + self._cripple * _progress(damage, self._to_cripple)
            + self._kill * _progress(damage, self.to_kill)
        )


def _progress(damage: float, needed: float) -> float:
    """Dice vary, so it takes a little more than `needed` on average to be sure."""
    return min(1.0, damage / (needed * 1.2 + 0.8))


def system_value(ship: Ship, system: System, power: float) -> float:
    """What one stage of a system adds to a ship whose firepower is `power`, in damage a turn."""
    fitting = system.fitting
    whole = power + 1.0
    if fitting.role == DRIVE:
        return whole * (
            2.0 if system.lost + (1 if system.works() else 0) >= fitting.stages else 0.6
        )
    if fitting.role == FIRE_CONTROL:
        others = len(ship.fire_controls) - (1 if system.works() else 0)
        return whole * (1.5 if others == 0 else 0.15 / float(others))
    if fitting.role == SCREEN:
        return whole * 0.3
    if fitting.role == ADFC or fitting.defence is not None:
        return max(0.4, weapon_power(ship, system))
    if fitting.role == MAGAZINE and sum(system.stock) > 0:
        return power * 0.5
    return weapon_power(ship, system) + whole * fitting.protects
