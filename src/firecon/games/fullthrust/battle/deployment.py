"""Putting the fleets on the table."""

from typing import Final

from firecon.core.dice import Purpose, Randomness, SeededDice
from firecon.core.engine.referee import Referee
from firecon.core.geometry import course_x, course_y, turned
from firecon.games.fullthrust.battle import events
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.terms import Terms
from firecon.games.fullthrust.design.hull import row_lengths

STARTING_VELOCITY: Final = 6

_DEPLOYMENT: Final = Purpose("deployment")
_SEATS: Final = Purpose("seats")
_SPACING_MU: Final = 3.0
_ARRIVAL_SPACING_MU: Final = 18.5  # so that no scatter causes a mishap
_JITTER_MU: Final = 1.0
_MARGIN_MU: Final = 5.0
_WIDEST_RANK: Final = 10


class Station:
    """Where a ship or a formation starts."""

    def __init__(self, x: float, y: float, course: int, velocity: int) -> None:
        self.x = x
        self.y = y
        self.course = course
        self.velocity = velocity


def deploy(
    fleets: list[list[Ship]], given: list[list[Station]], terms: Terms, dice: SeededDice
) -> None:
    """A side is given a station for each real ship, one for its formation, or none."""
    seats = dice.randomness(0, _SEATS, 0).shuffled(len(fleets)) if len(fleets) > 2 else [0, 1]
    for side, fleet in enumerate(fleets):
        stations = given[side]
        if len(stations) == len([ship for ship in fleet if not ship.decoy]):
            for place, ship in enumerate(fleet):
                # Drones come last, and line up to starboard of the last ship.
                beyond = max(0, place + 1 - len(stations))
                _put(ship, stations[place - beyond], 0.0, float(beyond) * _SPACING_MU, terms)
        elif stations:
            _form_up(fleet, stations[0], terms, None)
        else:
            randomness = dice.randomness(0, _DEPLOYMENT, side)
            _form_up(fleet, _seat(seats[side], len(fleets), terms, randomness), terms, randomness)
            for ship in fleet:
                ship.velocity = ship.velocity if ship.thrust > 0 else 0  # or it would drift off


def announce(referee: Referee[Battle], ship: Ship) -> None:
    if referee.listening:
        battle = referee.state
        referee.tell(
            events.Deployed(
                ship=ship.name,
                side=battle.terms.side_names[ship.side],
                x=ship.x,
                y=ship.y,
                course=ship.course,
                velocity=ship.velocity,
                thrust=ship.thrust,
                screen=ship.screen,
                armour=ship.armour,
                hull_rows=() if ship.decoy else tuple(row_lengths(ship.design.row_ends)),
                seen_by=battle.privy_to(ship),
            )
        )


def _seat(seat: int, seats: int, terms: Terms, randomness: Randomness) -> Station:
    """Two sides take the left and right edges. More sit round a circle, in seats drawn by lot."""
    course = turned(3, seat * 12 // seats)
    across = terms.width if seats == 2 else min(terms.width, terms.height)
    back = across / 2 - _MARGIN_MU + randomness.between(-2.0, 2.0)
    aside = randomness.between(-1.0, 1.0) * terms.height / (3 * seats)
    return Station(
        terms.width / 2 - back * course_x(course) + aside * course_x(course + 3),
        terms.height / 2 - back * course_y(course) + aside * course_y(course + 3),
        course,
        STARTING_VELOCITY,
    )


def _form_up(
    fleet: list[Ship], centre: Station, terms: Terms, randomness: Randomness | None
) -> None:
    """Line abreast, with more ranks ahead for a big fleet. Dice shuffle and loosen the line."""
    places = list(range(len(fleet))) if randomness is None else randomness.shuffled(len(fleet))
    arriving = terms.arrivals[fleet[0].index] > 0
    spacing = _ARRIVAL_SPACING_MU if arriving else _SPACING_MU
    most_abreast = 1 + int(min(terms.width, terms.height) / spacing) if arriving else _WIDEST_RANK
    width = min(len(fleet), most_abreast)
    for number, ship in enumerate(fleet):
        ahead = float(places[number] // width) * (spacing if arriving else 1.0)
        abeam = (places[number] % width - (width - 1) / 2) * spacing
        if randomness is not None:
            ahead += randomness.between(-_JITTER_MU, _JITTER_MU)
            abeam += randomness.between(-_JITTER_MU, _JITTER_MU)
        _put(ship, centre, ahead, abeam, terms)


def _put(ship: Ship, station: Station, ahead: float, abeam: float, terms: Terms) -> None:
    course = station.course
    x = station.x + ahead * course_x(course) + abeam * course_x(course + 3)
    y = station.y + ahead * course_y(course) + abeam * course_y(course + 3)
    ship.x, ship.y = terms.nearest_on_table(x, y)
    ship.course, ship.velocity = course, station.velocity
