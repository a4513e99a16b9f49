"""The odds of harming a ship or a marker, in a player's words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from firecon.core.geometry import length
from firecon.core.guides import Hint, percent
from firecon.core.odds import Chances
from firecon.core.odds.joint import Joint
from firecon.core.scoring import Die
from firecon.games.fullthrust.arcs import arcs_towards
from firecon.games.fullthrust.attack import DamageMode
from firecon.games.fullthrust.battle.defence import able_defences
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.odds.armour_layers import Rolls, hull_lost_through_layers, is_layered
from firecon.games.fullthrust.odds.damage import hull_lost_to, most_dice

DEFENDED = "if its point defence all fires"

# Following armour and hull through more than this takes longer than a player should wait.
_MOST_MEAN_FOLLOWED = 300.0


@dataclass(frozen=True)
class Hits:
    """One attack by a marker: how many of its missiles or fighters hit, and what `each` scores.

    If rerolls go past armour (FT-BEAM-3), each rolls so many `dice` of this `die`.
    """

    count: Chances
    each: Chances
    mode: DamageMode
    die: Die | None = None
    dice: int = 1

    def damage(self) -> Chances:
        return self.count.each_scoring(self.each)

    def for_armour_and_hull(self) -> Joint:
        if self.die is None:
            return Joint(self.damage().trimmed().of[:, None]).spilling(self.mode.on_armour)
        split = Joint.of_die(self.die).times(self.dice)
        total, counts = Joint.nothing(), self.count.trimmed().of
        for so_far in reversed(range(len(counts) - 1)):
            one_more = counts[so_far + 1 :].sum() / counts[so_far:].sum()
            total = (total + split).if_made(float(one_more))
        return total.spilling(self.mode.on_armour)

    def for_layers(self) -> Rolls:
        if self.die is None:
            return Rolls.of_total(self.damage(), self.mode)
        dice = self.count.each_scoring(Chances.certain(self.dice))
        return Rolls.of_dice(self.die, dice, self.mode)


def harm(target: Ship, damage: Chances, hull: Callable[[], Chances], given: str = "") -> Hint:
    """All of an answer's damage to one ship, and what that would do to it as it is now."""
    parts = [f"{damage.mean:.1f} damage", f"{percent(damage.at_least(1))} for any"]
    if not target.is_stand_in and damage.mean <= min(_MOST_MEAN_FOLLOWED, most_dice(target)):
        lost = hull()
        *rows, last = [end - target.damage for end in target.design.row_ends]
        checks = [boxes for boxes in rows if 0 < boxes < last]
        parts += [f"{percent(lost.at_least(boxes))} for a threshold" for boxes in checks[:1]]
        parts.append(f"{percent(lost.at_least(last))} to destroy it")
    words = ", ".join([*parts, *([given] if given else [])])
    guess = ". A guess, for you cannot read its sheet" if target.is_stand_in else ""
    return Hint(words + guess, damage, thing=target)


def struck(target: Ship, attacks: Sequence[Hits], given: str = DEFENDED) -> Hint:
    def hull() -> Chances:
        if is_layered(target):
            return hull_lost_through_layers([attack.for_layers() for attack in attacks], target)
        return hull_lost_to([attack.for_armour_and_hull() for attack in attacks], target)

    damage = sum((attack.damage() for attack in attacks), Chances.certain(0))
    return harm(target, damage, hull, given)


def defences_facing(target: Ship, x: float, y: float, salvos: int = 1) -> list[System]:
    """Those that it could fire at a marker there."""
    arc = arcs_towards(target.course, x - target.x, y - target.y)
    return [weapon for weapon in able_defences(target, salvos) if weapon.fitting.arcs & arc]


def losses(marker: Incoming, kills: Chances) -> Hint:
    """Kills beyond what it has left count for nothing."""
    left = marker.left()
    lost = kills.taken_from(left).taken_from(left)
    if left == 1:
        return Hint(f"{percent(lost.mean)} to kill", lost, thing=marker)
    words = f"{lost.mean:.1f} of {left} killed, {percent(lost.at_least(left))} for all"
    return Hint(words, lost, thing=marker)


def one_shot(marker: Incoming, kills: Chances) -> Hint:
    """As `losses`, in few enough words for a cell."""
    lost = losses(marker, kills)
    assert lost.odds is not None
    return Hint(lost.words if marker.left() == 1 else f"{lost.odds.mean:.1f} kills", lost.odds)


def marker_from(ship: Ship, marker: Incoming) -> str:
    return f"{marker.left()} left, {length(marker.x - ship.x, marker.y - ship.y):.1f} MU"
