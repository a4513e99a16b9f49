"""Writing a file whole, or not at all."""

import os
import secrets
import shutil
import stat
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from firecon.core.validation.errors import InputError

_PRIVATE, _USUAL = 0o600, 0o666  # less the umask
_ACCESS_LIST = "system.posix_acl_access"


def write_atomically(path: Path, content: str | bytes) -> None:
    """A file that is replaced keeps its permissions, and a link still leads to it."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".firecon-{secrets.token_hex(6)}.tmp"
    mode, encoding = ("x", "utf-8") if isinstance(content, str) else ("xb", None)
    try:
        replacing = os.path.lexists(target)
        if replacing and not target.is_file():
            raise OSError(0, "it is not an ordinary file")
        # Private from the start, for whoever opens a file can read it after it is closed to them.
        opener = partial(os.open, mode=_PRIVATE if replacing else _USUAL)
        try:
            with open(draft, mode, encoding=encoding, opener=opener) as file:
                if replacing:
                    _copy_permissions(target, draft)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        fault = f"it cannot be written ({error.strerror})."
        raise InputError(fault, remedy="Choose another name or folder.", source=str(path)) from None


def _copy_permissions(old: Path, new: Path) -> None:
    """As far as the disc allows. What cannot be copied leaves the new file more private."""
    if sys.platform == "win32":  # where a new file gets those of its folder
        return
    was = old.stat()
    for owner, group in ((-1, was.st_gid), (was.st_uid, -1)):
        with suppress(OSError):
            os.chown(new, owner, group)
    if sys.platform == "linux":
        with suppress(OSError):
            os.removexattr(new, _ACCESS_LIST)  # which it may have inherited from its folder
    with suppress(OSError):
        if new.stat().st_gid == was.st_gid:
            shutil.copystat(old, new)
        else:
            new.chmod(stat.S_IMODE(was.st_mode) & ~stat.S_IRWXG)
