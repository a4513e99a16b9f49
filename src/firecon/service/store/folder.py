"""The data folder: where it is, keeping it from other accounts, and the key that scripts read."""

import errno
import os
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from firecon.core.validation.errors import InputError

DATABASE = "firecon.sqlite"
KEY = "firecon.key"
DISC_FULL = "its disc is full. Make room there"

_OTHERS = stat.S_IRWXG | stat.S_IRWXO
_NOT_ALLOWED = "it is read-only, or another account's. Give yourself leave to write to it"
_NOT_A_FOLDER = "it is a file, or inside one, and firecon needs a folder. Move that file away"
_CAUSES = {
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.EROFS: "it is on a read-only disc. Copy it to one that can be written to",
    errno.ENOSPC: DISC_FULL,
    errno.EDQUOT: "your share of its disc is full. Make room there",
    errno.EEXIST: _NOT_A_FOLDER,
    errno.ENOTDIR: _NOT_A_FOLDER,
    errno.EISDIR: "it is a folder, and firecon needs that name for a file. Move it away",
}


def usual_folder() -> Path:
    return user_data_path("firecon", appauthor=False)


def prepare(folder: Path) -> None:
    """Make the folder and its database private, and refuse them if they cannot be written to."""
    with _explained(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A trial, because SQLite says no more than that it cannot open a file.
        with tempfile.TemporaryFile(dir=folder) as trial:
            trial.write(b"?")
    with _explained(folder / DATABASE):
        os.close(os.open(folder / DATABASE, os.O_RDWR | os.O_CREAT, 0o600))
    for path in folder.glob(f"{DATABASE}*"):  # with its journal, which takes the same mode
        _shut_others_out(path)
    if _is_firecons_alone(folder):
        _shut_others_out(folder)


def is_exposed(folder: Path) -> bool:
    """Some discs, such as memory sticks, keep no modes. Those on Windows tell nothing."""
    modes = (folder.stat().st_mode, (folder / DATABASE).stat().st_mode)
    return sys.platform != "win32" and all(mode & _OTHERS for mode in modes)


def write_key(folder: Path, key: str) -> None:
    """The server locks the database, so scripts need a copy outside it."""
    with _explained(folder / KEY):
        handle, name = tempfile.mkstemp(prefix=KEY, dir=folder)  # private from the start
        draft = Path(name)
        try:
            with os.fdopen(handle, "w", encoding="ascii") as file:
                file.write(key)
            draft.replace(folder / KEY)
        finally:
            draft.unlink(missing_ok=True)


def read_key(folder: Path) -> str:
    try:
        return (folder / KEY).read_text("ascii", "replace").strip()
    except FileNotFoundError:
        fault, remedy = "it has no key yet.", "Start `firecon serve` first, with the same --data."
    except OSError as error:
        fault = f"its key cannot be read ({error.strerror})."
        remedy = "Use the account that runs the site."
    raise InputError(fault, remedy=remedy, source=str(folder))


def _is_firecons_alone(folder: Path) -> bool:
    """A folder that has other uses, as with `--data .` or `--data /tmp`, keeps its mode."""
    if folder.stat().st_mode & stat.S_ISVTX:
        return False
    return folder == usual_folder() or all(
        path.name.startswith((DATABASE, KEY)) for path in folder.glob("*")
    )


def _shut_others_out(path: Path) -> None:
    with suppress(OSError):  # `is_exposed` tells of it
        path.chmod(stat.S_IMODE(path.stat().st_mode) & ~_OTHERS)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0, f"it cannot be used ({error.strerror}). Mend that")
        fault = f"{cause}, or choose another folder with --data."
        raise InputError(fault, source=str(path)) from None
