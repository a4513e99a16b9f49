"""Telling TOML, JSON and share codes apart by what they hold, since a file's name may mislead."""

import re
from dataclasses import replace
from pathlib import Path

from firecon.core.validation.errors import within
from firecon.formats.documents import Document, is_json, parse_document, read_text
from firecon.formats.foreign import is_share_code, read_share_code

JSON_LIST = re.compile(r"\s*\[\s*[{\]]")  # TOML may open with a bracket too

_JSON_OBJECT = re.compile(r"\s*\{")
_TOML = re.compile(r"\s*(?:#|[\w-]+\s*=)")


def open_document(path: Path) -> Document:
    with within(source=str(path)):
        return replace(document_in(read_text(path), str(path)), path=path)


def document_in(text: str, source: str) -> Document:
    if is_share_code(text):
        return read_share_code(text, source)
    opens_as_json = bool(_JSON_OBJECT.match(text) or JSON_LIST.match(text))
    foreign = opens_as_json or (is_json(Path(source)) and not _TOML.match(text))
    return Document(parse_document(text, foreign), source, foreign)
