"""`tables`."""

from typing import Annotated

import typer
from typer import Argument, Option

from firecon.cli.flags import Json, Plugins, Rules, Settings, rule_arguments
from firecon.cli.output import print_json, screen
from firecon.games.registry import GAMES

app = typer.Typer()


@app.command(epilog="Example: firecon tables beam class-2")
def tables(
    words: Annotated[
        list[str] | None, Argument(help="Show only the keys that hold all of these words.")
    ] = None,
    changed: Annotated[bool, Option("--changed", help="Show only what the rules alter.")] = False,
    game: Annotated[str, Option(help=f"{' or '.join(GAMES)}.")] = next(iter(GAMES)),
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    as_json: Json = False,
) -> None:
    """List the prices and tables that a rule set can change."""
    from firecon.api.tables import tables as values_of
    from firecon.reports.text.tables import show_tables

    values = values_of(
        words or (), changed=changed, game=game, **rule_arguments(rules, settings, plugin)
    )
    if as_json:
        print_json({"tables": values})
    else:
        show_tables(screen(), values)
