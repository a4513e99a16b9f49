"""JSON Schemas for our files, for editors and other tools."""

import json
from collections.abc import Sequence

from firecon.core.validation.arguments import FileName
from firecon.core.validation.schemas import Schema
from firecon.formats.rulesets import Rules, RuleSelection, load_rulebook
from firecon.formats.schemas import file_schemas
from firecon.games.registry import GAMES, default_game


def schemas(*, rules: Rules | None = None, plugins: Sequence[FileName] = ()) -> dict[str, Schema]:
    """By name: `ship`, `naval-unit`, `fleet`, `scenario`, `naval-scenario` and `rule-set`.

    Ships may use any built-in house rule, and the systems and keys of `rules` and `plugins`.
    """
    asked, by_game = RuleSelection(rules, plugins=plugins), {}
    for name, game in GAMES.items():
        rulebook = load_rulebook(game, asked if game is default_game() else RuleSelection())
        if own := game.designs.schemas(rulebook):
            by_game[name] = own
    return file_schemas(by_game)


def schema_text(schema: Schema) -> str:
    return json.dumps(schema, indent=2) + "\n"
