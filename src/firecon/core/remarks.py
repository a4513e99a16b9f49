"""What a house rule has to say of a position, to someone who is playing it."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Remark:
    """It is `about` a ship, a marker or a unit, or with none about the whole table."""

    text: str
    about: object | None = None
    path: Sequence[tuple[float, float]] = ()  # that it has been ordered to follow
