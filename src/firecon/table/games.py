"""Each game's sight and questions."""

import hashlib
from typing import Annotated, Any

from pydantic import Field

from firecon.core.dice import DieWanted, SeededDice
from firecon.core.state import State
from firecon.files.saves import Game
from firecon.ogre.battle.state import Battle as NavalBattle
from firecon.table import dice
from firecon.table.asking import Asker
from firecon.table.guesses import Guesses
from firecon.table.sea import questions as sea
from firecon.table.sea.guesses import guesses as sea_guesses
from firecon.table.sea.sight import SeaSight
from firecon.table.sight import Sight
from firecon.table.space import questions as space
from firecon.table.space.guesses import guesses as space_guesses
from firecon.table.space.sight import SpaceSight

AnyQuestion = Annotated[
    space.SpaceQuestion | sea.SeaQuestion | dice.DiceQuestion, Field(discriminator="kind")
]


def sight_of(game: Game, side: int | None, battle: State | None = None) -> Sight[Any]:
    """Of the game as it stands, or of one of its earlier positions."""
    seen: Any = battle or game.match.state
    salt = hashlib.blake2s(f"pieces {game.seed} {game.number}".encode()).digest()
    return (SeaSight if isinstance(seen, NavalBattle) else SpaceSight)(seen, side, salt)


def guesses_of(battle: Any, side: int, plan: Any) -> Guesses:
    if isinstance(battle, NavalBattle):
        return sea_guesses(battle, side)
    return space_guesses(battle, side, plan)


def asker_for(game: Game, sight: Sight[Any]) -> Asker:
    waiting = game.match.waiting
    assert waiting is not None
    if isinstance(waiting, DieWanted):
        return dice.DiceAsker(game.match, SeededDice(game.seed, game.number), sight)
    return (sea.asker_for if isinstance(sight, SeaSight) else space.asker_for)(waiting, sight)
