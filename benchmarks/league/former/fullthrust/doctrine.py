"""How a captain likes to fight."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True, kw_only=True)
class Doctrine:
    """The weights that a captain scores its choices with. The defaults were tuned by self-play."""

    # The fleet's range is where fire given, less this much of the fire taken, is greatest ...
    range_caution: float = 1.1
    least_fire: float = 0.15  # ... among those that leave it this share of its firepower.
    pressing_fire: float = 0.5  # the same share, once time is running out and it is not ahead
    cruise: float = 4.0  # the speed that it likes, unless it has to hurry

    # Steering. All but the first two are shares of what the ship has at stake in a turn.
    caution: float = 0.8  # fire taken, against fire given
    enemy_missiles: float = 3.0  # their missiles, against ours
    station: float = 0.03  # each MU from the fleet's range
    charge: float = 0.1  # the same, while outgunned on the way there
    cohesion: float = 0.8  # each MU that it strays from the flagship
    waiting: float = 0.02  # each MU that the flagship strays from the fleet
    haste: float = 0.12  # each point of velocity too many
    crowding: float = 0.5  # each friend that it ends too near
    edge: float = 0.15  # each MU by which it would overrun the table if its drive were hit
    dodging: float = 0.4  # the share of a missile's damage that a ship in its reach expects

    # Fire.
    threat: float = 25.0  # points saved by silencing one point of damage a turn
    patience: float = 0.25  # the share of a perfect shot that a missile waits for


DOCTRINES: Final = {
    "balanced": Doctrine(),
    "close": Doctrine(range_caution=0.0, caution=0.4, cruise=8.0, station=0.05),
    "stand-off": Doctrine(range_caution=3.0, least_fire=0.05, caution=1.2, station=0.05),
}
