"""The house rules and the built-ins, for the terminal and for the manual."""

import json
import textwrap
from collections.abc import Iterable, Iterator
from itertools import groupby

from firecon.api.catalogue import BuiltIn, RuleReport
from firecon.render.terminal import Screen

_READINGS = (
    "A battle's log cites the ids in bold. A reading is what we decided where the author was "
    "silent or unclear."
)


def show_built_ins(screen: Screen, built_ins: Iterable[BuiltIn]) -> None:
    in_order = sorted(built_ins, key=lambda entry: entry.game)
    for (game, kind), entries in groupby(in_order, key=lambda entry: (entry.game, entry.kind)):
        screen.table(
            (kind.capitalize(), f"game = {game}"),
            [(e.name, e.description) for e in entries],
            left=2,
        )
    screen.line("Use a name in place of a file, or write one out with `firecon copy NAME`.")


def show_rules(screen: Screen, rules: Iterable[RuleReport]) -> None:
    rows = [(rule.name, rule.game, rule.author, " ".join(rule.text.split())) for rule in rules]
    screen.table(("Rule", "Game", "Author", "What it does"), rows, left=4)
    screen.line("Read one with `firecon rules NAME`, and switch it on with `--rules NAME`.")


def show_rule(screen: Screen, rule: RuleReport) -> None:
    screen.line(rule.name, "bold")
    screen.paragraph(" ".join(rule.text.split()))
    if rule.author or rule.source:
        screen.paragraph(_credit(rule))
    for clause in rule.clauses:
        screen.line()
        screen.paragraph(f"{clause.id}  {clause.text}")
        for reading in clause.readings:
            screen.paragraph(f"Reading: {reading}", indent=6)
    screen.line()
    if rule.options:
        screen.table(("Option", "Default", "Meaning"), _option_rows(rule), left=3)
    for line in rule.usage.splitlines():
        if not line.startswith("```"):
            screen.line(line)


def rule_page(rule: RuleReport, example: str) -> str:
    """The rule's page in the manual, as Markdown."""
    return "\n".join(_page_lines(rule, example))


def _page_lines(rule: RuleReport, example: str) -> Iterator[str]:
    yield "<!-- Written by `make docs` from the rule's text and docs/rules/examples.toml. -->"
    yield f"# {rule.name}\n"
    yield _filled(f"{rule.text} {_credit(rule)} The wording and the readings here are ours.") + "\n"
    yield example
    yield "## The rule\n"
    yield _filled(_READINGS) + "\n"
    for clause in rule.clauses:
        yield _filled(f"**{clause.id}** {clause.text}") + "\n"
        if clause.readings:
            yield "\n".join(_filled(f"- Reading: {text}", "  ") for text in clause.readings) + "\n"
    if rule.options:
        yield "## Options\n"
        yield f"Set one with `--set {rule.name}.OPTION=VALUE`.\n"
        yield "| Option | Default | Meaning |\n|---|---|---|"
        yield from (
            f"| `{name}` | `{value}` | {text} |" for name, value, text in _option_rows(rule)
        )
        yield ""
    if rule.usage:
        yield f"## In a design\n\n{rule.usage}"


def _filled(text: str, indent: str = "") -> str:
    return textwrap.fill(text, 100, subsequent_indent=indent, break_on_hyphens=False)


def _credit(rule: RuleReport) -> str:
    return f"By {', in '.join(filter(None, (rule.author, rule.source)))}."


def _option_rows(rule: RuleReport) -> list[tuple[str, str, str]]:
    return [(o.name, json.dumps(o.default, default=str), o.description) for o in rule.options]
