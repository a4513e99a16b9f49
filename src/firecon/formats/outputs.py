"""The kinds of file that firecon writes, and how it knows one that is still as it wrote it.

A file that people may edit ends in a checksum of the rest, in a form that its readers pass over.
"""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

_DIGITS = 16
_LARGEST = 500_000_000  # bytes


@dataclass(frozen=True)
class Output:
    name: str
    suffix: str

    def is_at(self, path: Path) -> bool:
        """Whether firecon wrote the file, as this kind, and it holds nobody else's work."""
        raise NotImplementedError


@dataclass(frozen=True)
class Headed(Output):
    """A kind that only firecon reads, and that says what it is in its `opening`."""

    opening: str

    def is_at(self, path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(len(self.opening)) == self.opening.encode()


@dataclass(frozen=True)
class Checksummed(Output):
    ending: Callable[[str], str]  # from the checksum; always of one length

    def signed(self, content: str) -> str:
        return content + self._ending_for(content.encode())

    def signed_bytes(self, content: bytes) -> bytes:
        return content + self._ending_for(content).encode()

    def is_at(self, path: Path) -> bool:
        if path.stat().st_size > _LARGEST:
            return False
        content = _with_plain_line_ends(path.read_bytes())
        body = content[: -len(self._ending_for(b""))]
        return content == self.signed_bytes(body)

    def _ending_for(self, content: bytes) -> str:
        checksum = hashlib.sha256(self.name.encode() + _with_plain_line_ends(content))
        return self.ending(checksum.hexdigest()[:_DIGITS])


def _with_plain_line_ends(content: bytes) -> bytes:
    """Windows and Git both change them, and that is no edit."""
    return content.replace(b"\r\n", b"\n")


def _in_blanks(checksum: str) -> str:
    r"""For JSON, where another key would reach ftShipBuilder, and PDF, which must end in %%EOF.

    >>> _in_blanks("5")
    ' \t \t\n'
    """
    bits = f"{int(checksum, 16):0{4 * len(checksum)}b}"
    return bits.replace("0", " ").replace("1", "\t") + "\n"


_IN_MARKUP = "<!-- firecon checksum {} -->\n".format
_IN_TOML = "\n# firecon checksum {}: once you edit this file, only --force replaces it.\n".format

REPORT = Checksummed("report", ".html", _IN_MARKUP)
CSV = Checksummed("CSV file", ".csv", '"firecon {}"\n'.format)  # its last cell
PDF = Checksummed("sheet", ".pdf", _in_blanks)
SVG = Checksummed("sheet", ".svg", _IN_MARKUP)
SAVED_GAME = Headed("saved game", ".json", '{"format":"firecon saved game"')
PROGRESS = Headed("checkpoint", ".json", '{"format": "firecon progress"')


def design_file(kind: str, suffix: str) -> Checksummed:
    """A ship, a fleet or a scenario."""
    return Checksummed(kind, suffix, _in_blanks if suffix == ".json" else _IN_TOML)
