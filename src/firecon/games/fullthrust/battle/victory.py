"""What each side has lost (FT-VIC-2), and who has won."""

from typing import Final

from firecon.core.victory import POINTS, Verdict, by_points, by_share
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.ship import DESTROYED, JUMPED, WAITING, WITHDRAWN, Ship
from firecon.games.fullthrust.battle.terms import Terms
from firecon.games.fullthrust.design.fitting import BAY, FIRE_CONTROL, Fitting
from firecon.games.fullthrust.tables import CRIPPLING_ROWS

UNHARMED: Final = "unharmed"
DAMAGED: Final = "damaged"
CRIPPLED: Final = "crippled"
FATES: Final = (UNHARMED, DAMAGED, CRIPPLED, DESTROYED, WITHDRAWN, JUMPED)


def condition(ship: Ship) -> str:
    return _harm(ship) if ship.in_play or ship.fate == WAITING else ship.fate


def percent_lost(ship: Ship, terms: Terms) -> int:
    if ship.is_lost():
        return terms.lost_percent
    harm = _harm(ship)
    percent = terms.crippled_percent if harm == CRIPPLED else terms.damaged_percent
    percent = 0 if harm == UNHARMED else percent
    return max(percent, terms.jumped_percent) if ship.fate == JUMPED else percent


def fighters_lost(ship: Ship, markers: list[Incoming]) -> int:
    """Those aboard a ship that is lost are lost with it."""
    lost = 0
    for bay in ship.systems:
        if len(bay.stock) > 0 and bay.fitting.role == BAY:
            aboard = 0 if ship.is_lost() else bay.stock[0]
            flying = sum([marker.left() for marker in markers if marker.source is bay])
            lost += bay.fitting.stock[0] - aboard - flying
    return lost


def fighters_jumped(ship: Ship) -> int:
    return sum([sum(bay.stock) for bay in ship.bays]) if ship.fate == JUMPED else 0


def fighter_hundredths(fighters: int, percent: int, terms: Terms) -> int:
    return fighters * terms.group_points * percent // terms.rulebook.full_group


def hundredths_lost(ships: list[Ship], markers: list[Incoming], terms: Terms) -> list[int]:
    """What each side has lost, in hundredths of a point."""
    lost = [0] * len(terms.side_names)
    for ship in ships:
        lost[ship.side] += ship.points * percent_lost(ship, terms)
        fighters = fighters_lost(ship, markers)
        lost[ship.side] += fighter_hundredths(fighters, terms.lost_percent, terms)
        lost[ship.side] += fighter_hundredths(fighters_jumped(ship), terms.jumped_percent, terms)
    return lost


def points_fielded(ships: list[Ship], terms: Terms) -> list[int]:
    """What each side brought, with its fighters."""
    hundredths = [0] * len(terms.side_names)
    for ship in ships:
        fighters = fighter_hundredths(ship.design.fighters, 100, terms)
        hundredths[ship.side] += 100 * ship.points + fighters
    return [each // 100 for each in hundredths]


def verdict(ships: list[Ship], lost: list[int], hits: list[list[int]], terms: Terms) -> Verdict:
    if terms.victory_by == POINTS:
        return by_points(lost)
    anything_left = [False] * len(lost)
    for ship in ships:
        escaped = ship.fate == JUMPED and terms.jumped_percent < terms.lost_percent
        if ship.in_play or ship.fate == WAITING or escaped:
            anything_left[ship.side] = True
    return by_share(points_fielded(ships, terms), lost, anything_left, hits)


def _harm(ship: Ship) -> str:
    if _crippled(ship):
        return CRIPPLED
    return DAMAGED if ship.damage > 0 else UNHARMED


def _crippled(ship: Ship) -> bool:
    """A ship is not crippled by lacking what it was built without."""
    if ship.rows_lost() >= CRIPPLING_ROWS or (ship.thrust == 0 and ship.design.thrust > 0):
        return True
    built = ship.design.fittings
    if not ship.fire_controls and any(fitting.role == FIRE_CONTROL for fitting in built):
        return True
    armed = any(_reusable(system.fitting) and system.works() for system in ship.systems)
    return not armed and any(_reusable(fitting) for fitting in built)


def _reusable(fitting: Fitting) -> bool:
    attack = fitting.attack
    weapon = fitting.launcher is not None or (attack is not None and attack.needs_fire_control)
    return (weapon and not fitting.one_shot) or (fitting.role == BAY and len(fitting.stock) > 0)
