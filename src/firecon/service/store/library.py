"""The user's own designs, rule sets and scenarios. They need not be finished."""

import json
import sqlite3
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from firecon.formats.documents import VERSION
from firecon.service.errors import ConflictError, NotFoundError
from firecon.service.requests import Body, Data, GameName
from firecon.service.store.database import Database, now

Kind = Literal["ship", "fleet", "missile", "rule set", "scenario"]
PointsLimit = Annotated[int, Field(ge=0, le=10**9, strict=True)]

_LISTED = "id, kind, game, name, revision, changed"


class NewItem(Body):
    kind: Kind
    game: GameName
    name: Annotated[str, Field(max_length=200)]
    data: Data
    """The keys that its file would hold. A missile's are those of an entry in `systems`."""
    points_limit: PointsLimit | None = None


class Listing(BaseModel):
    id: int
    kind: Kind
    game: GameName
    name: str
    revision: int = Field(description="Counts up from 1 with each change.")
    changed: str = Field(description="In ISO 8601.")


class LibraryItem(Listing):
    data: Data
    points_limit: int | None


def listings(database: Database) -> list[Listing]:
    with database.transaction() as sql:
        rows = sql.execute(f"SELECT {_LISTED} FROM library ORDER BY changed DESC, id").fetchall()
    return [Listing(**row) for row in rows]


def read(database: Database, number: int) -> LibraryItem:
    with database.transaction() as sql:
        return _read(sql, number)


def add(database: Database, items: Sequence[NewItem]) -> list[LibraryItem]:
    with database.transaction() as sql:
        insert = (
            "INSERT INTO library (kind, game, name, data, points_limit, changed) "
            "VALUES (:kind, :game, :name, :data, :points_limit, :changed)"
        )
        return [_read(sql, sql.execute(insert, _columns(item)).lastrowid) for item in items]


def change(database: Database, number: int, item: NewItem, revision: int) -> LibraryItem:
    """`revision` is the one that was edited, so that two windows cannot undo each other's work."""
    with database.transaction() as sql:
        if _read(sql, number).revision != revision:
            raise ConflictError(
                "It was changed in another window.", remedy="Reload, or save a copy."
            )
        sql.execute(
            "UPDATE library SET kind = :kind, game = :game, name = :name, data = :data, "
            "points_limit = :points_limit, changed = :changed, revision = revision + 1 "
            "WHERE id = :id",
            _columns(item) | {"id": number},
        )
        return _read(sql, number)


def remove(database: Database, number: int) -> LibraryItem:
    with database.transaction() as sql:
        item = _read(sql, number)
        sql.execute("DELETE FROM library WHERE id = ?", [number])
    return item


def _columns(item: NewItem) -> dict[str, object]:
    """The data carries its format's version, as a file does."""
    data = item.data if item.kind == "missile" else {"version": VERSION} | item.data
    return dict(item) | {"data": json.dumps(data), "changed": now()}


def _read(sql: sqlite3.Connection, number: int | None) -> LibraryItem:
    row = sql.execute("SELECT * FROM library WHERE id = ?", [number]).fetchone()
    if row is None:
        raise NotFoundError("That is not in the library. It may have been deleted.")
    return LibraryItem(**dict(row) | {"data": json.loads(row["data"])})
