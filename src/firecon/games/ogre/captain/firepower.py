"""What one unit could do to another in a turn, by range."""

from firecon.games.ogre.battle.state import NavalView
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.captain.doctrine import NavalDoctrine
from firecon.games.ogre.captain.mission import Mission
from firecon.games.ogre.captain.valuation import ReadyWeapon, UnitValues
from firecon.games.ogre.maps.footing import AFLOAT


class Band:
    def __init__(self, arm: ReadyWeapon, reach: float, value: float) -> None:
        self.arm = arm
        self.reach = reach
        self.value = value


class Firepower:
    """`best_range` is that of the weapons that would do most over a few turns."""

    def __init__(self, shooter: UnitValues, target: UnitValues, combining: float) -> None:
        self.shooter = shooter
        self.target = target
        self.bands: list[Band] = []
        self.total = 0.0
        self.reach = 0.0
        self.best_range = 0.0
        most = 0.0
        for arm in shooter.arms:
            value = arm.shots * target.best_shot(arm.weapon, arm.attack, combining)[1]
            if value > 0.0:
                self.bands.append(Band(arm, arm.range, value))
                self.total += value
                self.reach = max(self.reach, arm.range)
                if value * min(2.0, arm.volleys) > most:
                    most, self.best_range = value * min(2.0, arm.volleys), arm.range
        # Shots that would have hit a unit that is already destroyed are worth nothing.
        if self.total > target.worth:
            for band in self.bands:
                band.value *= target.worth / self.total
            self.total = target.worth

    def at(self, apart: float) -> float:
        value = 0.0
        for band in self.bands:
            if apart <= band.reach:
                value += band.value
        return value


def longest_strike(terms: NavalTerms, unit: Unit) -> float:
    """A quick bound on its move and shot, which spares appraising a unit that is far away."""
    reach = 0.0
    for battery in unit.batteries:
        reach = max(reach, battery.weapon.range)
    return reach + float(unit.design.move) + terms.water_bonus


class Assessment:
    """One step's mission, appraisals and firepower. What it remembers never changes an answer."""

    def __init__(self, start: NavalView, doctrine: NavalDoctrine) -> None:
        self.mission = Mission(start, doctrine)
        self._start = start
        self._doctrine = doctrine
        self._count = len(start.terms.routes)
        self._appraisals: list[UnitValues | None] = [None] * self._count
        self._firepower: list[Firepower | None] = []

    def of(self, unit: Unit) -> UnitValues:
        known = self._appraisals[unit.index]
        if known is None or not known.is_of(unit):
            known = self._appraisals[unit.index] = UnitValues(self.mission, self._doctrine, unit)
        return known

    def firepower(self, unit: Unit, enemy: Unit) -> Firepower:
        shooter, target, key = self.of(unit), self.of(enemy), unit.index * self._count + enemy.index
        if not self._firepower:
            self._firepower = [None] * (self._count * self._count)
        known = self._firepower[key]
        if known is None or known.shooter is not shooter or known.target is not target:
            known = self._firepower[key] = Firepower(shooter, target, self._doctrine.combining)
        return known

    def move_of(self, unit: Unit) -> float:
        """How far it could go before it next fires."""
        appraisal = self.of(unit)
        if appraisal.move < 0.0:
            speed = 0 if unit.stuck or appraisal.idle else unit.speed()
            appraisal.move = self._going(unit, speed) / (2.0 if unit.footing.slow else 1.0)
        return appraisal.move

    def escape_of(self, unit: Unit) -> float:
        """How far it counts on going after it fires."""
        return self._doctrine.escape * self._going(unit, unit.design.second_move)

    def _going(self, unit: Unit, speed: int) -> float:
        if speed == 0:
            return 0.0
        skims = unit.gait.gev and unit.footing is AFLOAT
        inches = float(max(1, speed + self._start.move_shift(unit)))
        return inches + (self._start.terms.water_bonus if skims else 0.0)
