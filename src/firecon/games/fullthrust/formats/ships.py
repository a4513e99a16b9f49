"""Reading a ship that must be for Full Thrust."""

from firecon.formats.fleets import read_design
from firecon.formats.library import Reference
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.game import FULL_THRUST


def read_ship(reference: Reference) -> Blueprint:
    (ship,) = read_design(reference, FULL_THRUST).ships
    assert isinstance(ship, Blueprint)
    return ship
