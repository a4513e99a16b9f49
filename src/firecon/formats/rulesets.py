"""Settling which house rules are on, with what options, tables and weapons."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from firecon.core.rules import Rule
from firecon.core.rules.own_rules import YOUR_RULES, OwnRules
from firecon.core.rules.precedence import refuse_shared_guides
from firecon.core.validation.advice import using
from firecon.core.validation.errors import InputError, RuleOffError, within
from firecon.core.validation.forms import ByName, Form, Name, validate, validate_or_salvage
from firecon.core.validation.mistakes import Mistakes, refuse
from firecon.core.validation.names import as_list, find, listed, match, quote
from firecon.core.validation.repeats import refuse_repeats
from firecon.formats.documents import Document, without_version
from firecon.formats.known_rules import ALL, NONE, KnownRules
from firecon.formats.lookup import RULE_SET, Reference, fetch, find_file
from firecon.games.interface import AnyGame, Game
from firecon.games.interface.rules import B
from firecon.games.registry import game_named

Rules = Reference | Sequence[Reference | Rule]

_MOST_FILES = 20
_FILE_NAME = re.compile(r"\.(toml(\.\w+)?|txt|rtf|md|json|docx?)$", re.IGNORECASE)


def _split(written: object) -> object:
    return (
        [name for name in written.split(",") if name.strip()]
        if isinstance(written, str)
        else written
    )


class RuleSet(Form):
    """A rule-set file, and the same keys in a scenario. `rules` may name other rule sets."""

    game: Name = ""
    rules: Annotated[list[Name], Field(max_length=100), BeforeValidator(_split)] = []
    options: ByName[ByName[object]] = {}
    tables: ByName[object] = {}
    weapons: ByName[object] = {}


@dataclass(frozen=True)
class RuleSelection:
    """What a user asked for. `rules` replaces a scenario's list, unless it is None."""

    rules: Rules | None = None
    options: Mapping[str, object] = field(default_factory=dict)  # keyed RULE.OPTION
    plugins: Sequence[str | Path] = ()
    implied: Sequence[str] = ()
    plugins_on: bool = True  # or they are only known by name


@dataclass
class _ChosenRules:
    """Rules that are on, and each source's tables and weapons. Later ones go over earlier."""

    rules: dict[str, Rule] = field(default_factory=dict)
    layers: list[tuple[str, OwnRules]] = field(default_factory=list)


def load_rulebook(
    game: Game[B],
    request: RuleSelection,
    written: RuleSet | None = None,
    home: Document | None = None,
) -> B:
    """The rulebook for a request, given the rules that are `written` in a scenario's `home`."""
    known = KnownRules(request.plugins, game)
    reader = _Reader(known, game)
    if request.rules is None:
        choice, unused = reader.as_written(written or RuleSet(), home), _ChosenRules()
    else:
        choice, unused = _in_place_of(written or RuleSet(), home, request.rules, reader)
    for name in (
        *(known.plugged_in if request.plugins_on else ()),
        *map(known.match, request.implied),
    ):
        choice.rules.setdefault(name, validate(known[name], {}))
    refuse_repeats(setting.removeprefix(f"{YOUR_RULES}.") for setting in request.options)
    with Mistakes() as mistakes:
        for setting, value in request.options.items():
            with mistakes.noted():
                _set(choice, setting, value, known)

    rules = list(choice.rules.values())
    dormant = [
        _as_standard(rule) for name, rule in known.loaded.items() if name not in choice.rules
    ]
    if choice.layers:
        rules.append(_stacked(game, choice.layers, rules))
    elif unused.layers:
        dormant.append(_stacked(game, unused.layers, list(unused.rules.values())))
    refuse_shared_guides(rules, game.rules.built_in)
    return game.rules.rulebook(rules, dormant)


def replaced_rules_notice(
    request: RuleSelection, written: RuleSet | None, on: Sequence[str]
) -> list[str]:
    """A notice, if files alone took the place of a scenario's rules: few users mean that."""
    asked = _entries(request.rules or ())
    files = [str(entry) for entry in asked if isinstance(entry, str | Path) and _is_file(entry)]
    names = [name for name in (written.rules if written else ()) if not _is_file(name)]
    off = [name for name in names if not find(name, [*on, NONE, ALL])]
    if not (off and files and len(files) == len(asked)):
        return []
    return [
        f"a rule set replaces the scenario's rules, which leaves out {listed(off)}. "
        f"To play both, name them all{using('rules', ','.join([*off, *files]))}."
    ]


@cache
def _as_standard(rule: type[Rule]) -> Rule:
    return rule()


class _Reader:
    def __init__(self, known: KnownRules, game: AnyGame) -> None:
        self.known = known
        self._game = game
        self._open: list[Path | None] = []
        self._files_read = 0

    def as_written(self, written: RuleSet, home: Document | None) -> _ChosenRules:
        with within(source=home.source if home else ""), Mistakes() as mistakes:
            return self._chosen(written, home, mistakes)

    def _chosen(self, written: RuleSet, home: Document | None, mistakes: Mistakes) -> _ChosenRules:
        if written.game and game_named(written.game) is not self._game:
            fault = f"these rules are not for {self._game.name}."
            raise InputError(fault, "game", remedy="Use them with their own game.")
        choice, list_read = _ChosenRules(), False
        with mistakes.noted("rules"):
            choice, list_read = self.listed(written.rules, home), True
        for spelling, options in written.options.items():
            with mistakes.noted("options", spelling):
                if list_read:
                    name = _switched_on(spelling, choice, self.known)
                    choice.rules[name] = _with_options(choice.rules[name], options)
                else:
                    validate(self.known[self.known.match(spelling)], options)
        if written.tables or written.weapons:
            own = OwnRules(tables=written.tables, weapons=written.weapons)
            choice.layers.append((home.source if home else "", own))
        if mistakes and (list_read or not any(map(_is_file, written.rules))):
            _stacked(self._game, choice.layers, list(choice.rules.values()))  # for more of them
        return choice

    def listed(self, entries: Sequence[Reference], beside: Document | None) -> _ChosenRules:
        names, files = [], []
        with Mistakes() as mistakes:
            for entry in entries:
                with mistakes.noted():
                    if _is_file(entry):
                        files.append(self._read(fetch(entry, RULE_SET, beside=beside)))
                    else:
                        names.append(self._name(str(entry), beside))
            if NONE in names and len(entries) > 1:
                raise InputError(
                    "'none' cannot go with other rules.", remedy="Give one or the other."
                )
        choice = _ChosenRules()
        for name in [*(self.known.loaded if ALL in names else ()), *names]:
            if name not in (ALL, NONE, YOUR_RULES):
                choice.rules[name] = validate(self.known[name], {})
        for inner in files:
            for name, rule in inner.rules.items():
                choice.rules[name] = _with_options(choice.rules.get(name, rule), _options(rule))
            choice.layers += inner.layers
        return choice

    def _name(self, spelling: str, beside: Document | None) -> str:
        file = f"{spelling}.toml"  # Windows hides the ending
        path = beside.path if beside else None
        unknown = not self.known.find(spelling, ALL, NONE, YOUR_RULES)
        if unknown and (path or not beside) and find_file(file, path):
            raise InputError(
                f"unknown rule {quote(spelling)}.", remedy=f"Did you mean {quote(file)}?"
            )
        return self.known.match(spelling, ALL, NONE, YOUR_RULES)

    def _read(self, document: Document) -> _ChosenRules:
        path = document.path and document.path.resolve()
        if path and path in self._open:
            raise InputError(
                f"{quote(path.name)} leads back to itself.", remedy="Take it out of this list."
            )
        self._files_read += 1
        if self._files_read > _MOST_FILES:
            raise InputError(
                f"they lead to over {_MOST_FILES} rule sets.", remedy="Join some together."
            )
        self._open.append(path)
        try:
            with within(source=document.source), Mistakes() as mistakes:
                written = validate_or_salvage(RuleSet, without_version(document.data), mistakes)
                return self._chosen(written, document, mistakes)
        finally:
            self._open.pop()


def _is_file(entry: Reference) -> bool:
    return not isinstance(entry, str) or bool(_FILE_NAME.search(entry.strip()))


def _entries(asked: Rules) -> Sequence[Reference | Rule]:
    if isinstance(asked, str) and not (_is_file(asked) and find_file(asked)):
        return [entry.strip() for entry in asked.split(",") if entry.strip()]
    return as_list(asked)


def _in_place_of(
    written: RuleSet, home: Document | None, asked: Rules, reader: _Reader
) -> tuple[_ChosenRules, _ChosenRules]:
    """What is asked for, and the scenario's own choice, whose options outlast a list of names."""
    objects = [entry for entry in _entries(asked) if isinstance(entry, Rule)]
    entries = [entry for entry in _entries(asked) if not isinstance(entry, Rule)]
    files = [entry for entry in entries if isinstance(entry, Reference) and _is_file(entry)]
    names = validate(RuleSet, {"rules": [entry for entry in entries if entry not in files]}).rules
    reader.known.loaded |= {
        rule.name: reader.known.of_this_game(type(rule), "") for rule in objects
    }
    with within("rules"):
        choice = reader.listed([*names, *files], None)
    keeps_yours = any(find(name, [ALL, YOUR_RULES]) for name in names)
    written = _without_unknown(written, reader.known)
    scenario = reader.as_written(written, home) if keeps_yours or not files else _ChosenRules()
    if not files:
        choice.rules = {name: scenario.rules.get(name, rule) for name, rule in choice.rules.items()}
    if keeps_yours:
        choice.layers[:0] = scenario.layers
    if find(YOUR_RULES, names) and not choice.layers:
        fault = f"there are no tables or weapons for {YOUR_RULES}."
        raise InputError(fault, "rules", remedy="Name the file that holds them.")
    choice.rules |= {rule.name: rule for rule in objects}
    return choice, scenario


def _without_unknown(written: RuleSet, known: KnownRules) -> RuleSet:
    """A list that is being replaced may name a rule that is not installed here."""
    names = (name for name in written.rules if not _is_file(name))
    unknown = [name for name in names if not known.find(name, ALL, NONE, YOUR_RULES)]
    rules = [name for name in written.rules if name not in unknown]
    options = {name: given for name, given in written.options.items() if not find(name, unknown)}
    return written.model_copy(update={"rules": rules, "options": options})


def _set(choice: _ChosenRules, setting: str, value: object, known: KnownRules) -> None:
    first, _, path = setting.removeprefix(f"{YOUR_RULES}.").partition(".")
    if path and (key := find(first, OwnRules.key_names())):
        with within(setting):
            choice.layers.append(("", validate(OwnRules, {key: {path: value}})))
        return
    with within(setting):
        spelling, _, option = setting.rpartition(".")
        if not spelling:
            raise InputError("name a rule and an option, as in revised-salvos.salvo_size=4.")
        name = _switched_on(spelling, choice, known)
        option = match(option, known[name].key_names(), "option")
        try:
            choice.rules[name] = _with_options(choice.rules[name], {option: value})
        except InputError as error:
            raise InputError(error.cause, *error.place[1:], remedy=error.advice) from None


def _options(rule: Rule) -> dict[str, object]:
    return rule.model_dump(exclude_unset=True)


def _with_options(rule: Rule, options: Mapping[str, object]) -> Rule:
    kept = {key: value for key, value in _options(rule).items() if not find(key, options)}
    return validate(type(rule), {**kept, **options})


def _switched_on(spelling: str, choice: _ChosenRules, known: KnownRules) -> str:
    name = known.match(spelling)
    if name not in choice.rules:
        raise RuleOffError(
            f"the rule {name} is off.", remedy="Switch it on, or leave its options out.", rule=name
        )
    return name


def _stacked(game: AnyGame, layers: Iterable[tuple[str, OwnRules]], others: list[Rule]) -> OwnRules:
    """One layer may complete another, so only a fault that outlasts them all is refused.

    It is blamed on the source that brought it in.
    """
    stack = game.rules.own()
    blamed: dict[tuple[tuple[str | int, ...], str], InputError] = {}  # by place and problem
    for source, from_one in groupby(layers, key=itemgetter(0)):
        with within(source=source):
            for _, layer in from_one:
                stack = stack.under(layer)
        try:
            if game.rules.own is OwnRules:
                raise InputError(
                    "this game has no tables or weapons to change.", remedy="Take them out."
                )
            game.rules.rulebook([*others, stack])
        except InputError as error:
            faults = {(mistake.place, mistake.problem): mistake for mistake in error.mistakes}
            for mistake in error.mistakes:
                mistake.source, mistake.others = mistake.source or source, []
            blamed = {fault: blamed.get(fault, mistake) for fault, mistake in faults.items()}
        else:
            blamed = {}
    refuse(blamed.values())
    return stack
