"""The house rules that can be named: built in, plugged in from a file, or installed."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from firecon.core.own_captain import Captain
from firecon.core.rules import Rule
from firecon.core.rules.own_rules import OwnRules
from firecon.core.rules.plugins import installed_plugins, load_captains, load_installed, load_plugin
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import as_list, find, match, quote
from firecon.formats.input_guard import check_input
from firecon.games.interface import AnyGame
from firecon.games.registry import GAMES

ALL, NONE = "all", "none"
# `--set tables.KEY=VALUE` starts as a rule's option does.
_RESERVED = (ALL, NONE, OwnRules.name, *OwnRules.key_names())

_offered: dict[Path, list[type[Rule]]] = {}
_offered_captains: dict[Path, list[type[Captain]]] = {}


def offer_plugins(paths: Iterable[Path]) -> None:
    """Make some files' rules and captains known by name in this process, as if built in."""
    for path in paths:
        if path not in _offered:
            known = KnownRules([path], None)
            _offered[path] = [known[name] for name in known.plugged_in]
            _offered_captains[path] = load_captains(path)


def offered_plugins() -> list[Path]:
    return list(_offered)


def offered_captains() -> list[tuple[Path, type[Captain]]]:
    return [(path, captain) for path in _offered for captain in _offered_captains.get(path, ())]


def _games_by_rule() -> dict[str, str]:
    return {rule.name: game.name for game in GAMES.values() for rule in game.rules.built_in}


class KnownRules:
    """An installed rule is run only when it is named, so a broken one harms nothing else."""

    def __init__(self, plugins: Iterable[str | Path], game: AnyGame | None) -> None:
        """With no game, the rules of all are known."""
        self._games = list(GAMES.values()) if game is None else [game]
        self.loaded = {rule.name: rule for each in self._games for rule in each.rules.built_in}
        ours = tuple(each.rules.base for each in self._games)
        self.loaded |= {
            r.name: r for rules in _offered.values() for r in rules if issubclass(r, ours)
        }
        self.plugged_in: list[str] = []
        for path in dict.fromkeys(map(Path, as_list(plugins))):
            check_input(path)
            for rule in load_plugin(path):
                if find(rule.name, [*self.loaded, *_games_by_rule(), *_RESERVED]):
                    fault = f"the name {quote(rule.name)} is taken."
                    raise InputError(fault, remedy="Give the rule another.", source=str(path))
                self.loaded[rule.name] = self.of_this_game(rule, str(path))
                self.plugged_in.append(rule.name)

    @cached_property
    def installed(self) -> list[str]:
        taken = [*self.loaded, *_games_by_rule(), *_RESERVED]
        return [name for name in installed_plugins() if not find(name, taken)]

    def find(self, spelling: str, *also: str) -> str | None:
        return find(spelling, [*self.loaded, *also]) or find(spelling, self.installed)

    def match(self, spelling: str, *also: str) -> str:
        found = self.find(spelling, *also)
        game_of = {} if found else _games_by_rule()
        if foreign := find(spelling, game_of):
            raise InputError(
                f"{foreign} is a rule of {game_of[foreign]}, not of {self._games[0].name}.",
                remedy=f"Use one of: {', '.join(self.loaded)}.",
            )
        return found or match(spelling, [*self.loaded, *self.installed, *also], "rule")

    def __getitem__(self, name: str) -> type[Rule]:
        return self.loaded.get(name) or self.of_this_game(load_installed(name), name)

    def of_this_game(self, rule: type[Rule], source: str) -> type[Rule]:
        if not any(issubclass(rule, game.rules.base) for game in self._games):
            game = self._games[0]
            fault = f"{rule.name} is not a rule of {game.name}."
            raise InputError(f"{fault} Subclass firecon.{game.rules.base.__name__}.", source=source)
        return rule
