"""How a naval captain likes to fight. weights.toml has the figures, and says what each does."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from firecon.core.engine.captains import BALANCED
from firecon.games.ogre import captain

WEIGHTS: Final = Path(captain.__file__).with_name("weights.toml")


@dataclass(frozen=True, kw_only=True)
class NavalDoctrine:
    # What a shot is worth
    threat: float
    long_range: float
    barred: float
    lasting: float
    later_volleys: float
    stun: float
    slow_kill: float
    combining: float
    spillover: float
    thrift: float
    cruise_strength: float
    cruise_range: float
    friends_in_blast: float
    # The objective
    objective: float
    spoils: float
    hunter_stake: float
    hunter_threat: float
    siege: float
    margin: float
    hurry: float
    leash: float
    screen: float
    falling_back: float
    search: float
    # Whether to attack or hold off
    patience: float
    patience_hunting: float
    patience_guarding: float
    content: float
    restless: float
    desperate: float
    gathering: float
    cornered: float
    attrition: float
    fade: float
    giving_ground: float
    bait_from: float
    bait_worth: float
    # Where a unit goes
    caution_attacking: float
    caution_holding: float
    caution_delivering: float
    caution_withdrawing: float
    company: float
    follow_up: float
    unseen: float
    escape: float
    pull_attacking: float
    pull_holding: float
    pull_objective: float
    pull_away: float
    nearness: float
    range_share: float
    crowding: float
    dispersal: float
    spacing: float
    sea_room: float
    sticking: float
    slow_going: float
    dead_end: float
    ramming: float


def _read_doctrines() -> dict[str, NavalDoctrine]:
    """Each table but the first gives only the weights in which it differs."""
    tables = tomllib.loads(WEIGHTS.read_text(encoding="utf-8"))
    return {name: NavalDoctrine(**(tables[BALANCED] | table)) for name, table in tables.items()}


DOCTRINES: Final = _read_doctrines()
