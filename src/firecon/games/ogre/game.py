"""Ogre Miniatures at sea, as the rest of firecon sees it."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from firecon.core.validation.names import find
from firecon.games.interface import Game
from firecon.games.interface.battles import Battles
from firecon.games.interface.rules import GameRules
from firecon.games.ogre.design.blueprint import GAME
from firecon.games.ogre.rulebook import NavalRulebook

if TYPE_CHECKING:
    from firecon.games.ogre.designs import UnitDesigns
    from firecon.games.ogre.odds.part import OgreOdds
    from firecon.games.ogre.play.part import OgrePlay
    from firecon.games.ogre.sheets.part import OgreSheets


class OgreNaval(Game[NavalRulebook]):
    name = GAME
    title = "Ogre naval"

    @cached_property
    def rules(self) -> GameRules[NavalRulebook]:
        from firecon.games.ogre.rules import OgreRules

        return OgreRules()

    @cached_property
    def odds(self) -> "OgreOdds":
        from firecon.games.ogre.odds.part import OgreOdds

        return OgreOdds()

    @cached_property
    def designs(self) -> "UnitDesigns":
        from firecon.games.ogre.designs import UnitDesigns

        return UnitDesigns()

    @cached_property
    def sheets(self) -> "OgreSheets":
        from firecon.games.ogre.sheets.part import OgreSheets

        return OgreSheets()

    @cached_property
    def play(self) -> "OgrePlay":
        from firecon.games.ogre.play.part import OgrePlay

        return OgrePlay()

    def recognises(self, document: Mapping[str, object]) -> bool:
        return any(find(key, document) for key in ("mode", "stock", "map"))

    @cached_property
    def battles(self) -> Battles[Any, NavalRulebook, Any]:
        from firecon.games.ogre.battles import NavalBattles

        return NavalBattles()


OGRE_NAVAL: Game[NavalRulebook] = OgreNaval()
