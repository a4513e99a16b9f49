"""How a naval captain likes to fight."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True, kw_only=True)
class NavalDoctrine:
    """The weights that a captain scores its choices with."""

    caution: float = 0.6  # fire taken, against fire given
    pull: float = 0.02  # of what the unit is worth, for each inch short of its goal
    range_share: float = 1.0  # of its best weapon's range, at which it likes to fight
    thrift: float = 0.3  # the points that a round must promise, for each point of attack


DOCTRINES: Final = {
    "balanced": NavalDoctrine(),
    "close": NavalDoctrine(caution=0.1, pull=0.04, range_share=0.5, thrift=0.1),
    "stand-off": NavalDoctrine(caution=1.5, pull=0.01),
}
