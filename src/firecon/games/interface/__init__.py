"""All that the lab, reports, site and commands know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic

from firecon.games.interface.battles import Battles
from firecon.games.interface.designs import Designs
from firecon.games.interface.odds import GameOdds
from firecon.games.interface.play import GamePlay
from firecon.games.interface.rules import B, GameRules
from firecon.games.interface.sheets import GameSheets


class Game(ABC, Generic[B]):
    name: str  # in files and flags
    title: str  # for people

    @property
    @abstractmethod
    def rules(self) -> GameRules[B]: ...

    @property
    def odds(self) -> GameOdds:
        return GameOdds()

    @property
    @abstractmethod
    def designs(self) -> Designs[Any, B, Any]: ...

    @property
    def sheets(self) -> GameSheets[B, Any] | None:
        """None if it prints nothing."""
        return None

    @property
    def play(self) -> GamePlay[B, Any, Any] | None:
        """None if only the computer can play it."""
        return None

    def recognises(self, document: Mapping[str, object]) -> bool:
        """Whether a file that names no game has keys that only this one uses."""
        return False

    @property
    @abstractmethod
    def battles(self) -> Battles[Any, B, Any]: ...


AnyGame = Game[Any]
