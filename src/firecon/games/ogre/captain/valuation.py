"""What a shot is expected to gain: victory points, the objective, and the fire that it silences."""

from typing import Final

from firecon.games.ogre.battle.aim import (
    BODY,
    defence_of,
    may_pick_mounts,
    roll_for,
    share_of_attack,
)
from firecon.games.ogre.battle.unit import RECOVERIES, Battery, Mount, Unit
from firecon.games.ogre.captain.doctrine import NavalDoctrine
from firecon.games.ogre.captain.mission import Mission
from firecon.games.ogre.combat_table import ONE_TO_ONE, column_for
from firecon.games.ogre.design.design import NO_MAGAZINE, Weapon

MEAN_CHARGE: Final = 3.5

_ENDLESS: Final = 1000.0


class ReadyWeapon:
    """A battery as it will be when its side next fires."""

    def __init__(self, unit: Unit, battery: Battery, shots: int, mount: Mount) -> None:
        weapon = battery.weapon
        self.mount = mount  # a working one, if it has any
        self.weapon = weapon
        self.range = weapon.range
        self.attack = MEAN_CHARGE if weapon.depth_charge else unit.attack_of(mount)
        self.shots = float(shots)
        self.volleys = _ENDLESS
        if mount.fitting.one_shot or mount.fitting.all_at_once:
            self.volleys = 1.0
        elif mount.feed != NO_MAGAZINE:
            self.volleys = float(unit.rounds[mount.feed]) / float(max(1, shots))
        self.best = 0.0  # for a caller that is finding each arm's best target


class Part:
    """A mount, or the whole of a unit that has no hull, and the values of an X and a D on it."""

    def __init__(self, unit: Unit, index: int, destroyed: float, disabled: float) -> None:
        self.index = index
        self.defence = defence_of(unit, index)
        self.destroyed = destroyed
        self.disabled = disabled


class UnitValues:
    """One unit's weapons, and the value of each kind of harm to it. `worth` is that of a kill."""

    def __init__(self, mission: Mission, doctrine: NavalDoctrine, unit: Unit) -> None:
        self.unit = unit
        self.arms: list[ReadyWeapon] = []
        self.parts: list[Part] = []
        self.box = 0.0
        self.reach = 0.0
        self.move = -1.0  # until someone works it out
        self._terms = mission.terms
        self._doctrine = doctrine
        self._batteries = unit.batteries
        self._damage = unit.damage
        self._disabled = unit.disabled
        self._footing = unit.footing
        # An enemy's recovery phase comes before it next fires, and ours has been.
        self._idle_from = 1 if unit.side == mission.side else RECOVERIES
        self.idle = unit.disabled >= self._idle_from or (unit.bogged and unit.side == mission.side)
        self._next_fire = self._later_fire = 0.0
        for battery in unit.batteries:
            self._add_battery(mission, battery)

        design, rate = unit.design, mission.rate(unit.side)
        points = float(design.points * unit.squads) / float(design.squads)
        points -= float(unit.mounts_lost + unit.missiles_spent) / 100.0
        points -= float(unit.damage * design.box_hundredths) / 100.0
        stake = mission.stakes[unit.index]
        self.worth = rate * max(1.0, points) + self._next_fire + self._later_fire
        if design.hull == 0:
            self.worth += 0.0 if stake is None else stake.value
            self.parts.append(Part(unit, BODY, self.worth, self._value_of_a_d()))
            return
        left, box = float(unit.hull_left()), rate * float(design.box_hundredths) / 100.0
        slack = doctrine.slow_kill * float(design.hull)
        # A ship's last boxes pay most, for they sink it. An Ogre's only stop it.
        self.box = (
            box if unit.gait.ogre else box + max(0.0, self.worth - box * left) / (left + slack)
        )
        if stake is not None:
            needed = float(design.hull) * stake.pace / max(1.0, float(design.move))
            self.box += stake.value / (max(1.0, left - needed) + (0.0 if unit.gait.ogre else slack))
            self.worth += stake.value

    def is_of(self, unit: Unit) -> bool:
        """Whether it is still true. A unit gets new batteries whenever a mount changes."""
        if unit is not self.unit or unit.batteries is not self._batteries:
            return False
        same = unit.damage == self._damage and unit.disabled == self._disabled
        return same and unit.footing is self._footing

    def _add_battery(self, mission: Mission, battery: Battery) -> None:
        unit, doctrine, marked = self.unit, self._doctrine, battery.mount
        working, shots = marked, battery.shots
        if marked.disabled > 0:
            for mount in unit.mounts:
                alike = mount.fitting is marked.fitting and unit.stands(mount)
                if alike and mount.disabled < self._idle_from:
                    working = mount if working.disabled > 0 else working
                    shots += _shots_on_recovery(unit, mount)
        arm = ReadyWeapon(unit, battery, shots, working)
        if shots > 0 and not arm.weapon.cruise_missile:
            self.arms.append(arm)
            self.reach = max(self.reach, arm.range)

        moves = float(mission.moves_left(unit.side) - int(unit.side == mission.side))
        volleys = min(moves, arm.volleys)
        volley = _menace(mission, doctrine, unit, arm) * min(1.0, volleys)
        if len(unit.fire_barred_on(unit.footing, working)) > 0:
            volley *= doctrine.barred
        later = max(0.0, min(doctrine.later_volleys, volleys - 1.0))
        later *= doctrine.lasting * volley
        self._next_fire += 0.0 if self.idle else volley * arm.shots
        self._later_fire += later * max(1.0, arm.shots)
        if unit.design.hull > 0 and not unit.gait.building:
            rounds = arm.shots if marked.fitting.all_at_once else 1.0
            lasting = mission.rate(unit.side) * float(marked.fitting.hundredths) / 100.0 + later
            self._add_mount(working, rounds * volley, lasting)
            if marked is not working:
                self._add_mount(marked, rounds * volley, lasting)

    def _add_mount(self, mount: Mount, volley: float, lasting: float) -> None:
        silence = volley if mount.disabled < self._idle_from else 0.0
        share = 1.0 if mount.disabled > 0 else self._doctrine.stun
        disabled = 0.0 if self.unit.gait.ogre else silence + share * lasting
        self.parts.append(Part(self.unit, mount.index, silence + lasting, disabled))

    def _value_of_a_d(self) -> float:
        unit = self.unit
        if unit.gait.bridge:
            return 0.0
        if unit.gait.on_foot or unit.is_disabled():
            return self.worth / float(unit.squads)
        return self._next_fire + self._doctrine.stun * (self.worth - self._next_fire)

    def on_hull(self, weapon: Weapon, strength: float) -> float:
        unit, table = self.unit, self._terms.combat
        roll, left = roll_for(weapon, strength, unit, BODY), unit.hull_left()
        doubles = roll.doubling_chance(table, self._terms.torpedo_second_die)
        single = (table.destroys[roll.column] - doubles) * self._boxes(roll.boxes, left)
        return single + (doubles * self._boxes(2 * roll.boxes, left) if doubles > 0.0 else 0.0)

    def _boxes(self, boxes: int, left: int) -> float:
        if boxes >= left and not self.unit.gait.ogre:
            return self.worth
        return min(self.worth, float(min(boxes, left)) * self.box)

    def on_part(self, strength: float, part: Part) -> float:
        return self._in_column(column_for(strength, part.defence), part)

    def _in_column(self, column: int, part: Part) -> float:
        table = self._terms.combat
        return table.destroys[column] * part.destroyed + table.disables[column] * part.disabled

    def parts_for(self, weapon: Weapon) -> list[Part]:
        """What a weapon may aim at, apart from a hull."""
        whole = self.unit.design.hull == 0
        return self.parts if whole or may_pick_mounts(weapon, self.unit) else []

    def best_shot(self, weapon: Weapon, attack: float, combining: float = 0.0) -> tuple[int, float]:
        """Where one shot does most, and its value there. It may count on `combining` with more."""
        strength = attack * share_of_attack(weapon, self.unit)
        if strength == 0.0:
            return BODY, 0.0
        index, most = BODY, self.on_hull(weapon, strength) if self.box > 0.0 else 0.0
        for part in self.parts_for(weapon):
            value = self.on_part(strength, part)
            if strength < float(part.defence):
                share = combining * strength / float(part.defence)
                value = max(value, share * self._in_column(ONE_TO_ONE, part))
            if value > most:
                index, most = part.index, value
        return index, most


def _shots_on_recovery(unit: Unit, mount: Mount) -> int:
    rounds = 1 if mount.feed == NO_MAGAZINE else unit.rounds[mount.feed]
    return 0 if mount.disabled == 0 else rounds if mount.fitting.all_at_once else min(1, rounds)


def _menace(mission: Mission, doctrine: NavalDoctrine, unit: Unit, arm: ReadyWeapon) -> float:
    """The value of keeping one of an arm's shots from being fired."""
    weapon, share = arm.weapon, mission.use_of(unit.side, arm.weapon)
    attack = doctrine.cruise_strength if weapon.cruise_missile else arm.attack
    reach = 1.0 + doctrine.long_range * min(weapon.range, mission.terms.chart.height / 2.0)
    hunter = mission.hunts(unit.side) and mission.has_stake(unit)
    return doctrine.threat * attack * share * reach * (doctrine.hunter_threat if hunter else 1.0)
