"""The data folder: private, whole in one file, and refused with the cause if it cannot be used."""

import errno
import os
import shutil
import sqlite3
import stat
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import firecon
from firecon.service.store.database import Database
from firecon.service.store.folder import DATABASE, KEY, is_exposed, write_key
from tests.web.serving import hosting

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes.")

FIRST_VERSION = (Path(__file__).parent / "fixtures" / "database-1.sql").read_text("utf-8")
SHIP = {"kind": "ship", "game": "full-thrust", "name": "Wasp", "data": {}}
NOBODY = 65534


def modes(folder):
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in (folder, *folder.iterdir())}


def names_in(folder):
    with closing(Database(folder)) as database:
        return {item["name"] for item in hosting(database).get("/api/library").json()}


def test_a_new_folder_and_all_in_it_are_private(tmp_path):
    with closing(Database(tmp_path / "data")) as database:
        write_key(tmp_path / "data", database.host_key())
        found = modes(tmp_path / "data")

    assert found.pop("data") == 0o700
    assert {DATABASE, KEY} <= found.keys()
    assert set(found.values()) == {0o600}


def test_a_folder_left_open_with_its_work_in_the_log_is_made_private_and_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as earlier:
        earlier.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;")
        earlier.executescript(FIRST_VERSION)
        killed = shutil.copytree(tmp_path, tmp_path / "data")
    for path in (killed, *killed.iterdir()):
        path.chmod(0o755 if path.is_dir() else 0o644)
    assert (killed / f"{DATABASE}-wal").stat().st_size > (killed / DATABASE).stat().st_size
    assert is_exposed(killed)

    assert {"Ægir", "Club"} <= names_in(killed)
    assert modes(killed) == {"data": 0o700, DATABASE: 0o600}
    assert not is_exposed(killed)


@pytest.mark.parametrize(("mode", "holding"), [(0o755, ".profile"), (0o1777, DATABASE)])
def test_a_folder_with_other_uses_keeps_its_mode(tmp_path, mode, holding):
    (tmp_path / holding).touch(0o644)
    tmp_path.chmod(mode)
    before = modes(tmp_path)

    Database(tmp_path).close()

    assert modes(tmp_path) == before | {DATABASE: 0o600}


def test_the_one_file_holds_every_change_while_the_site_runs(tmp_path):
    (tmp_path / "copy").mkdir()
    with closing(Database(tmp_path / "data")) as database:
        hosting(database).post("/api/library", json=SHIP)
        shutil.copy(database.path, tmp_path / "copy")

    assert names_in(tmp_path / "copy") == {"Wasp"}


@contextmanager
def ordinary_account():
    """A folder of its own. Root may write anywhere, so it stands in for one."""
    account = os.geteuid()
    os.seteuid(account or NOBODY)
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        os.seteuid(account)


@pytest.mark.parametrize(
    ("locked", "data", "named"), [("", "", ""), ("", "new", "new"), (DATABASE, "", DATABASE)]
)
def test_what_is_read_only_is_refused_as_that(locked, data, named):
    with ordinary_account() as folder:
        (folder / DATABASE).touch()
        (folder / locked).chmod(0o500)

        with pytest.raises(firecon.InputError, match=r"it is read-only.*--data") as refusal:
            Database(folder / data)
        assert refusal.value.source == str(folder / named)


@pytest.mark.parametrize("data", ["ships", "ships/data"])
def test_a_file_in_the_folders_place_is_refused_as_that(tmp_path, data):
    (tmp_path / "ships").write_text("Mine")

    with pytest.raises(firecon.InputError, match="it is a file, or inside one"):
        Database(tmp_path / data)
    assert (tmp_path / "ships").read_text() == "Mine"


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_disc_that_takes_nothing_is_refused_with_the_cause(tmp_path, monkeypatch, code, cause):
    def refuse(**_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)

    with pytest.raises(firecon.InputError, match=cause):
        Database(tmp_path)
