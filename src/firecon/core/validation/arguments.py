"""What the public functions' arguments share: their types, and the checks on them."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from firecon.core.validation.errors import within
from firecon.core.validation.forms import Whole, validate_value

FileName = str | Path
Options = Mapping[str, object]

LARGEST_SEED = 2**64 - 1


def whole(name: str, value: object, least: int, most: int) -> int:
    with within(name):
        checked: int = validate_value(_between(least, most), value)
    return checked


@lru_cache(maxsize=256)
def _between(least: int, most: int) -> object:
    """Each new type needs a new validator, which takes longer to make than most odds do."""
    return Annotated[Whole, Field(ge=least, le=most)]
