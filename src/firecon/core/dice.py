"""Where dice come from: a seed, or a list of faces rolled on a real table."""

import hashlib
import zlib
from typing import Final

from mypy_extensions import i64, mypyc_attr

_MASK: Final = 0xFFFFFFFF
_GOLDEN: Final = 0x9E3779B9

# Whose number a hand's `unit` is.
BY_UNIT: Final = "unit"
BY_SIDE: Final = "side"
BY_NOBODY: Final = "nobody"


class Purpose:
    """What a roll is for. Rolls with different purposes never disturb each other."""

    def __init__(self, name: str, rolled_by: str = BY_UNIT) -> None:
        self.name = name
        self.rolled_by = rolled_by
        self.code = stable_code(name)


def stable_code(name: str) -> int:
    """A number for a name that is the same in every process and release."""
    return zlib.crc32(name.encode())


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice:
    """A source of six-sided dice."""

    def hand(self, turn: int, purpose: Purpose, unit: int, part: int) -> "Hand":
        return Hand(self, purpose, 0)

    def face(self, hand: "Hand") -> int:
        raise NotImplementedError

    def reroll(self, hand: "Hand") -> int:
        """The face of a die that a 6 has earned."""
        return self.face(hand)


class Hand:
    """The dice that one system of one unit rolls for one purpose in one turn."""

    def __init__(self, dice: Dice, purpose: Purpose, key: i64) -> None:
        self._dice = dice
        self.purpose = purpose
        self.key = key
        self.faces: list[int] = []

    def roll(self) -> int:
        face = self._dice.face(self)
        self.faces.append(face)
        return face

    def reroll(self) -> int:
        face = self._dice.reroll(self)
        self.faces.append(face)
        return face


@mypyc_attr(allow_interpreted_subclasses=True)
class SeededDice(Dice):
    """Each die is a function of the seed, the battle's number and what the die is for.

    So switching a rule on leaves every other roll as it was, and replaying a step cannot re-roll.

    >>> dice, beams = SeededDice(1, 0), Purpose("beams")
    >>> dice.hand(3, beams, 7, 0).roll() == dice.hand(3, beams, 7, 0).roll()
    True
    """

    def __init__(self, seed: int, battle: int, stream: str = "dice") -> None:
        digest = hashlib.blake2s(f"{stream} {seed} {battle}".encode(), digest_size=8).digest()
        self._first: i64 = int.from_bytes(digest[:4], "little")
        self._second: i64 = int.from_bytes(digest[4:], "little")

    def hand(self, turn: int, purpose: Purpose, unit: int, part: int) -> Hand:
        return Hand(self, purpose, self._key(turn, purpose.code, unit, part))

    def face(self, hand: Hand) -> int:
        return 1 + (_draw(hand.key, len(hand.faces)) * 6 >> 32)

    def randomness(self, turn: int, purpose: Purpose, unit: int) -> "Randomness":
        return Randomness(self._key(turn, purpose.code, unit, 0))

    def _key(self, turn: i64, purpose: i64, unit: i64, part: i64) -> i64:
        key = _mix(self._first ^ purpose)
        key = _mix((key ^ self._second) + turn)
        key = _mix(key + unit)
        return _mix(key ^ part)


class Randomness:
    """Seeded chance that is no part of the rules: deployment, and a captain's random choices."""

    def __init__(self, key: i64) -> None:
        self._key = key
        self._drawn: i64 = 0

    def between(self, low: float, high: float) -> float:
        self._drawn += 1
        return low + (high - low) * (float(_draw(self._key, self._drawn)) / 4294967296.0)

    def below(self, count: int) -> int:
        return int(self.between(0.0, float(count)))

    def shuffled(self, count: int) -> list[int]:
        """The numbers below `count`, in any order."""
        order = list(range(count))
        for last in range(count - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


class DieWanted(Exception):  # noqa: N818 - a pause, not an error
    """The battle needs a die that has not been typed in yet."""

    def __init__(self, purpose: str, unit: int = 0, part: int = 0) -> None:
        super().__init__(f"Roll a die for {purpose}.")
        self.purpose = purpose
        self.unit = unit
        self.part = part


class Throw:
    """One die that a step asks for, and whose it is."""

    def __init__(self, hand: Hand, unit: int, part: int) -> None:
        self.hand = hand
        self.unit = unit
        self.part = part
        self.earlier = len(hand.faces)  # dice that its hand has rolled before it
        self.is_reroll = False
        self.explodes = False  # a 6 on it earned a reroll


class TypedDice(Dice):
    """Faces typed in or recorded, handed out in order."""

    def __init__(self, faces: list[int]) -> None:
        self._faces = faces
        self.used = 0
        self.owners: list[tuple[int, int]] = []  # each hand's unit and part, by its key
        self.spent_on: list[tuple[str, int, int]] = []  # each face's purpose, unit and part

    def hand(self, turn: int, purpose: Purpose, unit: int, part: int) -> Hand:
        self.owners.append((unit, part))
        return Hand(self, purpose, len(self.owners) - 1)

    def face(self, hand: Hand) -> int:
        unit, part = self.owners[hand.key]
        if self.run_out():
            raise DieWanted(hand.purpose.name, unit, part)
        self.spent_on.append((hand.purpose.name, unit, part))
        self.used += 1
        return self._faces[self.used - 1]

    def run_out(self) -> bool:
        return self.used == len(self._faces)


class ProbingDice(TypedDice):
    """Typed faces and then dummies, to find out which dice are wanted together.

    Those are for one purpose, and from hands that were taken up before the first was thrown.
    """

    def __init__(self, faces: list[int], dummies: list[int], most: int) -> None:
        super().__init__(faces)
        self.throws: list[Throw] = []
        self._dummies = dummies
        self._most = most
        self._hands = 0

    def face(self, hand: Hand) -> int:
        if not (self.run_out() and self._joins(hand)):
            return super().face(hand)
        if not self.throws:
            self._hands = len(self.owners)
        unit, part = self.owners[hand.key]
        self.throws.append(Throw(hand, unit, part))
        return self._dummies[(len(self.throws) - 1) % len(self._dummies)]

    def reroll(self, hand: Hand) -> int:
        if self.throws:
            self.throws[-1].explodes = True
            return 1
        face = self.face(hand)
        if self.throws:
            self.throws[0].is_reroll = True
        return face

    def _joins(self, hand: Hand) -> bool:
        if not self.throws:
            return True
        alike = hand.purpose is self.throws[0].hand.purpose
        return alike and int(hand.key) < self._hands and len(self.throws) < self._most


def _draw(key: i64, counter: i64) -> i64:
    return _mix(_mix(key + counter * _GOLDEN) ^ key)


def _mix(value: i64) -> i64:
    """Scramble 32 bits. Both multipliers are under 2**31, so no product overflows an i64."""
    value &= _MASK
    value = ((value ^ (value >> 16)) * 0x21F0AAAD) & _MASK
    value = ((value ^ (value >> 15)) * 0x735A2D97) & _MASK
    return value ^ (value >> 15)
