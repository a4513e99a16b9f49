"""The list of games, and who may sit at each."""

import json
import secrets
import sqlite3
from typing import Literal

from pydantic import BaseModel, Field

from firecon.formats.saves import PlayedGame, setup_of
from firecon.service.errors import BusyError, NotFoundError
from firecon.service.requests import GameName
from firecon.service.store import positions
from firecon.service.store.database import Database, now

MOST_GAMES = 1000

Mode = Literal["screen", "remote", "referee"]

_LISTED = "SELECT id, name, game, mode, sides, standing, over, changed FROM games"


class Seat(BaseModel):
    side: int | None = Field(description="The referee has none.")
    secret: str = Field(description="The bearer token for /api/seat, and the end of its link.")


class GameListing(BaseModel):
    id: int
    name: str
    game: GameName
    mode: Mode
    sides: list[str]
    standing: str
    over: bool
    changed: str
    seats: list[Seat]


def listings(database: Database) -> list[GameListing]:
    with database.transaction() as sql:
        rows = sql.execute(f"{_LISTED} ORDER BY changed DESC, id").fetchall()
        return [_listing(sql, row) for row in rows]


def read(database: Database, number: int) -> GameListing:
    with database.transaction() as sql:
        row = sql.execute(f"{_LISTED} WHERE id = ?", [number]).fetchone()
        if row is None:
            raise NotFoundError("There is no such game. It may have been deleted.")
        return _listing(sql, row)


def add(database: Database, game: PlayedGame, mode: Mode) -> int:
    plan = game.scenario.plan
    sides = json.dumps([side.name for side in plan.sides])
    with database.transaction() as sql:
        if sql.execute("SELECT count(*) FROM games").fetchone()[0] >= MOST_GAMES:
            raise BusyError(f"There are {MOST_GAMES:,} games already.", remedy="Delete some.")
        number: int = sql.execute(
            "INSERT INTO games (name, game, mode, sides, changed) VALUES (?, ?, ?, ?, ?) "
            "RETURNING id",
            [plan.name, plan.game, mode, sides, now()],
        ).fetchone()[0]
        sql.execute("INSERT INTO setups VALUES (?, ?)", [number, json.dumps(setup_of(game))])
        for side in [None] if mode == "referee" else game.people:
            seat = [secrets.token_urlsafe(18), number, side]
            sql.execute("INSERT INTO seats VALUES (?, ?, ?)", seat)
        positions.push(sql, number, game, None)
    return number


def remove(database: Database, number: int) -> None:
    read(database, number)
    with database.transaction() as sql:
        sql.execute("DELETE FROM games WHERE id = ?", [number])


def seated(database: Database, secret: str) -> tuple[int, int | None] | None:
    """The game and side that a secret is for."""
    with database.transaction() as sql:
        row = sql.execute("SELECT game, side FROM seats WHERE secret = ?", [secret]).fetchone()
    return None if row is None else (row["game"], row["side"])


def _listing(sql: sqlite3.Connection, row: sqlite3.Row) -> GameListing:
    seats = sql.execute("SELECT side, secret FROM seats WHERE game = ? ORDER BY side", [row["id"]])
    listed = dict(row) | {"sides": json.loads(row["sides"])}
    return GameListing(**listed, seats=[Seat(**seat) for seat in seats])
