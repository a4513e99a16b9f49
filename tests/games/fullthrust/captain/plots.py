"""What the captain makes of a table."""

from firecon.games.fullthrust.captain.armament import Armaments
from firecon.games.fullthrust.captain.doctrine import DOCTRINES


def expected_fire(table):
    """Of the first ship at the second."""
    shooter, target = table.battle.ships[:2]
    armaments = Armaments(shooter.side, table.battle.terms, DOCTRINES["balanced"])
    return armaments.fire(armaments.of(shooter), [shooter], target)
