"""The parts of either game."""

from typing import Any

from firecon.api.shipyard.settings import Parts
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.fullthrust.design.catalogue import space_parts
from firecon.games.interface import Game
from firecon.games.ogre.design.catalogue import naval_parts
from firecon.games.ogre.game import OGRE_NAVAL


def parts_under(game: Game[Any], request: RuleSelection) -> Parts:
    rulebook = load_rulebook(game, request)
    return naval_parts(rulebook.tables) if game is OGRE_NAVAL else space_parts(rulebook)
