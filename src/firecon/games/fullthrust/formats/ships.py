"""Reading a ship that must be for Full Thrust."""

from firecon.formats.fleets import read_design
from firecon.formats.lookup import Reference
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.plan import GAME
from firecon.games.registry import GAMES


def read_ship(reference: Reference) -> Blueprint:
    (ship,) = read_design(reference, GAMES[GAME]).ships
    assert isinstance(ship, Blueprint)
    return ship
