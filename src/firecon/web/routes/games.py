"""Starting, listing, exporting and importing games. These are for the host."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from firecon.formats.saves import saved_text
from firecon.service.games import starting
from firecon.service.games.starting import NewGame
from firecon.service.store import games
from firecon.service.store.games import GameListing, Mode
from firecon.web.dependencies import DatabaseDep, Id, OpenGamesDep

router = APIRouter(prefix="/games", tags=["games"])

_FILE: dict[str, object] = {"content": {"application/json": {}}}


@router.get("")
def list_games(database: DatabaseDep) -> list[GameListing]:
    """Every game, the latest to change first."""
    return games.listings(database)


@router.post("", status_code=201)
def start_game(asked: NewGame, database: DatabaseDep) -> GameListing:
    """Set out a game, and play up to its first question."""
    return starting.start(asked, database)


@router.post("/import", status_code=201, openapi_extra={"requestBody": _FILE})
async def import_game(
    upload: Request,
    database: DatabaseDep,
    mode: Annotated[Mode | None, Query(description="Unless given, whichever suits it.")] = None,
    name: Annotated[str, Query(max_length=255, description="Only for messages.")] = "",
) -> GameListing:
    """Take up a saved game of up to 50 MB, as a new one with new links."""
    return await run_in_threadpool(starting.take_up, await upload.body(), name, mode, database)


@router.get("/{id}")
def read_game(id: Id, database: DatabaseDep) -> GameListing:
    """One game, with the secret of each seat."""
    return games.read(database, id)


@router.get("/{id}/file", response_class=Response, responses={200: _FILE})
def export_game(id: Id, open_games: OpenGamesDep) -> Response:
    """The saved game, as `battle --save` writes it. It holds the seed, and every side's secrets."""
    with open_games.open_game(id) as open_game:
        return Response(saved_text(open_game.game), media_type="application/json")


@router.delete("/{id}", status_code=204)
def remove_game(id: Id, open_games: OpenGamesDep) -> None:
    """Delete a game. Its links stop working."""
    open_games.remove(id)
