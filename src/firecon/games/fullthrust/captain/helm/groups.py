"""Which ships are together."""

from typing import Final

from firecon.games.fullthrust.battle.ship import Ship

TOGETHER_MU: Final = 14.0  # ships this near a leader count as being with it

_MOST_APART: Final = 3  # groups; any more ships join the nearest


def gathered(ships: list[Ship]) -> list[list[int]]:
    """Each group's places in the list, its biggest ship first."""
    by_mass: list[int] = []
    for place, ship in enumerate(ships):
        rank = len(by_mass)
        while rank > 0 and ships[by_mass[rank - 1]].design.mass < ship.design.mass:
            rank -= 1
        by_mass.insert(rank, place)
    groups: list[list[int]] = []
    for place in by_mass:
        nearest, least = 0, 1e9
        for number, group in enumerate(groups):
            apart = ships[place].range_to(ships[group[0]])
            if apart < least:
                nearest, least = number, apart
        if least > TOGETHER_MU and len(groups) < _MOST_APART:
            groups.append([place])
        else:
            groups[nearest].append(place)
    return groups
