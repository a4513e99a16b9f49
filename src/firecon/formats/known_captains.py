"""The captains that can be named: built in, plugged in, given as a class or installed."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from firecon.core.engine.plan import BEST, BasePlan
from firecon.core.own_captain import Captain, check_captain
from firecon.core.rules.plugins import installed_captains, load_captains, load_installed_captain
from firecon.core.validation.advice import Advice, using
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import as_list, find, quote, suggest
from firecon.formats.input_guard import check_input
from firecon.formats.known_rules import NONE, offered_captains
from firecon.games.interface import AnyGame
from firecon.games.registry import REGISTERED

P = TypeVar("P", bound=BasePlan)

CaptainChoice = str | type[Captain]


class KnownCaptains:
    """An installed captain is run only when it is named, so a broken one harms nothing else."""

    def __init__(self, game: AnyGame, plugins: Iterable[str | Path] = ()) -> None:
        self._game = game
        self._built_in = game.battles.captains.names
        self._own: dict[str, type[Captain]] = {}
        for path, captain in offered_captains():
            self._add(captain, str(path))
        for path in dict.fromkeys(map(Path, as_list(plugins))):
            check_input(path)
            for captain in load_captains(path):
                self._add(captain, str(path))

    @property
    def names(self) -> list[str]:
        """Those for this game, apart from installed ones."""
        return [*self._built_in, *(name for name, own in self._own.items() if self._plays(own))]

    def find(self, spelling: str) -> str | None:
        return find(spelling, [*self._built_in, *self._own]) or find(spelling, installed_captains())

    def match(self, captain: CaptainChoice) -> str | None:
        """A side's captain as a plan has it, however it was spelt."""
        if isinstance(captain, str) and find(captain, [BEST]):
            return None
        name = self._named(captain) if isinstance(captain, str) else self._given(captain)
        if name in self._own and not self._plays(self._own[name]):
            raise InputError(
                f"{name} is a captain for {self._own[name].game}, not for {self._game.name}.",
                remedy=f"Use one of: {', '.join(self.names)}.",
            )
        return name

    def added_to(self, plan: P) -> P:
        """A plan carries the classes, so that they reach every worker."""
        own = tuple(captain for captain in self._own.values() if self._plays(captain))
        return plan.model_copy(update={"own_captains": own}) if own else plan

    def _named(self, spelling: str) -> str:
        name = self.find(spelling)
        if name is None:
            remedy = suggest(spelling, [*self.names, *installed_captains(), BEST])
            if not (self._own or remedy.endswith("?")):
                mine = using("plugins", flag="--plugin")
                raise InputError(
                    f"unknown captain {quote(spelling)}.",
                    remedy=Advice(f"{remedy} For one of your own, give its file", mine, "."),
                )
            raise InputError(f"unknown captain {quote(spelling)}.", remedy=remedy)
        if name not in self._built_in and name not in self._own:
            self._add(load_installed_captain(name), f"the installed captain {name}")
        return name

    def _given(self, captain: object) -> str:
        if not (isinstance(captain, type) and issubclass(captain, Captain)):
            raise InputError(
                f"{quote(captain)} is not a captain.",
                remedy="Give a name, or a subclass of firecon.Captain with no brackets after it.",
            )
        if captain not in self._own.values():
            check_captain(captain)
            self._add(captain, "")
        return captain.name

    def _add(self, captain: type[Captain], source: str) -> None:
        if find(captain.name, [*self._built_in, *self._own, BEST, NONE]):
            fault = f"the name {quote(captain.name)} is taken."
            raise InputError(fault, remedy=f"Give {captain.__name__} another.", source=source)
        if captain.game and not find(captain.game, REGISTERED):
            fault = f"{captain.name} is for an unknown game {quote(captain.game)}."
            raise InputError(fault, remedy=suggest(captain.game, REGISTERED), source=source)
        self._own[captain.name] = captain

    def _plays(self, captain: type[Captain]) -> bool:
        return not captain.game or find(captain.game, [self._game.name]) is not None
