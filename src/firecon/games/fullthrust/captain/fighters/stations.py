"""Just where a group flies to, once it has chosen a ship."""

from typing import Final

from firecon.core.decisions import Placement
from firecon.core.geometry import course_x, course_y, length
from firecon.games.fullthrust.attack import FULL_BANDS
from firecon.games.fullthrust.battle.fighters.group import FighterGroup, groups_among
from firecon.games.fullthrust.battle.fighters.sorties import FLY, MoveGroup
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.spots import Spot

_APART: Final = 2.2  # times the distance of contact, so that no foe can touch two groups
_RINGS: Final = 2
_PER_MU: Final = 0.005  # settles a choice between places that cover a ship as well
_CROWDED: Final = 0.5
_NOT_WORTH_MOVING: Final = 0.02


def towards(decision: MoveGroup, x: float, y: float) -> tuple[float, float]:
    """As near to a point as the group can get."""
    group = decision.group
    x, y = decision.terms.nearest_on_table(x, y)
    distance = length(x - group.x, y - group.y)
    share = min(decision.reach_mu, distance) / max(distance, 1e-6)
    return group.x + share * (x - group.x), group.y + share * (y - group.y)


def station(plot: Plot, decision: MoveGroup, spots: list[Spot]) -> Placement | None:
    """The place that covers most of a ship's likely `spots`, and is clear of other groups."""
    group = decision.group
    aim_x = aim_y = 0.0
    for spot in spots:
        aim_x += spot.chance * spot.x
        aim_y += spot.chance * spot.y
    groups = groups_among(plot.view.incoming())
    contested = any(other.ship.side != plot.view.side for other in groups)
    others = [g for g in groups if contested and g is not group and g not in decision.yet_to_move]

    choice: Placement | None = None
    most = -1e9
    if not decision.launching and group.escorting < 0:
        most = _merit(group, group.x, group.y, spots, others) + _NOT_WORTH_MOVING
    centre_x, centre_y = towards(decision, aim_x, aim_y)
    for place in range(1 + 6 * (_RINGS if contested else 1)):
        ring = (place + 5) // 6
        course, out = 2 * place + ring, _APART * group.contact_mu * float(ring)
        x, y = centre_x + out * course_x(course), centre_y + out * course_y(course)
        if decision.reaches(x, y) and decision.terms.on_table(x, y):
            merit = _merit(group, x, y, spots, others)
            if merit > most:
                choice, most = Placement(FLY, x, y), merit
    return choice


def _merit(
    group: FighterGroup, x: float, y: float, spots: list[Spot], others: list[FighterGroup]
) -> float:
    merit, reach_mu = 0.0, group.guns.reach_mu(FULL_BANDS)
    for spot in spots:
        distance = length(spot.x - x, spot.y - y)
        merit += spot.chance * ((1.0 if distance <= reach_mu else 0.0) - _PER_MU * distance)
    for other in others:
        if other.ship.side != group.ship.side:
            merit -= 1.0 if other.touches(x, y) else 0.0
        elif other.distance_to(x, y) <= 2.0 * group.contact_mu:
            merit -= _CROWDED
    return merit
