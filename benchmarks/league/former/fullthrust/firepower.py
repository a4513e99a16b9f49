"""Mean damage by bearing and range, blurred because nobody knows just where a ship will be."""

from functools import lru_cache
from typing import Final

from firecon.games.fullthrust.arcs import ALL_ARCS, FORE, FORE_PORT, FORE_STARBOARD, offensive
from firecon.games.fullthrust.attack import FULL_BANDS, Attack
from firecon.games.fullthrust.battle.missiles.missile import build_of
from firecon.games.fullthrust.battle.rounds import ready_rounds
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.design.fitting import Fitting
from league.former.fullthrust.valuation import (
    MISSILE_DISCOUNT,
    fighter_power,
    missile_reach_mu,
    weapon_power,
)

STEP_MU: Final = 2.0

_REMEMBERED: Final = 1024
_STRIKE_MU: Final = 44.0  # beyond this, fighters and missiles spend too long on the way

# A row holds bearings to port by their cosines, the same to starboard, and the best of them all.
_PER_COSINE: Final = 16
_BEARINGS: Final = 2 * _PER_COSINE + 1
_BEST: Final = 2 * _BEARINGS
_ROW: Final = _BEST + 1

# Cosines of 20, 40 and 80 degrees: within 10 degrees of an arc's edge, both arcs count.
_AHEAD: Final = 0.94
_BOW: Final = 0.766
_ABEAM: Final = 0.174


class Envelope:
    """A row for each step of range. The helm reads it most, so it is packed into bytes."""

    def __init__(self, weapons: list[tuple[int, list[float]]]) -> None:
        """Each weapon is the arcs that it fires through, and its mean damage at each step."""
        self.steps = max([len(means) + 1 for _, means in weapons], default=0)
        by_arc = [[0.0] * 6 for _ in range(self.steps)]
        for arcs, means in weapons:
            padded = [means[0], *means, 0.0, 0.0]
            for step in range(len(means) + 1):
                blurred = (padded[step] + 2.0 * padded[step + 1] + padded[step + 2]) / 4.0
                for arc in range(6):
                    if arcs >> arc & 1:
                        by_arc[step][arc] += blurred
        table: list[float] = []
        for fore, starboard, starboard_aft, aft, port_aft, port in by_arc:
            row = _side(fore, port, port_aft, aft) + _side(fore, starboard, starboard_aft, aft)
            table += [*row, max(row)]
        self._unit = (max(table, default=0.0) or 1.0) / 255.0
        self._table = bytes([int(damage / self._unit + 0.5) for damage in table])
        self._limit = float(self.steps)

    def at_best(self, steps: float) -> float:
        if steps >= self._limit:
            return 0.0
        return self._unit * float(self._table[int(steps) * _ROW + _BEST])

    def at(self, steps: float, bearing: int) -> float:
        if steps >= self._limit:
            return 0.0
        return self._unit * float(self._table[int(steps) * _ROW + bearing])


def bearing_of(cosine: float, starboard: bool) -> int:
    return int((cosine + 1.0) * _PER_COSINE + 0.5) + (_BEARINGS if starboard else 0)


def _side(fore: float, bow: float, quarter: float, aft: float) -> list[float]:
    """The damage down one side of a ship, from dead astern to dead ahead."""
    side: list[float] = []
    for column in range(_BEARINGS):
        cosine = float(column) / _PER_COSINE - 1.0
        side.append(
            aft
            + (quarter - aft) * _ramp(cosine, -_AHEAD, -_BOW)
            + (bow - quarter) * _ramp(cosine, -_ABEAM, _ABEAM)
            + (fore - bow) * _ramp(cosine, _BOW, _AHEAD)
        )
    return side


def _ramp(value: float, low: float, high: float) -> float:
    return max(0.0, min(1.0, (value - low) / (high - low)))


UNARMED: Final = Envelope([])


def gun_envelope(guns: list[System], screen: int) -> Envelope:
    """At the printed range bands: scale the range to look up shifted ones."""
    return _guns(tuple([gun.fitting for gun in guns]), screen)


def amended_gun_envelope(ship: Ship, guns: list[System], target: Ship) -> Envelope:
    """The same, where house rules may change the guns' arcs or their attacks on this target."""
    weapons = [(_arcs(gun), ship.attack_on(gun, target), gun.fitting.one_shot) for gun in guns]
    return _attacks(tuple(weapons), target.screen)


def _arcs(gun: System) -> int:
    """A weapon that fires aft as printed is no reason to show an enemy the stern."""
    return offensive(gun.fitting.arcs) if gun.amended_arcs is None else gun.amended_arcs.arcs


def ordnance_envelope(
    ship: Ship, launchers: list[System], missiles: bool, fighters: int
) -> Envelope:
    """Some salvo launchers and fighters, and if asked the ship's missiles."""
    weapons: list[tuple[int, float, float]] = []
    for launcher in launchers:
        for ready in ready_rounds(ship, launcher)[:1]:
            damage = MISSILE_DISCOUNT * float(ready.missiles) * ready.load.warhead.mean()
            weapons.append((launcher.fitting.arcs, damage, ready.load.range_mu))
    for missile in ship.missiles if missiles else []:
        reach = min(_STRIKE_MU, missile_reach_mu(build_of(missile)))
        weapons.append((FORE_PORT | FORE | FORE_STARBOARD, weapon_power(ship, missile), reach))
    if fighters > 0:
        weapons.append((ALL_ARCS, fighter_power(ship, fighters), _STRIKE_MU))
    return _ordnance(tuple(weapons)) if weapons else UNARMED


@lru_cache(maxsize=_REMEMBERED)
def _guns(fittings: tuple[Fitting, ...], screen: int) -> Envelope:
    guns = [(offensive(f.arcs), f.attack, f.one_shot) for f in fittings if f.attack is not None]
    return _attacks(tuple(guns), screen)


@lru_cache(maxsize=_REMEMBERED)
def _attacks(guns: tuple[tuple[int, Attack, bool], ...], screen: int) -> Envelope:
    weapons: list[tuple[int, list[float]]] = []
    for arcs, attack, one_shot in guns:
        share = 0.5 if one_shot else 1.0
        bands = [attack.band(mu, FULL_BANDS) for mu in _ranges(attack.reach_mu(FULL_BANDS))]
        weapons.append((arcs, [share * attack.mean(band, screen) for band in bands]))
    return Envelope(weapons)


@lru_cache(maxsize=_REMEMBERED)
def _ordnance(loaded: tuple[tuple[int, float, float], ...]) -> Envelope:
    weapons: list[tuple[int, list[float]]] = []
    for arcs, damage, reach_mu in loaded:
        # The nearer the target, the less it can do to dodge or to defend itself.
        means = [damage * (1.2 - 0.4 * mu / reach_mu) for mu in _ranges(reach_mu)]
        weapons.append((offensive(arcs), means))
    return Envelope(weapons)


def _ranges(reach_mu: float) -> list[float]:
    """The middle of each step."""
    return [(float(step) + 0.5) * STEP_MU for step in range(max(1, int(reach_mu / STEP_MU)))]
