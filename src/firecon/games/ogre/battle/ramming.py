"""Ramming (OG-RAM-1, OG-RAM-2)."""

from typing import Final

from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.games.ogre.battle import events
from firecon.games.ogre.battle.aim import BODY, Roll, roll_for
from firecon.games.ogre.battle.damage import NavalBlow
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.combat_table import DESTROYED, DISABLED
from firecon.games.ogre.design.design import GUN, HEAVY_TANK, Weapon
from firecon.games.ogre.maps.footing import Footing

RAMMING: Final = "ramming"

_RAM: Final = Purpose("a ram")
_IMPACT: Final = Weapon(RAMMING, GUN, 0, 0.0, 0.0, 1.0, 0)


class Rams:
    """The rams that one unit has made in a phase."""

    def __init__(self) -> None:
        self.vehicles = 0
        self.ogres = 0
        self.groups: list[int] = []  # of infantry, that it has driven into (OG-RAM-3)

    def why_not(self, terms: NavalTerms, unit: Unit, footing: Footing, target: Unit) -> str:
        gait, other = unit.gait, target.gait
        if footing.submerged != target.footing.submerged:
            return "Only a submerged unit rams, or is rammed by, a submerged one"
        if not unit.can_move() or not (gait.ogre or gait.tank or gait.gev):
            return "Only an Ogre, a tank or a GEV that can move rams"
        if other.on_foot:
            able = gait.ogre and has_antipersonnel(unit)
            return "" if able else "Only an Ogre with an antipersonnel gun drives over infantry"
        if gait.gev and any(mount.fired > 0 and mount.weapon.aimed for mount in unit.mounts):
            return "A GEV that has fired cannot ram in its second move"
        if not gait.ogre:
            return "" if other.ogre or gait.gev else "A tank rams only Ogres"
        if other.vessel or other.building or other.bridge:
            return "An Ogre rams only land vehicles and Ogres"
        most: int = terms.tables.ramming.vehicles_a_turn
        if self.ogres > 0 or self.vehicles >= (1 if other.ogre else most):
            return f"An Ogre rams {most} vehicles or one Ogre in a turn"
        return ""


def has_antipersonnel(unit: Unit) -> bool:
    return any(battery.weapon.antipersonnel for battery in unit.batteries)


def rule_of_ram(unit: Unit, target: Unit) -> str:
    if unit.gait.ogre and target.gait.on_foot:
        return "OG-RAM-3"
    return "OG-RAM-1" if unit.gait.ogre and not target.gait.ogre else "OG-RAM-2"


def treads_lost_to(terms: NavalTerms, vehicle: Unit) -> int:
    if vehicle.design.defence == 0 and vehicle.design.move == 0:
        return 0  # a command post
    ramming = terms.tables.ramming
    treads: int = ramming.heavy_tank_treads if vehicle.gait.mode == HEAVY_TANK else ramming.treads
    return treads


def collision_dice(terms: NavalTerms, ogre: Unit) -> int:
    dice: int = terms.tables.ramming.dice_of(ogre.gait.size)
    return dice


def collision_cost(terms: NavalTerms, ogre: Unit, other: Unit) -> int:
    """In the rammer's own treads."""
    ramming, smaller = terms.tables.ramming, ogre.gait.size < other.gait.size
    treads: int = ramming.smaller_ogre_treads if smaller else ramming.ogre_treads
    return treads


def crash_strength(vehicle: Unit) -> float:
    guns = [vehicle.attack_of(mount) for mount in vehicle.mounts if mount.feed < 0]
    return 2.0 * max(guns, default=0.0)


def crash_roll(vehicle: Unit, target: Unit) -> Roll:
    return roll_for(_IMPACT, crash_strength(vehicle), target, BODY)


def ram(referee: Referee[NavalBattle], unit: Unit, target: Unit, rams: Rams) -> None:
    if not unit.gait.ogre:
        _crash(referee, unit, target)
    elif target.gait.ogre:
        rams.ogres += 1
        _collide(referee, unit, target)
    else:
        rams.vehicles += 1
        _crush(referee, unit, target, rams.vehicles)


def _crush(referee: Referee[NavalBattle], ogre: Unit, vehicle: Unit, count: int) -> None:
    terms = referee.state.terms
    hand = referee.hand(_RAM, ogre.number, count)
    destroyed = not vehicle.can_move() or hand.roll() >= terms.tables.ramming.destroys_on
    _tell(referee, ogre, vehicle, hand.faces)
    NavalBlow(referee, ogre.side, RAMMING).suffer(
        vehicle, BODY, DESTROYED if destroyed else DISABLED
    )
    NavalBlow(referee, vehicle.side, RAMMING).take_boxes(ogre, treads_lost_to(terms, vehicle))


def _collide(referee: Referee[NavalBattle], ogre: Unit, other: Unit) -> None:
    terms = referee.state.terms
    hand = referee.hand(_RAM, ogre.number)
    treads = sum([hand.roll() for _ in range(collision_dice(terms, ogre))])
    _tell(referee, ogre, other, hand.faces)
    NavalBlow(referee, ogre.side, RAMMING).take_boxes(other, treads)
    NavalBlow(referee, other.side, RAMMING).take_boxes(ogre, collision_cost(terms, ogre, other))


def _crash(referee: Referee[NavalBattle], vehicle: Unit, target: Unit) -> None:
    _tell(referee, vehicle, target, [])
    blow = NavalBlow(referee, vehicle.side, RAMMING, "The ram")
    if target.gait.ogre:
        blow.take_boxes(target, treads_lost_to(referee.state.terms, vehicle))
    else:
        roll, strength = crash_roll(vehicle, target), crash_strength(vehicle)
        blow.attack(roll, strength, target, BODY, referee.hand(_RAM, vehicle.number))
    NavalBlow(referee, target.side, RAMMING).destroy(vehicle, "OG-RAM-2")


def _tell(referee: Referee[NavalBattle], unit: Unit, target: Unit, faces: list[int]) -> None:
    if referee.listening:
        rule = rule_of_ram(unit, target)
        referee.tell(
            events.Rammed(rule=rule, unit=unit.name, target=target.name, dice=tuple(faces))
        )
