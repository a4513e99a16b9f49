"""The commands that built-in house rules add.

Each rule's folder lists them in a file of data, so that `firecon --help` need import no game.
"""

import tomllib
from pathlib import Path

import typer
from typer import _click

import firecon
from firecon.cli.repeated_flags import RefusingRepeatedFlags, Resolved

_HELP: dict[str, str] = {
    name: words
    for path in sorted(Path(firecon.__file__).parent.glob("games/*/houserules/*/commands.toml"))
    for name, words in tomllib.loads(path.read_text("utf-8")).items()
}

app = typer.Typer()
for _name, _words in _HELP.items():
    app.command(_name, help=_words)(lambda: None)


class WithRuleCommands(RefusingRepeatedFlags):
    """When one of `app`'s stand-ins is called for, the real command takes its place."""

    def resolve_command(self, ctx: _click.Context, args: list[str]) -> Resolved:
        if args[0] in _HELP:
            from firecon.api.odds import pricing_questions
            from firecon.cli.questions import command_for

            self.add_command(command_for(pricing_questions()[args[0]]))
        return super().resolve_command(ctx, args)
