"""The `odds` commands: one for each question that a game or a house rule declares."""

from itertools import pairwise

import typer
from typer import _click

from firecon.cli.repeated_flags import RefusingRepeatedFlags, Resolved


class _Questions(RefusingRepeatedFlags):
    """They are looked for only when one is wanted, because that imports every game."""

    def list_commands(self, ctx: _click.Context) -> list[str]:
        self._add_questions(installed=True)
        return super().list_commands(ctx)

    def resolve_command(self, ctx: _click.Context, args: list[str]) -> Resolved:
        self._add_questions()
        if args[0] not in self.commands:
            self._add_questions(*_plugins_in(args), installed=True)
        return super().resolve_command(ctx, args)

    def _add_questions(self, *plugins: str, installed: bool = False) -> None:
        from firecon.api.odds import odds_questions
        from firecon.cli.questions import command_for

        for name, known in odds_questions(plugins, installed=installed).items():
            if name not in self.commands:
                self.add_command(command_for(known, "odds"))
        self.epilog = next((each.epilog for each in self.commands.values()), None)


def _plugins_in(words: list[str]) -> list[str]:
    """Until they are read, nobody knows what other flags the command has."""
    joined = [word.partition("=")[2] for word in words if word.startswith("--plugin=")]
    return [*joined, *(path for flag, path in pairwise(words) if flag == "--plugin")]


app = typer.Typer(
    cls=_Questions, help="Work out the exact odds of an attack.", no_args_is_help=True
)
