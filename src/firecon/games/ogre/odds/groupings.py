"""The ways of dividing some weapons among attacks."""

from collections.abc import Callable, Sequence

Group = tuple[str, ...]
Split = tuple[Group, ...]

_MOST_SPLITS = 1000


def splits(weapons: Sequence[str], allowed: Callable[[Group], bool]) -> list[Split]:
    """Every way, with like weapons not told apart. It is empty if there are too many to compare.

    >>> [[len(group) for group in way] for way in splits("aaaa", lambda group: len(group) < 4)]
    [[1, 1, 1, 1], [2, 1, 1], [2, 2], [3, 1]]
    """
    ways: set[Split] = {()}
    for weapon in weapons:
        ways = {
            in_order([*way[:place], (*group, weapon), *way[place + 1 :]])
            for way in ways
            for place, group in enumerate((*way, ()))
            if allowed((*group, weapon))
        }
        if len(ways) > _MOST_SPLITS:
            return []
    return sorted(ways)


def fewest_attacks(weapons: Sequence[str], allowed: Callable[[Group], bool]) -> Split:
    """Each weapon joins the first attack that it may."""
    groups: list[Group] = []
    for weapon in weapons:
        place = next((n for n, group in enumerate(groups) if allowed((*group, weapon))), None)
        if place is None:
            groups.append((weapon,))
        else:
            groups[place] += (weapon,)
    return in_order(groups)


def in_order(groups: Sequence[Group]) -> Split:
    """One spelling for each way, with its biggest attack first."""
    return tuple(sorted((tuple(sorted(group)) for group in groups), key=lambda g: (-len(g), g)))
