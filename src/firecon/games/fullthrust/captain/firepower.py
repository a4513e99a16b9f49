"""Mean damage by range and arc, read from the weapons' attack profiles."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64, mypyc_attr

from firecon.core.geometry import TOLERANCE
from firecon.games.fullthrust.arcs import FORE, FORE_PORT, FORE_STARBOARD, offensive
from firecon.games.fullthrust.attack import FULL_BANDS, Attack
from firecon.games.fullthrust.battle.missiles.missile import build_of
from firecon.games.fullthrust.battle.rounds import Round
from firecon.games.fullthrust.battle.salvos import expected_salvo_hits
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.captain.valuation import missile_reach_mu
from firecon.games.fullthrust.design.fitting import Fitting

ROW_MU: Final = 6.0  # of a coarse table
MOST_BLUR_MU: Final = 5
BEST_ARC: Final = 6  # follows the six arcs in each row

_BLURS_MU: Final = (0, 1, 3, MOST_BLUR_MU)
_BLURS: Final = 4
_ROW: Final = 7
_REMEMBERED: Final = 4096
_FURTHEST_MU: Final = 240.0  # a weapon that reaches further is taken to stop here
_STRIKE_MU: Final = 44.0  # beyond this, missiles spend too long on the way
_ONE_SHOT: Final = 0.5  # the share of such a weapon's damage that counts in any one turn
_FADE: Final = 0.4  # over a missile's reach, for a far target can do more to dodge or defend
_BOW: Final = FORE_PORT | FORE | FORE_STARBOARD


@mypyc_attr(acyclic=True)
class Arcs:
    """The damage through each arc at one range."""

    def __init__(self) -> None:
        self.fore = self.starboard = self.starboard_aft = 0.0
        self.aft = self.port_aft = self.port = self.best = 0.0

    def of(self, arc: i64) -> float:
        if arc < 3:
            return self.fore if arc == 0 else self.starboard if arc == 1 else self.starboard_aft
        return self.port if arc == 5 else self.port_aft if arc == 4 else self.aft

    def add(self, other: "Arcs", share: float) -> None:
        self.fore += share * other.fore
        self.starboard += share * other.starboard
        self.starboard_aft += share * other.starboard_aft
        self.aft += share * other.aft
        self.port_aft += share * other.port_aft
        self.port += share * other.port

    def find_best(self) -> None:
        ahead = max(self.fore, max(self.starboard, self.port))
        self.best = max(ahead, max(self.aft, max(self.starboard_aft, self.port_aft)))


class Envelope:
    """For each MU of range and each blur, a row of arcs. It is packed in bytes for speed."""

    def __init__(self, weapons: list[tuple[int, list[float]]]) -> None:
        """Each weapon is the arcs that it fires through, and its mean damage in each MU."""
        reach = max([len(means) for _, means in weapons], default=0)
        by_arc = [[0.0] * reach for _ in range(6)]
        for arcs, means in weapons:
            for arc in range(6):
                for mu, mean in enumerate(means if arcs >> arc & 1 else []):
                    by_arc[arc][mu] += mean
        self.reach_mu = float(reach)
        self.peak = max([max(means, default=0.0) for means in by_arc])
        self._by_arc = by_arc
        self._rows: dict[int, list[Arcs]] = {}
        self._unit = unit = (self.peak or 1.0) / 255.0
        rows = reach + MOST_BLUR_MU if reach else 0
        self._limit_mu = float(rows) if rows else -1.0
        by_arc.append([max([means[mu] for means in by_arc]) for mu in range(reach)])
        table = bytearray(rows * _ROW * _BLURS)
        for blur, width in enumerate(_BLURS_MU):
            columns: list[bytes] = []
            for arc, means in enumerate(by_arc):
                same = by_arc.index(means)  # most ships have several arcs alike
                columns.append(columns[same] if same < arc else _packed(means, rows, width, unit))
                table[_ROW * blur + arc :: _ROW * _BLURS] = columns[arc]
        self._table = bytes(table)

    def at(self, range_mu: float, blur: i64, first: i64, second: i64, chance: float) -> float:
        """In the first arc, or with some chance the second."""
        range_mu -= TOLERANCE  # a target on the edge of a band is in the nearer one
        if range_mu >= self._limit_mu:
            return 0.0
        mu: i64 = int(range_mu)
        row = _ROW * (_BLURS * mu + blur)
        one: i64 = self._table[row + first]
        other: i64 = self._table[row + second]
        return self._unit * (float(one) + chance * float(other - one))

    def add_to(self, rows: list[Arcs], sixths: int, share: float, limit_mu: float) -> None:
        """Add its damage to a coarse table, at range bands of so many sixths."""
        own = self._rows.get(sixths)
        if own is None:
            own = self._rows[sixths] = self._coarse(float(FULL_BANDS) / float(max(1, sixths)))
        for number, row in enumerate(own):
            if float(number) * ROW_MU < limit_mu:
                if number == len(rows):
                    rows.append(Arcs())
                rows[number].add(row, share)

    def _coarse(self, scale: float) -> list[Arcs]:
        rows: list[Arcs] = []
        while (float(len(rows)) * ROW_MU + 0.5) * scale < self.reach_mu:
            row, start = Arcs(), len(rows) * int(ROW_MU)
            mus = [int((float(mu) + 0.5) * scale) for mu in range(start, start + int(ROW_MU))]
            means = [
                sum([by_mu[mu] for mu in mus if mu < len(by_mu)], 0.0) / ROW_MU
                for by_mu in self._by_arc[:BEST_ARC]
            ]
            row.fore, row.starboard, row.starboard_aft, row.aft, row.port_aft, row.port = means
            rows.append(row)
        return rows


def _packed(means: list[float], rows: int, width: int, unit: float) -> bytes:
    """Each is a mean of those within `width`, the nearer counting for more."""
    padded = means[:1] * width + means + [0.0] * (rows + width - len(means))
    once = _running_means(padded, width + 1)
    return bytes([int(mean / unit + 0.5) for mean in _running_means(once, width + 1)])


def _running_means(values: list[float], span: int) -> list[float]:
    means: list[float] = []
    total = 0.0
    for place, value in enumerate(values):
        total += value - (values[place - span] if place >= span else 0.0)
        if place >= span - 1:
            means.append(total / float(span))
    return means


def blur_for(doubt_mu: float) -> i64:
    """Which of an envelope's blurs suits a doubt in the range."""
    return 0 if doubt_mu < 0.4 else 1 if doubt_mu < 1.1 else 2 if doubt_mu < 2.0 else 3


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


def launcher_envelope(rounds: list[Round], placed: bool) -> Envelope:
    """A `placed` salvo must lock on, and does as well at any range."""
    weapons: list[tuple[int, float, float]] = []
    for ready in rounds:
        hits, lock_on = float(ready.missiles), ready.ship.rulebook.lock_on
        hits = expected_salvo_hits(lock_on, ready.missiles, 0.0) if placed else hits
        damage = hits * ready.load.warhead.mean()
        weapons.append((ready.launcher.fitting.arcs, damage, ready.load.range_mu))
    return _ordnance(tuple(weapons), 0.0 if placed else _FADE) if weapons else UNARMED


def missile_envelope(missiles: list[System]) -> Envelope:
    builds = [build_of(missile) for missile in missiles]
    weapons = [(_BOW, b.punch(), min(_STRIKE_MU, missile_reach_mu(b))) for b in builds]
    return _ordnance(tuple(weapons), _FADE) if weapons else UNARMED


@lru_cache(maxsize=_REMEMBERED)
def _guns(fittings: tuple[Fitting, ...], screen: int) -> Envelope:
    guns = [(offensive(f.arcs), f.attack, f.one_shot) for f in fittings if f.attack is not None]
    return _attacks(tuple(guns), screen)


@lru_cache(maxsize=_REMEMBERED)
def _attacks(guns: tuple[tuple[int, Attack, bool], ...], screen: int) -> Envelope:
    weapons: list[tuple[int, list[float]]] = []
    for arcs, attack, one_shot in guns:
        share = _ONE_SHOT if one_shot else 1.0
        bands = [attack.band(mu, FULL_BANDS) for mu in _ranges(attack.reach_mu(FULL_BANDS))]
        weapons.append((arcs, [share * attack.mean(band, screen) for band in bands]))
    return Envelope(weapons)


@lru_cache(maxsize=_REMEMBERED)
def _ordnance(loaded: tuple[tuple[int, float, float], ...], fade: float) -> Envelope:
    weapons: list[tuple[int, list[float]]] = []
    for arcs, damage, reach_mu in loaded:
        means = [damage * (1.0 + fade * (0.5 - mu / reach_mu)) for mu in _ranges(reach_mu)]
        weapons.append((offensive(arcs), means))
    return Envelope(weapons)


def _ranges(reach_mu: float) -> list[float]:
    """The middle of each MU."""
    return [float(row) + 0.5 for row in range(int(min(_FURTHEST_MU, reach_mu) + 0.5))]
