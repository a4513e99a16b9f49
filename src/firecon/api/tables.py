"""Every price and table value, by the key that a rule set changes it with."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from firecon.core.validation.arguments import FileName, Options
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import fold, quote, several, suggest
from firecon.formats.rulesets import Rules, RuleSelection, load_rulebook
from firecon.games.fullthrust.attack import DamageMode
from firecon.games.fullthrust.game import FULL_THRUST
from firecon.games.fullthrust.ruleset.idle import is_idle
from firecon.games.fullthrust.ruleset.modes import is_named
from firecon.games.fullthrust.ruleset.tree import walk
from firecon.games.ogre.tables import NavalTables
from firecon.games.registry import game_named


def tables(
    words: Sequence[str] = (),
    *,
    changed: bool = False,
    game: str = FULL_THRUST.name,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> dict[str, Any]:
    """The values in force, as a rule set would write them.

    It keeps the keys that hold all of `words`, and with `changed`, those that the rules alter.
    """
    played = game_named(game)
    values = values_of(load_rulebook(played, RuleSelection(rules, options or {}, plugins)).tables)
    for word in several(words):
        wanted = re.compile(rf"{re.escape(fold(word))}(?!\d)")  # class-1 is not class-10
        steps = dict.fromkeys(step for key in values for step in key.split("."))
        values = {key: value for key, value in values.items() if wanted.search(fold(key))}
        if not values:
            raise InputError(f"no key has {quote(word)} in it. {suggest(word, steps)}")
    printed = values_of(played.rulebook((), ()).tables) if changed else {}
    return {key: value for key, value in values.items() if value != printed.get(key)}


def values_of(figures: Any) -> dict[str, Any]:
    """Either game's tables, by key."""
    return dict(_naval(figures) if isinstance(figures, NavalTables) else _written(figures))


def _written(node: Any) -> Iterator[tuple[str, Any]]:
    for path, value in walk(node):
        key = ".".join(path)
        if is_idle(key):
            continue
        if not isinstance(value, DamageMode):
            yield key, _plain(value)
        elif is_named(value):
            yield key, value.name
        else:
            yield from ((f"{key}.{part}", number) for part, number in _written(value))


def _naval(naval: NavalTables) -> Iterator[tuple[str, Any]]:
    idle = {name: set(weapon.idle_keys()) for name, weapon in naval.weapons.items()}
    return _flat(naval.model_dump(exclude_none=True, exclude={"weapons": idle}))


def _flat(figures: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in figures.items():
        if isinstance(value, dict):
            yield from ((f"{key}.{path}", inner) for path, inner in _flat(value))
        else:
            yield key, _plain(value)


def _plain(value: object) -> object:
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return list(value) if isinstance(value, tuple) else value
