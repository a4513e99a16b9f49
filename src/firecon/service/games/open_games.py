"""Finding a game by its seat's secret, and letting one request at it at a time."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

from firecon.core.rules.plugins import blaming_plugins
from firecon.formats.saves import PlayedGame
from firecon.play.moves import Side
from firecon.service.errors import UnknownSeatError
from firecon.service.games.open_game import OpenGame
from firecon.service.store import games
from firecon.service.store.database import Database

_MOST_IN_MEMORY = 200


@dataclass(frozen=True)
class Player:
    open_game: OpenGame
    side: Side

    @property
    def game(self) -> PlayedGame:
        return self.open_game.game


class OpenGames:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache_lock = threading.Lock()
        self._locks: dict[int, threading.Lock] = {}
        self._cache: OrderedDict[int, OpenGame] = OrderedDict()

    @contextmanager
    def open_game(self, number: int) -> Iterator[OpenGame]:
        """A game stays out of the cache after a failure, for it may then differ from the disc."""
        with self._lock(number):
            with self._cache_lock:
                cached = self._cache.pop(number, None)
            open_game = cached or OpenGame(self._database, number)
            try:
                with blaming_plugins():
                    yield open_game
            finally:
                if open_game.matches_disc:
                    self._keep(open_game)

    def seat(self, secret: str) -> AbstractContextManager[Player]:
        """Entering it takes the game's lock."""
        seat = games.seated(self._database, secret)
        if seat is None:
            raise UnknownSeatError("This link opens no game.", remedy="Ask the host for it again.")
        return self._player(*seat)

    @contextmanager
    def _player(self, number: int, side: Side) -> Iterator[Player]:
        with self.open_game(number) as open_game:
            yield Player(open_game, side)

    def remove(self, number: int) -> None:
        with self._lock(number):
            games.remove(self._database, number)
            with self._cache_lock:
                self._cache.pop(number, None)

    def _lock(self, number: int) -> threading.Lock:
        with self._cache_lock:
            return self._locks.setdefault(number, threading.Lock())

    def _keep(self, open_game: OpenGame) -> None:
        with self._cache_lock:
            self._cache[open_game.number] = open_game
            if len(self._cache) > _MOST_IN_MEMORY:
                self._cache.popitem(last=False)
