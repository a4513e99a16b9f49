"""Starting a game, or taking one up from its file."""

import secrets
from typing import Annotated

from pydantic import Field

from firecon.core.validation.arguments import LARGEST_SEED
from firecon.core.validation.errors import InputError, within
from firecon.formats import rulesets
from firecon.formats.documents import Document, parse_document, text_of
from firecon.formats.saves import PlayedGame, game_in, new_game
from firecon.formats.scenarios import read_scenario
from firecon.play import moves
from firecon.play.import_check import try_out
from firecon.service.requests import refuse_oddities
from firecon.service.scenarios import ScenarioRequest
from firecon.service.store import games
from firecon.service.store.database import Database
from firecon.service.store.games import GameListing, Mode


class NewGame(ScenarioRequest):
    people: Annotated[list[Annotated[int, Field(ge=0, strict=True)]], Field(min_length=1)] = [0]
    """The sides that people play, from 0. The scenario's captains have the rest."""
    mode: Mode = "screen"
    """At one screen, on separate devices, or with a referee who sees and enters everything."""
    typed_dice: bool = False
    """Whether the referee enters real dice."""
    seed: Annotated[int, Field(ge=0, le=LARGEST_SEED, strict=True)] | None = None
    """Leave it out, for whoever knows it can foresee the dice."""


def start(asked: NewGame, database: Database) -> GameListing:
    scenario = read_scenario(asked.scenario_document).set_up(rulesets.RuleSelection(asked.rule_set))
    people, sides = sorted(set(asked.people)), len(scenario.plan.sides)
    if people[-1] >= sides:
        raise InputError(
            f"there is no side {people[-1]}.", "people", remedy=f"Use 0 to {sides - 1}."
        )
    # The battle's number may pick the side that moves first.
    seed, number = (
        (secrets.randbits(64), secrets.randbits(1)) if asked.seed is None else (asked.seed, 0)
    )
    game = new_game(scenario, seed, number, people, asked.typed_dice)
    game.match.advance()
    return _seated(game, asked.mode, database)


def take_up(content: bytes, name: str, mode: Mode | None, database: Database) -> GameListing:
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
        raise InputError(
            "only a referee can enter dice.", "typed_dice", remedy='Use the mode "referee".'
        )
    moves.settle(game)
    return games.read(database, games.add(database, game, mode))
