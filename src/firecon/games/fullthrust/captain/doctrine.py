"""How a captain likes to fight. The numbers are in `weights.toml`, which says what each means."""

import tomllib
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Final

from firecon.core.engine.captains import BALANCED


@dataclass(frozen=True, kw_only=True)
class Doctrine:
    threat: float
    threat_turns: float
    first_blood: float
    last_blood: float
    enough: float
    frailty: float
    patience: float
    salvo_patience: float
    long_shot: float
    caution: float
    lead_caution: float
    late_lead_caution: float
    pressing: float
    escape_turns: float
    resolve: float
    hull_lead: float
    habit: float
    habit_growth: float
    resting_habit: float
    settling: float
    close_speed: float
    chase: float
    pursuit: float
    aim_ahead: float
    thrust_doubt: float
    speed_doubt: float
    heading_doubt: float
    least_doubt_mu: float
    later_doubt_mu: float
    surging: float
    swerving: float
    own_volleys: float
    enemy_volleys: float
    own_missiles: float
    own_salvos: float
    enemy_salvos: float
    dodge_from_mu: float
    dodge_span_mu: float
    least_hit: float
    dodging: float
    clear_mu: float
    salvo_slack: float
    obvious: float
    dodging_speed: float
    way_on: float
    screening: float
    outrunning: float
    mixing: float
    salvo_mixing: float
    marker_mixing: float
    discount: float
    lasting: float
    holding: float
    travel: float
    eagerness: float
    crossing: float
    slip: float
    slip_thrust: float
    coasting: float
    facing: float
    close_cruise: float
    cruise_per_mu: float
    haste: float
    momentum: float
    dodging_per_mu: float
    dodging_momentum: float
    melee_mu: float
    melee: float
    room_mu: float
    room: float
    edge: float
    own_turning: float
    enemy_turning: float
    own_depth_mu: float
    exposed_mu: float
    volleys: float
    spill: float
    second_target: float
    sluggish_mu: float
    vantage: float
    vantage_inside_mu: float
    vantage_doubt: float
    vantage_near_mu: float
    vantage_far_mu: float
    cohesion: float
    closeness: float
    alignment: float
    slack_mu: float
    ship_facing: float
    ship_haste: float
    ship_edge: float
    ship_second_target: float
    ship_caution: float
    reserve: float
    carrier_reserve: float
    decoy: float
    exposure: float
    strike_patience: float
    far_strike_mu: float
    strike_slack_mu: float
    one_shot_flak: float
    dogfighting: float
    salvo_guard: float
    rearming_turns: float
    needle_turns: float
    ace_worth: float
    missile_overkill: float
    missile_slack_mu: float
    missile_later: float
    missile_far_mu: float
    missiles_relied_on: float
    lure_mu: float
    jump_clear_mu: float
    path_doubt_mu: float
    surprise_mu: float
    out_of_arc: float
    volleys_relied_on: float
    spare_volley: float
    last_control: float
    kills_relied_on: float
    one_shot_saving: float
    interceptor_saving: float
    interceptor_foresight: float
    beam_foresight: float
    known_mu: float
    drone_margin_mu: float
    drone_station_mu: float
    drone_secrecy: float

    # What sets one doctrine apart from another. These are not tuned.
    boldness: float = 1.0  # divides its caution
    reach_share: float = 0.0  # the range that it seeks, as a share of its reach, if it insists
    insistence: float = 0.0  # for each MU from that range, as a share of what is at stake


_WEIGHTS: Final = files("firecon.games.fullthrust.captain") / "weights.toml"
_BALANCED: Final = Doctrine(**tomllib.loads(_WEIGHTS.read_text(encoding="utf-8")))

DOCTRINES: Final = {
    BALANCED: _BALANCED,
    "close": replace(_BALANCED, boldness=1.5, reach_share=0.1, insistence=0.01),
    "stand-off": replace(_BALANCED, boldness=0.8, reach_share=0.9, insistence=0.01),
}
