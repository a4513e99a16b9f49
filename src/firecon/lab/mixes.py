"""Who commands a side: one captain, or one drawn by lot before each battle."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import accumulate

from firecon.core.dice import Purpose, SeededDice

Mix = tuple[tuple[str, int], ...]  # captains, each with its percentage of the battles
Mixes = tuple[Mix, ...]  # one for each side

_STEP = 5  # percent; no search knows a share more finely
_LOT = Purpose("a doctrine")


def unmixed(captains: Iterable[str]) -> Mixes:
    return tuple(((captain, 100),) for captain in captains)


def rounded(shares: Mapping[str, Fraction]) -> Mix:
    """The commonest first. What rounding down leaves over goes to those that it cost most.

    >>> rounded({"a": Fraction(1, 100), "b": Fraction(33, 100), "c": Fraction(66, 100)})
    (('c', 65), ('b', 35))
    """
    steps = dict.fromkeys(shares, 0)
    for _ in range(100 // _STEP):
        steps[max(shares, key=lambda name: 100 * shares[name] - _STEP * steps[name])] += 1
    order = sorted(steps, key=lambda name: -steps[name])
    return tuple((name, _STEP * steps[name]) for name in order if steps[name])


def drawn(mixes: Mixes, seed: int, number: int) -> tuple[str, ...]:
    """Each side has a lot of its own, which is the same in every arm."""
    dice, captains = SeededDice(seed, number, "doctrines"), []
    for side, mix in enumerate(mixes):
        lot = dice.randomness(0, _LOT, side).between(0.0, 100.0)
        passed = sum(total <= lot for total in accumulate(share for _, share in mix[:-1]))
        captains.append(mix[passed][0])
    return tuple(captains)


def mix_in_words(shares: Mapping[str, float]) -> str:
    """
    >>> mix_in_words({"close": 1}), mix_in_words({"close": 0.6, "stand-off": 0.4})
    ('close', 'close 60% / stand-off 40%')
    """
    if len(shares) == 1:
        return next(iter(shares))
    return " / ".join(f"{name} {share:.0%}" for name, share in shares.items())


def shares_of(mix: Mix) -> dict[str, float]:
    return {name: percent / 100 for name, percent in mix}
