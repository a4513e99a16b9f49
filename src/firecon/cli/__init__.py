"""The command line. Commands import what they need when they run, so that `--help` is quick."""

import io
import sys
from typing import Annotated

import typer

import firecon
from firecon.cli import battles, catalogue, designs, lab, odds, rule_commands, serving
from firecon.cli.output import BAD_INPUT, quiet_if_pipe_closes, warn
from firecon.core.garbage import collect_seldom
from firecon.core.validation.advice import FrontEnd, worded_for
from firecon.core.validation.errors import FireconError

app = typer.Typer(
    cls=rule_commands.WithRuleCommands,
    help="A playtest lab, shipyard and referee for Full Thrust and Ogre house rules.",
    epilog="Example: firecon playtest missile-storm --set revised-salvos.salvo_size=4",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for commands in (serving, lab, battles, designs, rule_commands, catalogue):
    app.add_typer(commands.app)
app.add_typer(odds.app, name="odds")


def _show_version(asked: bool) -> None:
    if asked:
        from firecon.core.engine.referee import core_name

        print(f"firecon {firecon.__version__} ({core_name()} core)")
        raise typer.Exit


@app.callback()
def _before_any_command(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, help="Say which version and core runs."),
    ] = False,
) -> None:
    from firecon.core.rules.plugins import blaming_plugins

    context.with_resource(quiet_if_pipe_closes())
    context.with_resource(blaming_plugins())


def main() -> None:
    collect_seldom()
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe cannot encode every ship's name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    with worded_for(FrontEnd.COMMAND_LINE):
        try:
            app(prog_name="firecon")
        except FireconError as error:
            warn("error", *error.lines())
            sys.exit(BAD_INPUT)
