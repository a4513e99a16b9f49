"""Each game's sight and questions."""

import hashlib
from typing import Annotated, Any

from pydantic import Field

from firecon.core.dice import DieWanted, SeededDice
from firecon.core.state import State
from firecon.formats.saves import PlayedGame
from firecon.games.fullthrust.play import questions as space
from firecon.games.fullthrust.play.guesses import guesses as space_guesses
from firecon.games.fullthrust.play.sight import SpaceSight
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.play import questions as sea
from firecon.games.ogre.play.guesses import guesses as sea_guesses
from firecon.games.ogre.play.sight import SeaSight
from firecon.play import dice
from firecon.play.asking import Asker
from firecon.play.guesses import Guesses
from firecon.play.sight import Sight

AnyQuestion = Annotated[
    space.SpaceQuestion | sea.SeaQuestion | dice.DiceQuestion, Field(discriminator="kind")
]


def sight_of(game: PlayedGame, side: int | None, battle: State | None = None) -> Sight[Any]:
    """Of the game as it stands, or of one of its earlier positions."""
    seen: Any = battle or game.match.state
    salt = hashlib.blake2s(f"pieces {game.seed} {game.number}".encode()).digest()
    return (SeaSight if isinstance(seen, NavalBattle) else SpaceSight)(seen, side, salt)


def guesses_of(battle: Any, side: int, plan: Any) -> Guesses:
    if isinstance(battle, NavalBattle):
        return sea_guesses(battle, side)
    return space_guesses(battle, side, plan)


def asker_for(game: PlayedGame, sight: Sight[Any]) -> Asker:
    waiting = game.match.waiting
    assert waiting is not None
    if isinstance(waiting, DieWanted):
        return dice.DiceAsker(game.match, SeededDice(game.seed, game.number), sight)
    return (sea.asker_for if isinstance(sight, SeaSight) else space.asker_for)(waiting, sight)
