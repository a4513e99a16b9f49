"""Full Thrust, as the rest of firecon sees it."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from firecon.core.validation.names import find
from firecon.games.fullthrust.plan import GAME
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.interface import Game
from firecon.games.interface.battles import Battles
from firecon.games.interface.rules import GameRules

if TYPE_CHECKING:
    from firecon.games.fullthrust.designs import ShipDesigns
    from firecon.games.fullthrust.odds.part import FullThrustOdds
    from firecon.games.fullthrust.play.part import FullThrustPlay
    from firecon.games.fullthrust.sheets.part import FullThrustSheets


class FullThrust(Game[Rulebook]):
    name = GAME
    title = "Full Thrust"

    @cached_property
    def rules(self) -> GameRules[Rulebook]:
        from firecon.games.fullthrust.rules import FullThrustRules

        return FullThrustRules()

    @cached_property
    def odds(self) -> "FullThrustOdds":
        from firecon.games.fullthrust.odds.part import FullThrustOdds

        return FullThrustOdds()

    @cached_property
    def designs(self) -> "ShipDesigns":
        from firecon.games.fullthrust.designs import ShipDesigns

        return ShipDesigns()

    @cached_property
    def sheets(self) -> "FullThrustSheets":
        from firecon.games.fullthrust.sheets.part import FullThrustSheets

        return FullThrustSheets()

    @cached_property
    def play(self) -> "FullThrustPlay":
        from firecon.games.fullthrust.play.part import FullThrustPlay

        return FullThrustPlay()

    def recognises(self, document: Mapping[str, object]) -> bool:
        return find("mass", document) is not None

    @cached_property
    def battles(self) -> Battles[Any, Rulebook, Any]:
        from firecon.games.fullthrust.battles import FullThrustBattles

        return FullThrustBattles()


FULL_THRUST: Game[Rulebook] = FullThrust()
