"""The computer commanders that a scenario can name."""

from functools import partial
from typing import Final

from firecon.core.dice import SeededDice
from firecon.core.engine.captains import BALANCED, LOOK_AHEAD, RANDOM, Captains, Policies
from firecon.games.fullthrust.captain.baselines import RandomHelmsman, hold_course
from firecon.games.fullthrust.captain.doctrine import DOCTRINES
from firecon.games.fullthrust.captain.look_ahead import FleetLookAhead
from firecon.games.fullthrust.captain.policies import POLICIES, FleetCaptain
from firecon.games.fullthrust.movement.orders import ORDER


def _holding_course(policies: Policies, dice: SeededDice) -> FleetCaptain:
    return FleetCaptain(DOCTRINES[BALANCED], policies | {ORDER: hold_course}, dice)


CAPTAINS: Final = Captains(
    POLICIES,
    {
        **{name: partial(FleetCaptain, doctrine) for name, doctrine in DOCTRINES.items()},
        "hold-course": _holding_course,
        RANDOM: lambda _, dice: RandomHelmsman(dice),
        LOOK_AHEAD: FleetLookAhead,
    },
    doctrines={
        BALANCED: "balance attack and defence",
        "close": "close in",
        "stand-off": "keep its distance",
    },
)
