"""Files coming in and going out. None is ever read from or written to the server's disc."""

import json
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from fastapi import Request as Upload
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from firecon.api.designs import reports
from firecon.api.exchange import Exported, export_text
from firecon.api.imports import Imported, import_content
from firecon.api.rulesets import respelt_rules
from firecon.api.schemas import schemas
from firecon.api.sheets import papers
from firecon.core.validation.errors import InputError
from firecon.core.validation.forms import validate
from firecon.core.validation.names import find
from firecon.formats.documents import Document
from firecon.formats.fleets import read_fleet
from firecon.formats.lookup import FLEET, SHIP
from firecon.formats.rulesets import RuleSelection, RuleSet, load_rulebook
from firecon.formats.spelling import respelt_fleet, respelt_ship
from firecon.formats.toml_writing import toml_text
from firecon.games.registry import GAMES
from firecon.service.requests import Data, NameOrData, Ruled, document
from firecon.service.store import library
from firecon.service.store.database import Database
from firecon.service.store.library import LibraryItem, NewItem, PointsLimit
from firecon.web.dependencies import DatabaseDep

router = APIRouter(tags=["import, export and print"])

MOST_MARKS = 20_000  # in a fleet pack

_MEDIA = {"pdf": "application/pdf", "svg": "image/svg+xml"}
_NOTICES = "Firecon-Notices"
_BYTES = {"schema": {"type": "string", "format": "binary"}}


class ImportResult(BaseModel):
    items: list[LibraryItem]
    notices: list[str]


class ExportWanted(Ruled):
    kind: Literal["ship", "fleet", "rule set", "scenario"]
    data: Data
    form: Literal["toml", "json", "code"] = "toml"
    """Our TOML takes anything, finished or not. The others are ftShipBuilder's."""


class SheetWanted(Ruled):
    design: NameOrData
    form: papers.Kind = "pdf"
    paper: papers.PaperSize = "a4"
    pack: bool = False
    """A fleet pack, and not the first ship's sheet alone."""
    limit: PointsLimit | None = None


@router.post(
    "/import",
    status_code=201,
    openapi_extra={"requestBody": {"content": {"application/octet-stream": _BYTES}}},
)
async def import_file(
    upload: Upload,
    database: DatabaseDep,
    name: Annotated[str, Query(max_length=255, description="Only for messages.")] = "",
) -> ImportResult:
    """Save a file's contents in the library: our TOML, or ftShipBuilder's JSON or share code."""
    return await run_in_threadpool(_add_to_library, await upload.body(), name, database)


@router.post("/export")
def export_file(asked: ExportWanted) -> Exported:
    """The text of a file, with notices of whatever its format cannot hold."""
    if asked.form == "toml":
        return Exported(toml_text(asked.data), [])
    return export_text(Document(asked.data), asked.form, RuleSelection(asked.rule_set))


@router.post(
    "/sheets",
    response_class=Response,
    responses={
        200: {
            "content": dict.fromkeys(_MEDIA.values(), _BYTES),
            "headers": {_NOTICES: {"description": "A JSON list.", "schema": {"type": "string"}}},
        }
    },
)
def print_sheets(asked: SheetWanted) -> Response:
    """A record sheet, or a fleet pack."""
    fleet, request = read_fleet(document(asked.design, FLEET, SHIP)), RuleSelection(asked.rule_set)
    marks = sum(ship.part_count() for ship in reports(fleet, request))
    if asked.pack and marks > MOST_MARKS:
        fault = f"that is over {MOST_MARKS:,} boxes and systems."
        raise InputError(fault, remedy="Print it with `firecon fleet`.")
    printed = papers.sheet_file(
        fleet,
        request,
        kind=asked.form,
        paper=asked.paper,
        pack=asked.pack,
        limit=asked.limit,
    )
    headers = {_NOTICES: json.dumps(printed.notices)}
    return Response(printed.content, media_type=_MEDIA[asked.form], headers=headers)


@router.get("/schemas")
def list_schemas() -> dict[str, Data]:
    """The JSON Schema of each kind of file."""
    return schemas()


def _add_to_library(content: bytes, name: str, database: Database) -> ImportResult:
    found = import_content(content, name)
    items = [
        validate(NewItem, {"kind": f.kind, "game": f.game, "name": f.name[:200], "data": _tidy(f)})
        for f in found
    ]
    notices = [f"{f.name}: " * (len(found) > 1) + notice for f in found for notice in f.notices]
    return ImportResult(items=library.add(database, items), notices=notices)


def _tidy(found: Imported) -> Data:
    """People spell keys in many ways, and the pages' forms know one."""
    game = GAMES[found.game]
    with suppress(InputError):  # which is among its notices, or else the game has no forms
        if found.kind in (SHIP, FLEET):
            respelt = respelt_ship if found.kind == SHIP else respelt_fleet
            parts = game.designs.catalogue(load_rulebook(game, RuleSelection()))
            return respelt(found.data, parts, game.designs.spelt_out)
        rest = {k: v for k, v in found.data.items() if not find(k, RuleSet.key_names())}
        return rest | respelt_rules(found.data, game)
    return found.data
