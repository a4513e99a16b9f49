"""The weapons that a question of odds fires together."""

from typing import Any

from firecon.core.validation.errors import InputError
from firecon.core.validation.names import several

MOST_WEAPONS = 50


def one_or_more(name: str, given: object) -> list[Any]:
    weapons = several(given)
    if not 1 <= len(weapons) <= MOST_WEAPONS:
        raise InputError(f"there are {len(weapons)}. Give from 1 to {MOST_WEAPONS}.", name)
    return weapons
