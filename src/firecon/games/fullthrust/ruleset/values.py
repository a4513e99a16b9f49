"""Every price and table value, by the key that a rule set changes it with."""

from collections.abc import Iterator

from firecon.core.rules.merging import as_written
from firecon.games.fullthrust.attack import DamageMode
from firecon.games.fullthrust.ruleset.modes import is_named
from firecon.games.fullthrust.ruleset.no_effect import has_no_effect
from firecon.games.fullthrust.ruleset.tree import walk
from firecon.games.fullthrust.tables import Tables


def table_values(tables: Tables) -> dict[str, object]:
    return dict(_values(tables))


def _values(node: object) -> Iterator[tuple[str, object]]:
    for path, value in walk(node):
        key = ".".join(path)
        if has_no_effect(key):
            continue
        if not isinstance(value, DamageMode):
            yield key, as_written(value)
        elif is_named(value):
            yield key, value.name
        else:
            yield from ((f"{key}.{part}", number) for part, number in _values(value))
