"""Missile sizes and launcher patterns (RS-9, RS-10), and how they are spelt."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from firecon.core.scoring import Die
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import find, fold, quote, suggest
from firecon.games.fullthrust.attack import Warhead
from firecon.games.fullthrust.design.fitting import Launcher, Load

MOST_MISSILES = 50
LARGEST_SIZE = 50

# Sizes are counted in steps: Mini, Light, 1, 2, 3 ...
_MINI, _LIGHT = -1, 0
_SMALL_WARHEADS = {_MINI: Die((1, 1, 1, 1, 1, 1)), _LIGHT: Die((1, 1, 2, 2, 3, 3))}
_MU_PER_SIZE_SMALLER = 12
_RANGE_DIVISORS = {1: 1.5, 2: 2}  # by sizes larger

_PATTERNS_BY_MASS = {
    2: "1x3",
    3: "1x6 2x4 3x3 5x2 2x5 3x4 5x3 9x2 12x1 Lx9 Lx10 Mx12 Mx15",
    4: "2x6 3x5",
}
PATTERNS = [f"SML-{each}" for listed in _PATTERNS_BY_MASS.values() for each in listed.split()]
USUAL_LOADS = [
    *("ER-SM1", "LR-SM1", "SM1+", "SM1++", "SM2", "ER-SM2", "LR-SM2", "SM2+", "SM3", "ER-SM3"),
    *("SM5", "SM9", "SM12", "SM-L", "SM-M"),
]

_SIZE = r"(m|l|[1-9][0-9]{0,3})"
_PATTERN = re.compile(rf"(?:sml)?{_SIZE}x([0-9]{{1,4}})|sm{_SIZE}l([0-9]{{1,4}})")
_MISSILE = re.compile(rf"(er|e*lr)?sm{_SIZE}(\+*)")


def read_pattern(written: str) -> tuple[str, int]:
    """A pattern's missile size and count.

    >>> read_pattern("SM1L6"), read_pattern("sml-Lx9")
    (('1', 6), ('L', 9))
    """
    found = _PATTERN.fullmatch(fold(written))
    if found is None:
        raise InputError(
            f"{quote(written)} is not a launcher.", remedy="Write size x count, as in SML-2x4."
        )
    size, count = (found[1] or found[3]).upper(), int(found[2] or found[4])
    if _steps(size) > LARGEST_SIZE or not 1 <= count <= MOST_MISSILES:
        raise InputError(
            f"{quote(written)} is out of bounds.",
            remedy=f"Use sizes up to {LARGEST_SIZE}, and 1 to {MOST_MISSILES} missiles.",
        )
    return size, count


def listed_mass(size: str, count: int) -> int | None:
    """The mass that the post gives a pattern, if it lists it."""
    for mass, patterns in _PATTERNS_BY_MASS.items():
        if f"{size}x{count}" in patterns.split():
            return mass
    return None


def listed_patterns() -> dict[str, list[str]]:
    """Each pattern that the post lists, with the missiles that fit it, the standard one first."""
    return {pattern: _missiles_of(read_pattern(pattern)[0]) for pattern in PATTERNS}


def _missiles_of(size: str) -> list[str]:
    standard = standard_missile(size)
    longer = [f"{prefix}-{standard}" for prefix in ("ER", "LR", "ELR")[: _steps(size) - _MINI]]
    return [standard, *longer, *(standard + "+" * larger for larger in _RANGE_DIVISORS)]


def launcher(written: str, mass_given: int) -> Launcher:
    size, count = read_pattern(written)
    title = f"SML-{size}x{count}"
    listed = listed_mass(size, count)
    if listed is None and not mass_given:
        raise InputError(
            f"{title} has no listed mass (RS-10).", remedy="Give it one, such as mass = 3."
        )
    if listed and mass_given and listed != mass_given:
        raise InputError(
            f"{title} has mass {listed} (RS-10), not {mass_given}.", remedy="Leave mass out."
        )
    return Launcher(title=title, size=size, missiles=count, mass=listed or mass_given)


def least_mass(size: str, count: int, plain: Launcher) -> int:
    """What a pattern weighs at the best rate of any known launcher whose missiles are as big.

    The rate is mass per missile. Beyond the biggest missile, it rises with the size.

    >>> plain = Launcher(title="salvo", size="1", missiles=6, mass=3)
    >>> [least_mass(*read_pattern(each), plain) for each in ("4x3", "1x12", "24x1")]
    [3, 6, 6]
    """
    known = [(_steps(plain.size), Fraction(plain.mass, plain.missiles))]
    for mass, patterns in _PATTERNS_BY_MASS.items():
        known += [(_steps(s), Fraction(mass, n)) for s, n in map(read_pattern, patterns.split())]
    biggest, its_rate = max(known)
    rates = [rate for steps, rate in known if steps >= _steps(size)]
    return math.ceil(count * min(rates, default=its_rate * _steps(size) / biggest))


def vetted(launcher: Launcher, plain: Launcher) -> Launcher:
    """With a problem, if it is lighter than the known launchers support."""
    least = least_mass(launcher.size, launcher.missiles, plain)
    if launcher.mass >= least:
        return launcher
    problem = (
        f"an {launcher.title} weighs at least {least} beside the rule's own launchers, "
        f"not {launcher.mass}, unless the option any_mass is on (RS-10)."
    )
    return replace(launcher, problems=(problem,))


def standard_missile(size: str) -> str:
    return f"SM{size}" if size.isdigit() else f"SM-{size}"


def split_name(written: str, kinds: Sequence[str]) -> tuple[str, str | None, int | None]:
    """Take any kind of warhead and guidance level off a load's name.

    >>> split_name("ER-SM1/Nova/G4", ["nova"]), split_name("SM2", ["nova"])
    (('ersm1', 'nova', 4), ('sm2', None, None))
    """
    any_kind = "|".join(kinds)
    found = re.fullmatch(
        rf"(.*?)(?:/?({any_kind}))?(?:/?g([0-9]{{1,9}}))?(?:/?({any_kind}))?",
        fold(written),
        re.DOTALL,
    )
    assert found is not None
    if found[2] and found[4]:
        raise InputError(f"{quote(written)} names two warheads.", remedy="Keep one.")
    if found[3] and int(found[3]) > 5:
        raise InputError(f"{quote(written)} has too high a guidance level.", remedy="Use G0 to G5.")
    missile, slash, rest = found[1].partition("/")
    if slash and _MISSILE.fullmatch(missile):
        raise InputError(f"unknown warhead {quote(rest)}.", remedy=suggest(rest, kinds))
    return found[1], found[2] or found[4], int(found[3]) if found[3] else None


def warhead_size(warhead: Warhead) -> str:
    small = {_SMALL_WARHEADS[_MINI]: "M", _SMALL_WARHEADS[_LIGHT]: "L"}
    return small.get(warhead.die, str(warhead.dice))


def load(written: str, fleet_book: Sequence[Load]) -> Load | None:
    """The load that a name spells, or None if it is no missile's name."""
    for known in fleet_book:
        if find(written, [known.name]):
            return known
    found = _MISSILE.fullmatch(fold(written))
    if found is None:
        return None
    prefix, size, larger = (found[1] or "").upper(), found[2].upper(), len(found[3])
    smaller = 1 if prefix == "ER" else len(prefix)
    steps = _steps(size) - smaller + larger
    if steps < _MINI or larger > max(_RANGE_DIVISORS) or (smaller and larger):
        raise InputError(
            f"there is no {quote(written)} (RS-9). A warhead can be smaller than its missile down "
            "to Mini (ER-, LR-, ELR-), or one or two sizes larger (+, ++)."
        )
    if _steps(size) > LARGEST_SIZE:
        raise InputError(f"{quote(written)} is too big.", remedy=f"Use sizes up to {LARGEST_SIZE}.")
    standard = fleet_book[0]
    die = _SMALL_WARHEADS.get(steps, standard.warhead.die)
    return replace(
        standard,
        name=f"{prefix}{'-' if prefix else ''}{standard_missile(size)}{found[3]}",
        size=size,
        range_mu=standard.range_mu / _RANGE_DIVISORS.get(larger, 1)
        + smaller * _MU_PER_SIZE_SMALLER,
        warhead=replace(standard.warhead, dice=max(1, steps), die=die),
    )


def _steps(size: str) -> int:
    return int(size) if size.isdigit() else {"M": _MINI, "L": _LIGHT}[size]
