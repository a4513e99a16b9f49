"""The lab's jobs, and what they found."""

import json
import secrets
import sqlite3
from typing import Any, Literal

from pydantic import BaseModel, Field

from firecon.service.errors import BusyError, ConflictError, NotFoundError
from firecon.service.lab_queue.messages import Found, Progress
from firecon.service.lab_queue.questions import BaseQuestion, Topic
from firecon.service.requests import Data, GameName
from firecon.service.store.database import Database, now

MOST_WAITING = 20
MOST_KEPT = 500

State = Literal["queued", "running", "finished", "stopped", "failed"]
Ending = Literal["html", "csv"]

_LISTED = (
    "id, secret, kind, game, title, asked, state, note, verdict, cautions, effort, "
    "typeof(html) = 'text' AS reported, typeof(csv) = 'text' AS tabled"  # which reads neither
)
_GONE = "That run is not in the lab. It may have been deleted."


class Job(BaseModel):
    id: int
    kind: str
    game: GameName
    title: str
    asked: str = Field(description="In ISO 8601.")
    state: State = Field(description="One that was stopped has its results so far, if it could.")
    note: str = Field(description="Why it failed, or was stopped, or is stopping.")
    progress: Progress | None = Field(default=None, description="Only while it runs.")
    verdict: str
    cautions: list[str] = Field(description="With any problems and notices about the designs.")
    effort: str = Field(description="How many battles it fought, in words.")
    report: str | None = Field(description="The address of a web page. It needs no key.")
    csv: str | None = Field(description="The address of a table. It needs no key.")


class WholeJob(Job):
    question: Data = Field(description="As it was asked, and can be again.")
    result: Data | None = Field(description="What the command of the same name gives as JSON.")


def listings(database: Database) -> list[Job]:
    with database.transaction() as sql:
        rows = sql.execute(f"SELECT {_LISTED} FROM jobs ORDER BY id DESC").fetchall()
    return [Job(**_keys(row)) for row in rows]


def read(database: Database, number: int) -> WholeJob:
    with database.transaction() as sql:
        select = f"SELECT {_LISTED}, question, result FROM jobs WHERE id = ?"
        row = sql.execute(select, [number]).fetchone()
    if row is None:
        raise NotFoundError(_GONE)
    parsed = {key: json.loads(row[key] or "null") for key in ("question", "result")}
    return WholeJob(**_keys(row) | parsed)


def read_file(database: Database, secret: str, ending: Ending) -> str:
    with database.transaction() as sql:
        row = sql.execute(f"SELECT {ending} FROM jobs WHERE secret = ?", [secret]).fetchone()
    if row is None or row[0] is None:
        raise NotFoundError(_GONE)
    return str(row[0])


def add(database: Database, question: BaseQuestion, topic: Topic) -> int:
    with database.transaction() as sql:
        kept, waiting = sql.execute("SELECT count(), total(state = 'queued') FROM jobs").fetchone()
        if waiting >= MOST_WAITING:
            raise BusyError(f"{MOST_WAITING} runs are waiting.", remedy="Wait, or cancel one.")
        if kept >= MOST_KEPT:
            raise ConflictError(f"The lab keeps {MOST_KEPT} runs at most.", remedy="Delete one.")
        added = sql.execute(
            "INSERT INTO jobs (secret, kind, game, title, asked, question) "
            "VALUES (?, ?, ?, ?, ?, ?)",
            [secrets.token_urlsafe(24), question.kind, *topic, now(), question.model_dump_json()],
        )
    return added.lastrowid or 0


def take_next(database: Database) -> tuple[int, str] | None:
    """The number and question of the job that has waited longest, which is now running."""
    with database.transaction() as sql:
        select = "SELECT id, question FROM jobs WHERE state = 'queued' ORDER BY id LIMIT 1"
        row = sql.execute(select).fetchone()
        if row is None:
            return None
        sql.execute("UPDATE jobs SET state = 'running' WHERE id = ?", [row["id"]])
    return row["id"], row["question"]


def keep_result(database: Database, number: int, found: Found) -> None:
    with database.transaction() as sql:
        sql.execute(
            "UPDATE jobs SET title = :title, verdict = :verdict, cautions = :cautions, "
            "effort = :battles_fought, result = :result, csv = :csv WHERE id = :id",
            vars(found) | {"cautions": json.dumps(found.cautions), "id": number},
        )


def mark(database: Database, number: int, state: State, note: str, page: str | None = None) -> None:
    with database.transaction() as sql:
        update = "UPDATE jobs SET state = ?, note = ?, html = ? WHERE id = ?"
        sql.execute(update, [state, note, page, number])


def abandon(database: Database, note: str, state: State = "stopped") -> None:
    """For when no job is running, though one may be stored as if it were."""
    with database.transaction() as sql:
        sql.execute("UPDATE jobs SET state = ?, note = ? WHERE state = 'running'", [state, note])


def remove(database: Database, number: int) -> None:
    with database.transaction() as sql:
        if not sql.execute("DELETE FROM jobs WHERE id = ?", [number]).rowcount:
            raise NotFoundError(_GONE)


def _keys(row: sqlite3.Row) -> dict[str, Any]:
    address = f"/reports/{row['secret']}"
    return dict(row) | {
        "cautions": json.loads(row["cautions"]),
        "report": f"{address}.html" if row["reported"] else None,
        "csv": f"{address}.csv" if row["tabled"] else None,
    }
