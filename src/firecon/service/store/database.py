"""The SQLite file: opening it, bringing it up to date, and changing it whole or not at all."""

import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from firecon.core.validation.errors import FireconError, InputError, within
from firecon.service.store.folder import DATABASE, DISC_FULL, prepare

VERSION = 1

_OURS = int.from_bytes(b"FCON")  # SQLite's application id
_VERSIONS = Path(__file__).parent / "versions"  # the script that leads to each from the last
_ELSEWHERE = "Move it away, or choose another folder with --data."


class Database:
    """One server holds it at a time. A change is in this one file before it is acknowledged."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / DATABASE
        self._lock = threading.RLock()
        prepare(folder)
        with within(source=str(self.path)):
            self._connection = _open(self.path)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._connection:
                yield self._connection
        except sqlite3.OperationalError as error:
            fault = f"nothing was stored ({error})."
            raise FireconError(fault, remedy="Check that the disc has room.") from error

    def host_key(self) -> str:
        """It lasts, so that the host's bookmark does."""
        with self.transaction() as sql:
            fresh = secrets.token_urlsafe(24)
            sql.execute("INSERT OR IGNORE INTO settings VALUES ('host key', ?)", [fresh])
            return str(
                sql.execute("SELECT value FROM settings WHERE name = 'host key'").fetchone()[0]
            )

    def close(self) -> None:
        with self._lock:
            self._connection.close()


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def _open(path: Path) -> sqlite3.Connection:
    try:
        connection = sqlite3.connect(path, timeout=1, check_same_thread=False)
        try:
            _bring_up_to_date(connection)
        except BaseException:
            connection.close()
            raise
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InputError(
                "another firecon is serving it.", remedy="Use that one, or stop it."
            ) from None
        if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
            raise InputError(f"{DISC_FULL}.") from None
        if error.sqlite_errorname.startswith("SQLITE_IOERR"):
            raise InputError(
                "its disc failed to read or write it.", remedy="Check that it has room."
            ) from None
        raise InputError(f"it cannot be opened ({error}).", remedy=_ELSEWHERE) from None
    connection.row_factory = sqlite3.Row
    return connection


def _bring_up_to_date(connection: sqlite3.Connection) -> None:
    """Nothing is written until the file is known to be ours, and no newer than we are."""
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    owner, version, tables = (
        connection.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("application_id", "user_version", "schema_version")
    )
    if tables and owner != _OURS:
        raise InputError("it is some other program's database.", remedy=_ELSEWHERE)
    if version > VERSION:
        fault = f"it is in format {version}, and this firecon reads up to {VERSION}."
        raise InputError(f"{fault} Install a newer firecon.")
    # A write-ahead log would keep changes in a second file, which people do not know to copy.
    for pragma in ("journal_mode = DELETE", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
    for newer in range(version + 1, VERSION + 1):
        script = (_VERSIONS / f"{newer}.sql").read_text("utf-8")
        marks = f"PRAGMA application_id = {_OURS}; PRAGMA user_version = {newer};"
        connection.executescript(f"BEGIN; {script}; {marks} COMMIT;")
    connection.executescript("BEGIN EXCLUSIVE; COMMIT;")  # and the lock is never let go
