"""Solving a small game in which one player's gain is the other's loss."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple


class Solution(NamedTuple):
    """How often each player should take each choice, and what the row player then scores."""

    rows: list[Fraction]
    columns: list[Fraction]
    value: Fraction


def solve(scores: Sequence[Sequence[Fraction]]) -> Solution:
    """By the simplex method, in exact arithmetic. `scores` are the row player's.

    >>> found = solve([[Fraction(3), Fraction(0)], [Fraction(1), Fraction(2)]])
    >>> [str(share) for share in (*found.rows, *found.columns, found.value)]
    ['1/4', '3/4', '1/2', '1/2', '3/2']
    """
    rows, columns = len(scores), len(scores[0])
    lift = 1 - min(map(min, scores))  # the method needs every score to be above 0
    # Make the sum of the columns' weights greatest, while no row scores over 1 against them.
    table = [
        [*(score + lift for score in row), *(Fraction(n == r) for n in range(rows)), Fraction(1)]
        for r, row in enumerate(scores)
    ]
    table.append([Fraction(-(n < columns)) for n in range(columns + rows + 1)])
    basis = list(range(columns, columns + rows))
    # Always taking the first (Bland's rule) means that ties cannot send it round in a circle.
    while (entering := next((n for n, cost in enumerate(table[-1]) if cost < 0), None)) is not None:
        *_, leaving = min(
            (table[r][-1] / table[r][entering], basis[r], r)
            for r in range(rows)
            if table[r][entering] > 0
        )
        pivot = [entry / table[leaving][entering] for entry in table[leaving]]
        table = [[a - row[entering] * b for a, b in zip(row, pivot, strict=True)] for row in table]
        table[leaving], basis[leaving] = pivot, entering
    total = table[-1][-1]
    weights = {variable: table[r][-1] for r, variable in enumerate(basis)}
    return Solution(
        [price / total for price in table[-1][columns:-1]],
        [weights.get(column, Fraction(0)) / total for column in range(columns)],
        1 / total - lift,
    )
