"""The parts of either game."""

from typing import Any

from firecon.api.yard.naval_parts import naval_parts
from firecon.api.yard.settings import Parts
from firecon.api.yard.space_parts import space_parts
from firecon.files.games import OGRE_NAVAL, Game
from firecon.files.rulesets import Request, settle_for


def parts_under(game: Game[Any], request: Request) -> Parts:
    rulebook = settle_for(game, request)
    return naval_parts(rulebook.tables) if game is OGRE_NAVAL else space_parts(rulebook)
