"""Attack profiles: the one description of a weapon that battle, odds and captain all read."""

from dataclasses import dataclass
from typing import Final

from firecon.core.geometry import TOLERANCE
from firecon.core.scoring import Die, chance_of

OUT_OF_RANGE: Final = -1
FULL_BANDS: Final = 6  # range bands are scaled in sixths


@dataclass(frozen=True)
class DamageMode:
    """How much of one hit the armour takes, if it has the boxes (FT-ARM-1)."""

    name: str
    halves: int  # of the hit, rounded up
    at_most: int = 1_000_000
    hit_size: int = 0  # if given, a score is so many separate hits of this many points

    def on_armour(self, points: int) -> int:
        if 0 < self.hit_size < points:
            return self.on_armour(self.hit_size) + self.on_armour(points - self.hit_size)
        return min((points * self.halves + 1) // 2, self.at_most)

    def on_layer(self, points: int, depth: int) -> int:
        """FX-ARM-1: of what has come through `depth` layers. Only the outermost halves a hit."""
        return points if depth > 0 and self.halves == 1 else self.on_armour(points)

    def dice_a_hit(self, dice: int) -> int:
        """Against layers, normal dice land one by one. Other modes split a weapon's total."""
        return 1 if self == ARMOUR_FIRST else max(1, dice)


ARMOUR_FIRST: Final = DamageMode("normal", halves=2)
HALF: Final = DamageMode("half", halves=1)
PIERCING: Final = DamageMode("piercing", halves=2, at_most=1)
PENETRATORS: Final = DamageMode("penetrators", halves=2, at_most=1, hit_size=4)  # FX-KV-2
PAST_ARMOUR: Final = DamageMode("ignores armour", halves=0)


@dataclass(frozen=True, kw_only=True, eq=False)
class Attack:
    """Direct fire. In each range band it rolls `dice`, after one roll to hit if it `needs` one."""

    rule: str
    band_mu: float
    dice: tuple[int, ...]
    needs: tuple[int, ...] = ()
    by_screen: tuple[Die, ...]  # the last entry serves every higher level
    mode: DamageMode
    needs_fire_control: bool = True
    own_fire_control: bool = False  # FX-Q-1: it shares one only with weapons like it
    fires_aft: bool = False  # despite FT-ARC-2
    wrecks_on: int = 0  # it names a system, which this face or more wrecks
    house_rule: str = ""  # credited with every shot

    def reach_mu(self, sixths: int) -> float:
        return self.band_mu * float(len(self.dice)) * float(sixths) / 6.0

    def band(self, range_mu: float, sixths: int) -> int:
        """The range band, from 0, or OUT_OF_RANGE. A target on an edge is in the nearer band."""
        if sixths <= 0:
            return OUT_OF_RANGE
        band = int((range_mu - TOLERANCE) * 6.0 / (self.band_mu * float(sixths)))
        return band if band < len(self.dice) else OUT_OF_RANGE

    def die(self, screen: int) -> Die:
        return self.by_screen[min(screen, len(self.by_screen) - 1)]

    def hit_chance(self, band: int) -> float:
        return chance_of(self.needs[band]) if len(self.needs) > 0 else 1.0

    def mean(self, band: int, screen: int) -> float:
        if band == OUT_OF_RANGE:
            return 0.0
        return self.hit_chance(band) * float(self.dice[band]) * self.die(screen).mean


@dataclass(frozen=True, kw_only=True, eq=False)
class Defence:
    """Point-defence fire: one die, which scores kills."""

    rule: str
    die: Die
    at_missile: Die  # in place of `die`, at a More Thrust missile
    pds: bool = False
    beam_dice: bool = True  # as against a straight die score
    covers_friends: bool = False
    needs_adfc: bool = False
    mishap_damage: int = 0  # done to the friend it covers, on a natural 1


@dataclass(frozen=True, kw_only=True, eq=False)
class Warhead:
    """What one missile does when it hits."""

    dice: int
    die: Die
    mode: DamageMode
    radius_mu: float = 0.0  # it also harms ships this near its target
    wrecks_on: int = 0  # it names a system, which a separate roll of this or more wrecks
    # For each result of a die less the screen level, the face that fails every system; 0 for none.
    upsets: tuple[int, ...] = ()

    def mean(self) -> float:
        return float(self.dice) * self.die.mean

    def punch(self) -> float:
        """Its mean, and roughly the damage that the computer would give for its other effects."""
        return (
            self.mean() + (6.0 if len(self.upsets) > 0 else 0.0) + (3.0 if self.wrecks_on else 0.0)
        )

    def fails_on(self, face: int, screen: int) -> int:
        return self.upsets[face - screen - 1] if face > screen else 0


@dataclass(frozen=True, kw_only=True, eq=False)
class MissileBuild:
    """A missile that flies by itself (FT-MT-2), and what it costs."""

    title: str
    mass: int
    points: int
    speed_mu: float
    turns: int
    turn_at_start: int  # clock points
    turn_at_midpoint: int
    warheads: tuple[Warhead, ...]
    marker: str = "missile"  # the kind of marker that flies it
    decoy: bool = False  # it needs a false ship kept ready
    problems: tuple[str, ...] = ()  # why it is illegal

    def punch(self) -> float:
        punch = 0.0
        for warhead in self.warheads:
            punch += warhead.punch()
        return punch
