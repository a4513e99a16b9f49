"""What the play page shows beside the rule's decisions."""

from collections.abc import Callable
from typing import Any

from firecon.core.guides import Guide, Hint
from firecon.core.odds import Chances
from firecon.games.fullthrust.battle.missiles.missile import MISSILE_TARGET, Missile
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.houserules.modular_missiles.battle.arrivals import (
    PLAN_ARRIVAL,
    PlanArrival,
)
from firecon.games.fullthrust.houserules.modular_missiles.battle.beams import (
    BEAMS_AT_MISSILES,
    BeamShot,
    FireAtMissiles,
)
from firecon.games.fullthrust.houserules.modular_missiles.battle.missile import (
    COAST,
    PICK_GUIDANCE,
    PROGRAMMED,
    SPARE_CONTROL,
    STEER_MODULAR,
    ModularMissile,
    PickGuidance,
    SpareControl,
)
from firecon.games.fullthrust.houserules.modular_missiles.odds import payload_chances
from firecon.games.fullthrust.odds.attacks import kill_chances
from firecon.games.fullthrust.play.guides.damage import losses, marker_from, one_shot
from firecon.games.fullthrust.play.guides.ordnance import EngageGuide, SteerGuide


class ArrivalGuide(Guide[PlanArrival]):
    def subject(self) -> Ship:
        return self.decision.ship

    def option(self, number: int) -> Hint:
        return Hint(group=f"Turn {self.decision.turn_and_course(number)[0]}")

    def results(self, answer: object) -> list[Hint]:
        if answer is None:
            return [Hint("It stays aboard, to be launched as usual.")]
        return [Hint("It scatters as it arrives, and is lost if it lands beside a ship (MM-5).")]


class GuidanceGuide(Guide[PickGuidance]):
    def subject(self) -> Missile:
        return self.decision.missile

    def option(self, number: int) -> Hint:
        if number == PROGRAMMED:
            return Hint("It attacks the nearest ship in reach, friend or foe (MM-4).")
        return Hint("That takes a fire control each turn (MM-4).")


class ControlGuide(Guide[SpareControl]):
    def subject(self) -> Missile:
        return self.decision.missile

    def idle_option(self) -> int:
        return COAST

    def option(self, number: int) -> Hint:
        return Hint("It flies straight on, and cannot attack (MM-4)." if number == COAST else "")


class TargetGuide(EngageGuide):
    def payload(self, missile: Missile) -> Chances:
        if not isinstance(missile, ModularMissile):
            return super().payload(missile)
        return payload_chances([*missile.parts.payload(), *missile.parts.jumps()[: missile.jumps]])


class BeamsGuide(Guide[FireAtMissiles]):
    def subject(self) -> Ship:
        return self.decision.ship

    def item(self, number: int) -> Hint:
        return Hint(group=self.decision.beams[number].fitting.title)

    def target(self, number: int) -> Hint:
        missile = self.decision.missiles[number]
        return Hint(marker_from(self.decision.ship, missile), thing=missile)

    def cell(self, item: int, target: int) -> Hint:
        return one_shot(self.decision.missiles[target], _points([self._shot(item, target)]))

    def results(self, answer: list[int]) -> list[Hint]:
        """With any that friends have already allotted."""
        results = []
        for number, missile in enumerate(self.decision.missiles):
            shots = [self._shot(item, n) for item, n in enumerate(answer) if n == number]
            planned = [shot for shot in self.decision.planned if shot.missile is missile]
            results += [losses(missile, _points(shots + planned))] if shots else []
        return results

    def _shot(self, item: int, target: int) -> BeamShot:
        decision = self.decision
        return BeamShot(decision.ship, decision.beams[item], decision.missiles[target])


def _points(shots: list[BeamShot]) -> Chances:
    return kill_chances([shot.die for shot in shots for _ in range(shot.dice)])


GUIDES: dict[str, Callable[[Any, Any], Guide[Any]]] = {
    PLAN_ARRIVAL: ArrivalGuide,
    PICK_GUIDANCE: GuidanceGuide,
    SPARE_CONTROL: ControlGuide,
    STEER_MODULAR: SteerGuide,
    MISSILE_TARGET: TargetGuide,
    BEAMS_AT_MISSILES: BeamsGuide,
}
