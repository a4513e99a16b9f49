"""One Full Thrust ship's salvos and guns on another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from firecon.core import odds
from firecon.core.decisions import UNUSED, Decision
from firecon.core.engine.referee import Referee
from firecon.core.geometry import course_x, course_y
from firecon.core.guides import percent
from firecon.core.sheets import needed
from firecon.core.state import Step
from firecon.core.validation.errors import within
from firecon.core.validation.names import counted, match
from firecon.games.fullthrust.arcs import ARC_NAMES, arc_mask
from firecon.games.fullthrust.attack import OUT_OF_RANGE
from firecon.games.fullthrust.battle.controls import own_controls
from firecon.games.fullthrust.battle.damage import settle_damage
from firecon.games.fullthrust.battle.defence import fire_point_defence
from firecon.games.fullthrust.battle.fire import fire_ships
from firecon.games.fullthrust.battle.knowledge import EVERYTHING
from firecon.games.fullthrust.battle.needles import NameSystem, nameable
from firecon.games.fullthrust.battle.rounds import Round, ready_rounds
from firecon.games.fullthrust.battle.salvos import Salvo, place_salvos
from firecon.games.fullthrust.battle.ship import WAITING, Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.strikes import strike_home
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.battle.targeting import Fire, Target
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.odds.attacks import attack_chances
from firecon.games.fullthrust.odds.damage import check_size, damage_scored, hull_lost
from firecon.games.fullthrust.odds.ship_fire import GunShot
from firecon.games.fullthrust.plan import Plan, Side
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.scenario import Scenario
from firecon.games.fullthrust.sheets.damage import DamageMarks
from firecon.games.fullthrust.sheets.record_sheet import ship_card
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

_POINTS_AN_ARC = 2


class FullThrustQuickAttack(QuickAttack[Battle, Ship]):
    def __init__(self, designs: Sequence[Blueprint], rulebook: Rulebook, aiming: Aiming) -> None:
        with within("arc"):
            self._arc = ARC_NAMES[0] if aiming.arc is None else match(aiming.arc, ARC_NAMES, "arc")
        sides = [Side(name=name, ships=[ship]) for name, ship in zip(SIDES, designs, strict=True)]
        scenario = Scenario(Plan(name="An attack", sides=sides), rulebook)
        super().__init__(scenario, scenario.start(0, 0), aiming)
        self._ship, self._target, *decoys = self.battle.ships
        for decoy in decoys:
            decoy.leave_play(WAITING)
        for levels in self.battle.knowledge.scanned:
            levels[:] = [EVERYTHING] * len(levels)
        # The target is in the middle of its arc, so no die has to settle that.
        bearing = _POINTS_AN_ARC * ARC_NAMES.index(self._arc)
        self._ship.x, self._ship.y, self._ship.course = 0.0, 0.0, 12
        self._target.x = aiming.range * course_x(bearing)
        self._target.y = aiming.range * course_y(bearing)

    def preview(self) -> AttackPreview:
        target, weapons, fire = self._target, self.weapons(), self._fire()
        declared = self._declared(fire)
        shots = [_shot(fire, declared, gun) for gun in fire.guns_on(declared, 0)]
        check_size(shots, target)
        needles = any(shot.attack.wrecks_on for shot in shots)
        parts = [AimPoint(number=s.index, label=s.label) for s in nameable(target) if needles]
        numbers = [part.number for part in parts]
        return AttackPreview(
            attacker=self.sheet(self.battle, ATTACKER),
            target=self.sheet(self.battle, TARGET),
            weapons=weapons,
            arcs=list(ARC_NAMES),
            arc=self._arc,
            parts=parts,
            part=self.aiming.part if self.aiming.part in numbers else next(iter(numbers), None),
            odds=_odds(shots, target) if shots else [],
            notices=self.scenario.problems + self._left_out(weapons),
        )

    def weapons(self) -> list[ListedWeapon]:
        fire = self._fire()
        armed = [s for s in self._ship.systems if s.fitting.attack or self._throws_salvos(s)]
        declared = self._declared(fire)
        return [self._weapon(fire, declared, system) for system in armed]

    def card(self, piece: Ship) -> Card:
        return ship_card(piece.design, piece.rulebook, DamageMarks.of(piece), piece.name)

    def alone(self, step: Step) -> Battle:
        battle = Battle(replace(self.battle.terms, steps=[step]), self.battle.ships)
        battle.knowledge.scanned = self.battle.knowledge.scanned
        return battle

    def play(self, referee: Referee[Battle]) -> None:
        battle, weapons = referee.state, self.weapons()
        ship, target = battle.ships[ATTACKER], battle.ships[TARGET]
        for launcher in [each for each in ship.launchers if _fires(weapons, each)]:
            for ready in ready_rounds(ship, launcher)[:1]:
                battle.incoming.append(_salvo(ready, target))
        fire_point_defence(referee)
        strike_home(referee)
        battle.initiative = [ATTACKER]  # so that the target does not fire back
        fire_ships(referee)
        settle_damage(referee)

    def answer(self, view: object, decision: Decision[Any]) -> Any:
        if isinstance(decision, NameSystem):
            numbers = [system.index for system in decision.systems]
            return numbers.index(self.aiming.part) if self.aiming.part in numbers else 0
        assert isinstance(decision, Fire)
        return self._declared(decision)

    def _declared(self, fire: Fire) -> list[int]:
        """Every fire control, and the ticked guns. Those that would do most have first call."""
        answer = [options[0] if options else UNUSED for options in fire.options[: fire.first_gun]]
        answer += [UNUSED] * len(fire.guns)
        at_best = [band != OUT_OF_RANGE for band in fire.bands_at(0)]
        for place in sorted(range(len(fire.guns)), key=lambda place: not at_best[place]):
            gun = fire.guns[place]
            if self.aiming.firing.get(gun.index, True) and fire.could_join(answer, gun, 0):
                answer[fire.first_gun + place] = 0
        return answer

    def _fire(self) -> Fire:
        ship, arc = self._ship, arc_mask([self._arc])
        target = Target(ship, self._target, self.aiming.range, arc)
        return Fire(ship, own_controls(ship), [target])

    def _throws_salvos(self, system: System) -> bool:
        """A house rule may launch them in a way of its own, which needs a whole turn."""
        steps = self.battle.steps
        return bool(system.fitting.launcher) and any(step.play is place_salvos for step in steps)

    def _weapon(self, fire: Fire, declared: list[int], system: System) -> ListedWeapon:
        is_gun = system.fitting.attack is not None
        refusal = self._refusal(fire, declared, system)
        if refusal:
            words = refusal
        elif is_gun:
            words = _in_brief(_shot(fire, declared, system), self._target)
        else:
            load = ready_rounds(self._ship, system)[0].load.name
            words = f"Tick it if its {load} salvo has found this target."
        fires = not refusal and self.aiming.firing.get(system.index, is_gun)
        return ListedWeapon(
            number=system.index, label=system.label, bears=not refusal, fires=fires, words=words
        )

    def _refusal(self, fire: Fire, declared: list[int], system: System) -> str:
        for ship in (self._ship, self._target):
            if not ship.in_play:
                return f"{ship.name} is destroyed."
        if not system.works():
            return "It has been fired." if system.spent else "It is lost."
        if system not in fire.guns:
            loaded = system in self._ship.launchers and ready_rounds(self._ship, system)
            return "" if loaded else "It has nothing left to fire. (FT-SM-1)"
        if fire.could_join(declared, system, 0):
            return ""
        why = str(fire.why_left_out(system, 0))
        return why.replace(f"{self._ship.name}'s {system.label}", "It", 1)

    def _left_out(self, weapons: list[ListedWeapon]) -> list[str]:
        notices, listed = [], {weapon.number for weapon in weapons}
        ordnance = dict.fromkeys(
            system.fitting.title
            for system in self._ship.systems
            if (system.fitting.launcher or system.fitting.missile or system in self._ship.bays)
            and system.index not in listed
        )
        if ordnance:
            notices.append(f"Only a whole game can resolve its {', '.join(ordnance)}.")
        if any(_fires(weapons, launcher) for launcher in self._ship.launchers):
            notices.append("The odds leave out salvos. The computer allots point defence.")
        return notices


def _fires(weapons: list[ListedWeapon], system: System) -> bool:
    return any(weapon.fires and weapon.number == system.index for weapon in weapons)


def _shot(fire: Fire, declared: list[int], gun: System) -> GunShot:
    [target] = fire.targets
    direction = target.direction([*fire.guns_on(declared, 0), gun], fire.controls_on(declared, 0))
    return GunShot(gun.fitting.title, target.attack(gun), target.band(gun, direction.shift(gun)))


def _salvo(ready: Round, target: Ship) -> Salvo:
    ready.fire()
    salvo = Salvo(ready.ship, ready.launcher, ready.missiles, target.x, target.y)
    salvo.line, salvo.target = ready.line, target
    return salvo


def _in_brief(shot: GunShot, target: Ship) -> str:
    dice = counted(shot.dice, "die", "dice")
    lead = f"{needed(shot.needs)} to hit, then {dice}" if shot.needs else dice
    return f"{lead}: {_spread(attack_chances(shot.attack, shot.band, target.screen).odds())}"


def _spread(damage: odds.Odds) -> str:
    return f"{damage.mean:.1f} on average, {percent(damage.at_least(1))} for any"


def _odds(shots: list[GunShot], target: Ship) -> list[ShownOdds]:
    damage, hull = damage_scored(shots, target).odds(), hull_lost(shots, target).odds()
    ends = [end - target.damage for end in target.design.row_ends if end > target.damage]
    results = [f"{percent(hull.at_least(ends[0]))} to finish a row"] if len(ends) > 1 else []
    results.append(f"{percent(hull.at_least(ends[-1]))} to destroy it")
    return [
        ShownOdds(title=title, words=words, mean=each.mean, distribution=each.distribution)
        for title, words, each in (
            ("Damage", _spread(damage), damage),
            ("Hull boxes", ", ".join([f"{hull.mean:.1f} on average", *results]), hull),
        )
    ]
