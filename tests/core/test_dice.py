from collections import Counter
from itertools import product

import pytest

from firecon.core.dice import DieWanted, Purpose, SeededDice, TypedDice

BEAMS = Purpose("beams")
KEY = {"seed": 1, "battle": 0, "turn": 1, "purpose": 0, "unit": 0, "part": 0}

# The 99.9th percentiles of chi-squared, by degrees of freedom.
CRITICAL = {5: 20.52, 35: 66.62}


def faces(count, *, seed, battle, turn, purpose, unit, part):
    hand = SeededDice(seed, battle).hand(turn, Purpose(str(purpose)), unit, part)
    return [hand.roll() for _ in range(count)]


def chi_squared(results, cells):
    counts = Counter(results)
    expected = len(results) / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_a_hands_faces_are_even_and_independent():
    rolled = faces(36_000, **KEY)
    pairs = list(zip(rolled[::2], rolled[1::2], strict=True))

    assert chi_squared(rolled, range(1, 7)) < CRITICAL[5]
    assert chi_squared(pairs, list(product(range(1, 7), repeat=2))) < CRITICAL[35]


@pytest.mark.parametrize("varied", KEY)
def test_neighbouring_keys_roll_independently(varied):
    first = [faces(1, **KEY | {varied: value})[0] for value in range(7200)]
    pairs = list(zip(first[::2], first[1::2], strict=True))

    assert chi_squared(pairs, list(product(range(1, 7), repeat=2))) < CRITICAL[35]


def test_other_rolls_do_not_disturb_a_hand():
    quiet, busy = SeededDice(5, 2), SeededDice(5, 2)
    for unit in range(50):
        busy.hand(3, Purpose("stealth"), unit, 0).roll()
    hands = [dice.hand(3, BEAMS, 7, 1) for dice in (quiet, busy)]

    assert [hands[0].roll() for _ in range(20)] == [hands[1].roll() for _ in range(20)]


def test_captains_have_their_own_stream():
    hands = [SeededDice(1, 0, stream).hand(1, BEAMS, 0, 0) for stream in ("dice", "captains")]

    assert [hands[0].roll() for _ in range(20)] != [hands[1].roll() for _ in range(20)]


def test_typed_dice_run_out_by_naming_the_roll():
    hand = TypedDice([4, 2]).hand(1, BEAMS, 0, 0)

    assert [hand.roll(), hand.roll()] == [4, 2]
    with pytest.raises(DieWanted, match="beams"):
        hand.roll()


def test_every_shuffle_is_as_likely_as_another():
    dice = SeededDice(1, 0)
    orders = [tuple(dice.randomness(0, BEAMS, unit).shuffled(3)) for unit in range(6000)]
    cells = [cell for cell in product(range(3), repeat=3) if len(set(cell)) == 3]

    assert chi_squared(orders, cells) < CRITICAL[5]
