"""The values that a rule set may give: none that a battle cannot use.

Limits go by a field's name, wherever it is in the tables. A field with none gets the usual ones.
"""

import re
from fnmatch import fnmatchcase
from fractions import Fraction
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator, Field

from firecon.core.validation.errors import BadValueError
from firecon.core.validation.forms import Flag, Number, Whole
from firecon.core.validation.names import quote
from firecon.games.fullthrust.design.blueprint import MOST_MASS
from firecon.games.fullthrust.tables import CRIPPLING_ROWS, MOST_ROWS

FACES = 6
LONGEST_REACH_MU = 1000  # the largest table

_NEVER = FACES + 1  # a roll that no die makes
_MOST_BANDS = 20

# The first pattern that fits counts. Exact odds slow down with dice and scores, so those are small.
_BOUNDS = {
    "band_mu": (1, LONGEST_REACH_MU),
    "range_mu": (1, LONGEST_REACH_MU),
    "speed_mu": (1, LONGEST_REACH_MU),
    "move_mu": (1, LONGEST_REACH_MU),
    "*_mu": (0, LONGEST_REACH_MU),
    "dice": (0, 20),
    "scores": (0, 30),
    "reroll": (0, 30),
    "*needs": (1, _NEVER),
    "wrecks_on": (0, FACES),
    "upsets": (0, FACES),
    "*_on": (1, _NEVER),
    "halves": (0, 2),
    "at_most": (0, 1_000_000),
    "hull_rows": (CRIPPLING_ROWS, MOST_ROWS),
    "turn_at_*": (0, 6),
    "missiles": (1, 50),
    "group": (1, 50),
    "endurance": (1, 200),
    "turns": (1, 200),
    "*mass_per_crew": (1, MOST_MASS),
    "rack_share": (0, 10),
    "mass_share": (0, 10),
    "*_factor": (0, 10),
    "*_share": (0, 1),
    "least_hull": (0, 1),
    "drive_per_thrust": (0, 1),
    "*": (0, 10_000),
}

# The least and most entries. A list that is not here keeps its length.
LIST_LENGTHS = {
    "dice": (1, _MOST_BANDS),
    "needs": (0, _MOST_BANDS),
    "reroll": (0, FACES),
    "upsets": (0, FACES),
    "threshold_needs": (1, MOST_ROWS - 1),
    "repair_needs": (1, 10),
}

_SHARE = re.compile(r"(\d{1,6}(?:\.\d{1,9})?) *(?:(%)|/ *([1-9]\d{0,11}))?", re.ASCII)


def kind_like(current: object, name: str) -> object:
    """The type of what may take a value's place."""
    if isinstance(current, bool):
        return Flag
    if isinstance(current, tuple):
        return list_of(name, *LIST_LENGTHS.get(name, (len(current), len(current))))
    if isinstance(current, Fraction):
        return _share(name)
    return number(name, whole=isinstance(current, int) and not name.endswith("_mu"))


@cache
def number(name: str, whole: bool = True) -> object:
    least, most = _bounds(name)
    return Annotated[Whole if whole else Number, Field(ge=least, le=most)]


@cache
def list_of(name: str, shortest: int, longest: int) -> object:
    entries = list[number(name)]  # type: ignore[misc, valid-type]
    return Annotated[entries, Field(min_length=shortest, max_length=longest)]


def _bounds(name: str) -> tuple[int, int]:
    return next(bounds for pattern, bounds in _BOUNDS.items() if fnmatchcase(name, pattern))


@cache
def _share(name: str) -> object:
    least, most = _bounds(name)

    def read(written: object) -> Fraction:
        plain = isinstance(written, int | float) and least <= written <= most
        text = f"{written:.9f}" if plain and not isinstance(written, bool) else written
        found = _SHARE.fullmatch(text.strip()) if isinstance(text, str) else None
        share = Fraction(found[1]) / (100 if found[2] else int(found[3] or 1)) if found else None
        if share is None or not least <= share <= most:
            raise BadValueError(
                f"{quote(written)} is not a share from {least} to {most}.",
                remedy='Write one as 0.05, "5%" or "1/20".',
            )
        return share

    return Annotated[object, BeforeValidator(read)]
