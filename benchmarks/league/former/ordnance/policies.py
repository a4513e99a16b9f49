"""How the former captain flew fighters. Its other ordnance differs only in its weights."""

from typing import Any, Final

from firecon.core.engine.captains import Policies
from firecon.games.fullthrust.battle.fighters.aces import ACE_DUEL, WITH_GROUP
from firecon.games.fullthrust.battle.fighters.dogfights import DOGFIGHT
from firecon.games.fullthrust.battle.fighters.group import STRIKE
from firecon.games.fullthrust.battle.fighters.sorties import MOVE_GROUP, SECOND_MOVE
from league.former.ordnance.sorties import move_again, move_group
from league.former.ordnance.strikes import pick_foe, pick_strike

POLICIES: Final[Policies] = {
    MOVE_GROUP: move_group,
    SECOND_MOVE: move_again,
    STRIKE: pick_strike,
    DOGFIGHT: pick_foe,
    ACE_DUEL: lambda plot, decision: WITH_GROUP,
}
# With these, today's other policies decide as its own did.
WEIGHTS: Final[dict[str, Any]] = {
    "missile_overkill": 1.3,
    "missile_slack_mu": 1.5,
    "missile_later": 0.8,
    "missile_far_mu": 24.0,
    "missiles_relied_on": 0.7,
    "lure_mu": 6.0,
    "jump_clear_mu": 14.0,
    "path_doubt_mu": 3.0,
    "surprise_mu": 8.0,
    "out_of_arc": 0.25,
    "volleys_relied_on": 0.8,
    "spare_volley": 0.02,
    "last_control": 1000000000.0,
    "kills_relied_on": 0.7,
    "one_shot_saving": 2.5,
    "interceptor_saving": 3.0,
    "interceptor_foresight": 0.6,
    "beam_foresight": 0.5,
    "known_mu": 12.0,
    "drone_margin_mu": 4.0,
    "drone_station_mu": 4.0,
    "drone_secrecy": 3.0,
    "needle_turns": 3.0,
}
