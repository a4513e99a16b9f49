"""The file in which a long run keeps its progress."""

import hashlib
import json
import logging
import os
import stat
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from firecon.core.validation.advice import Advice, using
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import counted
from firecon.formats.atomic import write_atomically
from firecon.formats.destinations import Destination
from firecon.formats.outputs import PROGRESS

VERSION = 1
FORMAT = "firecon progress"
CACHE_VARIABLE = "FIRECON_CACHE"
MOST_FILES, MOST_DAYS = 50, 30  # in the cache


_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Found:
    """What is at a path. With an `obstacle`, it is not ours to replace."""

    runs: dict[str, Any] = field(default_factory=dict)
    damaged: bool = False
    obstacle: str = ""


class ProgressFile:
    """Trouble with a chosen file is refused at the start. Any other trouble is only a notice.

    Two runs of one job may share the file: each writes only what the other would find too.
    """

    def __init__(self, chosen: Path | None, force: bool = False) -> None:
        """With none chosen, the job gets a file in the cache."""
        self._chosen = chosen
        self._force = force
        self._path = Path()
        self._job = ""
        self._warned = False

    def open(self, job: str) -> dict[str, Any]:
        self._job = job
        shown = self._chosen or _cache() / f"{job[:32]}.json"
        self._path = Path(os.path.realpath(shown))
        found = self._read()
        if self._chosen:
            Destination(self._chosen, PROGRESS, self._force).check()
            if found.obstacle and not self._force:
                force = using("force", True)
                remedy = Advice("Delete it, choose another file, or replace it", force, ".")
                raise InputError(found.obstacle, remedy=remedy, source=str(shown))
            self._replace(found.runs)  # which proves that we can, and warns other jobs off
        else:
            _tidy(self._path)
        if found.damaged:
            _log.warning("The progress in %s is damaged, so the run starts again.", shown)
        if found.runs:
            _log.info("Resuming after %s, from %s.", _counted(found.runs), shown)
        return found.runs

    def write(self, runs: dict[str, Any]) -> None:
        found = self._read()
        if found.obstacle:
            self._warn(f"{found.obstacle} Delete it, or choose another file.")
            return
        # Another run of this job may have gone further.
        further = {
            key: run
            for key, run in found.runs.items()
            if key not in runs or run["battles"] > runs[key]["battles"]
        }
        try:
            if not self._chosen:
                with suppress(OSError):  # the write will say why
                    self._path.parent.mkdir(parents=True, exist_ok=True)
            self._replace(runs | further)
        except InputError as error:
            self._warn(error.problem if self._chosen else _cache_fault(error))

    def close(self, finished: bool) -> None:
        found = self._read()
        if found.runs and not finished:
            _log.info("Progress is kept, after %s. Run this again to go on.", _counted(found.runs))
        elif not found.obstacle:
            with suppress(OSError):
                self._path.unlink()

    def _replace(self, runs: dict[str, Any]) -> None:
        document = {"format": FORMAT, "version": VERSION, "job": self._job, "runs": runs}
        write_atomically(self._path, json.dumps(document | {"sum": _checksum(document)}) + "\n")

    def _read(self) -> _Found:
        if not os.path.lexists(self._path):
            return _Found()
        try:
            if not _is_ours(self._path):
                return _Found(obstacle="it exists, and is not firecon's progress.")
            document = json.loads(self._path.read_bytes())
            if document["version"] > VERSION:
                return _Found(obstacle="a newer firecon wrote it.")
            if document.pop("sum") != _checksum(document):
                return _Found(damaged=True)
            if document["job"] != self._job:
                other = "another run, whose plan, rules, seed, goal or firecon differs"
                return _Found(obstacle=f"it holds the progress of {other}.")
            return _Found(document["runs"])
        except FileNotFoundError:  # another run of this job has just finished
            return _Found()
        except OSError as error:
            return _Found(obstacle=f"it cannot be read ({error.strerror}).")
        except (ValueError, KeyError, TypeError, RecursionError):
            return _Found(damaged=True)

    def _warn(self, fault: str) -> None:
        if not self._warned:
            _log.warning("Progress is not being kept. %s: %s", self._path, fault)
        self._warned = True


def _cache() -> Path:
    from platformdirs import user_cache_path

    moved = os.environ.get(CACHE_VARIABLE)
    return (Path(moved) if moved else user_cache_path("firecon", appauthor=False)) / "progress"


def _cache_fault(error: InputError) -> str:
    return f"{error.cause} Set {CACHE_VARIABLE} to another folder."


def _is_ours(path: Path) -> bool:
    """An empty file has nothing to lose."""
    found = path.stat()
    return stat.S_ISREG(found.st_mode) and (not found.st_size or PROGRESS.is_at(path))


def _checksum(document: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(document).encode()).hexdigest()


def _counted(runs: dict[str, Any]) -> str:
    return counted(sum(run["battles"] for run in runs.values()), "battle")


def _tidy(wanted: Path) -> None:
    """Clear out abandoned runs, and the drafts that a kill in mid-write leaves."""
    ages = {}
    for pattern in ("[0-9a-f]" * 32 + ".json", ".firecon-*.tmp"):
        with suppress(OSError):
            for path in wanted.parent.glob(pattern):
                with suppress(OSError):
                    if path != wanted and _is_ours(path):
                        ages[path] = time.time() - path.stat().st_mtime
    for place, path in enumerate(sorted(ages, key=ages.__getitem__)):
        if place >= MOST_FILES or ages[path] > MOST_DAYS * 24 * 60 * 60:
            with suppress(OSError):
                path.unlink()
