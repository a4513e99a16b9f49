"""Turning files into data, and back."""

import io
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from firecon.core.validation.advice import Advice, Using
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import Whole, validate_value
from firecon.core.validation.names import find, quote
from firecon.formats.input_guard import check_input
from firecon.formats.pasting import without_fence
from firecon.formats.syntax import parse

MOST_MEGABYTES = 5
VERSION = 1

_Version = Annotated[Whole, Field(ge=1)]
_ENDINGS = re.compile(r"(\.(toml|json))+\.\w+$", re.IGNORECASE)  # as Notepad's ship.toml.txt
_NOT_PLAIN_TEXT = {
    b"{\\rtf": "rich text (RTF)",
    b"PK\x03\x04": "a word processor's document or a zip file",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
    b"%pdf-": "a PDF",
    b"<!doctype html": "a web page",
    b"<html": "a web page",
}


@dataclass(frozen=True)
class Document:
    """What a file holds. One with no `path`, as from a web page, can name no other file."""

    data: dict[str, Any]
    source: str = ""  # what messages call it
    foreign: bool = False  # ftShipBuilder's
    path: Path | None = None

    @property
    def stem(self) -> str:
        """The name of whatever in it has none."""
        return Path(_ENDINGS.sub(".toml", self.source)).stem or "Unnamed"


def read_document(
    path: Path, most_megabytes: int = MOST_MEGABYTES, as_json: bool = False
) -> dict[str, Any]:
    """A `.json` file is read as JSON, and any other as TOML."""
    with within(source=str(path)):
        return parse_document(read_text(path, most_megabytes), as_json or is_json(path))


def read_text(path: Path, most_megabytes: int = MOST_MEGABYTES) -> str:
    return text_of(_read(path, most_megabytes))


def text_of(content: bytes) -> str:
    for opening, what in _NOT_PLAIN_TEXT.items():
        if content[:100].lstrip().lower().startswith(opening.lower()):
            raise InputError(
                f"this is {what}, not plain text.",
                remedy="Copy its text into Notepad, or into TextEdit after Format > Make Plain "
                "Text, and save that.",
            )
    try:
        return without_fence(io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read())
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        fault = "this is not UTF-8 text."
        raise InputError(fault, f"line {line}", remedy="Save the file as UTF-8.") from None


def parse_document(text: str, as_json: bool) -> dict[str, Any]:
    if not text.strip():
        copying = Using("`firecon copy NAME`", "`firecon.copy`")
        remedy = Advice("Save it again, or start from a built-in", copying, ".")
        raise InputError("the file is empty.", remedy=remedy)
    data = parse(text, as_json)
    if not isinstance(data, dict):
        raise InputError(
            "it is not one ship or fleet.", remedy="Save just one, as a file of its own."
        )
    return data


def is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def without_version(data: dict[str, Any], newest: int = VERSION) -> dict[str, Any]:
    """Check a document's optional `version`, and return the rest."""
    key = find("version", data)
    with within("version"):
        version = validate_value(_Version, data[key]) if key else 1
    if version > newest:
        raise InputError(
            f"the file is in format {quote(version)}, and this firecon reads up to {newest}.",
            "version",
            remedy="Install a newer firecon.",
        )
    return {name: value for name, value in data.items() if name != key}


def _read(path: Path, most_megabytes: int) -> bytes:
    check_input(path)
    try:
        with path.open("rb") as file:
            content = file.read(most_megabytes * 1_000_000 + 1)
    except OSError as error:
        raise InputError(
            f"it cannot be read ({error.strerror}).", remedy="Check its name."
        ) from None
    check_size(content, most_megabytes)
    return content


def check_size(content: bytes, most_megabytes: int = MOST_MEGABYTES) -> None:
    if len(content) > most_megabytes * 1_000_000:
        raise InputError(f"the file is over {most_megabytes} MB.", remedy="Make it smaller.")
