"""Turning files into data, and back."""

import io
import json
import os
import re
import secrets
import tomllib
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from firecon.core.errors import InputError, within
from firecon.core.forms import Whole, validate_value
from firecon.core.names import find, quote

MOST_MEGABYTES = 5
VERSION = 1

_Version = Annotated[Whole, Field(ge=1)]
_TOML_FAULT = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)


@dataclass(frozen=True)
class Document:
    """What a file holds. One with no `path`, as from a web page, can name no other file."""

    data: dict[str, Any]
    source: str = ""  # what messages call it
    foreign: bool = False  # ftShipBuilder's
    path: Path | None = None

    @classmethod
    def at(cls, path: Path) -> "Document":
        return cls(read_document(path), str(path), is_json(path), path)

    @property
    def stem(self) -> str:
        """The name of whatever in it has none."""
        return Path(self.source).stem or "Unnamed"


def read_document(
    path: Path, most_megabytes: int = MOST_MEGABYTES, as_json: bool = False
) -> dict[str, Any]:
    """A `.json` file is read as JSON, and any other as TOML."""
    with within(source=str(path)):
        return parse_document(text_of(_read(path, most_megabytes)), as_json or is_json(path))


def text_of(content: bytes) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        fault = "this is not UTF-8 text. Save the file as UTF-8."
        raise InputError(fault, f"line {line}") from None


def parse_document(text: str, as_json: bool) -> dict[str, Any]:
    if not text.strip():
        raise InputError("the file is empty. Save it again, or start from `firecon copy NAME`.")
    data = parse(text, as_json)
    if not isinstance(data, dict):
        raise InputError("it is not one ship or fleet. Save just one, as a file of its own.")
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
            f"the file is in format {quote(version)}, and this firecon reads up to {newest}. "
            "Install a newer firecon.",
            "version",
        )
    return {name: value for name, value in data.items() if name != key}


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace a file whole, or leave it as it was."""
    target = path.resolve()
    draft = target.parent / f".firecon-{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise OSError(0, "it is not an ordinary file")
        try:
            mode, encoding = ("x", "utf-8") if isinstance(content, str) else ("xb", None)
            with draft.open(mode, encoding=encoding) as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        fault = f"it cannot be written ({error.strerror}). Choose another name or folder."
        raise InputError(fault, source=str(path)) from None


def _read(path: Path, most_megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most_megabytes * 1_000_000 + 1)
    except OSError as error:
        raise InputError(f"it cannot be read ({error.strerror}). Check its name.") from None
    check_size(content, most_megabytes)
    return content


def check_size(content: bytes, most_megabytes: int = MOST_MEGABYTES) -> None:
    if len(content) > most_megabytes * 1_000_000:
        raise InputError(f"the file is over {most_megabytes} MB. Make it smaller.")


def parse(text: str, as_json: bool) -> object:
    try:
        return json.loads(text, object_pairs_hook=_unique) if as_json else tomllib.loads(text)
    except json.JSONDecodeError as error:
        raise _broken("JSON", error.msg, text, error.lineno, error.colno) from None
    except tomllib.TOMLDecodeError as error:
        # Before Python 3.14, only the message says where.
        cause, line, column = _TOML_FAULT.findall(str(error))[0]
        last = text.rstrip().count("\n") + 1
        raise _broken("TOML", cause, text, int(line or last), int(column or 1)) from None
    except ValueError:
        raise InputError("a number in it is thousands of digits long. Shorten it.") from None
    except RecursionError:
        raise InputError("its brackets are nested too deeply. Take some out.") from None


def _broken(language: str, cause: str, text: str, line: int, column: int) -> InputError:
    """Show the fault, and name the slips that are hard to see."""
    written = text.split("\n")[line - 1]
    culprit = written[column - 1 : column]
    if text.startswith("{") and text.count("{") > text.count("}"):
        remedy = "The file may be cut short: use another copy, or save it again."
    elif culprit.isalpha() and not culprit.isascii():
        remedy = "Put a name that has accents in quotes."
    elif not culprit.isascii():
        name = unicodedata.name(culprit, "control character").lower()
        remedy = f"Retype the {name} there, in a plain text editor."
    elif "\\" in written[max(0, column - 3) : column]:
        remedy = "Write / in place of \\ in a file's path."
    elif written.startswith(("True", "False", "TRUE", "FALSE"), column - 1):
        remedy = "Write true and false in lower case."
    elif "overwrite" in cause or "twice" in cause or "Duplicate" in cause:
        remedy = "Give each key once."
    else:
        remedy = "Check the quotes, commas and brackets."
    near = written[max(0, column - 30) : column + 25].strip()
    return InputError(
        f"broken {language}{f' near {quote(near)}' if near else ''} ({cause}). {remedy}",
        f"line {line}, column {column}",
    )


def _unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table = dict(pairs)
    if len(table) < len(pairs):
        twice = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise InputError(f"the key {quote(twice)} is given twice in one object. Keep one.")
    return table
