"""The damage modes (FT-ARM-1), by the names that a rule set calls them."""

from firecon.core.validation.forms import Name, validate_value
from firecon.core.validation.names import match
from firecon.games.fullthrust.attack import DamageMode
from firecon.games.fullthrust.fleet_book import FLEET_BOOK
from firecon.games.fullthrust.ruleset.tree import walk

_MODES = {value.name: value for _, value in walk(FLEET_BOOK) if isinstance(value, DamageMode)}


def mode_named(written: object) -> DamageMode:
    return _MODES[match(validate_value(Name, written), _MODES, "damage mode")]


def is_named(mode: DamageMode) -> bool:
    return _MODES.get(mode.name) == mode
