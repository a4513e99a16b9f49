"""What a policy is given to think with."""

from typing import Final

from firecon.games.ogre.battle.state import NavalView
from league.former.naval.doctrine import NavalDoctrine

_BOLDEST: Final = 0.1


class NavalPlot:
    """It remembers nothing, so a captain who takes over a saved battle decides alike."""

    def __init__(self, view: NavalView, doctrine: NavalDoctrine) -> None:
        self.view = view
        self.terms = view.terms
        self.doctrine = doctrine

    def caution(self) -> float:
        """With no objective, a side that is not ahead grows bolder as the battle goes on."""
        view = self.view
        lead = view.hundredths_lost(1 - view.side) - view.hundredths_lost(view.side)
        if self.terms.objective is not None or lead > 0:
            return self.doctrine.caution
        elapsed = float(self.view.turn()) / float(self.terms.turns)
        return self.doctrine.caution * max(_BOLDEST, 1.0 - 1.5 * elapsed)

    def least_for_a_round(self, attack: float) -> float:
        """What a shot must be worth to spend a round on. It falls as the battle runs out."""
        time_left = float(self.view.turns_left()) / float(self.terms.turns)
        return self.doctrine.thrift * attack * time_left
