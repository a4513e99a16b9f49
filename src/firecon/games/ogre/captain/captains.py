"""The computer commanders that a naval scenario can name."""

from functools import partial
from typing import Final

from firecon.core.dice import SeededDice
from firecon.core.engine.captains import (
    BALANCED,
    LOOK_AHEAD,
    RANDOM,
    Captains,
    Policies,
    RandomCaptain,
)
from firecon.games.ogre.captain.doctrine import DOCTRINES, NavalDoctrine
from firecon.games.ogre.captain.look_ahead import NavalLookAhead
from firecon.games.ogre.captain.policies import POLICIES, NavalCaptain


def _following(doctrine: NavalDoctrine, policies: Policies, dice: SeededDice) -> NavalCaptain:
    return NavalCaptain(doctrine, policies)


CAPTAINS: Final = Captains(
    POLICIES,
    {
        **{name: partial(_following, doctrine) for name, doctrine in DOCTRINES.items()},
        RANDOM: lambda _, dice: RandomCaptain(dice),
        LOOK_AHEAD: NavalLookAhead,
    },
    doctrines={
        BALANCED: "balance attack and defence",
        "close": "close in",
        "stand-off": "keep its distance",
    },
)
