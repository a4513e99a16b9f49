"""The flags that several commands share."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, TypedDict

from typer import Argument, Option

from firecon.core.validation.errors import InputError
from firecon.core.validation.repeats import refuse_repeats

Json = Annotated[bool, Option("--json", help="Print the result as one JSON object.")]
Rules = Annotated[
    list[str] | None,
    Option(
        "--rules",
        metavar="A,B",
        help="House rules to use, in place of the scenario's: names, TOML files, all or none.",
    ),
]
Settings = Annotated[
    list[str] | None,
    Option(
        "--set",
        metavar="RULE.OPTION=VALUE",
        help="Set a rule's option, or a value as tables.KEY=VALUE. May be repeated.",
    ),
]
Plugins = Annotated[
    list[Path] | None,
    Option(
        "--plugin",
        metavar="FILE.py",
        help="Run a Python file of rules, which it switches on, or captains.",
    ),
]
Scenario = Annotated[
    str | None, Argument(help="A scenario file or a built-in's name.  [default: benchmark]")
]
Sides = Annotated[
    list[str] | None,
    Option("--side", metavar="FLEET", help="In place of a scenario: once for each side."),
]
Captains = Annotated[
    list[str] | None,
    Option(
        "--captain",
        metavar="NAME",
        help="balanced, close, stand-off, look-ahead (stronger, but slow), hold-course, random or "
        "one from a --plugin: "
        "once for all sides, or for each.  [default: best, which the lab finds for each side; "
        "in one battle, balanced]",
    ),
]
Seed = Annotated[int, Option(help="The same seed gives the same battles.")]


class RuleArguments(TypedDict):
    """The rule flags, as the API takes them."""

    rules: str | None
    options: dict[str, object]
    plugins: Sequence[Path]


def rule_arguments(rules: Rules, settings: Settings, plugins: Plugins) -> RuleArguments:
    return {
        "rules": ",".join(rules) if rules else None,
        "options": read_settings(settings),
        "plugins": plugins or (),
    }


def read_settings(settings: list[str] | None) -> dict[str, object]:
    pairs = [split_setting(written) for written in settings or ()]
    refuse_repeats(name for name, _ in pairs)
    return {name: read_value(value) for name, value in pairs}


def split_setting(written: str) -> tuple[str, str]:
    name, equals, value = written.partition("=")
    if not equals:
        raise InputError("there is no value.", written, remedy="Write RULE.OPTION=VALUE.")
    return name.strip(), value.strip()


def read_value(value: str) -> object:
    """As it would be in a rule-set file, or failing that as bare text."""
    from firecon.formats.syntax import parse

    if value.lower() in ("true", "false"):
        return value.lower() == "true"
    with suppress(InputError):
        match parse(f"value = {value}", as_json=False):
            case {"value": read, **rest} if not rest:
                return read
    with suppress(ValueError):
        return float(value)  # TOML has no .5 or 04
    return value
