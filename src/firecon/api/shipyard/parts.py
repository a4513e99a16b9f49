"""The parts of either game."""

from typing import Any

from firecon.api.shipyard.settings import Parts
from firecon.formats.rulesets import Request, settle_for
from firecon.games.fullthrust.design.catalogue import space_parts
from firecon.games.interface import Game
from firecon.games.ogre.design.catalogue import naval_parts
from firecon.games.ogre.game import OGRE_NAVAL


def parts_under(game: Game[Any], request: Request) -> Parts:
    rulebook = settle_for(game, request)
    return naval_parts(rulebook.tables) if game is OGRE_NAVAL else space_parts(rulebook)
