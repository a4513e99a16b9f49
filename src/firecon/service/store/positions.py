"""A game's positions, as a stack. Storing a move costs the same however long the game has run."""

import json
import secrets
import sqlite3
import zlib
from typing import Any

from firecon.formats.saves import PlayedGame, position_of
from firecon.play.status import standing
from firecon.service.store.database import now

_LISTS = ("events", "turn_starts")  # which only grow, until a move is taken back
_LAST = "SELECT * FROM positions WHERE game = ? ORDER BY number DESC LIMIT 1"


def push(sql: sqlite3.Connection, number: int, game: PlayedGame, side: int | None) -> None:
    before = sql.execute(_LAST, [number]).fetchone()  # a new game has none
    lists = dict(zip(_LISTS, (game.match.history, game.match.turn_starts), strict=True))
    for name, entries in lists.items():
        first = before[name] if before else 0
        rows = ((number, n, json.dumps(entry)) for n, entry in enumerate(entries[first:], first))
        sql.executemany(f"INSERT INTO {name} VALUES (?, ?, ?)", rows)
    position = zlib.compress(json.dumps(position_of(game)).encode())
    place, lengths = before["number"] + 1 if before else 0, map(len, lists.values())
    row = [number, place, side, ticket(sql, number), *lengths, position]
    sql.execute("INSERT INTO positions VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    note_standing(sql, number, game)


def pop(sql: sqlite3.Connection, number: int, move: int) -> None:
    """Take back a move, and all that came after it."""
    sql.execute("DELETE FROM positions WHERE game = ? AND number >= ?", [number, move])
    kept = _last(sql, number)
    for name in _LISTS:
        sql.execute(f"DELETE FROM {name} WHERE game = ? AND number >= ?", [number, kept[name]])


def note_standing(sql: sqlite3.Connection, number: int, game: PlayedGame) -> None:
    """Every new position has a new ticket, so an answer to an earlier one cannot apply to it."""
    sql.execute(
        "UPDATE games SET standing = ?, over = ?, changed = ?, ticket = ? WHERE id = ?",
        [standing(game), game.match.state.over, now(), secrets.token_urlsafe(9), number],
    )


def ticket(sql: sqlite3.Connection, number: int) -> str:
    return str(sql.execute("SELECT ticket FROM games WHERE id = ?", [number]).fetchone()[0])


def last_move(sql: sqlite3.Connection, number: int, side: int | None) -> tuple[int, str] | None:
    """Its number, and its name."""
    row = sql.execute(
        "SELECT number, ticket FROM positions WHERE game = ? AND side IS ? AND number > 0 "
        "ORDER BY number DESC LIMIT 1",
        [number, side],
    ).fetchone()
    return None if row is None else (row["number"], row["ticket"])


def latest(sql: sqlite3.Connection, number: int) -> tuple[dict[str, Any], int, int]:
    """The present position, and how many events and turn starts go with it."""
    row = _last(sql, number)
    return json.loads(zlib.decompress(row["position"])), row["events"], row["turn_starts"]


def document(sql: sqlite3.Connection, number: int) -> dict[str, Any]:
    """All that the game's saved file holds."""
    setup = sql.execute("SELECT setup FROM setups WHERE game = ?", [number]).fetchone()[0]
    query = "SELECT entry FROM {} WHERE game = ? ORDER BY number"
    lists = {n: [json.loads(e) for (e,) in sql.execute(query.format(n), [number])] for n in _LISTS}
    return dict(json.loads(setup)) | lists | latest(sql, number)[0]


def _last(sql: sqlite3.Connection, number: int) -> sqlite3.Row:
    row: sqlite3.Row = sql.execute(_LAST, [number]).fetchone()
    return row
