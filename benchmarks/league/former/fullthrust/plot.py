"""What a policy is given to think with."""

from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import View
from firecon.games.fullthrust.captain.plot import Plot as PlotToday
from firecon.games.fullthrust.movement.orders import HOLD
from league.former.fullthrust.doctrine import Doctrine
from league.former.fullthrust.forecast import FleetForecast
from league.former.fullthrust.intent import Intent
from league.former.fullthrust.predictions import Prediction, centre_of
from league.former.fullthrust.valuation import Prize


class Plot:
    """A side's view and doctrine for one turn.

    It remembers nothing that the position does not show, so a captain who takes over a saved
    battle decides just as the first one would have.
    """

    def __init__(self, view: View, doctrine: Doctrine, today: PlotToday) -> None:
        self.today = today
        self.view = view
        self.terms = view.terms
        self.turn = view.turn()
        self.doctrine = doctrine
        self._intent: Intent | None = None
        self._forecast: FleetForecast | None = None

    def prize(self, ship: Ship) -> Prize:
        enabled, shared = 0.0, ship.rulebook.shared_controls
        if shared is not None and shared.range_mu([ship]) > 0.0:
            ships = self.view.fleet() + self.view.enemies()
            enabled = shared.firepower_enabled(ship, [s for s in ships if s.side == ship.side])
        return Prize(ship, self.terms, self.doctrine, enabled)

    def predictions(self) -> list[Prediction]:
        """The enemies, for decisions made before ships move."""
        ours = centre_of(self.view.fleet(), self.terms, 1.0)
        return [Prediction(enemy, self.terms, ours) for enemy in self.view.enemies()]

    def destination_of(self, ship: Ship) -> tuple[float, float]:
        """Where one of the side's own ships is ordered to."""
        x, y, _, _ = self.end_of_move(ship)
        return x, y

    def end_of_move(self, ship: Ship) -> tuple[float, float, int, int]:
        """That, with its course and velocity there."""
        return ship.rulebook.movement.end(ship, self.view.order_of(ship) or HOLD)

    def forecast(self) -> FleetForecast:
        """Only for orders, for it is kept while launches change the ships."""
        if self._forecast is None:
            self._forecast = FleetForecast(self.view, self.doctrine)
        return self._forecast

    def intent(self) -> Intent:
        if self._intent is None:
            self._intent = Intent(self.forecast(), self.doctrine, self.view)
        return self._intent
