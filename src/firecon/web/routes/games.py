"""Starting, listing, exporting and importing games. These are for the host."""

import secrets
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from firecon.core.validation.arguments import LARGEST_SEED
from firecon.core.validation.errors import InputError, within
from firecon.formats import rulesets
from firecon.formats.documents import Document, parse_document, text_of
from firecon.formats.saves import PlayedGame, game_in, new_game, saved_text
from firecon.formats.scenarios import read_scenario
from firecon.play import moves
from firecon.play.trial import try_out
from firecon.service.requests import refuse_oddities
from firecon.service.scenarios import ScenarioRequest
from firecon.service.store import games
from firecon.service.store.database import Database
from firecon.service.store.games import GameListing, Mode
from firecon.web.dependencies import DatabaseDep, Id, OpenGamesDep

router = APIRouter(prefix="/games", tags=["games"])

_FILE: dict[str, Any] = {"content": {"application/json": {}}}


class NewGame(ScenarioRequest):
    people: Annotated[list[Annotated[int, Field(ge=0, strict=True)]], Field(min_length=1)] = [0]
    """The sides that people play, from 0. The scenario's captains have the rest."""
    mode: Mode = "screen"
    """At one screen, on separate devices, or with a referee who sees and enters everything."""
    typed_dice: bool = False
    """Whether the referee enters real dice."""
    seed: Annotated[int, Field(ge=0, le=LARGEST_SEED, strict=True)] | None = None
    """Leave it out, for whoever knows it can foresee the dice."""


@router.get("")
def list_games(database: DatabaseDep) -> list[GameListing]:
    """Every game, the latest to change first."""
    return games.listings(database)


@router.post("", status_code=201)
def start_game(asked: NewGame, database: DatabaseDep) -> GameListing:
    """Set out a game, and play up to its first question."""
    scenario = read_scenario(asked.scenario_document).set_up(rulesets.RuleSelection(asked.rule_set))
    people, sides = sorted(set(asked.people)), len(scenario.plan.sides)
    if people[-1] >= sides:
        raise InputError(f"there is no side {people[-1]}. Use 0 to {sides - 1}.", "people")
    # The battle's number picks the side that moves first at sea.
    seed, number = (
        (secrets.randbits(64), secrets.randbits(1)) if asked.seed is None else (asked.seed, 0)
    )
    game = new_game(scenario, seed, number, people, asked.typed_dice)
    game.match.advance()
    return _seated(game, asked.mode, database)


@router.post("/import", status_code=201, openapi_extra={"requestBody": _FILE})
async def import_game(
    upload: Request,
    database: DatabaseDep,
    mode: Annotated[Mode | None, Query(description="Unless given, whichever suits it.")] = None,
    name: Annotated[str, Query(max_length=255, description="Only for messages.")] = "",
) -> GameListing:
    """Take up a saved game of up to 50 MB, as a new one with new links."""
    return await run_in_threadpool(_take_up, await upload.body(), name, mode, database)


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


def _take_up(content: bytes, name: str, mode: Mode | None, database: Database) -> GameListing:
    with within(source=name):
        data = parse_document(text_of(content), as_json=True)
        try:
            refuse_oddities(data)
        except ValueError as error:
            raise InputError(str(error)) from None
    game = game_in(Document(data, name))
    try_out(game, name)
    needs_referee = game.typed_dice or not game.people
    if needs_referee and mode not in (None, "referee"):
        why = "is played with real dice" if game.typed_dice else "has no side that a person plays"
        raise InputError(f"this game {why}, so it needs a referee.", "mode", source=name)
    return _seated(game, "referee" if needs_referee else mode or "screen", database)


def _seated(game: PlayedGame, mode: Mode, database: Database) -> GameListing:
    if game.typed_dice and mode != "referee":
        raise InputError('only a referee can enter dice. Use the mode "referee".', "typed_dice")
    moves.settle(game)
    return games.read(database, games.add(database, game, mode))
