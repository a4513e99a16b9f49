"""What comes with firecon: house rules, ships, fleets and scenarios."""

import dataclasses
import inspect
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from firecon.core.rules import Clause, Rule
from firecon.core.validation.advice import Advice, Using
from firecon.core.validation.arguments import FileName
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import find, match, quote
from firecon.formats import lookup
from firecon.formats.destinations import Destination
from firecon.formats.documents import is_json, read_document
from firecon.formats.known_rules import KnownRules
from firecon.formats.outputs import design_file
from firecon.games.registry import GAMES

_KINDS = (lookup.SCENARIO, lookup.FLEET, lookup.SHIP)


@dataclass(frozen=True, kw_only=True)
class RuleOption:
    name: str
    default: object
    description: str


@dataclass(frozen=True, kw_only=True)
class RuleReport:
    name: str
    game: str = ""
    author: str = ""
    source: str = ""
    text: str
    clauses: list[Clause] = field(default_factory=list)
    readings: list[str] = field(default_factory=list)  # the clauses' again, each with its id
    options: list[RuleOption] = field(default_factory=list)
    usage: str = ""
    problem: str = ""  # why it cannot be loaded

    def to_json(self) -> dict[str, object]:
        return dataclasses.asdict(self)


@dataclass(frozen=True, kw_only=True)
class BuiltIn:
    name: str
    kind: str  # "scenario", "fleet" or "ship"
    game: str
    description: str
    title: str = ""  # as its file writes it, such as "Naval GEV"


def house_rules(*, plugins: Sequence[FileName] = ()) -> dict[str, RuleReport]:
    """Every house rule, by name. An installed one that is broken has only its `problem`."""
    known = KnownRules(plugins, None)
    return {name: _report(name, known) for name in (*known.loaded, *known.installed)}


def rule_named(name: str, known: Mapping[str, RuleReport]) -> RuleReport:
    """By its name, or by the id of a clause, as logs cite it."""
    by_id = {clause.id: rule.name for rule in known.values() for clause in rule.clauses}
    clause = find(name, by_id)
    for game in () if clause else GAMES:
        ids = GAMES[game].rules.id_pattern
        if find(name, [game]) or (ids and re.match(ids, name.strip(), re.IGNORECASE)):
            tables = Using(f"firecon tables --game {game}", f"firecon.tables(game={game!r})")
            raise InputError(
                f"{quote(name)} is always in play in its game, and is in the manual: "
                f"docs/rules/{game}.md.",
                remedy=Advice("Look its figures up in the tables", tables, "."),
            )
    report = known[by_id[clause] if clause else match(name, known, "rule")]
    if report.problem:
        raise InputError(report.problem)
    return report


def _report(name: str, known: KnownRules) -> RuleReport:
    try:
        rule = known[name]
    except InputError as error:
        return RuleReport(name=name, text="It is installed, but broken.", problem=str(error))
    return RuleReport(
        name=name,
        game=next(game.name for game in GAMES.values() if issubclass(rule, game.rules.base)),
        author=rule.author,
        source=rule.source,
        text=inspect.cleandoc(rule.__doc__ or ""),
        clauses=list(rule.clauses),
        readings=[f"{clause.id}: {text}" for clause in rule.clauses for text in clause.readings],
        options=_options(rule),
        usage=rule.usage,
    )


def _options(rule: type[Rule]) -> list[RuleOption]:
    defaults = rule().model_dump(mode="json", by_alias=False)
    return [
        RuleOption(name=name, default=defaults[name], description=option.description or "")
        for name, option in rule.model_fields.items()
    ]


def built_ins() -> list[BuiltIn]:
    """The scenarios, fleets and ships that can be named in place of a file."""
    return [
        _built_in(kind, game.name, path)
        for kind in _KINDS
        for game in GAMES.values()
        for path in lookup.built_ins_of(game, kind).values()
    ]


def _built_in(kind: str, game: str, path: Path) -> BuiltIn:
    document = read_document(path)
    title, notes = document.get("name", path.stem), document.get("notes", "")
    return BuiltIn(name=path.stem, kind=kind, game=game, description=notes, title=title)


def copy(name: str, to: FileName = ".", *, force: bool = False) -> Path:
    """Write a built-in out for editing, to a file or into a folder, and return its path.

    Without `force`, it replaces only an empty file, or an unedited one of its kind.
    """
    name = match(name, lookup.built_ins(*_KINDS), "built-in")
    kind = next(kind for kind in _KINDS if name in lookup.built_ins(kind))
    original = lookup.built_ins(kind)[name]
    # Unlike Path's, these tests are False for a name that the system refuses.
    into_folder = os.path.isdir(to) or str(to).endswith(("/", os.sep))  # noqa: PTH112
    path = Path(to, original.name) if into_folder else Path(to)
    if is_json(path):
        fault = "a built-in is TOML, not JSON."
        raise InputError(fault, remedy="End the name with .toml.", source=str(path))
    output = design_file(kind, ".toml")
    Destination(path, output, force).write(output.signed(original.read_text(encoding="utf-8")))
    return path
