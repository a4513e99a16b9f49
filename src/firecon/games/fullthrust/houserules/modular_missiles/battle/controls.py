"""The fire controls that a ship can give to a missile, its own or an enemy's (MM-3, MM-4)."""

from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import System


def free_controls(ship: Ship) -> list[System]:
    """The poorest comes first: any will do for a missile, so the guns keep the best."""
    hook = ship.rulebook.band_shift
    free = [control for control in ship.fire_controls if control.idle()]
    return sorted(free, key=lambda control: hook.ask(ship, control.fitting, ship).amount)
