"""What a route may ask FastAPI to hand it."""

import json
from collections import Counter
from contextlib import AbstractContextManager, suppress
from typing import Annotated

from fastapi import Depends, Path, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from firecon.core.validation.errors import InputError
from firecon.core.validation.names import quote
from firecon.service.games.open_games import OpenGames, Player
from firecon.service.lab_queue.queue import Queue
from firecon.service.store.database import Database

_SECRET = HTTPBearer(
    auto_error=False, scheme_name="Seat", description="The secret in a side's link."
)

Id = Annotated[int, Path(ge=1, le=2**63 - 1)]


async def _database(request: Request) -> Database:
    database: Database = request.app.state.database
    return database


async def _queue(request: Request) -> Queue:
    queue: Queue = request.app.state.queue
    return queue


async def _open_games(request: Request) -> OpenGames:
    open_games: OpenGames = request.app.state.open_games
    return open_games


DatabaseDep = Annotated[Database, Depends(_database)]
QueueDep = Annotated[Queue, Depends(_queue)]
OpenGamesDep = Annotated[OpenGames, Depends(_open_games)]


def _seat(
    open_games: OpenGamesDep,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_SECRET)],
) -> AbstractContextManager[Player]:
    return open_games.seat(bearer.credentials if bearer else "")


# A route enters it in its own thread, which then holds the game's lock.
SeatDep = Annotated[AbstractContextManager[Player], Depends(_seat)]


async def refuse_repeated_keys(request: Request) -> None:
    """JSON would keep only the last, such as one of two ranges for one thing to vary."""

    def check(pairs: list[tuple[str, object]]) -> None:
        for key, times in Counter(key for key, _ in pairs).items():
            if times > 1:
                raise InputError(
                    f"{quote(key)} is given twice.", remedy="Give it once, with all its values."
                )

    with suppress(json.JSONDecodeError, UnicodeDecodeError, RecursionError):  # the route says so
        json.loads(await request.body(), object_pairs_hook=check, parse_int=str)
