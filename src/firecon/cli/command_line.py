"""The command line that gives a result again."""

import os
import re
import shlex
import subprocess
from collections.abc import Mapping

import typer

# These say where the work is done or put, or when to stop, which the count of battles settles.
_LEFT_OUT = {
    "as_json",
    "checkpoint",
    "csv",
    "force",
    "precision",
    "report",
    "save",
    "scheduler",
    "workers",
}

_BARE = re.compile(r"[\w+=:,./-]+")
_LIVE_IN_DOUBLE_QUOTES = re.compile(r'["$`\\!]')


def command_line(context: typer.Context, settled: Mapping[str, object]) -> str:
    """The command being run, with `settled` in place of what was typed. The seed always shows."""
    arguments: list[str] = []
    options: list[str] = []
    for parameter in context.command.params:
        name = parameter.name or ""
        value = settled.get(name, context.params.get(name))
        if name in _LEFT_OUT or (value == parameter.default and name != "seed"):
            continue
        if parameter.param_type_name == "argument":
            arguments += words_of(value)
        elif isinstance(value, bool):
            options += (parameter.opts if value else parameter.secondary_opts)[:1]
        else:
            options += [part for word in words_of(value) for part in (parameter.opts[0], word)]
    like_flags = any(word.startswith("-") for word in arguments)
    words = [*options, "--", *arguments] if like_flags else [*arguments, *options]
    return " ".join(map(quoted, ["firecon", context.info_name or "", *words]))


def words_of(value: object) -> list[str]:
    """What was typed for a parameter, which may be absent or repeated."""
    values = value if isinstance(value, list | tuple) else [value]
    return [str(each) for each in values if each is not None]


def quoted(word: str, windows: bool = os.name == "nt") -> str:
    """Double quotes where they are enough, because every shell reads those alike.

    >>> print(quoted("a.b=3..6"), quoted("my fleet.toml"), quoted("$5.toml", windows=False))
    a.b=3..6 "my fleet.toml" '$5.toml'
    """
    if _BARE.fullmatch(word):
        return word
    if windows:
        written = subprocess.list2cmdline([word])
        return written if written.startswith('"') else f'"{written}"'
    if not word.isprintable():
        return "$'" + "".join(f"\\x{byte:02x}" for byte in os.fsencode(word)) + "'"
    return shlex.quote(word) if _LIVE_IN_DOUBLE_QUOTES.search(word) else f'"{word}"'
