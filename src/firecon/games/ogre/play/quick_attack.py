"""One naval unit's fire on another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from firecon.core.decisions import Decision
from firecon.core.engine.referee import Referee
from firecon.core.state import Step
from firecon.games.ogre.battle.aim import BODY, may_pick_mounts
from firecon.games.ogre.battle.fire import fire_weapons
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.targeting import DeclareAttack, DeclaredAttack, MountShot
from firecon.games.ogre.battle.unit import Mount, Unit
from firecon.games.ogre.design.blueprint import NavalBlueprint
from firecon.games.ogre.design.design import Gait
from firecon.games.ogre.maps.map import Map
from firecon.games.ogre.odds.strikes import aimed
from firecon.games.ogre.plan import NavalPlan, NavalPosition, NavalSide
from firecon.games.ogre.play.shown_odds import chances_of
from firecon.games.ogre.rulebook import NavalRulebook
from firecon.games.ogre.scenario import NavalScenario
from firecon.games.ogre.sheets.damage import NavalDamageMarks
from firecon.games.ogre.sheets.record_sheet import unit_card
from firecon.games.ogre.shipyard.building import build
from firecon.play.asking import ShownOdds
from firecon.play.quick_attack import (
    ATTACKER,
    SIDES,
    TARGET,
    Aiming,
    AimPoint,
    AttackPreview,
    ListedWeapon,
    QuickAttack,
)
from firecon.render.sheets.cards import Card

# Each unit is set out where it belongs, and keeps that footing at whatever range is then given.
_SHORE = Map.model_validate({"land": [[[0, 0], [10, 0], [10, 10], [0, 10]]]})
_ASHORE, _AT_SEA = (5.0, 5.0), (50.0, 30.0)


class NavalQuickAttack(QuickAttack[NavalBattle, Unit]):
    def __init__(
        self, designs: Sequence[NavalBlueprint], rulebook: NavalRulebook, aiming: Aiming
    ) -> None:
        sides = []
        for name, design, below in zip(SIDES, designs, (False, aiming.submerged), strict=True):
            position = _position(build(design, rulebook.tables).gait, below)
            sides.append(NavalSide(name=name, ships=[design], positions=[position]))
        plan = NavalPlan(name="An attack", sides=sides, map=_SHORE, jitter=0, first=SIDES[ATTACKER])
        scenario = NavalScenario(plan, rulebook)
        super().__init__(scenario, scenario.start(0, 0), aiming)
        self._unit, self._target = self.battle.units
        self._target.x, self._target.y = self._unit.x + aiming.range, self._unit.y
        self._unit.hidden = self._target.hidden = False

    def preview(self) -> AttackPreview:
        weapons = self.weapons()
        attacks = self._attacks(DeclareAttack(self.battle, ATTACKER), self._unit, self._target)
        parts = self._parts()
        return AttackPreview(
            attacker=self.sheet(self.battle, ATTACKER),
            target=self.sheet(self.battle, TARGET),
            weapons=weapons,
            parts=parts if len(parts) > 1 else [],
            part=self._part(),
            may_submerge=_may_submerge(self._target.gait),
            odds=[self._chances(attacks)] if attacks else [],
            notices=self.scenario.problems,
        )

    def weapons(self) -> list[ListedWeapon]:
        fire = DeclareAttack(self.battle, ATTACKER)
        return [self._weapon(fire, mount) for mount in self._unit.mounts]

    def card(self, piece: Unit) -> Card:
        return unit_card(piece.design, NavalDamageMarks.of(piece), piece.name)

    def alone(self, step: Step) -> NavalBattle:
        return NavalBattle(replace(self.battle.terms, steps=[step]), self.battle.units, ATTACKER)

    def play(self, referee: Referee[NavalBattle]) -> None:
        fire_weapons(referee)

    def answer(self, view: object, decision: Decision[Any]) -> Any:
        assert isinstance(decision, DeclareAttack)
        [unit], [target] = decision.shooters, decision.targets
        return next(iter(self._attacks(decision, unit, target)), None)

    def _parts(self) -> list[AimPoint]:
        target = self._target
        body = target.design.hull == 0 or target.hull_left() > 0 or not target.in_play
        picks = any(may_pick_mounts(mount.weapon, target) for mount in self._unit.mounts)
        parts = [AimPoint(number=BODY, label=target.design.body_name())] if body else []
        mounts = [mount for mount in target.mounts if picks and target.stands(mount)]
        return parts + [AimPoint(number=mount.index, label=mount.label) for mount in mounts]

    def _part(self) -> int:
        numbers = [part.number for part in self._parts()]
        asked = self.aiming.part
        return asked if asked is not None and asked in numbers else next(iter(numbers), BODY)

    def _weapon(self, fire: DeclareAttack, mount: Mount) -> ListedWeapon:
        shot = MountShot(self._unit, mount)
        attack = DeclaredAttack([shot], self._target, self._part())
        gone = [f"{unit.name} is destroyed." for unit in self.battle.units if not unit.in_play]
        refusal = gone[0] if gone else str(fire.refusal(attack) or "")
        return ListedWeapon(
            number=mount.index,
            label=mount.label,
            bears=not refusal,
            fires=not refusal and self.aiming.firing.get(mount.index, True),
            words=refusal or self._chances([attack]).words,
        )

    def _attacks(self, fire: DeclareAttack, unit: Unit, target: Unit) -> list[DeclaredAttack]:
        """The weapons that have yet to fire: together if the rules allow, or else one by one."""
        part = self._part()
        mounts = [m for m in unit.mounts if not m.fired and self.aiming.firing.get(m.index, True)]
        singly = [DeclaredAttack([MountShot(unit, mount)], target, part) for mount in mounts]
        singly = [a for a in singly if unit.in_play and target.in_play and not fire.refusal(a)]
        together = DeclaredAttack([attack.shots[0] for attack in singly], target, part)
        return singly if fire.refusal(together) else [together]

    def _chances(self, attacks: list[DeclaredAttack]) -> ShownOdds:
        target, part = self._target, self._part()
        strikes = [
            aimed(each.shots[0].mount.weapon, sum(s.strength(target) for s in each.shots), part)
            for each in attacks
        ]
        return chances_of(self.battle.terms, strikes, target, part)


def _may_submerge(gait: Gait) -> bool:
    return gait.submarine or gait.ogre


def _position(gait: Gait, below: bool) -> NavalPosition:
    below = below and _may_submerge(gait)
    return NavalPosition(
        at=_AT_SEA if gait.vessel or gait.gev or below else _ASHORE, submerged=below
    )
