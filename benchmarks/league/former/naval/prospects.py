"""What a unit and each enemy could do to one another, by range."""

from typing import Final

from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.unit import Unit
from league.former.naval.valuation import battery_value

_ROUNDS_RUN_OUT: Final = 0.7


class Band:
    def __init__(self, reach: float, value: float) -> None:
        self.reach = reach
        self.value = value


class Firepower:
    """One unit's weapons against another. `lead` is how far it can move before it fires."""

    def __init__(
        self, terms: NavalTerms, unit: Unit, target: Unit, lead: float, as_it_lies: bool
    ) -> None:
        self._bands: list[Band] = []
        self.total = 0.0
        self.best_range = 0.0
        self.reach = 0.0
        most = 0.0
        for battery in unit.batteries:
            if as_it_lies and len(unit.fire_barred_by(battery.mount)) > 0:
                continue
            value = battery_value(terms, unit, battery, target)
            if value > 0.0:
                value *= _ROUNDS_RUN_OUT if battery.mount.feed >= 0 else 1.0
                self._bands.append(Band(battery.weapon.range + lead, value))
                self.total += value
                self.reach = max(self.reach, battery.weapon.range + lead)
                if value > most:
                    most, self.best_range = value, battery.weapon.range

    def at(self, apart: float) -> float:
        value = 0.0
        for band in self._bands:
            if apart <= band.reach:
                value += band.value
        return value


class Prospect:
    def __init__(self, terms: NavalTerms, unit: Unit, enemy: Unit, move: float) -> None:
        self.enemy = enemy
        self.given = Firepower(terms, unit, enemy, 0.0, False)
        lead = float(enemy.speed()) if enemy.can_move() else 0.0
        near = unit.range_to(enemy) <= enemy.reach + lead + move
        self.taken = Firepower(terms, enemy, unit, lead, True) if near and not unit.hidden else None
