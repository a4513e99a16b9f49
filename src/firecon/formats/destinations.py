"""Whether a result may be written to a path, which is known before the work is done."""

import os
import stat
import tempfile
from dataclasses import dataclass
from pathlib import Path

from firecon.core.validation.advice import Advice, using
from firecon.core.validation.errors import InputError, within
from firecon.formats.atomic import write_atomically
from firecon.formats.outputs import Output


@dataclass(frozen=True)
class Destination:
    """An output replaces an empty file, or one of its kind that firecon wrote, unless forced.

    A link stands for the file that it leads to.
    """

    path: Path
    kind: Output
    force: bool = False

    def check(self) -> None:
        with within(source=str(self.path)):
            try:
                self._check_existing()
                folder = Path(os.path.realpath(self.path)).parent
                if not folder.is_dir():
                    remedy = "Make the folder, or choose another."
                    raise InputError("its folder does not exist.", remedy=remedy)
                # Only trying will tell: permissions say nothing of a read-only disc or share.
                tempfile.TemporaryFile(dir=folder).close()
            except (OSError, ValueError) as error:
                cause = getattr(error, "strerror", None) or error
                fault = f"it cannot be written ({cause})."
                raise InputError(fault, remedy="Choose another name or folder.") from None

    def write(self, content: str | bytes) -> None:
        self.check()  # a file may have been made or edited while the battles ran
        write_atomically(self.path, content)

    def _check_existing(self) -> None:
        try:
            found = self.path.stat()
        except FileNotFoundError:
            return
        if stat.S_ISDIR(found.st_mode):
            raise InputError(
                "it is a folder.", remedy=f"Name a file, such as result{self.kind.suffix}."
            )
        if not stat.S_ISREG(found.st_mode):
            raise InputError("it is not an ordinary file.", remedy="Choose another name.")
        if not found.st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH):
            raise InputError("it is read-only.", remedy="Choose another name.")
        if found.st_size and not (self.force or self.kind.is_at(self.path)):
            raise InputError(
                f"it already exists, and is not a {self.kind.name} just as firecon wrote it.",
                remedy=Advice("Choose another name, or replace it", using("force", True), "."),
            )
        self.path.open("r+b").close()  # on Windows this fails while a spreadsheet has it open


@dataclass(frozen=True)
class Pending:
    """A file that is ready to write, so that a command can refuse before it writes any."""

    destination: Destination
    content: str | bytes
    notices: list[str]

    def __post_init__(self) -> None:
        self.destination.check()

    def write(self) -> list[str]:
        self.destination.write(self.content)
        return self.notices
