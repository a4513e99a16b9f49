"""Lending a fire control to a friend (SP-1)."""

from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE
from firecon.core.rules.hooks import Shift
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.battle.controls import Control, SharedControls, own_controls
from firecon.games.fullthrust.battle.ship import FireModifiers, Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.captain.valuation import firepower
from firecon.games.fullthrust.houserules.sensor_painting.events import Lent


class Loans(SharedControls):
    def __init__(self, rule: str, reach_by_sensors: dict[int, float]) -> None:
        self._rule = rule
        self._reach_by_sensors = {level: float(mu) for level, mu in reach_by_sensors.items()}
        self._least_sensors = min(reach_by_sensors, default=0)

    def _reach_mu(self, ship: Ship) -> float:
        if ship.sensors < self._least_sensors:
            return 0.0
        return self._reach_by_sensors.get(ship.sensors, 0.0)

    def offered(self, ship: Ship, friends: list[Ship]) -> list[Control]:
        """A ship makes one loan a turn, of a fire control that has done nothing else."""
        controls: list[Control] = []
        for lender in friends:
            reach_mu = self._reach_mu(lender)
            if lender is not ship and reach_mu > 0.0:
                has_lent = any(s.serves >= 0 for s in lender.systems)  # even if since knocked out
                for place, system in enumerate(lender.fire_controls):
                    if system.serves == ship.index if has_lent else system.idle():
                        controls.append(LentControl(system, place, lender, self._rule, reach_mu))
        return controls

    def range_mu(self, friends: list[Ship]) -> float:
        furthest = 0.0
        for friend in friends:
            if friend.fire_controls:
                furthest = max(furthest, self._reach_mu(friend))
        return furthest

    def best_shift(self, ship: Ship, target: Ship) -> Shift:
        return ship.sight(target).as_built

    def why_not(self, ship: Ship) -> str:
        return f"{ship.name} cannot paint (SP-1). Give it sensors = 4 or 5, and a fire control."

    def firepower_enabled(self, ship: Ship, friends: list[Ship]) -> float:
        if self._reach_mu(ship) == 0.0 or not ship.fire_controls:
            return 0.0
        return max([firepower(f) for f in friends if not f.fire_controls], default=0.0)


class LentControl(Control):
    def __init__(
        self, system: System, place: int, lender: Ship, rule: str, reach_mu: float
    ) -> None:
        super().__init__(system, place, lender, rule)
        self._lender = lender
        self._reach_mu = reach_mu

    def reaches(self, target: Ship) -> bool:
        return self._lender.range_to(target) <= self._reach_mu + TOLERANCE

    def shift(self, ship: Ship, target: Ship, sight: FireModifiers) -> Shift:
        """It does no better than the borrower's own could."""
        fitting, own = self.system.fitting, sight.as_built
        lent = sight.by_friends_control.get(fitting)
        if lent is None:
            lent = ship.rulebook.band_shift.ask(ship, fitting, target.as_aimed_at())
            sight.by_friends_control[fitting] = lent
        return lent if lent.amount < own.amount else own

    def why_not(self, target: Ship) -> IllegalAnswerError:
        if self.reaches(target):
            return super().why_not(target)
        reason = f"{self._lender.name} must be within {self._reach_mu:g} MU of {target.name}."
        return IllegalAnswerError(reason, self._cited())

    def clash(self, other: Control) -> IllegalAnswerError | None:
        if other.friend is not self._lender:
            return None
        return IllegalAnswerError(f"{self._lender.name} makes one loan a turn.", self._cited())

    def assign(self, referee: Referee[Battle], ship: Ship, target: Ship) -> None:
        if self.system.serves == ship.index:
            return
        self.system.serves = ship.index
        if referee.listening:
            referee.tell(
                Lent(
                    rule=self._cited(),
                    lender=self._lender.name,
                    system=self.system.label,
                    ship=ship.name,
                    target=target.name,
                    range_mu=self._lender.range_to(target),
                )
            )

    def is_spare(self, ship: Ship, targets: list[Ship]) -> bool:
        """A friend lends if it has a fire control over, or would make poorer use of its last."""
        lender = self._lender
        idle = len([control for control in lender.fire_controls if control.idle()])
        return (
            idle > 1
            or idle < len(lender.fire_controls)
            or all(lender.range_to(target) > lender.reach_mu for target in targets)
            or (len(own_controls(ship)) == 0 and firepower(lender) < firepower(ship))
        )

    def _cited(self) -> str:
        return self._lender.rulebook.cite(self.rule)
