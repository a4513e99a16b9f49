"""What some shots do to a ship, from the damage that it has."""

import math
from collections.abc import Sequence

from firecon.core.odds import Chances
from firecon.core.odds.joint import Joint
from firecon.core.validation.errors import InputError
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.odds.armour_layers import Rolls, hull_lost_through_layers, is_layered
from firecon.games.fullthrust.odds.attacks import attack_chances
from firecon.games.fullthrust.odds.ship_fire import GunShot

# The work grows with both: these keep one range to a few seconds.
_MOST_DICE = 3000
_MOST_DICE_BY_ARMOUR = 200_000
_MOST_DICE_BY_LAYERS = 500_000


def most_dice(target: Ship) -> int:
    """The most that exact odds follow through its armour."""
    if is_layered(target):
        states = math.prod(boxes + 1 for boxes in target.layers)
        return min(_MOST_DICE, _MOST_DICE_BY_LAYERS // states)
    return min(_MOST_DICE, _MOST_DICE_BY_ARMOUR // max(1, target.armour))


def check_size(shots: Sequence[GunShot], target: Ship) -> None:
    dice = sum(shot.dice for shot in shots)
    most = most_dice(target)
    if dice > most:
        armour = f" against {target.armour:,} armour" if most < _MOST_DICE else ""
        raise InputError(
            f"{dice:,} dice are too many for exact odds, which take {most:,} at most{armour}.",
            remedy="Try a smaller ship or a longer range, or run a playtest.",
        )


def damage_scored(shots: Sequence[GunShot], target: Ship) -> Chances:
    """After screens and before armour, however few boxes the target has."""
    each = {
        shot: attack_chances(shot.attack, shot.band, target.screen).trimmed()
        for shot in dict.fromkeys(shots)
    }
    total = Chances.certain(0)
    for shot in shots:
        total = (total + each[shot]).trimmed()
    return total


def hull_lost(shots: Sequence[GunShot], target: Ship) -> Chances:
    if is_layered(target):
        rolls = {shot: _for_layers(shot, target.screen) for shot in dict.fromkeys(shots)}
        return hull_lost_through_layers([rolls[shot] for shot in shots], target)
    each = {shot: _for_armour_and_hull(shot, target.screen) for shot in dict.fromkeys(shots)}
    return hull_lost_to([each[shot] for shot in shots], target)


def hull_lost_to(hits: Sequence[Joint], target: Ship) -> Chances:
    """FT-ARM-1: follow the boxes lost, hit by hit. Each is what armour would take, and the rest."""
    lost = Joint.nothing()
    for hit in hits:
        lost = (lost + hit).spilling(lambda boxes: min(boxes, target.armour))
        lost = lost.second_at_most(target.hull_left())
    return lost.seconds()


def _for_armour_and_hull(shot: GunShot, screen: int) -> Joint:
    """What armour would take of one gun's hit, and the rest, which has its rerolls (FT-BEAM-3)."""
    attack = shot.attack
    rolled = Joint.of_die(attack.die(screen)).times(shot.dice)
    return rolled.spilling(attack.mode.on_armour).if_made(attack.hit_chance(shot.band))


def _for_layers(shot: GunShot, screen: int) -> Rolls:
    attack = shot.attack
    dice = Chances.certain(shot.dice).if_made(attack.hit_chance(shot.band))
    return Rolls.of_dice(attack.die(screen), dice, attack.mode)
