"""Exact odds of harming a ship that has more than one layer of armour left (FX-ARM-1)."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Self

import numpy as np
from numpy.typing import NDArray

from firecon.core.odds import NEGLIGIBLE, Chances
from firecon.core.scoring import Die
from firecon.games.fullthrust.attack import DamageMode
from firecon.games.fullthrust.battle.armour import strip_layers
from firecon.games.fullthrust.battle.ship import Ship

_Scores = dict[tuple[int, ...], float]  # the chance of a hit's own score, and each reroll's
_Layers = tuple[int, ...]
_Sheets = dict[_Layers, NDArray[np.float64]]  # for each state of the armour, hull boxes lost


@dataclass(frozen=True, eq=False)
class Rolls:
    """An attack of `count` hits, which land one after another."""

    count: Chances
    each: _Scores
    mode: DamageMode
    _outcomes: dict[_Layers, _Sheets] = field(default_factory=dict)

    @classmethod
    def of_total(cls, damage: Chances, mode: DamageMode) -> Self:
        scores: _Scores = {(points,): p for points, p in enumerate(damage.trimmed().of) if p}
        return cls(Chances.certain(1), scores, mode)

    @classmethod
    def of_dice(cls, die: Die, dice: Chances, mode: DamageMode) -> Self:
        one, dice = _chains(die), dice.trimmed()
        if mode.dice_a_hit(len(dice.of) - 1) == 1:
            return cls(dice, one, mode)
        total: _Scores = defaultdict(float)
        so_many: _Scores = {(0,): 1.0}
        for count, chance in enumerate(dice.of):
            so_many = _added(so_many, one) if count else so_many
            for scores, p in so_many.items():
                total[scores] += chance * p
        return cls(Chances.certain(1), total, mode)

    def one_hit_on(self, layers: _Layers) -> _Sheets:
        if layers not in self._outcomes:
            found: dict[_Layers, list[tuple[int, float]]] = defaultdict(list)
            for scores, chance in self.each.items():
                left = list(layers)
                through = strip_layers(left, list(scores), self.mode)
                found[tuple(left)].append((through, chance))
            self._outcomes[layers] = {
                left: np.bincount([n for n, _ in cases], [p for _, p in cases]).astype(np.float64)
                for left, cases in found.items()
            }
        return self._outcomes[layers]


def is_layered(target: Ship) -> bool:
    return sum(boxes > 0 for boxes in target.layers) > 1


def hull_lost_through_layers(attacks: Sequence[Rolls], target: Ship) -> Chances:
    """Only the ship's survival is followed. Whatever chance is left over is its loss."""
    boxes = target.hull_left()
    sheets: _Sheets = {tuple(target.layers): np.eye(1, boxes)[0]}
    for attack in attacks:
        after: _Sheets = defaultdict(lambda: np.zeros(boxes))
        for hits, chance in enumerate(attack.count.of):
            sheets = _hit(sheets, attack, boxes) if hits else sheets
            for layers, hull in sheets.items() if chance else ():
                after[layers] += chance * hull
        sheets = after
    afloat = sum(sheets.values(), np.zeros(boxes))
    lost = np.append(afloat, max(0.0, 1 - afloat.sum()))
    return Chances(lost, float(lost @ np.arange(boxes + 1)))


def _hit(sheets: _Sheets, attack: Rolls, boxes: int) -> _Sheets:
    after: _Sheets = defaultdict(lambda: np.zeros(boxes))
    for layers, hull in sheets.items():
        if hull.sum() > NEGLIGIBLE:
            for left, through in attack.one_hit_on(layers).items():
                after[left] += np.convolve(hull, through)[:boxes]
    return after


def _chains(die: Die) -> _Scores:
    """One die, with all the rerolls that it may earn."""
    chains: _Scores = defaultdict(float)
    sixes: tuple[int, ...] = ()
    table, chance = die.scores, 1 / 6
    while table and chance > NEGLIGIBLE:
        for score in table[:5] if die.reroll else table:
            chains[*sixes, score] += chance
        sixes, table, chance = (*sixes, table[5]), die.reroll, chance / 6
    return chains


def _added(some: _Scores, more: _Scores) -> _Scores:
    total: _Scores = defaultdict(float)
    for first, p in some.items():
        for second, q in more.items():
            if p * q > NEGLIGIBLE:
                total[tuple(map(sum, zip_longest(first, second, fillvalue=0)))] += p * q
    return total
