"""A file that is replaced keeps its permissions and its links."""

import os
import stat
import sys
from pathlib import Path

import pytest

from firecon.formats.atomic import write_atomically
from tests.formats.desk import refusal, write

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no such permissions")


def mode_of(file):
    return stat.S_IMODE(os.stat(file).st_mode)  # noqa: PTH116 - it may be a descriptor


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o664], ids=oct)
def test_the_permissions_stay_and_the_draft_starts_private(mode, monkeypatch):
    path, really_open, at_first = Path(write("r.csv", "old")), os.open, []
    path.chmod(mode)
    os.utime(path, (0, 0))

    def watched(*arguments, **keys):
        descriptor = really_open(*arguments, **keys)
        at_first.append(mode_of(descriptor))
        return descriptor

    monkeypatch.setattr(os, "open", watched)
    write_atomically(path, "new")

    assert (path.read_text(), mode_of(path), at_first) == ("new", mode, [0o600])
    assert path.stat().st_mtime > 0


def test_a_new_file_has_the_usual_permissions():
    write_atomically(Path("r.csv"), "new")

    assert mode_of("r.csv") == 0o644


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="it gives a file away")
@pytest.mark.parametrize("may_chown", [True, False])
def test_no_other_group_gains_what_the_old_one_had(may_chown, monkeypatch):
    def deny(*_):
        raise PermissionError

    path = Path(write("r.csv", "old"))
    os.chown(path, 4321, 8765)
    path.chmod(0o640)
    if not may_chown:
        monkeypatch.setattr(os, "chown", deny)

    write_atomically(path, "new")

    expected = (4321, 8765, 0o640) if may_chown else (0, os.getegid(), 0o600)
    assert (path.stat().st_uid, path.stat().st_gid, mode_of(path)) == expected


@pytest.mark.parametrize("exists", [True, False])
def test_a_link_still_leads_to_the_file(exists):
    link = Path("latest.csv")
    link.symlink_to(write("runs/r.csv", "old"))
    if not exists:
        link.resolve().unlink()

    write_atomically(link, "new")

    assert (link.is_symlink(), Path("runs/r.csv").read_text()) == (True, "new")


def test_a_link_to_itself_is_refused():
    Path("loop").symlink_to("loop")

    assert "cannot be written" in refusal(write_atomically, Path("loop"), "new")
