"""Victory, by losses or by an objective."""

from typing import Final

from firecon.core.victory import SHARE, Verdict, by_points, by_share
from firecon.games.ogre.battle.terms import NavalTerms, Objective
from firecon.games.ogre.battle.unit import DELIVERED, DESTROYED, Unit

UNHARMED: Final = "unharmed"
DAMAGED: Final = "damaged"
CRIPPLED: Final = "crippled"
FATES: Final = (UNHARMED, DAMAGED, CRIPPLED, DESTROYED, DELIVERED)


def loss_of(unit: Unit) -> int:
    """In hundredths of a point. OG-VIC-1: missiles count though fired, up to the whole unit."""
    return min(100 * unit.design.points, _harm_to(unit) + unit.missiles_spent)


def _harm_to(unit: Unit) -> int:
    """A unit that survives loses the price of each part that it lost."""
    design = unit.design
    whole = 100 * design.points
    if not unit.in_play and unit.fate == DESTROYED:
        return whole
    squads = whole * (design.squads - unit.squads) // design.squads
    return squads + unit.mounts_lost + unit.damage * design.box_hundredths


def condition(unit: Unit) -> str:
    if not unit.in_play:
        return unit.fate
    stopped = unit.stuck or (unit.design.move > 0 and unit.speed() == 0)
    if stopped or 2 * _harm_to(unit) >= max(1, 100 * unit.design.points):
        return CRIPPLED
    return DAMAGED if _harm_to(unit) > 0 else UNHARMED


def hundredths_lost(units: list[Unit]) -> list[int]:
    lost = [0, 0]
    for unit in units:
        lost[unit.side] += loss_of(unit)
    return lost


def has_force(units: list[Unit], side: int) -> bool:
    for unit in units:  # noqa: SIM110 - a plain loop compiles to faster code
        if unit.in_play and unit.side == side and not unit.gait.bridge:
            return True
    return False


def achieved(units: list[Unit], objective: Objective) -> int:
    wanted = DELIVERED if objective.deliver else DESTROYED
    return len([number for number in objective.units if units[number].fate == wanted])


def decided(units: list[Unit], terms: NavalTerms) -> bool:
    """Whether playing on could not change the winner."""
    objective = terms.objective
    if objective is None:
        return not (has_force(units, 0) and has_force(units, 1))
    done = achieved(units, objective)
    possible = done + len([number for number in objective.units if units[number].in_play])
    return not (done < objective.count <= possible and has_force(units, objective.side))


def verdict(units: list[Unit], terms: NavalTerms) -> Verdict:
    objective = terms.objective
    if objective is not None:
        won = achieved(units, objective) >= objective.count
        return Verdict(objective.side if won else 1 - objective.side)
    lost, left = hundredths_lost(units), [has_force(units, 0), has_force(units, 1)]
    if terms.victory_by == SHARE:
        return by_share(terms.side_points, lost, left, [[0, 0], [0, 0]])
    return by_points(lost) if left[0] == left[1] else Verdict(left.index(True))
