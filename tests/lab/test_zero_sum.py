import random
from fractions import Fraction

import pytest

from firecon.lab.mixes import drawn
from firecon.lab.zero_sum import solve


def table(rows):
    return [[Fraction(score) for score in row] for row in rows]


def test_rock_paper_scissors_with_a_double_stake_on_rock_against_scissors():
    found = solve(table([[0, -1, 2], [1, 0, -1], [-2, 1, 0]]))

    assert found.rows == found.columns == [Fraction(1, 4), Fraction(1, 2), Fraction(1, 4)]
    assert found.value == 0


@pytest.mark.parametrize("most", [1, 2, 100])  # few different scores make many ties
def test_neither_player_can_do_better_than_the_value_against_the_others_mix(most):
    """By the minimax theorem, that proves the solution whatever found it."""
    draw = random.Random(most).randint
    for _ in range(60):
        width = draw(1, 5)
        scores = table([[draw(-most, most) for _ in range(width)] for _ in range(draw(1, 5))])
        rows, columns, value = solve(scores)

        def against(mix, line):
            return sum(share * score for share, score in zip(mix, line, strict=True))

        assert (sum(rows), sum(columns), min(rows + columns) >= 0) == (1, 1, True)
        assert max(against(columns, row) for row in scores) == value
        assert min(against(rows, column) for column in zip(*scores, strict=True)) == value


def test_the_sides_draw_their_doctrines_independently_and_by_their_shares():
    mixes = ((("a", 70), ("b", 30)), (("a", 50), ("b", 30), ("c", 20)))
    lots = [drawn(mixes, 1, number) for number in range(4000)]

    for first, share in mixes[0]:
        for second, other in mixes[1]:
            assert lots.count((first, second)) / 4000 == pytest.approx(
                share * other / 1e4, abs=0.02
            )
