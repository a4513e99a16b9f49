"""Telling what an uploaded file or some pasted text holds. Nothing here touches the disc."""

import json
from pathlib import PureWindowsPath
from typing import Any

from firecon.core.validation.errors import InputError
from firecon.core.validation.names import find
from firecon.formats.detection import JSON_LIST, document_in
from firecon.formats.documents import Document, check_size, text_of
from firecon.formats.lookup import SHIP, kind_of
from firecon.formats.syntax import parse
from firecon.formats.toml_writing import without_none
from firecon.games.registry import GAMES

MOST_FLEETS = 100
MOST_IN_A_LIBRARY = 1000  # ships

_PART_OF_A_SHIP = ("name", "class", "hull")


def read_upload(content: bytes, file_name: str) -> Document | list[Document]:
    """One document, or the fleets of a preset library."""
    check_size(content)
    text = text_of(content)
    source = PureWindowsPath(file_name).name  # which parts at either kind of slash
    if JSON_LIST.match(text):
        return _library(parse(text, as_json=True), source)
    document = document_in(text, source)
    if not document.foreign:
        _refuse_what_json_lacks(document.data)
    return document


def kind_uploaded(document: Document) -> str:
    """An unfinished design may lack the keys that would tell it."""
    kind = kind_of(document.data)
    usual = [*_PART_OF_A_SHIP, *(key for game in GAMES.values() for key in game.designs.usual_keys)]
    if kind is None and not any(find(key, usual) for key in document.data):
        raise InputError(
            "this is not a ship, fleet, scenario or rule set.", remedy="Choose another file."
        )
    return kind or SHIP


def _library(fleets: Any, source: str) -> list[Document]:
    if not 1 <= len(fleets) <= MOST_FLEETS:
        raise InputError(f"a library has 1 to {MOST_FLEETS} fleets, not {len(fleets):,}.")
    for number, fleet in enumerate(fleets):
        if not isinstance(fleet, dict) or not isinstance(fleet.get("ships"), list):
            raise InputError(
                "it is not a fleet.", number, remedy="Give it a name and a list of ships."
            )
    if sum(len(fleet["ships"]) for fleet in fleets) > MOST_IN_A_LIBRARY:
        raise InputError(
            f"it has over {MOST_IN_A_LIBRARY:,} ships.", remedy="Import a few fleets at a time."
        )
    return [Document(fleet, source, foreign=True) for fleet in fleets]


def _refuse_what_json_lacks(data: object) -> None:
    try:
        json.dumps(without_none(data), allow_nan=False)
    except TypeError:
        raise InputError(
            "it has a date or time, which no key takes.", remedy="Put it in quotes."
        ) from None
    except ValueError:
        raise InputError(
            "it has an inf, a nan or a huge number.", remedy="Write an ordinary one."
        ) from None
