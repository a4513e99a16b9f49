"""A rough forecast of a fight, in which the sides take it in turn to move and fire.

Each unit faces one opponent along a line, and a side's fire dwindles as it takes harm.
"""

from typing import Final

from firecon.games.ogre.captain.doctrine import NavalDoctrine
from firecon.games.ogre.captain.firepower import Firepower

_VOLLEYS: Final = 10


class Fighter:
    def __init__(self, move: float, escape: float) -> None:
        self.move = move
        self.escape = escape  # after it fires
        self.head_start = 0.0  # that a turn of waiting would let it gain in safety
        self.advanced = 0.0
        self.volleys = 0.0


class NavalPairing:
    def __init__(self, fighter: Fighter, opponent: Fighter, fire: Firepower, apart: float) -> None:
        self.fighter = fighter
        self.opponent = opponent
        self.fire = fire
        self.apart = apart


class Force:
    def __init__(self) -> None:
        self.fighters: list[Fighter] = []
        self.pairings: list[NavalPairing] = []
        self.worth = 0.0
        self.lost = 0.0

    def form_up(self, gathered: bool) -> None:
        self.lost = 0.0
        for fighter in self.fighters:
            fighter.advanced, fighter.volleys = fighter.head_start if gathered else 0.0, 0.0

    def fire_left(self, doctrine: NavalDoctrine) -> float:
        return max(0.0, 1.0 - doctrine.attrition * self.lost / self.worth)

    def volley(self, doctrine: NavalDoctrine) -> float:
        """Each unit makes for its best range, and fires what bears."""
        total = 0.0
        for pairing in self.pairings:
            fighter, fire = pairing.fighter, pairing.fire
            apart = pairing.apart - fighter.advanced - pairing.opponent.advanced
            step = min(fighter.move, apart - fire.best_range)
            step = max(step, -doctrine.giving_ground * fighter.move)
            value = 0.0
            for band in fire.bands:
                if apart - step <= band.reach + 1e-6 and band.arm.volleys > fighter.volleys:
                    value += band.value
            fighter.advanced += step - (fighter.escape if value > 0.0 else 0.0)
            fighter.volleys += 1.0 if value > 0.5 * fire.total else 0.0
            total += value
        return total * self.fire_left(doctrine)


def gain_by_attacking(
    doctrine: NavalDoctrine, ours: Force, theirs: Force, volleys: int, gathered: bool
) -> float:
    """The harm done less the harm taken, in so many volleys of both sides, ours first."""
    ours.form_up(gathered)
    theirs.form_up(False)
    gain, weight = 0.0, 1.0
    for number in range(min(volleys, _VOLLEYS)):
        firing, target = (ours, theirs) if number % 2 == 0 else (theirs, ours)
        harm = min(firing.volley(doctrine), target.worth - target.lost)
        target.lost += harm
        gain += weight * (harm if number % 2 == 0 else -harm)
        weight *= doctrine.fade
    return gain


def loss_by_holding_off(doctrine: NavalDoctrine, ours: Force, theirs: Force) -> float:
    """The enemy's next volley, at those who cannot get away."""
    ours.form_up(False)
    theirs.form_up(False)
    for fighter in ours.fighters:
        fighter.advanced = -fighter.move - fighter.escape
    return min(theirs.volley(doctrine), ours.worth)
