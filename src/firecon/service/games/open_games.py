"""Finding a game by its seat's secret, and letting one request at it at a time."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from firecon.core.rules.plugins import blaming_plugins
from firecon.formats.saves import PlayedGame
from firecon.play.moves import Side
from firecon.service.games.open_game import OpenGame
from firecon.service.store import games
from firecon.service.store.database import Database, Stored

_MOST_IN_MEMORY = 200
_SECRET = HTTPBearer(
    auto_error=False, scheme_name="Seat", description="The secret in a side's link."
)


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
        self._door = threading.Lock()
        self._locks: dict[int, threading.Lock] = {}
        self._sittings: OrderedDict[int, OpenGame] = OrderedDict()

    @contextmanager
    def open_game(self, number: int) -> Iterator[OpenGame]:
        """A game stays out of the cache after a failure, for it may then differ from the disc."""
        with self._lock(number):
            with self._door:
                cached = self._sittings.pop(number, None)
            open_game = cached or OpenGame(self._database, number)
            try:
                with blaming_plugins():
                    yield open_game
            finally:
                if open_game.sound:
                    self._keep(open_game)

    @contextmanager
    def player(self, number: int, side: Side) -> Iterator[Player]:
        with self.open_game(number) as open_game:
            yield Player(open_game, side)

    def remove(self, number: int) -> None:
        with self._lock(number):
            games.remove(self._database, number)
            with self._door:
                self._sittings.pop(number, None)

    def _lock(self, number: int) -> threading.Lock:
        with self._door:
            return self._locks.setdefault(number, threading.Lock())

    def _keep(self, open_game: OpenGame) -> None:
        with self._door:
            self._sittings[open_game.number] = open_game
            if len(self._sittings) > _MOST_IN_MEMORY:
                self._sittings.popitem(last=False)


async def _open_games(request: Request) -> OpenGames:
    open_games: OpenGames = request.app.state.open_games
    return open_games


TheHall = Annotated[OpenGames, Depends(_open_games)]


def _seat(
    open_games: TheHall,
    database: Stored,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_SECRET)],
) -> AbstractContextManager[Player]:
    seat = games.seated(database, bearer.credentials if bearer else "")
    if seat is None:
        fault = "This link opens no game. Ask the host for it again."
        raise HTTPException(401, fault, {"WWW-Authenticate": "Bearer"})
    return open_games.player(*seat)


# A route enters it in its own thread, which then holds the game's lock.
Seat = Annotated[AbstractContextManager[Player], Depends(_seat)]
