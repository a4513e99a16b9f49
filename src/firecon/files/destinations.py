"""Whether a result may be written to a path, which is known before the work is done."""

import os
import stat
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from firecon.core.errors import InputError, within
from firecon.core.names import find, fold, quote
from firecon.files.documents import read_document, write_atomically
from firecon.files.library import kind_of


@dataclass(frozen=True)
class Format:
    name: str
    suffixes: tuple[str, ...]
    opening: str  # how one of ours begins, whatever it is called


@dataclass(frozen=True)
class Pending:
    """A file that is ready to write, so that a command can refuse before it writes any."""

    path: Path
    content: str | bytes
    notices: list[str]

    def write(self) -> list[str]:
        write_atomically(self.path, self.content)
        return self.notices


REPORT = Format("report", (".html", ".htm"), "<!doctype html>")
CSV = Format("CSV file", (".csv",), '\N{ZERO WIDTH NO-BREAK SPACE}"seed",')


def check_destination(path: Path, kind: Format) -> None:
    """A result may replace an earlier one of its kind, but no other file."""
    _check(path, f"a {kind.name}", kind.suffixes[0], lambda: _is_of_kind(path, kind))


def check_export(path: Path, kind: str, name: str, source: Path | None) -> None:
    """A ship or fleet may replace another of the same name, but not its own `source`."""
    if source and same_file(path, source):
        raise InputError("it is the file being exported. Choose another name.", source=str(path))
    _check(path, f"the {kind} {quote(name)}", path.suffix, lambda: _holds(path, kind, name))


def _check(path: Path, what: str, suffix: str, replaceable: Callable[[], bool]) -> None:
    with within(source=str(path)):
        try:
            _check_existing(path, what, suffix, replaceable)
            folder = path.resolve().parent
            if not folder.is_dir():
                raise InputError("its folder does not exist. Make the folder, or choose another.")
            # Only trying will tell: permissions say nothing of a read-only disc or share.
            tempfile.TemporaryFile(dir=folder).close()
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            fault = f"it cannot be written ({cause}). Choose another name or folder."
            raise InputError(fault) from None


def same_file(first: Path, second: Path) -> bool:
    """Neither need exist. Names that differ only in case are one file on many discs."""
    try:
        return first.samefile(second)
    except OSError:
        return os.path.realpath(first).casefold() == os.path.realpath(second).casefold()
    except ValueError:
        return False


def _check_existing(path: Path, what: str, suffix: str, replaceable: Callable[[], bool]) -> None:
    try:
        found = path.stat()
    except FileNotFoundError:
        return
    if stat.S_ISDIR(found.st_mode):
        raise InputError(f"it is a folder. Name a file, such as result{suffix}.")
    if not stat.S_ISREG(found.st_mode) or (found.st_size and not replaceable()):
        raise InputError(f"it already exists, and is not {what}. Choose another name.")
    if not found.st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH):
        raise InputError("it is read-only. Choose another name.")
    path.open("r+b").close()  # on Windows this fails while a spreadsheet has the file open


def _is_of_kind(path: Path, kind: Format) -> bool:
    if path.suffix.lower() in kind.suffixes:
        return not _is_document(path)
    opening = kind.opening.encode()
    with path.open("rb") as file:
        return file.read(len(opening)) == opening


def _is_document(path: Path) -> bool:
    """A ship or a scenario is read whatever its name ends in, so it may be one of the inputs."""
    try:
        return bool(read_document(path))
    except InputError:
        return False


def _holds(path: Path, kind: str, name: str) -> bool:
    try:
        data = read_document(path)
    except InputError:
        return False
    held = data.get(find("name", data) or "")
    return kind_of(data) == kind and isinstance(held, str) and fold(held) == fold(name)
