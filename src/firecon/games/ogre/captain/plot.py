"""What a policy is given to think with."""

from firecon.games.ogre.battle.state import NavalView
from firecon.games.ogre.captain.doctrine import NavalDoctrine
from firecon.games.ogre.captain.firepower import Assessment
from firecon.games.ogre.captain.stance import Stance


class NavalPlot:
    """It works from how each step began, so a captain who takes over in mid-step decides alike."""

    def __init__(self, view: NavalView, doctrine: NavalDoctrine) -> None:
        self.view = view
        self.terms = view.terms
        self.doctrine = doctrine
        self._step = -1
        self._assessment: Assessment | None = None
        self._stance: Stance | None = None

    def assessment(self) -> Assessment:
        if self._assessment is None or self._step != self.view.step():
            self._assessment = Assessment(self.view.as_step_began(), self.doctrine)
            self._step, self._stance = self.view.step(), None
        return self._assessment

    def stance(self, second: bool) -> Stance:
        """For a movement phase, which may be the GEVs' `second`."""
        assessment = self.assessment()
        if self._stance is None:
            self._stance = Stance(self.view.as_step_began(), self.doctrine, assessment, second)
        return self._stance

    def least_for_a_round(self, attack: float) -> float:
        """What a shot must be worth to spend a round on. It falls as the battle runs out."""
        time_left = float(self.view.turns_left()) / float(self.terms.turns)
        return self.doctrine.thrift * attack * time_left
