"""A flag that is given twice either combines or is refused. The parser would keep only the last."""

from collections import Counter

import typer
from typer import _click
from typer.core import TyperGroup, TyperOption

from firecon.core.validation.errors import InputError

Resolved = tuple[str | None, _click.Command | None, list[str]]  # its name, itself, and its words


class RefusingRepeatedFlags(TyperGroup):
    """It checks every command beneath it. A flag combines if it is declared as a list."""

    def resolve_command(self, ctx: _click.Context, args: list[str]) -> Resolved:
        name, command, words = super().resolve_command(ctx, args)
        if command is not None:
            _refuse_duplicates(command, words)
        return name, command, words


def _refuse_duplicates(command: _click.Command, words: list[str]) -> None:
    # A resilient parser leaves every other fault for the real one to report.
    context = typer.Context(command, resilient_parsing=True)
    _, rest, given = command.make_parser(context).parse_args(list(words))
    for flag, times in Counter(given).items():
        if times > 1 and isinstance(flag, TyperOption) and _keeps_only_the_last(flag):
            fault = f"it is given {times} times, and takes one value."
            raise InputError(
                fault,
                " or ".join([flag.opts[0], *flag.secondary_opts]),
                remedy="Keep the one that you mean.",
            )
    if isinstance(command, TyperGroup) and rest and rest[0] in command.commands:
        _refuse_duplicates(command.commands[rest[0]], rest[1:])


def _keeps_only_the_last(flag: TyperOption) -> bool:
    """A switch with no opposite, such as --json, says the same each time."""
    return bool(flag.secondary_opts) if flag.is_flag else not flag.multiple
