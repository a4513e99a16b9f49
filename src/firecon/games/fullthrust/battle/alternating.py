"""Sides taking turns, a piece at a time."""

from typing import TypeVar

T = TypeVar("T")


def alternately(queues: list[list[T]]) -> list[T]:
    """One from each side's queue in turn.

    >>> alternately([["a", "b", "c"], ["x"]])
    ['a', 'x', 'b', 'c']
    """
    longest = 0
    for queue in queues:
        longest = max(longest, len(queue))
    return [queue[place] for place in range(longest) for queue in queues if place < len(queue)]
