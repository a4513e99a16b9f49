"""Every price and table value, by the key that a rule set changes it with."""

import re
from collections.abc import Sequence

from firecon.core.validation.arguments import FileName, Options
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import as_list, fold, quote, suggest
from firecon.formats.rulesets import Rules, RuleSelection, load_rulebook
from firecon.games.registry import REGISTERED, game_named

_DEFAULT_GAME = next(iter(REGISTERED))


def tables(
    words: Sequence[str] = (),
    *,
    changed: bool = False,
    game: str = _DEFAULT_GAME,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> dict[str, object]:
    """The values in force, as a rule set would write them.

    It keeps the keys that hold all of `words`, and with `changed`, those that the rules alter.
    """
    played = game_named(game)
    values = played.rules.table_values(
        load_rulebook(played, RuleSelection(rules, options or {}, plugins))
    )
    for word in as_list(words):
        wanted = re.compile(rf"{re.escape(fold(word))}(?!\d)")  # class-1 is not class-10
        steps = dict.fromkeys(step for key in values for step in key.split("."))
        values = {key: value for key, value in values.items() if wanted.search(fold(key))}
        if not values:
            raise InputError(f"no key has {quote(word)} in it.", remedy=suggest(word, steps))
    printed = played.rules.table_values(played.rules.rulebook()) if changed else {}
    return {key: value for key, value in values.items() if value != printed.get(key)}
